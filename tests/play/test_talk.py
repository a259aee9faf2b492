"""Talking to the table, through the pages."""

import time

import pytest
import time_machine

from tests.storage.stored import everything
from tests.support.classes import Class, has_news, push, redraw, sign_up
from tests.support.client import Visitor
from tests.support.tables import sit_down
from webapp.play.talk import PHRASES

POSITION = {
    "hands": [["leaf-7", "leaf-9", "branch-2"], ["leaf-8", "leaf-10", "branch-3"]],
    "discard": ["leaf-2"],
    "draw": ["stone-2", "stone-3"],
}


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    monkeypatch.setattr("webapp.live.routes.LONGEST_WAIT", 0)
    with time_machine.travel(time.time(), tick=False) as traveller:
        yield traveller


@pytest.fixture
def pair(app):
    pair = Visitor(app), Visitor(app, "fr")
    sit_down(pair, "cocofors", POSITION)
    return pair


def say(visitor, phrase, seat=0):
    return visitor.submit("#talking", say=f"{phrase} by {seat}")


def told(page, seat):
    return page.text(f"#player-{seat} .remark .visually-hidden")


def test_a_remark_shows_at_its_seat_in_each_language_and_makes_no_press_stale(pair):
    first, second = pair
    before = first.page
    assert len(before.all("#talk [name=say] svg")) == len(PHRASES) == 8
    assert not has_news(first)
    assert told(say(second, "well-done", 1), 1) == "Joueur 2 dit : « Bravo ! »"
    assert has_news(first)
    page = redraw(first)
    assert (told(page, 0), told(page, 1)) == ("", "Player 2 says: “Well done!”")
    assert page.one("#news").has_attr("data-no-news")
    assert first.press("play leaf-7", page=before).version == before.version + 1


def test_a_remark_waits_for_a_slow_reader_and_goes_once_they_play(pair, clock):
    first, second = pair
    say(second, "thinking", 1)
    clock.shift(600)
    assert told(redraw(first), 1)
    assert not told(first.press("play leaf-7"), 1)


def test_repeats_are_limited(pair, clock):
    first, _second = pair
    assert "Wait a little" not in say(first, "oh-no").text("#status")
    assert "Wait a little" in say(first, "oh-no").text("#status")
    say(first, "wait"), say(first, "again")
    page = say(first, "help-me")
    assert "Wait a little" in page.text("#status")
    assert "Again!" in told(page, 0)
    clock.shift(21)
    assert "Oh no!" in told(say(first, "oh-no"), 0)


@pytest.mark.parametrize("pressed", ["you are silly by 0", "oh-no by 1", "oh-no", ""])
def test_there_is_no_free_text_and_nobody_speaks_for_another(pair, pressed):
    first, second = pair
    assert first.submit("#talking", say=pressed).status == 400
    assert not redraw(second).all(".remark")


def test_a_pupil_who_mutes_the_others_can_still_talk(pair):
    first, second = pair
    first.submit("#talking", talk=first.page.one("#talk-mute")["value"])
    say(second, "again", 1)
    page = say(first, "wait")
    assert (bool(told(page, 0)), told(page, 1)) == (True, "")
    assert told(redraw(second), 0)
    assert told(first.submit("#talking", talk=page.one("#talk-mute")["value"]), 1)


def test_on_a_shared_device_each_has_their_own_phrases_even_out_of_turn(app):
    tablet = Visitor(app)
    page = sit_down([tablet, tablet], "cocofors", POSITION, name_0="Ana", name_1="Ben")
    assert page.texts("#talk .speaker > summary") == ["Ana", "Ben"]
    page = tablet.submit("#talking", say=page.one("#speaker-1 #say-wait-1")["value"])
    assert told(page, 1) == page.one(".remark")["data-own"] == "Ben says: “Wait!”"
    assert page.text("#status").endswith("Ben says: “Wait!”")


def test_the_computer_answers_now_and_then_and_hurries_nobody(app, clock):
    visitor, answers = Visitor(app), {"well-done": [], "thinking": []}
    sit_down([visitor, None], "cocofors", POSITION)
    for phrase in ["thinking"] * 4 + ["well-done"] * 10:
        clock.shift(30)
        answers[phrase] += [one["id"] for one in say(visitor, phrase).all("#player-1 .remark")]
    assert answers["thinking"] == []
    assert 2 <= len(set(answers["well-done"])) <= 8
    assert told(visitor.page, 1) == "Robot Fox says: “Thank you!”"


def test_remarks_and_challenges_are_exported_and_deleted_with_their_pupil(app):
    room = Class(sign_up(app))
    tablet, other = room.tablet("Léa"), room.tablet("Noé")
    page, _same = room.seat(tablet, other)
    tablet.submit("#talking", say=page.all("#talk [name=say]")[0]["value"])
    tablet.get("/challenges/finito/2")
    tablet.press("help")
    export = room.confirm(f"/pupils/{room.ids['Léa']}/export").html
    assert '"your-turn"' in export
    assert '"challenges/2"' in export
    room.confirm(f"/pupils/{room.ids['Léa']}/delete")
    assert not other.get(page.url).all(".remark")
    assert everything(app)["runs"] == []


def test_the_teacher_turns_it_off_and_on(app):
    room = Class(sign_up(app))
    tablet, other = room.tablet("Léa"), room.tablet("Noé")
    before, _same = room.seat(tablet, other)
    pressed = before.all("#talk [name=say]")[0]["value"]
    assert room.push("#table-talk", "/tables").text("#table-talk") == "Turn table talk on"
    assert has_news(tablet)
    page = tablet.submit("#talking", page=before, say=pressed)
    assert "Your teacher has turned talking off." in page.text("#status")
    assert not page.all("#talk")
    push(room.teacher, "#table-talk")
    assert redraw(other).all("#talk")
    assert not other.page.all(".remark")
