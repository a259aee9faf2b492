"""One table, from the teacher's side: its public cards, its seats, and taking back a move."""

from flask import Blueprint, abort, flash, redirect, request, url_for
from werkzeug.wrappers import Response

from rules_engine.game import Phase
from rules_engine.strategy import Difficulty
from webapp.classroom.changes import Audience, changing, watch_class
from webapp.classroom.period.lesson_time import led_class
from webapp.classroom.period.projection import public_table
from webapp.classroom.seating.table_options import computer_level
from webapp.classroom.seating.tables import SeatingPlan
from webapp.games.registry import all_games
from webapp.identity.taught_classes import taught_class
from webapp.play.log import TableLog
from webapp.play.log_states import LogState
from webapp.storage.classes import Classroom
from webapp.storage.session import retry_on_conflict
from webapp.storage.tables import Table
from webapp.web.i18n import gettext
from webapp.web.pages import render_page, whole_number

blueprint = Blueprint("one_table", __name__, url_prefix="/classes/<class_id>/tables/<int:number>")


@blueprint.get("")
def show(class_id: str, number: int) -> Response:
    room = taught_class(class_id)
    table = _table(room, number)
    watch_class(room, Audience.BOARD)
    last = _last_decision(TableLog(table))
    return render_page(
        "teacher/table.html",
        room=room,
        number=number,
        seats=[] if table.finished else [seat for seat in table.seats if seat.learner],
        games=all_games(),
        last=last.entry if last else None,
        **public_table(table),
    )


@blueprint.post("/seats/<int:seat_number>")
def hand_over(class_id: str, number: int, seat_number: int) -> Response:
    room = led_class(class_id)
    level = Difficulty(computer_level(room)) if request.form.get("to") == "computer" else None

    def attempt() -> None:
        with changing(room):
            log = TableLog(_table(room, number))
            seats = (
                seat for seat in log.table.seats if seat.number == seat_number and seat.learner
            )
            seat = next(seats, None) or abort(404)
            if seat.is_computer != bool(level):
                log.hand_over(seat, level)
                log.save()

    retry_on_conflict(attempt)
    return _back(number)


@blueprint.post("/undo")
def undo(class_id: str, number: int) -> Response:
    room = led_class(class_id)

    def attempt() -> None:
        with changing(room):
            log = TableLog(_table(room, number))
            last = _last_decision(log)
            if last and last.previous and last.number == whole_number(request.form.get("move")):
                log.undo_to(last.previous)
                log.save()
            else:
                flash(gettext("The game had already moved on. Here is where it is now."))

    retry_on_conflict(attempt)
    return _back(number)


def _table(room: Classroom, number: int) -> Table:
    return SeatingPlan(room).tables.get(number) or abort(404)


def _back(number: int) -> Response:
    return redirect(url_for(".show", number=number, since=request.form.get("since")), 303)


def _last_decision(log: TableLog) -> LogState | None:
    """The last move that a pupil chose. Taking it back takes the computer's replies with it."""
    for moment in log.head.backwards():
        entry, before = moment.entry, moment.previous
        chosen = not (
            entry.by_computer or moment.is_interjection or entry.detail in log.game.routine
        )
        if moment.is_move and chosen and before and before.match.phase is Phase.PLAYING:
            return moment
    return None
