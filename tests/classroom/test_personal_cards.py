"""A personal card opens one pupil, at any time, apart from the class."""

import logging

import pytest

from tests.classroom.test_lesson_time import is_open
from tests.classroom.test_safe_leading import later
from tests.support.classes import NAMES, push
from tests.support.client import Visitor, next_action
from tests.support.learning import do_lesson, levels
from webapp.storage.classes import Pupil
from webapp.storage.session import db


def card_of(room, name="Léa"):
    """Its secret to type."""
    if room.open("/personal-cards").all("#make-cards"):
        push(room.teacher, "#make-cards")
    return room.teacher.page.text(f"#card-{room.ids[name]} .code")


def key_of(room, name="Léa"):
    with room.app.app_context():
        return db().get(Pupil, room.ids[name]).card_key


def at_home(room, code, phone=None):
    phone = phone or Visitor(room.app)
    phone.get("/join/card")
    phone.submit("#card-form", code=code)
    return phone


def test_it_opens_the_pupils_settings_and_progress_outside_a_lesson(room):
    room.pupil_page("Léa")
    push(room.teacher, "#profile-calm")
    do_lesson(room.tablet("Léa"), "cocofors-higher")
    room.confirm("/end")
    phone = Visitor(room.app)
    phone.get("/join")
    assert phone.submit(".code-form", code=card_of(room).lower()).text("#to-my-card") == "Léa"
    assert phone.get("/settings").all("#profile-calm[aria-pressed=true]")
    assert "higher" in levels(phone, "cocofors")
    do_lesson(phone, "cocofors-chifumi")
    assert "chifumi" in room.levels("Léa")
    assert not is_open(room)


def test_it_shows_no_other_name_and_no_class_game(room):
    room.push("#group-ticked", "/tables", pupil=[room.ids["Léa"], room.ids["Noé"]])
    (board,) = room.seat(tablet := room.tablet("Léa"))
    with_a_guest = tablet.start("finito", seat_1="person", name_1="Zoé").url
    alone = tablet.start("finito").url
    phone = at_home(room, card_of(room))
    for path in ("/", "/games", "/settings", "/play/finito", "/learn/finito", "/class", "/join"):
        html = phone.get(path).html
        assert [name for name in NAMES if name != "Léa" and name in html] == [], path
    assert [phone.get(url).status for url in (board.url, with_a_guest, alone)] == [404, 404, 200]
    own = phone.start("finito", seat_1="person", name_1="Papa").url
    room.confirm("/end")
    assert "Papa" in phone.get(own).text("#players")


def test_home_use_ignores_the_class_and_blocks_nothing_in_it(room):
    phone = at_home(room, card_of(room))
    board = phone.start("finito")
    assert room.where("Léa") == "Not here"
    tablet = room.tablet("Léa")
    assert tablet.page.text("h1") == "Hello, Léa!"
    for lead in (lambda: room.send("follow"), lambda: room.push("#pause"), room.next_lesson):
        lead()
        before, board = board, phone.press(next_action(board), page=board)
        assert board.version > before.version
        assert not board.all("#need-help, .curtain")
    for hours in (2, 4):
        with later(hours=hours):
            assert phone.start("finito").phase == "playing"
    with later(hours=4):
        assert not is_open(room)
        assert phone.get("/").text("#to-my-card") == "Léa"


def test_renewing_signs_out_its_devices_and_no_others(room):
    old, key = card_of(room), key_of(room)
    phone, other, tablet = (
        at_home(room, old),
        at_home(room, card_of(room, "Noé")),
        room.tablet("Léa"),
    )
    room.confirm(f"/pupils/{room.ids['Léa']}/card")
    assert "no longer works" in phone.get("/").text()
    assert phone.submit("#card-form", key=key).status == at_home(room, old).page.status == 422
    assert other.get("/").text("#to-my-card") == "Noé"
    assert tablet.get("/class").text("h1") == "Hello, Léa!"
    assert at_home(room, card_of(room), phone).page.text("#to-my-card") == "Léa"


def test_a_device_is_either_in_class_or_one_cards(room):
    tablet = at_home(room, card_of(room), room.tablet("Léa", "Noé"))
    assert room.where("Noé") == "Not here"
    assert at_home(room, card_of(room, "Zoé"), tablet).page.text("#to-my-card") == "Zoé"
    assert room.join(tablet, "Adam").page.text("h1") == "Hello, Adam!"
    at_home(room, card_of(room), tablet).get("/join/card")
    assert not tablet.submit("#leaving").all("#to-my-card")


def test_wrong_tries_are_limited_and_never_lock_the_pupil_out(room):
    code, guesser = card_of(room), Visitor(room.app)
    statuses = [at_home(room, "A" * 12, guesser).page.status for _ in range(12)]
    assert statuses == [422] * 10 + [429] * 2
    assert at_home(room, code).page.text("#to-my-card") == "Léa"
    assert guesser.submit("#card-form", key=key_of(room)).text("#to-my-card") == "Léa"


def test_its_secrets_are_in_no_export(room):
    code = card_of(room).replace(" ", "")
    exported = room.confirm("/export").html
    assert "Léa" in exported
    assert code not in exported
    assert key_of(room) not in exported


@pytest.mark.parametrize("path", ["/join/s3cret", "/teacher/welcome/s3cret", "/invitation/s3cret"])
def test_a_failure_logs_no_secret_address(make_app, caplog, path):
    app = make_app(TESTING=False)
    app.before_request(lambda: 1 / 0)
    with caplog.at_level(logging.ERROR):
        assert Visitor(app).get(path).status == 500
    assert "Exception on" in caplog.text
    assert "s3cret" not in caplog.text
