"""What the buttons of the page to lead from do."""

from collections.abc import Callable

from flask import Blueprint, abort, flash, redirect, request, url_for
from werkzeug.wrappers import Response

from webapp.classroom.changes import Audience, changing
from webapp.classroom.period import running, workshops
from webapp.classroom.period.destinations import FOLLOW, TABLE, destination, send
from webapp.classroom.period.lesson_time import leading, open_lesson
from webapp.classroom.period.pausing import end_pause, start_pause
from webapp.classroom.period.plans import Plan
from webapp.classroom.pupils import roster
from webapp.classroom.seating.tables import SeatingPlan
from webapp.classroom.seating.waiting import waiting_tables
from webapp.storage.classes import Classroom, Pupil
from webapp.storage.session import retry_on_conflict
from webapp.teacher.confirming import confirm_first
from webapp.teacher.period.reseating import reseating
from webapp.web.i18n import gettext, listed
from webapp.web.pages import GET_OR_POST, go_to, whole_number
from webapp.web.security import local_address

blueprint = Blueprint("controls", __name__, url_prefix="/classes/<class_id>")


def back() -> Response:
    """To the page where the button was. htmx follows this too, and redraws that page in place."""
    return redirect(local_address(request.form.get("next"), url_for("teacher.dashboard.show")), 303)


@retry_on_conflict
def lead(room: Classroom, change: Callable[[], None]) -> Response:
    """Start an activity. One for the whole class on the projector takes the teacher there."""
    with leading(room, *Audience):
        change()
    current = Plan.of(room).current
    if not current.rotates and current.places[0].kind == "projector":
        return go_to(url_for("teacher.projector.show"))
    for group in SeatingPlan(room).split_groups() if current.places[0].kind == "tables" else ():
        names = listed(pupil.name for pupil in group)
        flash(gettext("%(names)s share a tablet but not a table.", names=names))
    return back()


def _flash_outdated() -> None:
    flash(gettext("That request has changed. Nothing was done."))


@blueprint.post("/start")
def start(room: Classroom) -> Response:
    open_lesson(room)
    flash(gettext("The lesson is open. Pupils can press their names."))
    return back()


@blueprint.post("/pause")
def pause(room: Classroom) -> Response:
    with leading(room, Audience.PUPILS):
        if request.form.get("paused") == "yes":
            start_pause(room)
        else:
            end_pause(room)
    return back()


@blueprint.post("/step")
def step(room: Classroom) -> Response:
    """The form names the activity and the turn to go to, so that a double press skips none."""
    wanted = tuple(whole_number(request.form.get(name)) for name in ("at", "turn"))

    def change() -> None:
        plan = Plan.of(room)
        for moment in (plan.moment_after(1), plan.moment_after(-1)):
            if moment and moment == wanted:
                running.run(room, plan, *moment)

    return lead(room, change)


@blueprint.post("/warn")
def warn(room: Classroom) -> Response:
    with leading(room, *Audience):
        room.active_plan = Plan.of(room)._replace(warned=request.form.get("warned") == "yes").data()
    return back()


@blueprint.post("/send")
@retry_on_conflict
def send_pupils(room: Classroom) -> Response:
    """Start an activity for the pupils named, or else for everybody, as part of the plan."""
    place = destination(request.form.get("place", "")) or abort(400)
    if "pupil" not in request.form:
        if place.code in (TABLE, FOLLOW):  # They name no game, and so are no activity of a plan.
            abort(400)
        return lead(room, lambda: running.run_now(room, place.code))
    pupils = roster.with_mates(room, ticked_pupils(room))
    with reseating(room, named=pupils) as plan:
        if place.sent_as == TABLE:
            plan.seat(pupils)
        else:
            send(room, pupils, place.sent_as)
    # By name, as a tablet goes with all its pupils.
    if names := listed(pupil.name for pupil in pupils if pupil.link):
        flash(gettext("Called: %(names)s.", names=names))
    else:
        flash(gettext("None of these pupils is here."))
    return back()


@blueprint.post("/tables/<int:number>/mend")
@retry_on_conflict
def mend_table(room: Classroom, number: int) -> Response:
    """The computer plays for those whom the page named, if the table still waits for them."""
    with leading(room):
        plan, shown = SeatingPlan(room), request.form.get("pupils", "").split()
        if lent := [one for one in waiting_tables(plan).get(number, []) if str(one.id) in shown]:
            plan.lend(number, lent)
    if lent:
        flash(gettext("The computer is playing for %(name)s.", name=listed(p.name for p in lent)))
    else:
        _flash_outdated()
    return back()


@blueprint.post("/pupils/<int:pupil>/helped")
def helped(pupil: Pupil) -> Response:
    with leading(room := pupil.room, Audience.PUPILS):
        for one in roster.with_mates(room, [pupil]):
            one.help_asked = None
    return back()


@blueprint.post("/pupils/<int:pupil>/workshop")
def place_pupil(pupil: Pupil) -> Response:
    """Move a pupil to a workshop. With none, they leave their tablet and count as absent."""
    with leading(room := pupil.room, Audience.PUPILS):
        current, workshop = Plan.of(room).current, whole_number(request.form.get("workshop"))
        if workshop is None or (current.rotates and workshop < len(current.codes)):
            workshops.move(pupil, workshop)
            pupil.absent = pupil.absent and current.rotates
        else:
            _flash_outdated()
    return back()


@blueprint.post("/pupils/<int:pupil>/move")
def answer_move(pupil: Pupil) -> Response:
    with leading(room := pupil.room, Audience.PUPILS):
        device = pupil.wanted_by
        if not device or pupil.move_asked != whole_number(request.form.get("asked")):
            _flash_outdated()
        elif request.form.get("allow") != "yes":
            pupil.wanted_by = pupil.move_asked = None
        elif roster.is_in_another_class(device, room):
            pupil.wanted_by = pupil.move_asked = None
            _flash_outdated()
        elif roster.has_room(device):
            roster.put_on_device(pupil, device)
            workshops.note_arrival(pupil)
            flash(gettext("%(name)s is now on the other device.", name=pupil.name))
        else:
            most = roster.MOST_ON_A_DEVICE
            flash(gettext("This tablet is full: it takes %(most)d pupils.", most=most))
    return back()


@blueprint.route("/end", methods=GET_OR_POST)
def end(room: Classroom) -> Response:
    text = gettext(
        "Every name is freed, so that next time any pupil can take any tablet. "
        "Progress and unfinished tables are kept. "
        "The class code stops working until the next lesson."
    )
    confirm_first(gettext("End the lesson"), text, url_for("teacher.dashboard.show"), "flag")
    with changing(room, *Audience):
        end_pause(room)
        room.projected, room.active_plan, room.active_at = "", {}, None
        for pupil in room.pupils:
            roster.dismiss(pupil)
        SeatingPlan(room).put_away_finished()
    flash(gettext("The lesson is over. Every name is free again."))
    return go_to(url_for("teacher.dashboard.show"))


def ticked_pupils(room: Classroom) -> list[Pupil]:
    numbers = set(map(whole_number, request.form.getlist("pupil")))
    return roster.by_name(pupil for pupil in room.pupils if pupil.id in numbers)
