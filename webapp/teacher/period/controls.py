"""What the buttons of the page to lead from do."""

from collections.abc import Callable

from flask import Blueprint, abort, flash, redirect, request, url_for
from werkzeug.wrappers import Response

from webapp.classroom.changes import Audience, changing
from webapp.classroom.period import running, workshops
from webapp.classroom.period.destinations import FOLLOW, TABLE, destination, send
from webapp.classroom.period.lesson_time import led_class
from webapp.classroom.period.pausing import end_pause, start_pause
from webapp.classroom.period.plans import Plan
from webapp.classroom.pupils import roster
from webapp.classroom.seating.tables import SeatingPlan
from webapp.classroom.seating.waiting import waiting_tables
from webapp.identity.taught_classes import taught_class
from webapp.storage.classes import Classroom, Pupil
from webapp.storage.session import retry_on_conflict
from webapp.teacher.classes.pupils import taught_pupil
from webapp.teacher.confirming import confirmation
from webapp.teacher.period.reseating import reseating
from webapp.web.i18n import gettext, listed
from webapp.web.pages import go_to, whole_number
from webapp.web.security import local_address

blueprint = Blueprint("controls", __name__, url_prefix="/classes/<class_id>")


def back() -> Response:
    """To the page where the button was. htmx follows this too, and redraws that page in place."""
    return redirect(local_address(request.form.get("next"), url_for("teacher.dashboard.show")), 303)


def lead(room: Classroom, change: Callable[[], None]) -> Response:
    """Start an activity. One for the whole class on the projector takes the teacher there."""

    def attempt() -> None:
        with changing(room, *Audience):
            change()

    retry_on_conflict(attempt)
    current = Plan.of(room).current
    if not current.rotates and current.places[0].kind == "projector":
        return go_to(url_for("teacher.projector.show"))
    for group in SeatingPlan(room).split_groups() if current.places[0].kind == "tables" else ():
        names = listed(pupil.name for pupil in group)
        flash(gettext("%(names)s share a tablet but not a table.", names=names))
    return back()


@blueprint.post("/start")
def start(class_id: str) -> Response:
    led_class(class_id)
    flash(gettext("The lesson is open. Pupils can press their names."))
    return back()


@blueprint.post("/pause")
def pause(class_id: str) -> Response:
    room = led_class(class_id)
    with changing(room, Audience.PUPILS):
        if request.form.get("paused") == "yes":
            start_pause(room)
        else:
            end_pause(room)
    return back()


@blueprint.post("/step")
def step(class_id: str) -> Response:
    """The form names the activity and the turn to go to, so that a double press skips none."""
    room = led_class(class_id)
    wanted = tuple(whole_number(request.form.get(name)) for name in ("at", "turn"))

    def change() -> None:
        plan = Plan.of(room)
        for moment in (plan.moment_after(1), plan.moment_after(-1)):
            if moment and moment == wanted:
                running.run(room, plan, *moment)

    return lead(room, change)


@blueprint.post("/warn")
def warn(class_id: str) -> Response:
    room = led_class(class_id)
    with changing(room, *Audience):
        room.active_plan = Plan.of(room)._replace(warned=request.form.get("warned") == "yes").data()
    return back()


@blueprint.post("/send")
def send_pupils(class_id: str) -> Response:
    """Start an activity for the pupils named, or else for everybody, as part of the plan."""
    room = led_class(class_id)
    place = destination(request.form.get("place", "")) or abort(400)
    if "pupil" not in request.form:
        if place.code in (TABLE, FOLLOW):  # They name no game, and so are no activity of a plan.
            abort(400)
        return lead(room, lambda: running.run_now(room, place.code))
    pupils = roster.with_mates(room, ticked_pupils(room))

    def attempt() -> None:
        with reseating(room, named=pupils) as plan:
            if place.sent_as == TABLE:
                plan.seat(pupils)
            else:
                send(room, pupils, place.sent_as)

    retry_on_conflict(attempt)
    # By name, as a tablet goes with all its pupils.
    names = listed(pupil.name for pupil in pupils if pupil.link)
    flash(
        gettext("Called: %(names)s.", names=names)
        if names
        else gettext("None of these pupils is here.")
    )
    return back()


@blueprint.post("/tables/<int:number>/mend")
def mend_table(class_id: str, number: int) -> Response:
    """The computer plays for those whom the page named, if the table still waits for them."""
    room, shown = led_class(class_id), request.form.get("pupils", "").split()

    def attempt() -> list[Pupil]:
        with changing(room):
            plan = SeatingPlan(room)
            awaited = [one for one in waiting_tables(plan).get(number, []) if str(one.id) in shown]
            if awaited:
                plan.lend(number, awaited)
        return awaited

    if lent := retry_on_conflict(attempt):
        flash(gettext("The computer is playing for %(name)s.", name=listed(p.name for p in lent)))
    else:
        flash(gettext("That request has changed. Nothing was done."))
    return back()


@blueprint.post("/pupils/<int:number>/helped")
def helped(class_id: str, number: int) -> Response:
    room, pupil = led_class(class_id), taught_pupil(class_id, number)
    with changing(room, Audience.PUPILS):
        for one in roster.with_mates(room, [pupil]):
            one.help_asked = None
    return back()


@blueprint.post("/pupils/<int:number>/workshop")
def place_pupil(class_id: str, number: int) -> Response:
    """Move a pupil to a workshop. With none, they leave their tablet and count as absent."""
    room, pupil = led_class(class_id), taught_pupil(class_id, number)
    workshop = whole_number(request.form.get("workshop"))
    with changing(room, Audience.PUPILS):
        current = Plan.of(room).current
        if workshop is None or (current.rotates and workshop < len(current.codes)):
            workshops.move(pupil, workshop)
            pupil.absent = pupil.absent and current.rotates
        else:
            flash(gettext("That request has changed. Nothing was done."))
    return back()


@blueprint.post("/pupils/<int:number>/move")
def answer_move(class_id: str, number: int) -> Response:
    room, pupil = led_class(class_id), taught_pupil(class_id, number)
    with changing(room, Audience.PUPILS):
        device = pupil.wanted_by
        if not device or pupil.move_asked != whole_number(request.form.get("asked")):
            flash(gettext("That request has changed. Nothing was done."))
        elif request.form.get("allow") != "yes":
            pupil.wanted_by = pupil.move_asked = None
        elif roster.is_in_another_class(device, room):
            pupil.wanted_by = pupil.move_asked = None
            flash(gettext("That request has changed. Nothing was done."))
        elif roster.has_room(device):
            roster.put_on_device(pupil, device)
            workshops.note_arrival(pupil)
            flash(gettext("%(name)s is now on the other device.", name=pupil.name))
        else:
            most = roster.MOST_ON_A_DEVICE
            flash(gettext("This tablet is full: it takes %(most)d pupils.", most=most))
    return back()


@blueprint.get("/end")
def confirm_end(class_id: str) -> Response:
    taught_class(class_id)
    text = gettext(
        "Every name is freed, so that next time any pupil can take any tablet. "
        "Progress and unfinished tables are kept. "
        "The class code stops working until the next lesson."
    )
    return confirmation(gettext("End the lesson"), text, url_for("teacher.dashboard.show"), "flag")


@blueprint.post("/end")
def end(class_id: str) -> Response:
    room = taught_class(class_id)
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
