import json

import pytest
from sqlalchemy import insert, select

from tests.support.classes import NAMES, Class, follow, has_news, push, redraw, sign_in
from tests.support.client import Visitor
from tests.teacher.test_accounts import later, signed_in
from webapp.classroom.pupils.codes import ALPHABET
from webapp.storage.classes import Classroom
from webapp.storage.session import db, writing
from webapp.storage.teachers import FailedAttempt


def type_code(visitor, code):
    visitor.get("/join?other=1")
    return visitor.submit(".code-form", code=code)


def qr_address(room):
    with room.app.app_context():
        return f"/join/{db().get(Classroom, room.url.rpartition('/')[2]).key}"


def settings_of(page):
    return json.loads(page.one("#page")["data-settings"])


def test_the_code_is_read_in_any_case_and_leads_to_names_with_pictures(room, visitor):
    assert set(room.code) <= set(ALPHABET)
    assert not set(ALPHABET) & set("0OQD1IL2Z5S8B6GUV")
    page = type_code(visitor, f" {room.code[:3].lower()}-{room.code[3:]} ")
    assert page.texts(".tile") == NAMES
    assert len({use["href"] for use in page.all(".tile use")}) == len(NAMES)
    assert push(visitor, f"#name-{room.ids['Inès']}").text("h1") == "Hello, Inès!"
    assert room.where("Inès") == "Waiting"


def test_one_child_s_typos_lock_nobody_else_out(room, visitor):
    statuses = [type_code(visitor, "AAAAA0").status for _ in range(11)]
    assert statuses == [422] * 10 + [429]
    assert type_code(visitor, room.code).status == 429
    assert type_code(Visitor(room.app), room.code).all(".tile")
    with later(minutes=3):
        assert type_code(visitor, room.code).all(".tile")


def test_a_school_of_600_at_one_address_never_meets_the_limit(room, visitor):
    type_code(Visitor(room.app), "AAAAA0")
    with room.app.app_context(), writing() as session:
        _device, address = session.scalars(select(FailedAttempt).order_by(FailedAttempt.until))
        same = {"counter": address.counter, "until": address.until}
        session.execute(insert(FailedAttempt), [same] * 600 * 4)
    assert type_code(visitor, room.code).all(".tile")


def test_dropping_the_cookie_does_not_lift_the_limit_and_the_qr_code_still_works(
    room, make_app, monkeypatch
):
    monkeypatch.setattr("webapp.classroom.pupils.codes.GUESSES_PER_ADDRESS", 12)
    stubborn = Visitor(room.app)
    for _ in range(15):  # Only ten of these count.
        type_code(stubborn, "AAAAA0")
    statuses = [type_code(Visitor(room.app), "AAAAA0").status for _ in range(3)]
    assert statuses == [422, 422, 429]
    pupil = Visitor(make_app())
    assert type_code(pupil, room.code).status == 429
    assert pupil.get(qr_address(room)).texts(".tile") == NAMES


def test_a_new_code_shuts_the_old_ways_in(room, visitor):
    old, inside, waiting = qr_address(room), room.tablet("Léa"), room.tablet()
    room.confirm("/code")
    assert type_code(visitor, room.code).status == 422
    assert "no longer works" in visitor.get(old).text()
    assert not waiting.get("/join").all(".tile")
    assert inside.get("/class").text("h1") == "Hello, Léa!"


def test_a_name_in_use_moves_only_by_one_press_of_the_teacher(room):
    first, second = room.tablet("Léa"), room.tablet("Léa")
    assert "on another tablet" in second.page.text()
    room.open()
    assert "Wait here" in push(second, "#ask").text()
    assert not has_news(second)
    assert redraw(room.teacher).said == "Léa asks to join on another device."
    push(room.teacher, f"#allow-{room.ids['Léa']}")
    assert has_news(second)
    assert has_news(first)
    assert redraw(second).text("h1") == "Hello, Léa!"
    assert "Your name has left this tablet" in redraw(first).text()


def test_the_teacher_allows_only_the_request_that_they_saw(room):
    _, second, third = (room.tablet("Léa") for _ in range(3))
    push(second, "#ask")
    room.open()
    push(third, "#ask")
    assert "Nothing was done" in push(room.teacher, f"#allow-{room.ids['Léa']}").text()
    push(room.teacher, f"#refuse-{room.ids['Léa']}")
    assert [one.get("/class").url for one in (second, third)] == ["/join", "/join"]


def test_a_request_lapses_once_the_tablet_has_joined_another_class(room):
    first, second = room.tablet("Léa"), room.tablet("Léa")
    push(second, "#ask")
    other = Class(room.teacher, ["Tom"])
    second.post("/join", {**second.page.fields(second.page.soup), "code": other.code})
    other.join(second, "Tom")
    room.push(f"#allow-{room.ids['Léa']}")
    assert [one.get("/class").text("h1") for one in (first, second)] == [
        "Hello, Léa!",
        "Hello, Tom!",
    ]


def test_that_is_not_me_frees_the_name(room):
    tablet = room.tablet("Léa", "Noé")
    assert push(tablet, f"#leave-{room.ids['Léa']}").text("h1") == "Hello, Noé!"
    assert room.tablet("Léa").page.text("h1") == "Hello, Léa!"


def test_a_tablet_takes_as_many_pupils_as_a_table(room):
    assert "This tablet is full" in room.tablet(*NAMES[:5]).page.text()
    assert room.where(NAMES[4]) == "Not here"


def test_picture_codes(room):
    room.open("/settings")
    room.teacher.submit("#class-form", picture_codes="on")
    secret = room.pupil_page("Léa").texts("details:not([open]) .secret li")
    cards = room.open("/join-cards").all("details:not([open]) .join-cards > li")
    assert [li.text.strip() for li in cards[NAMES.index("Léa")].select(".secret li")] == secret

    def press(tablet, pictures):
        for name in pictures:
            page = push(tablet, f"#key-{tablet.page.texts('.keys .tile').index(name)}")
        return page

    guesser = room.tablet("Léa")
    assert [press(guesser, secret[::-1]).status for _ in range(5)] == [422] * 4 + [429]
    assert press(guesser, secret).status == 429
    assert press(room.tablet("Léa"), secret).text("h1") == "Hello, Léa!"

    forgetful = room.tablet("Noé")
    push(forgetful, "#ask")
    room.push(f"#allow-{room.ids['Noé']}")
    assert redraw(forgetful).text("h1") == "Hello, Noé!"


def test_settings_made_beforehand_follow_the_pupil_and_nobody_else(room):
    room.pupil_page("Léa")
    page = room.teacher.submit("details:not([open]) #settings-form", theme="dark")
    assert settings_of(page) == {}
    tablet = room.tablet("Léa")
    assert settings_of(tablet.page) == {"data-theme": "dark"}
    room.next_lesson()
    assert settings_of(room.join(tablet, "Noé").page) == {}
    assert settings_of(room.tablet("Léa").page) == {"data-theme": "dark"}


def test_scanning_turned_on_before_joining_stays_on_the_tablet_and_in_no_record(room, visitor):
    visitor.set(scanning="auto")
    assert settings_of(room.join(visitor, "Noé").page) == {"data-scanning": "auto"}
    assert room.pupil_page("Noé").all("#scanning-off[checked]")
    assert settings_of(push(visitor, f"#leave-{room.ids['Noé']}")) == {"data-scanning": "auto"}
    assert settings_of(room.join(visitor, "Léa").page) == {"data-scanning": "auto"}
    room.next_lesson()
    assert settings_of(room.tablet("Léa").page) == settings_of(room.tablet("Noé").page) == {}


@pytest.mark.parametrize("by_teacher", [False, True])
def test_the_pupil_or_the_teacher_can_keep_a_tablets_settings(room, visitor, by_teacher):
    visitor.set(scanning="auto")
    page = room.join(visitor, "Léa").get("/settings")
    assert "Scanning" in (room.pupil_page("Léa") if by_teacher else page).text("#on-device")
    assert not push(room.teacher if by_teacher else visitor, "#keep").all("#on-device")
    room.next_lesson()
    assert settings_of(room.join(visitor, "Noé").page) == {}
    assert settings_of(room.tablet("Léa").page) == {"data-scanning": "auto"}


def test_a_pupil_can_stop_the_scanning_that_the_tablet_had(room, visitor):
    visitor.get("/settings")
    push(visitor, "#profile-one-switch")
    assert settings_of(push(room.join(visitor, "Léa"), "#scan-stop")) == {}


def test_a_guest_s_games_stay_the_guest_s(room, visitor):
    visitor.start("cocofors")
    room.join(visitor, "Léa").get("/")
    visitor.submit(".box form")
    room.pupil_page("Léa", "/export")
    assert len(room.teacher.submit("#confirm").response.json["seats"]) == 1


def test_a_tablet_that_a_pupil_takes_is_no_longer_the_teacher_s(room, visitor):
    sign_in(visitor)
    assert not signed_in(room.join(visitor, "Léa"))


def test_a_tablet_can_go_to_another_class_before_the_lesson_is_ended(room):
    tablet, other = room.tablet("Léa"), Class(room.teacher, ["Ali"])
    assert tablet.get(qr_address(other)).texts(".tile") == ["Ali"]
    assert room.where("Léa") == "Not here"
    follow(tablet, "#ways-out a")
    assert tablet.submit(".code-form", code=room.code).texts(".tile") == NAMES
