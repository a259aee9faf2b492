"""What the live board's buttons do."""

from flask import Blueprint, abort, flash, redirect, request, url_for
from werkzeug.wrappers import Response

from webapp.classroom import roster
from webapp.classroom.changes import Audience, changing
from webapp.classroom.destinations import TABLE, destination, send
from webapp.classroom.groups import kept_groups
from webapp.classroom.lesson_time import led_class
from webapp.classroom.pausing import end_pause, start_pause
from webapp.classroom.tables import SeatingPlan
from webapp.classroom.waiting import waiting_tables
from webapp.identity.taught_classes import taught_class
from webapp.storage.classes import Classroom, Pupil
from webapp.storage.session import retry_on_conflict
from webapp.teacher.confirming import confirmation
from webapp.teacher.pupils import taught_pupil
from webapp.teacher.reseating import reseating
from webapp.web.i18n import gettext, listed, ngettext
from webapp.web.pages import go_to, whole_number
from webapp.web.security import local_address

blueprint = Blueprint("controls", __name__, url_prefix="/classes/<class_id>")


def back() -> Response:
    """To the page where the button was. htmx follows this too, and redraws that page in place."""
    board = url_for("teacher.dashboard.show", place=request.form.get("place"))
    return redirect(local_address(request.form.get("next"), board), 303)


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
    flash(gettext("Every screen is paused.") if room.paused else gettext("The screens are back."))
    return back()


@blueprint.post("/send")
def send_pupils(class_id: str) -> Response:
    room, how = led_class(class_id), request.form.get("how")
    if how == "free":
        return _free_names(room)
    place = destination(request.form.get("place", "")) or abort(400)
    ticked = roster.with_mates(room, ticked_pupils(room))
    everybody = how == "all" or (how == "announce" and not ticked)
    if not (everybody or ticked):
        flash(gettext("First tick the pupils to send."))
    elif how == "announce":
        with changing(room, Audience.PUPILS):
            for pupil in room.pupils if everybody else ticked:
                pupil.coming = place.code
        flash(gettext("Pupils now see what comes next. %(place)s.", place=place.label))
    elif place.code == TABLE and everybody:
        seat_everybody(room, afresh=False)
    elif everybody:
        with changing(room, Audience.PUPILS):
            # Those who are away are sent too, so that a latecomer finds the others.
            send(room, room.pupils, place.code)
            end_pause(room)
        here = len(roster.present(room))
        flash(ngettext("%(num)d pupil is called.", "%(num)d pupils are called.", here))
    else:
        retry_on_conflict(lambda: _send_some(room, ticked, place.code))
        flash(_who_is_called([pupil for pupil in ticked if pupil.link]))
    return back()


def _send_some(room: Classroom, pupils: list[Pupil], code: str) -> None:
    with reseating(room, named=pupils) as plan:
        if code == TABLE:
            plan.seat(pupils)
        else:
            send(room, pupils, code)


def _who_is_called(pupils: list[Pupil]) -> str:
    """By name, as a tablet goes with all its pupils, ticked or not."""
    if not pupils:
        return gettext("None of these pupils is here.")
    return gettext("Called: %(names)s.", names=listed(pupil.name for pupil in pupils))


def _free_names(room: Classroom) -> Response:
    with changing(room, Audience.PUPILS):
        pupils = ticked_pupils(room)
        for pupil in pupils:
            roster.free_name(pupil)
    flash(ngettext("%(num)d name is freed.", "%(num)d names are freed.", len(pupils)))
    return back()


def seat_everybody(room: Classroom, *, afresh: bool) -> None:
    def attempt() -> None:
        with changing(room, Audience.PUPILS, Audience.PROJECTOR):
            SeatingPlan(room).seat_everybody(afresh=afresh)

    if not (roster.present(room) or kept_groups(room)):
        flash(gettext("Nobody has joined yet. Show the class code on the projector."))
        return
    retry_on_conflict(attempt)
    plan, present = SeatingPlan(room), roster.present(room)
    if seated := sum(bool(plan.number_of(pupil)) for pupil in present):
        flash(ngettext("%(num)d pupil is seated.", "%(num)d pupils are seated.", seated))
    else:
        flash(gettext("Each group will find its table as it joins."))
    for group in plan.split_groups():
        names = listed(pupil.name for pupil in group)
        flash(gettext("%(names)s share a tablet but not a table.", names=names))


@blueprint.post("/tables/<int:number>/mend")
def mend_table(class_id: str, number: int) -> Response:
    """The computer plays for those whom the board named, if the table still waits for them."""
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
    led_class(class_id)
    pupil = taught_pupil(class_id, number)
    with changing(pupil.room, Audience.PUPILS):
        pupil.help_asked = None
    return back()


@blueprint.post("/pupils/<int:number>/move")
def answer_move(class_id: str, number: int) -> Response:
    led_class(class_id)
    pupil = taught_pupil(class_id, number)
    with changing(pupil.room, Audience.PUPILS):
        device = pupil.wanted_by
        if not device or pupil.move_asked != whole_number(request.form.get("asked")):
            flash(gettext("That request has changed. Nothing was done."))
        elif request.form.get("allow") != "yes":
            pupil.wanted_by = pupil.move_asked = None
        elif roster.is_in_another_class(device, pupil.room):
            pupil.wanted_by = pupil.move_asked = None
            flash(gettext("That request has changed. Nothing was done."))
        elif roster.has_room(device):
            roster.put_on_device(pupil, device)
            flash(gettext("%(name)s is now on the other device.", name=pupil.name))
        else:
            flash(
                gettext(
                    "This tablet is full: it takes %(most)d pupils.", most=roster.MOST_ON_A_DEVICE
                )
            )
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
        room.projected = room.plan = ""
        room.active_at = None
        for pupil in room.pupils:
            roster.free_name(pupil)
            pupil.sent_to, pupil.coming, pupil.answer = "", "", {}
        SeatingPlan(room).put_away_finished()
    flash(gettext("The lesson is over. Every name is free again."))
    return go_to(url_for("teacher.dashboard.show"))


def ticked_pupils(room: Classroom) -> list[Pupil]:
    numbers = set(map(whole_number, request.form.getlist("pupil")))
    return roster.by_name(pupil for pupil in room.pupils if pupil.id in numbers)
