"""Each pupil on a shared tablet is a whole learner."""

import pytest

from tests.engine.learning import COURSES, LESSONS
from tests.support.classes import go, push
from tests.support.learning import answer, answer_all, do_lesson, play_to_the_end, runner_of
from tests.support.results import stored_evidence

COCOFORS = COURSES[0]
LESSON = "/learn/cocofors/chifumi"
THREE = ("Léa", "Noé", "Zoé")


def leave(room, *names):
    for name in names:
        room.free(name)


def turns(tablet):
    """Answer to the end, and return whose each step was, with its page."""
    taken = []
    while tablet.page.phase == "playing":
        taken.append((tablet.page.text("#whose"), tablet.page))
        answer(tablet)
    return taken


def pieces(room, name):
    return stored_evidence(room.app, room.ids[name])


@pytest.mark.parametrize("tablets", [[("Léa",), ("Noé",)], [("Noé", "Léa")]])
def test_each_keeps_their_place_whoever_they_sit_with_next(room, tablets):
    do_lesson(room.tablet("Léa", "Noé"), "cocofors-chifumi", steps=2)
    leave(room, "Léa", "Noé")
    for names in tablets:
        assert room.tablet(*names).get(LESSON).text("#progress") == "Step 3 of 4"


def test_a_lesson_that_a_neighbour_has_finished_opens_at_its_first_step(room):
    do_lesson(room.tablet("Léa"), "cocofors-chifumi")
    leave(room, "Léa")
    tablet = room.tablet("Léa", "Noé")
    assert not tablet.get("/learn/cocofors").all(".path .tick")
    page = tablet.get(LESSON)
    assert (page.text("#progress"), page.text("#whose")) == ("Step 1 of 4", "Noé")


@pytest.mark.long
def test_whoever_is_behind_catches_up_and_nobody_goes_back(room):
    do_lesson(room.tablet("Léa"), "cocofors-chifumi", steps=2)
    leave(room, "Léa")
    do_lesson(room.tablet("Léa", "Noé"), "cocofors-chifumi", steps=1)
    leave(room, "Léa", "Noé")
    assert room.tablet("Léa").get(LESSON).text("#progress") == "Step 3 of 4"
    leave(room, "Léa")
    tablet = room.tablet("Léa", "Noé")
    tablet.get(LESSON)
    names = [name for name, _ in turns(tablet)]
    assert (names[0], sorted(names[1:])) == ("Noé", ["Léa", "Noé"])


def test_a_step_stays_with_whoever_began_it(room):
    tablet = room.tablet("Léa", "Noé")
    whose = do_lesson(tablet, "cocofors-chifumi", steps=2).text("#whose")
    tablet.press("help")
    leave(room, "Léa", "Noé")
    assert room.tablet("Noé", "Léa").get(LESSON).text("#whose") == whose


def test_continue_remains_when_the_pupil_changes(room):
    tablet = room.tablet("Léa", "Noé")
    do_lesson(tablet, "cocofors-chifumi", steps=2)
    assert "continue" in tablet.press(runner_of(tablet).solution, htmx=True).actions


@pytest.mark.parametrize("name", ["cocofors-chifumi", "cocofors-seated", "finito-choosing"])
@pytest.mark.long
def test_all_hear_the_lesson_each_has_a_step_and_the_game_is_played_among_them(room, name):
    room.pupil_page("Zoé")
    room.teacher.submit("#settings-form", speech="on")
    course, lesson = LESSONS[name]
    tablet = room.tablet(*THREE)
    tablet.get(f"/learn/{course.game}/{lesson.name}")
    pages = [page for _, page in turns(tablet)]
    assert all("data-speech" in page.one("#page")["data-settings"] for page in pages)
    assert len({page.soup.main["data-step"] for page in pages}) == len(pages)
    assert {page.text("#progress").split()[-1] for page in pages} == {str(len(lesson.parts))}
    for pupil in THREE:
        assert [piece.outcome for piece in pieces(room, pupil)].count("alone") == 1
    assert sorted(push(tablet, "#next").texts(".player .name b")) == [*THREE]
    play_to_the_end(tablet)
    leave(room, *THREE)
    assert len(room.tablet("Noé").get(f"/learn/{course.game}").all(".path > .done")) == 1


@pytest.mark.long
def test_the_teacher_sends_a_check_that_each_pupil_takes(room):
    tablet = room.tablet("Léa", "Noé")
    room.send("check/cocofors")
    page = go(tablet)
    assert (page.text("h1"), page.text("#progress")) == ("Show what you know", "Question 1 of 10")
    assert [name for name, _ in turns(tablet)] == ["Léa", "Noé"] * 10
    assert [piece.source for piece in pieces(room, "Noé")] == ["check"] * 10
    assert {piece.skill for piece in pieces(room, "Noé")} >= {*COCOFORS.basics}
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
    assert any(len(hand) > 3 for hand in hands["Léa"])
    answer_all(tablet)
    assert room.levels("Léa").keys() == {"higher"}
