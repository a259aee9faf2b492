"""The class's tables and groups: their page, the options, and rearranging."""

from collections import defaultdict

from flask import Blueprint, flash, request, url_for
from werkzeug.wrappers import Response

from webapp.classroom.changes import Audience, changing, watch_class
from webapp.classroom.period.lesson_time import leading
from webapp.classroom.pupils import roster
from webapp.classroom.pupils.groups import kept_groups, unkept_tablets
from webapp.classroom.seating import table_options
from webapp.classroom.seating.grouping import LARGEST_TABLE
from webapp.classroom.seating.table_modes import TableMode
from webapp.classroom.seating.tables import SeatingPlan
from webapp.storage.classes import Classroom, Pupil
from webapp.teacher.confirming import ask
from webapp.teacher.period.controls import back
from webapp.teacher.period.reseating import reseating
from webapp.web.forms import Answers, Choice, Option
from webapp.web.i18n import gettext, listed, sentences
from webapp.web.pages import GET_OR_POST, go_to, is_post, render_page

blueprint = Blueprint("seating", __name__, url_prefix="/classes/<class_id>")

_NO_TABLE = "0"
_SPARE_TABLES = 3


@blueprint.get("/tables")
def index(room: Classroom) -> Response:
    plan = SeatingPlan(room)
    watch_class(room, Audience.BOARD)
    return render_page(
        "teacher/tables.html",
        pupils=roster.by_name(room.pupils),
        tables=plan.summaries(),
        modes={number: TableMode.of(table).in_words() for number, table in plan.tables.items()},
        groups=kept_groups(room),
        unkept=bool(unkept_tablets(room)),
    )


@blueprint.post("/talk")
def switch_talk(room: Classroom) -> Response:
    with leading(room, Audience.PUPILS):
        room.talk_off = request.form.get("talk") == "off"
    return back()


@blueprint.route("/reseat", methods=GET_OR_POST)
def reseat(room: Classroom) -> Response:
    today = url_for("teacher.dashboard.show")
    if not is_post():
        ask(gettext("Make new tables"), _reseating_notice(room), today, "people")
    with leading(room, *Audience):
        SeatingPlan(room).seat_everybody(afresh=True)
    return go_to(today)


def _reseating_notice(room: Classroom) -> str:
    plan = SeatingPlan(room)
    text = gettext("The games under way are left, and everybody here gets a new table.")
    for number, table in plan.tables.items():
        mode = TableMode.of(table)
        if mode != table_options.mode_for(room, plan.pupils_at(number), None):
            lost = gettext(
                "Table %(number)d (%(mode)s) will follow the table options instead.",
                number=number,
                mode=mode.in_words(),
            )
            text = sentences(text, lost)
    return text


@blueprint.route("/table-options", methods=GET_OR_POST)
def options(room: Classroom) -> Response:
    answers = Answers(request.form) if is_post() else table_options.table_answers(room)
    if is_post() and (chosen := table_options.read_options(answers)) and not answers.errors:
        with changing(room):
            room.table_answers = chosen
        flash(gettext("Saved. New tables will have these options."))
        return go_to(url_for("teacher.dashboard.show"))
    common, games = table_options.common_questions(), table_options.game_fields()
    return render_page("teacher/table_options.html", answers=answers, common=common, games=games)


@blueprint.route("/arrangement", methods=GET_OR_POST)
def arrangement(room: Classroom) -> Response:
    answers = Answers(request.form)
    if is_post():
        with reseating(room) as plan:
            wanted = _wanted(plan, answers)
            if not answers.errors:
                plan.arrange({n: wanted.get(n, []) for n in sorted({*plan.tables, *wanted})})
                plan.expect_latecomers()
    if answers.errors or not is_post():
        questions = _questions(SeatingPlan(room))
        return render_page("teacher/arrangement.html", questions=questions, answers=answers)
    flash(gettext("The tables are rearranged."))
    return go_to(url_for("teacher.dashboard.show"))


def _questions(plan: SeatingPlan) -> dict[Pupil, Choice]:
    """One for each pupil who is here or has a seat."""
    pupils = [p for p in roster.by_name(plan.room.pupils) if p.link or plan.number_of(p)]
    count = max(max(plan.tables, default=0) + _SPARE_TABLES, len(pupils) // 2)
    tables = [Option(str(n), gettext("Table %(number)d", number=n)) for n in range(1, count + 1)]
    offered = [Option(_NO_TABLE, gettext("No table")), *tables]
    return {
        pupil: Choice(f"table-{pupil.id}", pupil.name, offered, str(plan.number_of(pupil) or 0))
        for pupil in pupils
    }


def _wanted(plan: SeatingPlan, answers: Answers) -> dict[int, list[Pupil]]:
    numbers = {pupil: int(answers.one(choice)) for pupil, choice in _questions(plan).items()}
    tables: defaultdict[int, list[Pupil]] = defaultdict(list)
    for pupil, number in numbers.items():
        if number:
            tables[number].append(pupil)
    for number, members in tables.items():
        if len(members) > LARGEST_TABLE:
            answers.errors[f"table-{members[-1].id}"] = gettext(
                "Table %(number)d has too many pupils: it takes %(most)d.",
                number=number,
                most=LARGEST_TABLE,
            )
    for group in roster.by_device(numbers):
        if len({numbers[pupil] for pupil in group} - {0}) > 1:
            answers.errors[f"table-{group[0].id}"] = gettext(
                "%(names)s share a tablet. Give them the same table.",
                names=listed(pupil.name for pupil in group),
            )
    return dict(tables)
