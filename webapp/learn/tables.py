"""Learning at a real table: the guided game, and the progress that any game feeds."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Text, cast, select

from rules_engine import Match
from rules_engine.game import Json, Size
from rules_engine.strategy import Difficulty
from rules_engine.teaching.course import Course
from rules_engine.teaching.in_games import evidence_of_move, evidence_of_refusal
from rules_engine.teaching.mastery import Progress
from rules_engine.teaching.readiness import next_size
from webapp.decks.choosing import usual_options
from webapp.evidence.crediting import credit
from webapp.games.registry import game_or_404
from webapp.learn.runs import note_guided_game, size_played
from webapp.play.opening import open_table
from webapp.storage.learning import Source
from webapp.storage.people import Learner
from webapp.storage.session import db
from webapp.storage.tables import Seat, Style, Table, has_seat_for


def guided_tables(learner: Learner | None, course: Course) -> list[Table]:
    if learner is None:
        return []
    theirs = select(Table).filter_by(game=course.game).where(has_seat_for([learner.id]))
    guided = cast(Table.style, Text).contains(f'"{Style.GUIDED}"')
    return list(db().scalars(theirs.where(guided)).unique())


def guided_table(learner: Learner, course: Course, wanted: Size | None = None) -> Table:
    """The learner's guided game under way, or a new one: as big as the last, or small."""
    size = wanted or size_played(learner, course) or Size.SMALL
    rules = game_or_404(course.game).rules
    options = rules.resized({**course.guided_options, **usual_options(course.game)}, size)
    for table in guided_tables(learner, course):
        if not table.finished and (not wanted or _is_sized(table, options)):
            return table
    robots = [Seat(level=Difficulty.GENTLE) for _ in range(course.guided_players - 1)]
    seats = [Seat(learner=learner), *robots]
    return open_table(course.game, seats, options, style=[Style.GUIDED])


def _is_sized(table: Table, options: Json) -> bool:
    whole = game_or_404(table.game).rules.sizes[Size.WHOLE]
    return all(table.options.get(name, usual) == options[name] for name, usual in whole.items())


def suggested_size(learner: Learner | None, course: Course, progress: Progress) -> Size | None:
    played = size_played(learner, course)
    return next_size(course, progress, played) if played else None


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
    if Style.GUIDED in table.style and table.finished:
        note_guided_game(learner, course, after.rules.size or Size.MEDIUM)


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
