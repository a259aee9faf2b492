"""An aide leads lessons and sets access. Every other route, present or to come, refuses them."""

import re

import pytest

from tests.storage.stored import everything
from tests.support.classes import Class, colleague_of, push, sign_up
from tests.whole_app.test_access import ALLOWED, ANYBODY, NOBODY, TEACHER, School, turned_away
from webapp.identity.aides import OPEN_TO_AIDES

REFUSAL = "This is for the class’s teacher"


def aide_of(room, name="Camille"):
    return sign_up(room.app, room.push("#invite-aide", "/settings").text("#invitation"), name)


def role_button(room):
    return "#" + room.open("/settings").one("button[id^=role-]")["id"]


@pytest.mark.parametrize("has_own_classes", [False, True])
@pytest.mark.long
def test_every_route_that_is_not_listed_refuses_an_aide(make_app, has_own_classes):
    school = School(make_app(STOP=lambda: None, LISTENING=("127.0.0.1", 8340)))
    if has_own_classes:
        aide = school.people["other teacher"]
        link = school.room.push("#invite-aide", "/settings").text("#invitation")
        aide.get(link[link.index("/teacher") :])
        aide.submit()
    else:
        aide = aide_of(school.room)
    school.people["aide"] = aide
    school.tokens["aide"] = aide.get("/play/cocofors").all("[name=csrf_token]")[0]["value"]
    before, refused = everything(school.app), 0
    for method, address, allowed in school.routes():
        endpoint, _ = school.app.url_map.bind("").match(address.partition("?")[0], method)
        if endpoint in OPEN_TO_AIDES:
            if method == "GET":
                shared = address.replace(f"/plans/{school.plan}", "/plans/cocofors-1")
                assert not turned_away(school.ask("aide", method, shared)), address
        elif allowed == TEACHER or (
            not has_own_classes and "teacher" in allowed and allowed not in (ANYBODY, NOBODY)
        ):
            assert turned_away(school.ask("aide", method, address)), (method, address)
            refused += 1
    assert refused > 20
    assert everything(school.app) == before


@pytest.mark.sqlite
def test_nothing_open_to_aides_deletes_or_exports(app):
    assert set(ALLOWED) >= OPEN_TO_AIDES
    risky = re.compile("delet|export|download|remove|restore|privacy|copies|report")
    their_own = {"teacher.accounts.delete", "teacher.plans.delete"}
    assert set(filter(risky.search, OPEN_TO_AIDES)) == their_own


@pytest.mark.long
def test_an_aide_leads_and_sets_access_and_is_offered_nothing_else(room):
    aide, tablet = aide_of(room), room.tablet("Léa")
    aide.get(room.url)
    push(aide, "#pause")
    assert "Look at your teacher." in tablet.get("/class").text("body")
    pupil = f"{room.url}/pupils/{room.ids['Léa']}"
    aide.get(pupil)
    assert aide.submit("#settings-form", speech="on").text("#flashes") == "Saved."
    assert tablet.get("/class").one("html")["data-speech"] == "on"
    token = aide.page.all("[name=csrf_token]")[0]["value"]
    assert aide.post(pupil, {"csrf_token": token, "name": "Lou"}).text("h1") == REFUSAL
    pages = ["/teacher", "/teacher/account", room.url, f"{room.url}/pupils", pupil]
    links = {a["href"] for page in pages for a in aide.get(page).all("main a[href^='/teacher']")}
    assert [link for link in sorted(links) if aide.client.get(link).status_code >= 400] == []


def test_the_teacher_changes_what_a_colleague_may_do(room):
    colleague = colleague_of(room.teacher, "Sam", f"{room.url}/settings")
    earlier_link = push(colleague.get(f"{room.url}/settings") and colleague, "#invite")
    room.push(role_button(room), "/settings")
    assert colleague.get(f"{room.url}/export").text("h1") == REFUSAL
    link = earlier_link.text("#invitation")
    assert colleague.get(link[link.index("/teacher") :]).status == 404
    assert Class(colleague, ["Ali"]).open("/export").status == 200
    room.push(role_button(room), "/settings")
    assert colleague.get(f"{room.url}/export").status == 200


def test_a_class_is_never_left_to_an_aide_alone(room):
    aide = aide_of(room)
    assert "First delete your classes" in room.teacher.get("/teacher/account/delete").text()
    room.teacher.get(room.open("/settings").one("a[href*='/colleagues/']")["href"])
    room.teacher.submit("#confirm")
    assert "No class is shared with you now." in aide.get("/teacher").text()
    assert aide.get("/teacher/classes/new").text("h1") == REFUSAL
