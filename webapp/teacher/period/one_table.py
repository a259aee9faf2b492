"""One table, from the teacher's side: its public cards, its seats, its mode and its last move."""

from flask import Blueprint, abort, flash, redirect, request, url_for
from werkzeug.wrappers import Response

from rules_engine.game import Phase
from rules_engine.strategy import Difficulty
from webapp.classroom.changes import Audience, watch_class
from webapp.classroom.period.lesson_time import leading
from webapp.classroom.period.projection import public_table
from webapp.classroom.seating.table_modes import TableMode, mode_questions
from webapp.classroom.seating.table_options import computer_level
from webapp.classroom.seating.tables import SeatingPlan
from webapp.games.registry import all_games
from webapp.play.log import TableLog
from webapp.play.log_states import LogState
from webapp.storage.classes import Classroom
from webapp.storage.session import retry_on_conflict
from webapp.storage.tables import Table
from webapp.teacher.period.reseating import reseating
from webapp.web.forms import Answers
from webapp.web.i18n import gettext, sentences
from webapp.web.pages import GET_OR_POST, go_to, is_post, render_page, whole_number

blueprint = Blueprint("one_table", __name__, url_prefix="/classes/<class_id>/tables/<int:number>")


@blueprint.get("")
def show(room: Classroom, number: int) -> Response:
    table = _table(room, number)
    watch_class(room, Audience.BOARD)
    last = _last_decision(TableLog(table))
    return render_page(
        "teacher/table.html",
        number=number,
        seats=[] if table.finished else [seat for seat in table.seats if seat.learner],
        games=all_games(),
        last=last.entry if last else None,
        **public_table(table),
    )


@blueprint.post("/seats/<int:seat_number>")
@retry_on_conflict
def hand_over(room: Classroom, number: int, seat_number: int) -> Response:
    level = Difficulty(computer_level(room)) if request.form.get("to") == "computer" else None
    with leading(room):
        log = TableLog(_table(room, number))
        seats = (seat for seat in log.table.seats if seat.number == seat_number and seat.learner)
        seat = next(seats, None) or abort(404)
        if seat.is_computer != bool(level):
            log.lend([seat], level)
    return _back(number)


@blueprint.post("/undo")
@retry_on_conflict
def undo(room: Classroom, number: int) -> Response:
    with leading(room):
        last = _last_decision(log := TableLog(_table(room, number)))
        if last and last.previous and last.number == whole_number(request.form.get("move")):
            log.undo_to(last.previous)
            log.save()
        else:
            flash(gettext("The game had already moved on. Here is where it is now."))
    return _back(number)


@blueprint.route("/way", methods=GET_OR_POST)
def mode(room: Classroom, number: int) -> Response:
    """Its size, together or not, and with or without scores."""
    present = TableMode.of(_table(room, number))
    answers = Answers(request.form) if is_post() else present.answers()
    wanted = TableMode.read(present.game, answers)
    if answers.errors or not is_post():
        return render_page(
            "teacher/table_mode.html",
            number=number,
            pupils=SeatingPlan(room).pupils_at(number),
            questions=mode_questions(present.game),
            answers=answers,
        )
    with reseating(room, asking=gettext("Deal again anyway")) as plan:
        if wanted != TableMode.of(plan.tables.get(number) or abort(404)):
            plan.deal_again(number, wanted)
    dealt = TableMode.of(plan.tables[number])
    said = gettext("Table %(number)d: %(mode)s.", number=number, mode=dealt.in_words())
    if (dealt.size, dealt.together) != (wanted.size, wanted.together):
        said = sentences(said, gettext("The class’s deck allows nothing closer."))
    flash(said)
    return go_to(url_for("teacher.dashboard.show"))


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
