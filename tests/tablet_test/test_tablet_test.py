from datetime import timedelta
from urllib.parse import urlsplit

import pytest
import time_machine

from tests.support.classes import colleague_of, follow, has_news, push, redraw
from tests.support.client import Page, Visitor
from webapp.storage.base import now

PAGE = "/teacher/tablet-test"


@pytest.fixture
def app(make_app, connect, monkeypatch):
    monkeypatch.setattr("webapp.live.routes.LONGEST_WAIT", 0)
    return make_app(LISTENING=("0.0.0.0", 8340))


@pytest.fixture
def teacher(teacher):
    push(teacher, "#tablet-test")
    return teacher


def scan(teacher, *, source="192.168.1.55", address=None, cookies=True):
    """The page that a device ends on, and its browser."""
    client = teacher.client.application.test_client(use_cookies=cookies)
    client.environ_base.update(REMOTE_ADDR=source, HTTP_ACCEPT_LANGUAGE="en")
    address = address or teacher.page.text("#address")
    return Page(client.get(address, follow_redirects=True)), client


def report(tablet, **fields):
    page, client = tablet
    form = page.one("#speech-check")
    address = "http://192.168.1.20:8340" + form["action"]
    return client.post(address, data=page.fields(form) | fields).status_code


def test_it_turns_green_and_says_what_the_tablet_finds(teacher):
    assert not teacher.get(PAGE).all(".arrived")
    assert not has_news(teacher)
    tablet = scan(teacher)
    assert has_news(teacher)
    page = redraw(teacher)
    assert page.said == "A tablet has arrived. Cookies work."
    assert "192.168.1.20:8340" in page.text(".arrived")
    assert redraw(teacher).one("#news").has_attr("data-no-news")

    assert report(tablet, check="live", passed="yes") == report(tablet, passed="no") == 303
    page = redraw(teacher)
    assert page.texts(".passed") == ["Cookies work.", "Live updates work."]
    assert page.text(".failed").startswith("Speech does not work.")
    assert not page.one("#news").has_attr("data-no-news")
    assert report(tablet, check="code", passed="yes") == report(tablet, passed="maybe") == 400


def test_a_tablet_that_refuses_cookies_is_told_so_and_so_is_the_teacher(teacher):
    teacher.get(PAGE)
    page, _client = scan(teacher, cookies=False)
    assert page.text(".failed").startswith("Cookies are blocked")
    assert redraw(teacher).text(".failed") == page.text(".failed")


def test_the_laptop_itself_is_no_tablet(teacher):
    path = urlsplit(teacher.get(PAGE).text("#address")).path
    for page in (scan(teacher, source="192.168.1.20")[0], teacher.get(path)):
        assert page.text("h1") == "This is the computer that runs Cartable"
    assert not teacher.get(PAGE).all(".arrived")


def test_a_result_is_one_teacher_s_and_one_day_s(teacher):
    colleague = colleague_of(teacher)
    address = teacher.get(PAGE).text("#address")
    scan(teacher, address=address.lower())
    assert teacher.get(PAGE).all(".arrived")
    assert not push(colleague, "#tablet-test").all(".arrived")
    assert not push(teacher, "#again").all(".arrived")
    assert scan(teacher, address=address)[0].status == 404
    scan(teacher)
    with time_machine.travel(now() + timedelta(days=1).total_seconds()):
        assert scan(teacher)[0].text("h1") == "This test is over"
        teacher.get(PAGE)
        assert push(teacher, "#tablet-test").text("#outcome-title") == "No tablet yet."


def test_each_cause_is_given_and_each_address_can_be_tried(teacher, connect):
    connect("192.168.1.20", "10.0.0.7")
    assert teacher.get(PAGE).texts("#causes b") == [
        "Another Wi-Fi network.",
        "The wrong address.",
        "This computer’s firewall.",
        "Wi-Fi that keeps devices apart.",
    ]
    assert follow(teacher, "#cause-address a").text("#address").startswith("http://10.0.0.7:8340/")
    assert "elsewhere" not in teacher.get(f"{PAGE}?address=http://elsewhere").text()
    connect()
    assert has_news(teacher)
    assert "on no network" in redraw(teacher).text("#unreachable")


def test_the_note_is_for_teachers_on_a_school_s_own_computer(app, teacher, make_app):
    teacher.get(PAGE)
    note = follow(teacher, "#to-note")
    assert "python" in note.text("#program")
    assert note.text("#port") == "TCP 8340, inbound, plain HTTP"
    assert "http://192.168.1.20:8340/healthz" in note.text()
    assert Visitor(app).get(note.url).all("#password")
    teacher.moved_to(make_app(LISTENING=("0.0.0.0", 8340), PROXY="10.0.0.1/32"))
    assert teacher.get(note.url).status == 404
