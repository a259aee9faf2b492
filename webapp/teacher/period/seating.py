"""The class's tables and groups: their page, the options, and rearranging."""

from collections import defaultdict

from flask import Blueprint, flash, request, url_for
from werkzeug.datastructures import MultiDict
from werkzeug.wrappers import Response

from webapp.classroom.changes import Audience, changing, watch_class
from webapp.classroom.period.lesson_time import led_class
from webapp.classroom.pupils import roster
from webapp.classroom.pupils.groups import kept_groups, unkept_tablets
from webapp.classroom.seating import table_options
from webapp.classroom.seating.grouping import LARGEST_TABLE
from webapp.classroom.seating.table_modes import TableMode
from webapp.classroom.seating.tables import SeatingPlan
from webapp.identity.taught_classes import taught_class
from webapp.storage.classes import Classroom, Pupil
from webapp.teacher.confirming import confirmation
from webapp.teacher.period.controls import back
from webapp.teacher.period.reseating import reseating
from webapp.web.forms import Answers, Choice, Option
from webapp.web.i18n import gettext, listed, sentences
from webapp.web.pages import go_to, render_page

blueprint = Blueprint("seating", __name__, url_prefix="/classes/<class_id>")

_NO_TABLE = "0"
_SPARE_TABLES = 3


@blueprint.get("/tables")
def index(class_id: str) -> Response:
    room = taught_class(class_id)
    plan = SeatingPlan(room)
    watch_class(room, Audience.BOARD)
    return render_page(
        "teacher/tables.html",
        room=room,
        pupils=roster.by_name(room.pupils),
        tables=plan.summaries(),
        modes={number: TableMode.of(table).in_words() for number, table in plan.tables.items()},
        groups=kept_groups(room),
        unkept=bool(unkept_tablets(room)),
    )


@blueprint.post("/talk")
def switch_talk(class_id: str) -> Response:
    room = led_class(class_id)
    with changing(room, Audience.PUPILS):
        room.talk_off = request.form.get("talk") == "off"
    return back()


@blueprint.get("/reseat")
def confirm_reseating(class_id: str) -> Response:
    plan = SeatingPlan(taught_class(class_id))
    text = gettext("The games under way are left, and everybody here gets a new table.")
    for number, table in plan.tables.items():
        mode = TableMode.of(table)
        if mode != table_options.mode_for(plan.room, plan.pupils_at(number), None):
            lost = gettext(
                "Table %(number)d (%(mode)s) will follow the table options instead.",
                number=number,
                mode=mode.in_words(),
            )
            text = sentences(text, lost)
    return confirmation(
        gettext("Make new tables"), text, url_for("teacher.dashboard.show"), "people"
    )


@blueprint.post("/reseat")
def reseat(class_id: str) -> Response:
    room = led_class(class_id)
    with changing(room, *Audience):
        SeatingPlan(room).seat_everybody(afresh=True)
    return go_to(url_for("teacher.dashboard.show"))


@blueprint.get("/table-options")
def options(class_id: str) -> Response:
    room = taught_class(class_id)
    return _options_page(room, table_options.table_answers(room))


@blueprint.post("/table-options")
def save_options(class_id: str) -> Response:
    room, answers = taught_class(class_id), Answers(request.form)
    chosen = table_options.read_options(answers)
    if answers.errors:
        return _options_page(room, answers)
    with changing(room):
        room.table_answers = chosen
    flash(gettext("Saved. New tables will have these options."))
    return go_to(url_for("teacher.dashboard.show"))


def _options_page(room: Classroom, answers: Answers) -> Response:
    return render_page(
        "teacher/table_options.html",
        room=room,
        answers=answers,
        common=table_options.common_questions(),
        games=table_options.game_fields(),
    )


@blueprint.get("/arrangement")
def arrangement(class_id: str) -> Response:
    plan = SeatingPlan(taught_class(class_id))
    now = {f"table-{pupil.id}": str(plan.number_of(pupil) or 0) for pupil in plan.room.pupils}
    return _arrangement_page(plan, Answers(MultiDict(now)))


@blueprint.post("/arrangement")
def rearrange(class_id: str) -> Response:
    room, answers = led_class(class_id), Answers(request.form)
    with reseating(room) as plan:
        wanted = _wanted(plan, answers)
        if not answers.errors:
            plan.arrange(
                {number: wanted.get(number, []) for number in sorted({*plan.tables, *wanted})}
            )
            plan.expect_latecomers()
    if answers.errors:
        return _arrangement_page(plan, answers)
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


def _arrangement_page(plan: SeatingPlan, answers: Answers) -> Response:
    return render_page(
        "teacher/arrangement.html",
        room=plan.room,
        questions=_questions(plan),
        answers=answers,
    )
