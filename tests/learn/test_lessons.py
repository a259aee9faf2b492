"""Lessons and the course map, through the web app."""

import re
import time

import pytest
from sqlalchemy import func, select

from tests.engine.learning import LESSONS, presses_through, step_of, wrong_try
from tests.support.client import Visitor
from tests.support.learning import answer_all, do_lesson, levels, solve_with_help
from webapp.storage.schema import metadata
from webapp.storage.session import db

HIGHER = step_of("cocofors-higher", 0)
(RIGHT,), WRONG = HIGHER.solution, wrong_try(HIGHER)


def named(action):
    """As in "Leaf 8"."""
    return action.split()[-1].replace("-", " ").capitalize()


def rows(app):
    with app.app_context():
        tables = metadata().sorted_tables
        return {t.name: db().scalar(select(func.count()).select_from(t)) for t in tables}


@pytest.mark.parametrize("name", LESSONS)
def test_every_lesson_can_be_finished_and_is_then_done_on_the_map(visitor, name):
    assert do_lesson(visitor, name).phase == "over"
    course, lesson = LESSONS[name]
    assert levels(visitor, course.game).keys() == set(lesson.skills)
    assert visitor.page.one(".path .done a")["href"].endswith(f"/{lesson.name}")


def test_looking_stores_nothing(app, visitor):
    before = rows(app)
    for url in (
        "/learn/finito",
        "/learn/finito/hearts",
        "/practise/finito",
        "/practise/finito/end",
    ):
        assert visitor.get(url).status == 200
    assert rows(app) == before


def test_a_step_that_ends_the_game_does_not_end_the_lesson(visitor):
    do_lesson(visitor, "cocofors-glasses", steps=3)
    page = visitor.press("answer yes", htmx=True)
    assert "Your last card wins the round." in page.said
    assert "point" not in page.said
    assert page.phase == "playing"


def test_a_wrong_try_is_explained_with_its_cards_and_changes_nothing(visitor):
    before = visitor.get("/learn/cocofors/higher")
    page, top = visitor.press(WRONG, htmx=True), named(HIGHER.view.top.id)
    assert page.said == (
        f"Same symbol, but {named(WRONG)} is lower than {top}. Play {named(RIGHT)} on {top}."
    )
    assert page.actions == before.actions
    assert "est trop petite pour" in visitor.get(f"{page.url}?lang=fr").text("#status")


def test_a_step_offers_only_the_buttons_that_are_taught(visitor):
    def buttons(name, steps):
        return {*do_lesson(visitor, name, steps=steps).actions} & {"draw", "keep", "tap"}

    assert buttons("cocofors-higher", 0) == buttons("finito-matching", 1) == set()
    assert buttons("cocofors-drawing", 0) == {"draw"}


def test_help_is_a_ladder_of_three_rungs(visitor):
    do_lesson(visitor, "cocofors-higher", steps=3)
    step = step_of("cocofors-higher", 3)
    (right,), top = step.solution, named(step.view.top.id)
    rule, clue, answer = (visitor.press("help", htmx=True) for _ in range(3))
    assert rule.text("#notice") == "You can play the same symbol with a higher number."
    assert clue.text("#notice") == "Find a {} card above {}.".format(*top.split())
    assert len(clue.all(".tagged-wrong")) == 1
    assert not clue.all(".pointed")
    assert answer.one("button.pointed")["value"] == right
    assert answer.said == f"{named(right)} is higher than {top}. Play {named(right)} on {top}."


def test_help_comes_unasked_after_two_wrong_tries(visitor):
    do_lesson(visitor, "cocofors-higher", steps=3)
    step = step_of("cocofors-higher", 3)
    first, second, third = (visitor.press(wrong_try(step), htmx=True) for _ in range(3))
    assert first.text("#prompt").startswith("Play a card that goes on")
    assert second.text("#prompt").startswith("Find a")
    assert third.one("button.pointed")["value"] == step.solution[0]


def test_a_new_step_is_announced_with_a_hat_since_covered(visitor):
    said = do_lesson(visitor, "cocofors-hat", steps=4).said
    second, first, _ = (named(card.id) for card in step_of("cocofors-hat", 4).view.discard)
    assert said == (
        f"Step 5 of 8. Robot Fox played {first}, with a hat. Robot Owl played {second}. "
        f"Take your turn, on {second}."
    )


def test_a_card_that_is_right_after_a_tap_is_not_crossed_out(visitor):
    do_lesson(visitor, "cocofors-hat", steps=4)
    step = step_of("cocofors-hat", 4)
    page = visitor.press(step.act("tap").solution[0])
    assert "had a hat" in page.text("#notice")
    assert not page.all(".tagged-wrong")
    assert visitor.press(wrong_try(step.act("tap"))).all(".tagged-wrong")


def test_picking_all_the_cards_uses_toggles(visitor):
    do_lesson(visitor, "cocofors-higher", steps=2)
    pick = step_of("cocofors-higher", 2).solution[0]
    page = visitor.press(pick, htmx=True)
    assert page.said == "1 card picked."
    assert [b["value"] for b in page.all("[aria-pressed=true]")] == [pick]
    assert "You have missed a higher card" in visitor.press("check", htmx=True).said


def test_the_sum_can_be_done_for_the_learner(visitor):
    do_lesson(visitor, "cocofors-scoring", steps=2)
    total = re.search(r"The sum: \d+ \+ \d+ \+ \d+ = (\d+)\.", visitor.press("sum", htmx=True).said)
    visitor.press(f"answer {total[1]}")
    assert levels(visitor, "cocofors") == {"round-score": "met"}


def test_the_sum_of_a_refill_takes_away(visitor):
    do_lesson(visitor, "finito-refilling", steps=3)
    assert "The sum: 6 \N{MINUS SIGN} 4 = 2." in visitor.press("sum", htmx=True).said
    assert "continue" in visitor.press("answer 2").actions


def test_the_board_does_not_say_who_scores_until_the_learner_has(visitor):
    asked = do_lesson(visitor, "finito-hearts", steps=4)
    assert not asked.all(".leads, .score")
    assert "point" not in asked.text("#summary")
    assert visitor.press("answer seats-1").all(".leads")


@pytest.mark.long
def test_progress_is_with_help_or_alone(visitor):
    do_lesson(visitor, "cocofors-higher")
    visitor.get("/learn/cocofors/chifumi")
    while visitor.page.phase == "playing":
        solve_with_help(visitor)
        visitor.press("continue")
    assert levels(visitor, "cocofors") == {"higher": "alone", "chifumi": "with-help"}


def test_a_lesson_can_be_left_resumed_after_a_restart_and_a_week_and_redone(
    visitor, make_app, time_machine
):
    left = do_lesson(visitor, "cocofors-cards", steps=3, htmx=False)
    assert visitor.get("/learn/cocofors").text(".next .standing") == "Carry on"
    time_machine.move_to(time.time() + 7 * 24 * 3600)
    visitor.moved_to(make_app()).press("answer not-there", page=left)
    visitor.press("continue")
    over = answer_all(visitor)
    assert over.one("#do-next")["href"] == "/learn/cocofors/higher"
    again = visitor.press("again")
    assert (again.phase, again.text("#progress")) == ("playing", "Step 1 of 4")
    assert again.version > over.version
    assert again.actions != Visitor(visitor.client.application).get(again.url).actions
    page = visitor.get("/learn/cocofors")
    assert page.texts(".done b") == ["1. Reading a card"]
    assert page.texts(".next b") == ["2. A higher card"]


@pytest.mark.parametrize("htmx", [True, False])
def test_a_press_from_an_old_page_changes_nothing(visitor, htmx):
    visitor.get("/learn/cocofors/higher")
    solved = visitor.press(RIGHT)
    visitor.press("continue")
    now = visitor.press(step_of("cocofors-higher", 1).solution[0])
    page = visitor.press("continue", page=solved, htmx=htmx)
    assert (page.version, page.text("#progress")) == (now.version, "Step 2 of 4")
    assert "already done" in page.text("#status")


@pytest.mark.parametrize("action", ["continue", "answer <b>", "play leaf-10", "é" * 500])
def test_an_action_that_the_step_does_not_offer_stores_nothing(app, visitor, action):
    before = rows(app)
    visitor.get("/learn/cocofors/higher")
    assert "not part of this step" in visitor.press(action).text("#status")
    assert rows(app) == before


def test_bad_requests_get_a_page(visitor):
    for url in ("/learn/chess", "/learn/finito/hat", "/practise/chess", "/practise/finito/hat"):
        assert visitor.get(url).status == 404
    page = visitor.get("/learn/cocofors/higher")
    assert visitor.press(RIGHT, page=page, version="-1").status == 400
    assert visitor.press(RIGHT, page=page, csrf_token="old").status == 400
    assert visitor.get(page.url).version == 0


def test_each_visitor_has_their_own_place(app, visitor):
    do_lesson(visitor, "finito-cards", steps=2)
    assert Visitor(app).get("/learn/finito/cards").text("#progress") == "Step 1 of 4"


@pytest.mark.parametrize("name", LESSONS)
def test_every_answer_can_be_confirmed(visitor, name):
    course, lesson = LESSONS[name]
    visitor.set(confirm="on")
    visitor.get(f"/learn/{course.game}/{lesson.name}")
    for presses in presses_through(course, lesson):
        for action in presses:
            assert action == "continue" or visitor.page.all("#confirm-move"), action
            visitor.press(action, htmx=True)
