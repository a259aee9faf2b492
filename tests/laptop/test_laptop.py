"""The teacher's own computer: getting in from its folder, stopping it, and a new address."""

import os
import time

import pytest

from tests.support.classes import PASSWORD, Class, follow, has_news, push, redraw, sign_in, sign_up
from tests.support.client import Visitor
from tests.support.games import TAUGHT_GAMES
from tests.support.learning import solve_with_help
from webapp.laptop.tickets import LIFETIME, issue_ticket

NEW = "four blue badgers"


@pytest.fixture
def stops():
    return []


@pytest.fixture
def app(make_app, stops, connect):
    return make_app(LISTENING=("0.0.0.0", 8340), STOP=lambda: stops.append(True))


def link(app, purpose):
    return f"/laptop/{purpose}/{issue_ticket(app.config['DATA_DIR'], purpose)}"


def from_the_network(visitor):
    visitor.client.environ_base["REMOTE_ADDR"] = "192.168.1.55"
    return visitor


@pytest.mark.parametrize("purpose", ["open", "password"])
def test_either_file_leads_to_the_first_account_once(app, visitor, purpose):
    assert "double-click “Cartable” again" in visitor.get("/teacher").text()
    address = link(app, purpose)
    assert "Create your teacher’s account" in visitor.get(address).text()
    assert Visitor(app).get(address).status == 404
    assert visitor.submit(name="Zoé", password=NEW, again=NEW).text("h1") == "Add a class"


def test_a_double_click_signs_nobody_in(app, teacher, visitor):
    assert teacher.get(link(app, "open")).text("h1") == "Add a class"
    assert "double-click “Mot de passe - Password”" in visitor.get(link(app, "open")).text()


def test_a_forgotten_password_is_replaced_from_the_folder(app, room, visitor):
    address = link(app, "password")
    visitor.get(address)
    assert visitor.submit(password="short", again="short").status == 422
    assert visitor.submit(password=NEW, again=NEW + "?").status == 422
    form = visitor.page
    assert visitor.submit(teacher="99", password=NEW, again=NEW).status == 422
    assert visitor.submit(page=form, password=NEW, again=NEW).texts(".panel h2") == ["CE2"]
    assert visitor.submit(page=form, password=PASSWORD, again=PASSWORD).status == 404
    assert room.open().all("#password")
    assert sign_in(Visitor(app)).status == 422
    assert sign_in(Visitor(app), password=NEW).text("h1") == "My classes"


@pytest.mark.usefixtures("teacher")
def test_a_password_link_is_fresh_made_for_that_and_used_at_the_laptop(app, visitor):
    address = link(app, "password")
    assert from_the_network(Visitor(app)).get(address).status == 404
    assert visitor.get(link(app, "open").replace("open", "password", 1)).status == 404
    assert visitor.get("/laptop/password/guess").status == 404
    assert visitor.get(address).status == 200
    for file in app.config["DATA_DIR"].glob("*.ticket"):
        os.utime(file, (time.time() - LIFETIME,) * 2)
    assert "Double-click the same file again" in visitor.get(address).text()


def test_the_teacher_stops_it_after_confirming(teacher, stops):
    teacher.get("/teacher")
    follow(teacher, "a[href='/teacher/stop']")
    assert not stops
    page = teacher.submit("#confirm")
    page.response.close()
    assert (page.text("h1"), stops) == ("Cartable has stopped", [True])


def test_nobody_else_stops_it(app, teacher, visitor, make_app, stops):
    def tries(someone):
        token = someone.get("/settings").all("[name=csrf_token]")[0]["value"]
        assert not someone.get("/teacher").all("a[href='/teacher/stop']")
        page = someone.post("/teacher/stop", {"csrf_token": token})
        page.response.close()
        return page

    assert tries(visitor).all("#password")
    assert tries(from_the_network(sign_in(visitor) and visitor)).status == 404
    # On a hosted server, every request comes from the proxy on the same machine.
    hosted = make_app(LISTENING=("0.0.0.0", 8340))
    assert tries(teacher.moved_to(hosted)).status == 404
    assert teacher.get(link(app, "password")).status == 404
    assert not stops


def test_a_new_address_is_shown_and_makes_printed_cards_out_of_date(room, connect):
    assert "192.168.1.20:8340/join" in room.open("/join-cards").text()
    assert not room.open("/projector").all("#moved")
    assert not has_news(room.teacher)

    connect("10.0.0.7")
    assert has_news(room.teacher)
    page = redraw(room.teacher)
    assert page.text("#address") == "http://10.0.0.7:8340/join"
    assert "Printed join cards are out of date" in page.text("#moved")
    assert room.open("/projector").all("#moved")
    assert "Throw the old ones away" in follow(room.teacher, "#moved a").text("#moved")
    assert not room.open("/projector").all("#moved")


def test_cards_stay_good_beside_a_second_address_but_not_on_another_port(room, connect, make_app):
    connect("192.168.0.9", "192.168.1.20")
    assert not room.open("/projector").all("#moved")
    room.teacher.moved_to(make_app(LISTENING=("0.0.0.0", 8341)))
    assert room.open("/projector").all("#moved")


@pytest.mark.parametrize("game", TAUGHT_GAMES)
@pytest.mark.long
def test_a_whole_lesson_needs_no_network(app, connect, game):
    connect()
    room = Class(sign_up(app))
    room.set_options(game=game)
    assert "on no network" in room.open("/projector").text("#unreachable")
    teacher = room.teacher
    assert "localhost" not in teacher.page.text()
    follow(teacher, "#other-activity")
    push(teacher, "#tiles [id^=place-projector-]")
    while teacher.page.phase != "over":
        solve_with_help(teacher)
        teacher.press("continue", htmx=True)
    teacher.submit("#teams-form", teams="3")
    assert "Team" in teacher.play_on().text("#result .winner")
