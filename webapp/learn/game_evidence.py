"""The progress that any game at a real table feeds."""

from collections.abc import Sequence
from typing import Any

from rules_engine import Match
from rules_engine.teaching.in_games import evidence_of_move, evidence_of_refusal
from webapp.evidence.crediting import credit
from webapp.games.registry import game_or_404
from webapp.play.lesson_games import note_played
from webapp.storage.learning import Source
from webapp.storage.people import Learner
from webapp.storage.tables import Table


def credit_move(
    table: Table,
    *,
    learner: Learner | None,
    before: Match,
    after: Match,
    shown: tuple[str, ...],
    asked: bool,
    offer: Sequence[Any],
    **_more: Any,
) -> None:
    teaching = game_or_404(table.game).teaching
    if not (teaching and learner and after.move):
        return
    course = teaching.course
    evidence = evidence_of_move(course, before, after, shown, asked=asked, offer=offer)
    credit(learner, course, evidence, Source.GAME)
    if table.lesson and table.finished:
        note_played(table)


def credit_refusal(
    table: Table,
    *,
    learner: Learner | None,
    seat: int,
    match: Match,
    action: str,
    shown: tuple[str, ...],
    **_more: Any,
) -> None:
    teaching = game_or_404(table.game).teaching
    if teaching and learner:
        evidence = evidence_of_refusal(teaching.course, match, seat, action, shown)
        credit(learner, teaching.course, evidence, Source.GAME)
