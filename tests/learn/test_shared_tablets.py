"""Each pupil on a shared tablet is a whole learner."""

from collections import Counter

import pytest

from rules_engine.teaching.runner import CHECK_LENGTH, MOST_CLOSING
from tests.engine.learning import COURSES
from tests.support.classes import go
from tests.support.learning import answer, answer_all, do_lesson, runner_of
from tests.support.results import stored_evidence

COCOFORS = COURSES[0]
LESSON = "/learn/cocofors/higher"


def leave(room, *names):
    for name in names:
        room.push("#free", pupil=room.ids[name])


def turns(tablet):
    """Answer to the end, and return whose each step was, with its label and its cards."""
    taken = []
    while tablet.page.phase == "playing":
        page = tablet.page
        taken.append((page.text("#whose").removeprefix("Turn: "), page.text("#progress"), page))
        answer(tablet)
    return taken


def pieces(room, name):
    return stored_evidence(room.app, room.ids[name])


@pytest.mark.parametrize("tablets", [[("Léa",), ("Noé",)], [("Noé", "Léa")]])
def test_each_keeps_their_place_whoever_they_sit_with_next(room, tablets):
    do_lesson(room.tablet("Léa", "Noé"), "cocofors-higher", steps=2)
    leave(room, "Léa", "Noé")
    for names in tablets:
        assert room.tablet(*names).get(LESSON).text("#progress") == "Step 3 of 4"


def test_a_lesson_that_a_neighbour_has_finished_opens_at_its_first_step(room):
    do_lesson(room.tablet("Léa"), "cocofors-higher")
    leave(room, "Léa")
    tablet = room.tablet("Léa", "Noé")
    course = tablet.get(f"/learn/cocofors?who={room.ids['Noé']}")
    assert not course.all(".path .done")
    page = tablet.get(LESSON)
    assert (page.text("#progress"), page.text("#whose")) == ("Step 1 of 4", "Turn: Noé")


@pytest.mark.long
def test_whoever_is_behind_catches_up_and_nobody_goes_back(room):
    do_lesson(room.tablet("Léa"), "cocofors-higher", steps=2)
    leave(room, "Léa")
    tablet = room.tablet("Léa", "Noé")
    do_lesson(tablet, "cocofors-higher", steps=1)
    leave(room, "Léa", "Noé")
    assert room.tablet("Léa").get(LESSON).text("#progress") == "Step 3 of 4"
    leave(room, "Léa")
    tablet = room.tablet("Léa", "Noé")
    tablet.get(LESSON)
    names = [name for name, label, _ in turns(tablet) if label.startswith("Step")]
    assert (names[0], sorted(names[1:])) == ("Noé", ["Léa", "Noé"])


def test_a_step_stays_with_whoever_began_it(room):
    tablet = room.tablet("Léa", "Noé")
    whose = do_lesson(tablet, "cocofors-higher", steps=3).text("#whose")
    tablet.press("help")
    leave(room, "Léa", "Noé")
    assert room.tablet("Noé", "Léa").get(LESSON).text("#whose") == whose


@pytest.mark.long
def test_three_each_end_a_lesson_with_their_own_questions(room):
    names = ("Léa", "Noé", "Zoé")
    tablet = room.tablet(*names)
    tablet.get(LESSON)
    closing = [turn for turn in turns(tablet) if turn[1].startswith("Question")]
    asked = Counter(name for name, _, _ in closing)
    assert {*asked} == {*names}
    assert max(asked.values()) <= MOST_CLOSING
    assert len({page.text("#hand") for _, _, page in closing}) == len(closing)
    for name in names:
        tablet.get(f"/learn/cocofors?who={room.ids[name]}")
        assert tablet.page.texts(".done b") == ["2. A higher card"]
        assert sum(piece.outcome == "alone" for piece in pieces(room, name)) >= 2


@pytest.mark.long
def test_the_teacher_sends_a_check_that_each_pupil_takes(room):
    tablet = room.tablet("Léa", "Noé")
    room.send("check/cocofors")
    page = go(tablet)
    assert (page.text("h1"), page.text("#progress")) == ("Show what you know", "Question 1 of 10")
    assert room.where("Léa") == "Show what you know: Cocofors"
    assert [name for name, _, _ in turns(tablet)] == ["Léa", "Noé"] * CHECK_LENGTH
    assert [piece.source for piece in pieces(room, "Noé")] == ["check"] * CHECK_LENGTH
    assert {piece.skill for piece in pieces(room, "Noé")} == {*COCOFORS.basics}
    assert tablet.get(page.url).phase == "over"
    room.send("check/cocofors")
    assert go(tablet).text("#progress") == "Question 1 of 10"


@pytest.mark.long
def test_each_is_dealt_what_their_own_settings_ask_for(room):
    room.pupil_page("Noé")
    room.teacher.submit("#settings-form", **{"small-numbers": "on", "few-choices": "on"})
    tablet = room.tablet("Léa", "Noé")
    tablet.get("/practise/cocofors/higher")
    hands = {"Léa": [], "Noé": []}
    for name in [*hands] * 4:
        hands[name].append(runner_of(tablet).view.hand)
        answer(tablet)
    assert all(len(hand) <= 3 and max(c.number for c in hand) <= 5 for hand in hands["Noé"])
    assert all(len(hand) > 3 for hand in hands["Léa"])
    answer_all(tablet)
    assert room.levels("Léa").keys() == {"higher"}
