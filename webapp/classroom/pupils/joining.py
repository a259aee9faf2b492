"""Routes by which a pupil joins a class: the class code, then their name."""

from typing import Any

from flask import Blueprint, abort, flash, request, session, url_for
from werkzeug.wrappers import Response

from webapp.classroom.changes import CLASS_KEY, Audience, changing, watch_class
from webapp.classroom.guard import forget_joining
from webapp.classroom.period.lesson_time import HEARTBEAT_SECONDS, note_waiting
from webapp.classroom.period.workshops import note_arrival
from webapp.classroom.pupils import personal_cards, pictures, roster
from webapp.classroom.pupils.codes import LENGTH, class_with_key, find_by_code
from webapp.classroom.pupils.groups import brought_by, group_of
from webapp.identity.login_throttle import TooManyGuesses
from webapp.identity.teachers import sign_out, signed_in_teacher
from webapp.identity.visitors import visitor
from webapp.storage.classes import Classroom, Pupil
from webapp.storage.session import writing
from webapp.web.errors import ExplainedError
from webapp.web.forms import Answers
from webapp.web.i18n import gettext, sentences
from webapp.web.pages import Announcement, flashed, go_to, is_update, render_page

blueprint = Blueprint("join", __name__, url_prefix="/join")


@blueprint.get("")
def start() -> Response:
    room = _known_class()
    if "scanned" in request.args and room is None:
        advice = gettext(
            "Cartable needs cookies. An adult can allow them in the browser’s settings."
        )
        raise ExplainedError(400, gettext("Cookies are blocked"), advice)
    if "scanned" in request.args:
        return go_to(url_for(".start"))
    if room is None or ("other" in request.args and not visitor().in_class):
        return _code_page()
    if not room.lesson_is_open:
        note_waiting(room)
    watch_class(room, Audience.BOARD)
    if not room.lesson_is_open:
        return render_page("classroom/waiting.html", refresh_in=HEARTBEAT_SECONDS)
    return render_page(
        "classroom/names.html",
        announcement=Announcement(gettext("Press your name"), news=False) if is_update() else None,
        room=room,
        pupils=roster.by_name(room.pupils),
        here=visitor().in_class,
        teacher=signed_in_teacher(),
    )


@blueprint.post("")
def type_code() -> Response:
    typed = request.form.get("code", "")
    if room := find_by_code(Classroom, Classroom.code, LENGTH, typed):
        return _enter(room)
    if pupil := personal_cards.pupil_with(typed):
        return _sign_in(pupil)
    return _code_page(
        gettext("No class has this code. Check its %(count)d letters and numbers.", count=LENGTH)
    )


@blueprint.get("/card")
def card() -> Response:
    return _code_page()


@blueprint.post("/card")
def use_card() -> Response:
    if pupil := personal_cards.pupil_with(request.form.get("code", ""), request.form.get("key")):
        return _sign_in(pupil)
    return _code_page(
        gettext("No card has this code. Check it, or ask your teacher for a new card.")
    )


@blueprint.errorhandler(TooManyGuesses)
def _too_many_codes(refusal: TooManyGuesses) -> Response:
    return _code_page(sentences(refusal.words, gettext("You can scan the QR code now.")), 429)


@blueprint.post("/card/leave")
def leave_card() -> Response:
    with writing():
        personal_cards.sign_out_device(visitor().device)
    forget_joining()
    return go_to(url_for("home.index"))


def _sign_in(pupil: Pupil) -> Response:
    _free_names()
    sign_out()
    session.pop(CLASS_KEY, None)
    with writing():
        personal_cards.sign_in_device(pupil, visitor().device)
    return go_to(url_for("home.index"))


@blueprint.get("/<key>")
def scan(key: str) -> Response:
    if not (room := class_with_key(key)):
        flash(gettext("This QR code no longer works. Ask your teacher for the new code."))
        return go_to(url_for(".start", other=1))
    if request.cookies:
        return _enter(room)
    return _enter(room, scanned=1, lang=request.args.get("lang"))


@blueprint.get("/name/<int:number>")
def name(number: int) -> Response:
    pupil = _pupil(number)
    if pupil in visitor().in_class:
        return go_to(_next_url(_still_to_ask(pupil)))
    return _name_page(pupil)


@blueprint.post("/name/<int:number>")
def take_name(number: int) -> Response:
    pupil, device = _pupil(number), visitor().device
    if pupil in visitor().in_class:
        return go_to(_next_url(_still_to_ask(pupil)))
    group = _still_to_ask(pupil) if visitor().in_class else brought_by(pupil)
    if not roster.has_room(device):
        return _tablet_is_full()
    if "ask" in request.form:
        sign_out()
        with changing(pupil.room):
            pupil.wanted_by, pupil.move_asked = device, pupil.room.version
        return go_to(_next_url([pupil, *([] if pupil.link else group)]))
    if pupil.room.picture_codes and not pupil.link and (page := _ask_pictures(pupil)):
        return page
    with changing(pupil.room, Audience.PUPILS):
        # Check again under the lock: a request in another process may have come first.
        if not roster.has_room(device) and pupil.device != device:
            return _tablet_is_full()
        if roster.is_in_another_class(device, pupil.room) or not pupil.room.lesson_is_open:
            return go_to(url_for(".start"))
        if free := pupil.link is None:
            for one in [pupil, *(() if pupil.room.picture_codes else group)]:
                if not one.link and roster.has_room(device):
                    roster.put_on_device(one, device)
                    note_arrival(one)
    if not free:
        return go_to(url_for(".name", number=number))
    sign_out()
    return go_to(_next_url([mate for mate in group if not mate.link]))


def _still_to_ask(pupil: Pupil) -> list[Pupil]:
    """Return the group's pupils who must enter their picture codes after this one."""
    numbers = request.args.getlist("then")
    return [one for one in group_of(pupil) if str(one.id) in numbers and not one.link]


def _next_url(queue: list[Pupil]) -> str:
    if not queue:
        return url_for("classroom.home")
    return url_for(".name", number=queue[0].id, then=[pupil.id for pupil in queue[1:]])


def _tablet_is_full() -> Response:
    flash(gettext("This tablet is full: it takes %(most)d pupils.", most=roster.MOST_ON_A_DEVICE))
    return go_to(url_for(".start"))


def _known_class() -> Classroom | None:
    pupils = visitor().in_class
    return pupils[0].room if pupils else class_with_key(session.get(CLASS_KEY))


def _enter(room: Classroom, **query: Any) -> Response:
    if any(pupil.room is not room for pupil in visitor().in_class):
        # The last class did not end its lesson, and another now has the tablet.
        _free_names()
    session[CLASS_KEY] = room.key
    return go_to(url_for(".start", **query))


def _free_names() -> None:
    """Release every pupil's name from this device, including expired links."""
    links = visitor().stored_links
    for room in {link.pupil.room for link in links if link.pupil and not link.personal}:
        with changing(room, Audience.PUPILS):
            roster.free_device(visitor().device)
    forget_joining()


def _pupil(number: int) -> Pupil:
    room = _known_class()
    if not (room and room.lesson_is_open):
        abort(go_to(url_for(".start")))
    if pupil := roster.pupil_numbered(room, number):
        return pupil
    raise ExplainedError(
        404, gettext("This name is not in the class"), gettext("Ask your teacher.")
    )


def _code_page(error: str = "", status: int = 200) -> Response:
    """The form for a class's code or, at its own address, for a personal card's."""
    answers, holder = Answers(request.form), visitor().pupils[0] if visitor().at_home else None
    answers.errors = {"code": error} if error else {}
    page = "card" if request.endpoint in ("join.card", "join.use_card") else "code"
    return render_page(f"classroom/{page}.html", status=status, answers=answers, holder=holder)


def _name_page(pupil: Pupil, pressed: str = "", status: int = 200) -> Response:
    waiting = pupil.wanted_by == visitor().device
    if waiting or pupil.link:
        watch_class(pupil.room, Audience.BOARD)
    prompt = gettext(
        "Picture %(number)d of %(count)d.", number=len(pressed) + 1, count=pictures.CODE_LENGTH
    )
    said = sentences(flashed(), prompt)
    mates_are_here = any(mate in visitor().in_class for mate in group_of(pupil))
    return render_page(
        "classroom/name.html",
        status=status,
        announcement=Announcement(said) if request.method == "POST" else None,
        pupil=pupil,
        waiting=waiting,
        taken=pupil.link is not None,
        picture_codes=pupil.room.picture_codes,
        keys=pictures.KEYS,
        pressed=pressed,
        prompt=prompt,
        here=_next_url([pupil, *_still_to_ask(pupil)]),
        if_absent=_next_url(_still_to_ask(pupil)) if mates_are_here else None,
    )


def _ask_pictures(pupil: Pupil) -> Response | None:
    """The page that asks for the next picture, or None once the code is right."""
    pressed = request.form.get("pressed", "") + request.form.get("picture", "")
    if not set(pressed) <= pictures.KEYS.keys():
        abort(400)
    if not pressed:
        return go_to(_next_url([pupil, *_still_to_ask(pupil)]))
    if len(pressed) < pictures.CODE_LENGTH:
        return _name_page(pupil, pressed)
    try:
        if pictures.is_picture_code(pupil, pressed):
            return None
    except TooManyGuesses:
        flash(gettext("Too many tries. Ask your teacher to let you in."))
        return _name_page(pupil, status=429)
    flash(gettext("Those are not your pictures. Try again."))
    return _name_page(pupil, status=422)
