import re
from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from sqlalchemy import select

from tests.storage.stored import cartable, location_of
from tests.support.classes import PASSWORD, Class, colleague_of, push, sign_in, sign_up
from tests.support.client import Visitor
from webapp.command.accounts import new_password_for, teachers_entry_address
from webapp.command.errors import UsageError
from webapp.identity.login_throttle import Limit, TooManyGuesses, note_guess
from webapp.storage.session import db
from webapp.storage.teachers import Teacher


def later(**delay):
    return time_machine.travel(datetime.now(UTC) + timedelta(**delay))


def signed_in(visitor):
    return visitor.get("/teacher/account").url == "/teacher/account"


def test_the_first_account_needs_the_command_s_link_which_works_once(app, visitor):
    assert not visitor.get("/teacher").all("main form")
    replaced, link = (teachers_entry_address(app, "/")[0] for _ in range(2))
    assert visitor.get(replaced).status == 404
    late = visitor.get(link)
    assert signed_in(sign_up(app, link))
    page = visitor.submit(page=late, name="Léo", password=PASSWORD, again=PASSWORD)
    assert page.text("h1") == "This link no longer works"
    assert teachers_entry_address(app, "/")[0] == "/teacher"
    with app.app_context():
        (stored,) = db().scalars(select(Teacher.password_hash))
    assert stored.startswith("scrypt:")


def test_a_poor_password_is_refused_and_the_link_still_works(app, visitor):
    visitor.get(teachers_entry_address(app, "/")[0])
    for password, again, why in [
        ("short", "short", "from 10 to 200"),
        ("Motdepasse1", "Motdepasse1", "could guess"),
        ("madame dupont", "madame dupont", "could guess"),
        (PASSWORD, "other", "not the same"),
    ]:
        page = visitor.submit(name="Madame Dupont", password=password, again=again)
        assert why in page.text("#errors")
        assert password not in str(page.all("input"))
    assert visitor.submit(password=PASSWORD, again=PASSWORD).url == "/teacher/classes/new"


def test_a_tablet_s_sign_in_lasts_a_school_day_unless_asked(app, teacher):
    tablet, own = Visitor(app), Visitor(app)
    sign_in(tablet, "mme  DUPONT")
    sign_in(own, stay="on")
    assert signed_in(tablet)
    with later(hours=13):
        assert [signed_in(one) for one in (tablet, own, teacher)] == [False, True, True]


def test_signing_out_holds_even_if_the_old_cookie_comes_back(teacher):
    cookie = teacher.client.get_cookie("cartable").value
    teacher.get("/teacher")
    push(teacher, "#sign-out")
    teacher.client.set_cookie("cartable", cookie)
    assert not signed_in(teacher)


def test_a_long_poll_never_writes_the_cookie(room):
    answer = room.teacher.client.get(room.open().one("#news")["data-watch"])
    assert (answer.status_code, answer.headers.get("Set-Cookie")) == (204, None)


def test_guessing_a_password_is_limited_but_never_locks_out_the_teacher(app, teacher, monkeypatch):
    monkeypatch.setattr(
        "webapp.teacher.accounts.passwords.check_password_hash", lambda _, p: p == PASSWORD
    )
    for _ in range(6):
        pupil = Visitor(app)
        assert [sign_in(pupil, password="guess").status for _ in range(6)] == [422] * 5 + [429]
    assert sign_in(Visitor(app)).status == 429
    assert sign_in(teacher).url == "/teacher/classes/new"
    with later(minutes=16):
        assert sign_in(Visitor(app)).url == "/teacher/classes/new"


def test_changing_the_password_signs_other_devices_out(app, teacher, visitor):
    sign_in(visitor)
    teacher.get("/teacher/account")
    new = {"password": "a quiet red kite", "again": "a quiet red kite"}
    assert teacher.submit("#password-form", current="wrong", **new).status == 422
    teacher.submit("#password-form", current=PASSWORD, **new)
    assert (signed_in(teacher), signed_in(visitor)) == (True, False)
    assert sign_in(visitor).status == 422


def test_guesses_made_while_the_clock_was_ahead_lock_nobody_out(app):
    limits = [Limit("a device", guesses=1, minutes=5)]
    with app.app_context():
        with later(days=365):
            note_guess(limits)
        note_guess(limits)
        with pytest.raises(TooManyGuesses) as refusal:
            note_guess(limits)
    assert refusal.value.minutes == 5


@pytest.mark.long
def test_the_command_resets_a_password(app, teacher, visitor):
    assert [sign_in(visitor, password="forgotten").status for _ in range(6)][-1] == 429
    printed = cartable(location_of(app), "reset-password").stdout
    password = re.search(r"\w{4}-\w{4}-\w{4}", printed)[0]
    assert not signed_in(teacher)
    assert sign_in(visitor, password=password).url == "/teacher/classes/new"
    colleague_of(visitor)
    with pytest.raises(UsageError, match=r"M\. Martin\n  Mme Dupont"):
        new_password_for(app, None)
    assert "M. Martin" in new_password_for(app, "m. martin")
    assert signed_in(visitor)


def test_a_colleague_sees_only_the_classes_that_are_shared(room):
    other = Class(room.teacher, ["Ali"])
    aide = colleague_of(room.teacher, "Sam", f"{room.url}/settings")
    assert [aide.get(one.url).status for one in (room, other)] == [200, 404]

    other.open("/settings")
    aide.get(push(room.teacher, "#invite").text("#invitation").removeprefix("http://localhost"))
    aide.submit()
    assert aide.get(other.url).status == 200

    room.teacher.get(room.open("/settings").one(".rows a")["href"])
    room.teacher.submit("#confirm")
    assert [aide.get(one.url).status for one in (room, other)] == [404, 200]


def test_the_decks_are_one_link_from_the_classes(room):
    for page in (room.teacher.get("/teacher"), room.open("/settings")):
        assert page.all("main a[href='/decks']")


def test_an_invitation_is_covered_and_expires(teacher, visitor):
    teacher.get("/teacher/account")
    link = push(teacher, "#invite").text("details:not([open]) #invitation")
    assert visitor.get(link).status == 200
    with later(days=8):
        assert visitor.get(link).status == 404


def test_an_account_can_be_deleted_once_no_class_depends_on_it(room):
    assert "First delete your classes" in room.teacher.get("/teacher/account/delete").text()
    room.confirm("/delete")
    room.teacher.get("/teacher/account/delete")
    room.teacher.submit("#confirm")
    assert "no teacher’s account yet" in room.teacher.get("/teacher").text()
