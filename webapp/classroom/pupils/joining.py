"""Routes by which a pupil joins a class: the class code, then their name."""

from flask import Blueprint, abort, flash, request, session, url_for
from werkzeug.datastructures import MultiDict
from werkzeug.wrappers import Response

from webapp.classroom.changes import CLASS_KEY, Audience, changing, watch_class
from webapp.classroom.guard import forget_joining
from webapp.classroom.period.lesson_time import HEARTBEAT_SECONDS, note_waiting
from webapp.classroom.period.workshops import note_arrival
from webapp.classroom.pupils import personal_cards, pictures, roster
from webapp.classroom.pupils.codes import LENGTH, class_with_code, class_with_key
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
    if "scanned" in request.args:
        return go_to(url_for(".start")) if room else _without_cookies()
    if room is None or ("other" in request.args and not visitor().in_class):
        return _code_page(Answers(MultiDict()))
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
    answers = Answers(request.form)
    try:
        if room := class_with_code(answers.text("code")):
            return _enter(room)
        if pupil := personal_cards.pupil_with_code(answers.text("code")):
            return _sign_in(pupil)
    except TooManyGuesses as refusal:
        answers.errors["code"] = sentences(refusal.words, gettext("You can scan the QR code now."))
        return _code_page(answers, 429)
    answers.errors["code"] = gettext(
        "No class has this code. Check its %(count)d letters and numbers.", count=LENGTH
    )
    return _code_page(answers, 422)


@blueprint.get("/card")
def card() -> Response:
    return _card_page(Answers(MultiDict()))


@blueprint.post("/card")
def use_card() -> Response:
    answers = Answers(request.form)
    key = answers.text("key")
    try:
        pupil = (
            personal_cards.pupil_with_key(key)
            if key
            else personal_cards.pupil_with_code(answers.text("code"))
        )
    except TooManyGuesses as refusal:
        answers.errors["code"] = sentences(refusal.words, gettext("You can scan the QR code now."))
        return _card_page(answers, 429)
    if pupil:
        return _sign_in(pupil)
    answers.errors["code"] = gettext(
        "No card has this code. Check it, or ask your teacher for a new card."
    )
    return _card_page(answers, 422)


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


def _card_page(answers: Answers, status: int = 200) -> Response:
    holder = visitor().pupils[0] if visitor().at_home else None
    return render_page("classroom/card.html", status=status, answers=answers, holder=holder)


def _without_cookies() -> Response:
    advice = gettext("Cartable needs cookies. An adult can allow them in the browser’s settings.")
    raise ExplainedError(400, gettext("Cookies are blocked"), advice)


@blueprint.get("/<key>")
def scan(key: str) -> Response:
    if room := class_with_key(key):
        entered = _enter(room)
        return (
            entered
            if request.cookies
            else go_to(url_for(".start", scanned=1, lang=request.args.get("lang")))
        )
    flash(gettext("This QR code no longer works. Ask your teacher for the new code."))
    return go_to(url_for(".start", other=1))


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


def _enter(room: Classroom) -> Response:
    if any(pupil.room is not room for pupil in visitor().in_class):
        # The last class did not end its lesson, and another now has the tablet.
        _free_names()
    session[CLASS_KEY] = room.key
    return go_to(url_for(".start"))


def _free_names() -> None:
    """Release every pupil's name from this device, including expired links."""
    for room in {pupil.room for link, pupil in visitor().link_rows if pupil and not link.personal}:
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


def _code_page(answers: Answers, status: int = 200) -> Response:
    return render_page("classroom/code.html", status=status, answers=answers)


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
        keys=pictures.keys(),
        pressed=pressed,
        prompt=prompt,
        here=_next_url([pupil, *_still_to_ask(pupil)]),
        if_absent=_next_url(_still_to_ask(pupil)) if mates_are_here else None,
    )


def _ask_pictures(pupil: Pupil) -> Response | None:
    """The page that asks for the next picture, or None once the code is right."""
    pressed = request.form.get("pressed", "") + request.form.get("picture", "")
    if not set(pressed) <= pictures.keys().keys():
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
