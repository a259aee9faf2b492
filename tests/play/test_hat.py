import re
import time

import pytest
import time_machine

from tests.support.classes import go, redraw
from tests.support.client import Visitor
from tests.support.tables import sit_down, stored_match

HAT = {"specials": ["hat"]}
RACE = {"specials": ["hat"], "slap": "race"}
# Seat 1 can only play its hat, which seat 2 can only cover.
COVERED = {
    "hands": [
        ["leaf-2", "mushroom-2", "stone-2"],
        ["leaf-5", "branch-2"],
        ["leaf-8", "branch-4", "stone-4"],
    ],
    "discard": ["stone-6"],
    "draw": ["branch-6", "branch-8"],
}


@pytest.fixture
def clock():
    with time_machine.travel(time.time(), tick=False) as traveller:
        yield traveller


def owing(visitor):
    return stored_match(visitor).position()["owe_tap"]


@pytest.mark.parametrize("luck", "0123")
def test_a_covered_hat_is_shown_and_named_but_nobody_says_tap(visitor, luck):
    before = sit_down([visitor, None, None], "cocofors", COVERED, HAT, luck=luck)
    page = visitor.press("play leaf-2", htmx=True)
    assert "Robot Fox plays Leaf 5, hat." in page.said
    assert len(page.all("#covered use[href$='#hat']")) == 1
    assert "tap" not in (page.said + page.text("#strip, #status")).lower()
    assert page.one("#do-tap") == before.one("#do-tap")


def test_a_character_that_is_off_is_neither_drawn_nor_named(visitor):
    sit_down([visitor, None, None], "cocofors", COVERED)
    page = visitor.press("play leaf-2", htmx=True)
    assert "hat" not in page.said
    assert not page.all("#board use[href$='#hat'], #do-tap")


def test_a_reminder_is_there_for_the_asking(visitor):
    sit_down([visitor, None, None], "cocofors", COVERED, HAT)
    assert visitor.press("reminder").text("#notice") == "No, you have missed nothing."
    visitor.press("play leaf-2")
    assert "Tap before you play" in visitor.press("reminder").text("#notice")
    assert visitor.press("tap", htmx=True).said.startswith("You tap. Well spotted! Your turn")
    assert "Nothing is lost" in visitor.press("tap").text("#notice")


def test_forgetting_lets_the_move_stand(visitor):
    sit_down([visitor, None, None], "cocofors", COVERED, HAT)
    visitor.press("play leaf-2")
    said = visitor.press("play mushroom-2", htmx=True).said
    assert said.startswith("You play Mushroom 2. You missed the hat, so the others see your cards.")


@pytest.mark.long
def test_the_computer_sometimes_forgets_and_then_shows_its_cards(visitor):
    shown = []
    for luck in range(12):
        sit_down([visitor, None, None], "cocofors", COVERED, HAT, level="gentle", luck=str(luck))
        page = visitor.press("play leaf-2", htmx=True)
        shown.append(page.texts("#hand-of-2 li .visually-hidden"))
        assert bool(shown[-1]) == ("Shown cards: Branch 4. Stone 4." in page.said)
    assert [] in shown
    assert ["Branch 4", "Stone 4"] in shown


def test_a_quick_tap_wins_the_race_and_the_cards_show_for_ten_seconds(visitor, clock):
    hands = [COVERED["hands"][0], COVERED["hands"][1], ["leaf-8", "branch-4", "stone-4"]]
    sit_down([visitor, None, None], "cocofors", {**COVERED, "hands": hands}, RACE)
    page = visitor.press("play leaf-2", htmx=True)
    assert page.said.endswith("A hat! Tap, quickly!")
    assert 2 <= float(page.one("#news")["data-refresh-in"]) <= 5
    assert "once the race is over" in visitor.press("play mushroom-2").text("#notice")

    clock.shift(1)
    page = visitor.press("tap", htmx=True)
    assert "Robot Owl was last" in page.said
    assert page.all("#hand-of-2")
    clock.shift(10.1)
    assert not visitor.get(page.url).all("#hand-of-2")


def test_a_slow_tap_loses_to_the_computer(visitor, clock):
    sit_down([visitor, None, None], "cocofors", COVERED, RACE)
    visitor.press("play leaf-2")
    clock.shift(5.1)
    assert "Robot Owl taps. You were last" in visitor.press("tap", htmx=True).said


def test_people_who_do_not_tap_are_tapped_for_after_ten_seconds(app, visitor, clock):
    sit_down([visitor, None, Visitor(app)], "cocofors", COVERED, RACE)
    page = visitor.press("play leaf-2")
    clock.shift(9.9)
    visitor.get(page.url)
    assert owing(visitor) == [0, 2]
    clock.shift(0.2)
    assert "last" in visitor.get(page.url).text("#strip")
    assert owing(visitor) == []


def test_on_a_shared_device_each_racer_has_a_button_and_no_hand_shows(visitor, clock):
    sit_down([visitor, None, visitor], "cocofors", COVERED, RACE)
    visitor.press("ready")
    page = visitor.press("play leaf-2")
    assert (page.all("#hand"), page.available) == ([], ["tap by 0", "tap by 2", "news"])
    assert "Player 1 was last" in visitor.press("tap by 2", htmx=True).said


def test_one_pupils_setting_makes_the_table_untimed_and_nothing_says_whose(app, visitor, clock):
    other = Visitor(app)
    sit_down([visitor, None, other], "cocofors", COVERED, RACE)
    racing = visitor.press("play leaf-2")
    other.set(no_time_limits="on")
    clock.shift(86_400)
    page = visitor.get(f"{racing.url}?since={racing.version}", htmx=True)
    assert owing(visitor) == [0, 2]
    assert page.said == "Player 3 is playing."
    assert not re.search(r"time(?!s\b)", page.html + visitor.get(f"{racing.url}/log").text())


def test_a_race_waits_for_the_end_of_a_pause_and_starts_its_clock_again(room, clock):
    lea = room.tablet("Léa")
    sit_down([lea, None, None], "cocofors", COVERED, RACE)
    lea.press("play leaf-2")
    clock.shift(1)
    room.push("#pause")
    clock.shift(60)
    assert not redraw(lea).one("#news").has_attr("data-refresh-in")
    assert owing(lea) == [0, 2]

    room.send("drills/finito/", "Noé")
    assert not redraw(lea).one("#news").has_attr("data-refresh-in"), "only his pause has ended"
    room.push("#pause")
    assert 2 <= float(redraw(lea).one("#news")["data-refresh-in"]) <= 5
    clock.shift(1.9)
    assert "Robot Owl was last" in lea.press("tap", htmx=True).said


def test_only_a_pause_of_the_racers_own_class_holds_the_clock(room, visitor, clock):
    lea = room.tablet("Léa")
    for player in (lea, visitor):
        sit_down([player, None, None], "cocofors", COVERED, RACE)
        player.press("play leaf-2")
    clock.shift(5.1)
    room.send("drills/finito/", "Noé")
    assert "You were last" in redraw(lea).text("#strip")
    room.push("#pause")
    assert "You were last" in redraw(visitor).text("#strip")


def test_a_racer_whose_time_ran_out_is_not_told_that_they_tapped(app, visitor, clock):
    other = Visitor(app)
    sit_down([visitor, None, other], "cocofors", COVERED, RACE)
    page = visitor.press("play leaf-2")
    clock.shift(12)
    strips = [one.get(page.url).text("#strip") for one in (visitor, other)]
    assert all("Time ran out" in strip and "Well spotted" not in strip for strip in strips)
    assert sorted("Time ran out. " in strip for strip in strips) == [False, True]


@pytest.mark.parametrize("has_left", [False, True])
def test_a_pupil_sent_to_a_lesson_is_not_timed_out(room, visitor, clock, has_left):
    lea = room.tablet("Léa")
    sit_down([lea, None, visitor], "cocofors", COVERED, RACE)
    table = lea.press("play leaf-2").url
    room.send("drills/finito/", "Léa")
    if has_left:
        go(lea)
    clock.shift(60)
    page = visitor.get(table)
    assert owing(visitor) == [0, 2]
    assert "play leaf-8" in page.available


def test_one_move_at_a_time_a_tap_is_judged_on_what_was_seen_and_answered_at_once(visitor):
    sit_down([visitor, None, None], "cocofors", COVERED, HAT)
    visitor.set(steps="on")
    visitor.press("play leaf-2")
    assert "Nothing is lost" in visitor.press("tap", htmx=True).said
    assert owing(visitor) == [0]

    assert "hat" in visitor.press("continue", htmx=True).said
    page = visitor.press("tap", htmx=True)
    assert page.said.startswith("You tap. Well spotted!")
    assert "continue" in page.available
    assert owing(visitor) == []
    assert "missed nothing" in visitor.press("reminder").text("#notice")


def test_a_clock_that_is_put_back_leaves_no_race_hanging(visitor, clock):
    sit_down([visitor, None, None], "cocofors", COVERED, RACE)
    table = visitor.press("play leaf-2").url
    assert owing(visitor)
    clock.shift(-365 * 24 * 3600)
    assert float(visitor.get(table).one("#news").get("data-refresh-in", 0)) <= 10
    assert not owing(visitor)
    clock.shift(-3600)
    assert not visitor.get(table).all("[data-refresh-in]")
