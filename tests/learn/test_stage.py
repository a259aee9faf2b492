"""What a step's page shows, to somebody who reads none of its words."""

import re
from pathlib import Path

import pytest

import webapp
from tests.engine.learning import COURSES, LESSONS, beginnings, step_of, steps, wrong_try
from tests.support.learning import do_lesson, page_of
from webapp.games.registry import PRESENTERS
from webapp.learn.album import FRIENDS

each_course = pytest.mark.parametrize("course", COURSES, ids=lambda course: course.game)

# What is on the page, and the lesson before which it must not be.
WAITING = {
    "cocofors": {
        "#top": "higher",
        "#chifumi": "chifumi",
        "#pile, #do-draw, #do-keep": "drawing",
        ".place": "seated",
        "#seating": "profile",
        "#do-tap": "hat",
    },
    "finito": {"#spread, #pile, #do-draw": "matching", ".place": "hearts"},
}


def seen(element):
    """Its drawings and digits, in order."""
    parts = []
    for node in element.descendants:
        if node.name == "use":
            parts.append(node["href"].partition("#")[2])
        elif isinstance(node, str) and not node.find_parent(class_=["visually-hidden", "name"]):
            parts += re.findall(r"\d+", node)
    return tuple(parts)


@each_course
@pytest.mark.long
def test_nothing_is_on_the_stage_before_its_lesson(visitor, course):
    first_seen = {}
    for lesson in course.lessons:
        for runner in steps(course, lesson):
            page = page_of(visitor, runner)
            for part in filter(page.all, WAITING[course.game]):
                first_seen.setdefault(part, lesson.name)
            if runner.run.place == 0:
                assert len(page.all("#hand .card")) <= 3
    assert first_seen == WAITING[course.game]


@pytest.mark.parametrize("name", ["cocofors-cards", "cocofors-higher", "finito-matching"])
def test_a_course_begins_with_three_cards_at_most_and_no_button_but_help(visitor, name):
    page = page_of(visitor, step_of(name, 0))
    assert len(page.all(":is(#centre, #own) .card")) <= 3
    assert [button["value"] for button in page.all(":is(#controls, #helps) [name=action]")] == [
        "help"
    ]
    assert page.all("#ask-where")


@each_course
@pytest.mark.long
def test_steps_with_different_answers_differ_without_their_words(visitor, course):
    answers = {}
    for runner in beginnings(course, 0, 3):
        page = page_of(visitor, runner)
        assert seen(page.all("#pictures .task")[0])
        controls = [seen(button) for button in page.all("#board [name=action]")]
        assert all(controls)
        assert len({*controls}) == len(controls)
        look = tuple(seen(page.one(part)) for part in ("#pictures", "#centre", "#own"))
        assert answers.setdefault(look, runner.solution) == runner.solution


def test_a_demonstration_is_a_hand_and_still_pictures_in_order(visitor):
    step = step_of("cocofors-higher", 0)
    page, (action,) = visitor.get("/learn/cocofors/higher"), step.solution
    assert page.one("button:has(.pointer)")["value"] == action
    order = [part for part in seen(page.one("#pictures .task")) if re.match(r"press|then|\d", part)]
    number, top = action.split("-")[-1], str(step.view.top.number)
    assert order == ["press", number, "then", top, number]


@pytest.mark.parametrize("asked", ["help", "check"])
def test_the_hand_alone_leads_from_a_wrong_pick_to_the_end_of_the_step(visitor, asked):
    page, step = do_lesson(visitor, "cocofors-higher", steps=2), step_of("cocofors-higher", 2)
    cards = [button["value"] for button in page.all("#hand button")]
    visitor.press(next(card for card in cards if card not in step.solution))
    for _ in range(3):
        visitor.press(asked)
    for _ in range(len(cards) + 1):
        if hands := visitor.page.all("button:has(.pointer)"):
            assert not visitor.press(hands[0]["value"]).all(".mistaken")
    assert "continue" in visitor.page.actions


def test_a_wrong_try_is_drawn_and_the_task_stays(visitor):
    do_lesson(visitor, "cocofors-higher", steps=1)
    page = visitor.press(wrong_try(step_of("cocofors-higher", 1)))
    assert len(page.all("#pictures .figure-wrong .lying .card")) == 2
    assert "smaller" in seen(page.one("#pictures"))
    assert page.all("#pictures .task")


def test_after_a_first_card_the_task_is_drawn_on_the_new_top_card(visitor):
    step = step_of("cocofors-glasses", 1)
    after = step.act(*step.solution)
    card = page_of(visitor, after).one("#pictures .task .coco")
    assert seen(card)[:2] == (str(after.view.top.number), after.view.top.symbol)


def test_each_lesson_has_a_friend_of_its_own():
    taught = [game.teaching for game in PRESENTERS if game.teaching]
    friends = [words.friend for teaching in taught for words in teaching.lessons.values()]
    sprite = (Path(webapp.__file__).parent / "static/art/album.svg").read_text()
    assert len(friends) == len(LESSONS)
    assert friends == [*FRIENDS] == re.findall('<symbol id="(.*?)"', sprite)


def test_a_finished_lesson_puts_its_friend_in_the_album(visitor):
    assert not visitor.get("/learn/finito").all("#album .earned")
    end = do_lesson(visitor, "finito-cards")
    assert "The butterfly is in your album." in end.said
    assert seen(end.one("#new-friend")) == ("butterfly",)
    course = visitor.get("/learn/finito")
    assert course.texts("#album .earned") == ["The butterfly"]
    assert course.texts("#album .hiding")[0] == "Hiding in lesson 2"
