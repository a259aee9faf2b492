"""How one table plays: its size, together or not, and with or without scores."""

from flask import Blueprint, abort, flash, request, url_for
from werkzeug.wrappers import Response

from webapp.classroom.period.lesson_time import led_class
from webapp.classroom.seating.table_modes import TableMode, mode_questions
from webapp.classroom.seating.tables import SeatingPlan
from webapp.games.registry import game_or_404
from webapp.identity.taught_classes import taught_class
from webapp.teacher.period.reseating import reseating
from webapp.web.forms import Answers
from webapp.web.i18n import gettext, sentences
from webapp.web.pages import go_to, render_page

blueprint = Blueprint("table_mode", __name__, url_prefix="/classes/<class_id>/tables/<int:number>")


@blueprint.get("/way")
def show(class_id: str, number: int) -> Response:
    plan = SeatingPlan(taught_class(class_id))
    return _page(plan, number, TableMode.of(plan.tables.get(number) or abort(404)).answers())


@blueprint.post("/way")
def save(class_id: str, number: int) -> Response:
    room, answers = led_class(class_id), Answers(request.form)
    with reseating(room, asking=gettext("Deal again anyway")) as plan:
        table = plan.tables.get(number) or abort(404)
        mode = TableMode.read(game_or_404(table.game), answers)
        if not answers.errors and mode != TableMode.of(table):
            plan.deal_again(number, mode)
    if answers.errors:
        return _page(plan, number, answers)
    dealt = TableMode.of(plan.tables[number])
    said = gettext("Table %(number)d: %(mode)s.", number=number, mode=dealt.in_words())
    if (dealt.size, dealt.together) != (mode.size, mode.together):
        said = sentences(said, gettext("The class’s deck allows nothing closer."))
    flash(said)
    return go_to(url_for("teacher.dashboard.show"))


def _page(plan: SeatingPlan, number: int, answers: Answers) -> Response:
    return render_page(
        "teacher/table_mode.html",
        room=plan.room,
        number=number,
        pupils=plan.pupils_at(number),
        questions=mode_questions(game_or_404(plan.tables[number].game)),
        answers=answers,
    )
