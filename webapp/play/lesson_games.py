"""The game that follows a lesson: opening its table, and what is remembered of it.

A finished one leaves a stored run, as a guest's table is deleted long before the guest.
"""

import secrets
from collections.abc import Sequence
from functools import partial

from flask import flash
from sqlalchemy import select

from rules_engine import Match
from rules_engine.game import Size
from rules_engine.strategy import Difficulty
from rules_engine.teaching.dealing import deal_game
from rules_engine.teaching.lesson import Lesson
from rules_engine.teaching.rule_reminders import Reminders, reminders
from webapp.decks.choosing import usual_options
from webapp.games.registry import game_or_404
from webapp.identity.settings import Settings
from webapp.play.log import TableLog
from webapp.play.opening import open_table
from webapp.storage.learning import StoredRun
from webapp.storage.people import Learner
from webapp.storage.session import db, release_connection, writing
from webapp.storage.tables import Seat, Style, Table, has_seat_for
from webapp.web.cpu_pool import compute
from webapp.web.i18n import gettext

_PREFIX = "games/"


def game_run(lesson: str) -> str:
    """The name of the stored run. No lesson can be called so."""
    return _PREFIX + lesson


def lesson_table(game: str, lesson: Lesson, learners: Sequence[Learner]) -> Table:
    """The game of this lesson that these learners have under way, or a new one."""
    assert lesson.game
    ids = {learner.id for learner in learners}
    under_way = select(Table).filter_by(game=game, lesson=lesson.name, finished=False)
    for table in db().scalars(under_way.where(has_seat_for(ids))).unique():
        if {seat.learner_id for seat in table.seats} - {None} == ids:
            return table
    small = any(Settings.of(learner).on("small-numbers") for learner in learners)
    deck, seed = usual_options(game).get("deck"), secrets.randbits(64)
    release_connection()
    match, borrowed = compute(partial(deal_game, game, lesson.game, len(ids), seed, deck, small))
    if borrowed:
        flash(gettext("Your deck cannot show this, so these are Cartable’s own cards."))
    with writing():
        seats = [Seat(learner=learner) for learner in learners]
        seats += [Seat(level=Difficulty.GENTLE) for _ in range(match.players - len(seats))]
        # Children who learn side by side lay the tablet flat, and never pass it.
        style = [Style.OPEN_HANDS] if len(learners) > 1 else []
        options, position = match.rules.options(), match.position()
        table = open_table(game, seats, options, style=style, position=position)
        table.lesson = lesson.name
    return table


def seat_reminders(table: Table, match: Match, seat: Seat) -> Reminders:
    """The rules that the seat is told: those of no step so far, and of no other lesson's game."""
    game = game_or_404(table.game)
    assert game.teaching
    course = game.teaching.course
    lesson = course.lesson(table.lesson or "")
    if not (lesson and seat.learner):
        return Reminders((), None)
    others = (run for run in _games(seat.learner, table.game) if run.name != game_run(lesson.name))
    known = course.taught_by(lesson).union(*(run.state["told"] for run in others))
    if Style.NO_SCORES in table.style:
        known.update(game.teaching.scored_skills)
    unasked = game.routine if Settings.of(seat.learner).on("draw-for-me") else ()
    return reminders(course, match, seat.number, known, unasked)


def note_played(table: Table) -> None:
    """Record a finished game for all who sat at it, whoever won."""
    match = TableLog(table).match
    for seat in table.seats:
        if seat.learner and table.lesson:
            key = {"learner_id": seat.learner_id, "game": table.game}
            key["name"] = game_run(table.lesson)
            run = db().get(StoredRun, key) or StoredRun(**key, finished=True, state={"told": []})
            told = {*run.state["told"], *seat_reminders(table, match, seat).told}
            run.state = {"size": match.rules.size or Size.SMALL, "told": sorted(told)}
            db().add(run)


def size_reached(learner: Learner | None, game: str) -> Size:
    """That of the biggest lesson's game that the learner has finished, or the smallest."""
    played = {run.state["size"] for run in _games(learner, game)} if learner else ()
    return next((size for size in reversed(Size) if size in played), Size.SMALL)


def _games(learner: Learner, game: str) -> Sequence[StoredRun]:
    theirs = select(StoredRun).filter_by(learner_id=learner.id, game=game)
    return db().scalars(theirs.where(StoredRun.name.startswith(_PREFIX))).all()
