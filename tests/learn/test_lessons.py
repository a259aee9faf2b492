"""A lesson's steps, through the web app."""

import re
import time

import pytest
from sqlalchemy import func, select

from tests.engine.learning import LESSONS, drill, presses_through, step_of, wrong_try
from tests.support.client import Visitor
from tests.support.learning import answer_all, do_lesson, levels, page_of, solve_with_help
from webapp.storage.schema import metadata
from webapp.storage.session import db

HIGHER = step_of("cocofors-higher", 0)
RIGHT, WRONG = HIGHER.solution, wrong_try(HIGHER)
LAST = step_of("cocofors-higher", 2)


def named(action):
    """As in "Leaf 8"."""
    return action.split()[-1].replace("-", " ").capitalize()


def rows(app):
    with app.app_context():
        tables = metadata().sorted_tables
        return {t.name: db().scalar(select(func.count()).select_from(t)) for t in tables}


def test_looking_stores_nothing(app, visitor):
    before = rows(app)
    for url in (
        *("/learn/finito", "/learn/finito/hearts", "/skills/finito", "/next/finito"),
        *("/practise/finito", "/practise/finito/end", "/warm-up/finito"),
    ):
        assert visitor.get(url).status == 200
    assert rows(app) == before


def test_the_press_that_answers_leads_on_and_one_announcement_gives_both(visitor):
    first = visitor.get("/learn/cocofors/higher")
    page, following = visitor.press(RIGHT, htmx=True), step_of("cocofors-higher", 1)
    assert page.soup.main["data-step"] != first.soup.main["data-step"]
    assert page.said == (
        f"You play {named(RIGHT)}. Well done! Step 2 of 3. "
        f"On the table: {named(following.view.top.id)}. Which card can you play?"
    )
    assert page.texts(".success .card .name") == [named(HIGHER.view.top.id), named(RIGHT)]
    assert "continue" not in page.actions


@pytest.mark.parametrize(
    ("settings", "htmx"),
    [
        ({}, False),
        ({"scanning": "step"}, True),
        ({"shortcuts": "on"}, True),
        ({"steps": "on"}, True),
    ],
)
def test_continue_remains_for_whoever_needs_it(visitor, settings, htmx):
    visitor.set(**settings)
    visitor.get("/learn/cocofors/higher")
    assert "continue" in visitor.press(RIGHT, htmx=htmx).actions


def test_continue_remains_where_the_result_is_the_lesson(visitor):
    visitor.get("/learn/cocofors/seated")
    page = visitor.press(step_of("cocofors-seated", 0).solution, htmx=True)
    assert "continue" in page.actions
    assert page.texts(".player:not(.near) .amount-held") == ["3", "3"]


def test_a_wrong_try_is_explained_with_its_cards_and_the_task_stays(visitor):
    before = visitor.get("/learn/cocofors/higher")
    page, top = visitor.press(WRONG, htmx=True), HIGHER.view.top.number
    assert page.said == f"{WRONG[-1]} is smaller than {top}. Play {named(RIGHT)}."
    assert page.actions == before.actions
    assert page.one("[data-tried]")["value"] == WRONG
    assert len(page.all("#bubble .figure-wrong .card")) == len(page.all(".lit-number")) == 2


def test_a_demonstration_points_and_lights_the_two_pictures_that_decide(visitor):
    page = visitor.get("/learn/finito/matching")
    assert page.one("button:has(.pointer)")["value"] == step_of("finito-matching", 0).solution
    lit = [
        card.select(".picture use")[place]["href"]
        for place in (0, 1)
        for card in page.all(f".lit-{place}")
    ]
    assert (len(lit), len({*lit})) == (2, 1)


def test_the_task_never_asks_for_a_card_that_would_be_refused(visitor):
    assert do_lesson(visitor, "finito-matching", steps=4).text("#prompt") == "Take your turn."
    assert visitor.press("draw", htmx=True).text("#prompt") == "Play a card that takes."


def test_a_step_shows_only_the_parts_of_the_table_that_are_taught(visitor):
    def parts(name):
        page = do_lesson(visitor, name, steps=0)
        every = ("#chifumi", "#do-draw", "#do-keep", "#do-tap", ".player")
        return [part for part in every if page.all(part)]

    assert parts("cocofors-higher") == parts("finito-matching") == []
    assert parts("cocofors-drawing") == ["#chifumi", "#do-draw"]


def test_help_is_a_ladder_of_three_rungs(visitor):
    do_lesson(visitor, "cocofors-higher", steps=2)
    rule, clue, answer = (visitor.press("help", htmx=True) for _ in range(3))
    assert rule.text("#notice") == "Play the same symbol, but bigger."
    assert clue.text("#notice") == "Find a {} card above {}.".format(
        *named(LAST.view.top.id).split()
    )
    assert len(clue.all(".tagged-wrong")) == 1
    assert not clue.all(".pointed")
    assert answer.one("button.pointed")["value"] == LAST.solution
    assert answer.said.endswith(f"Play {named(LAST.solution)}.")


def test_help_comes_unasked_after_two_wrong_tries(visitor):
    do_lesson(visitor, "cocofors-higher", steps=2)
    first, second, third = (visitor.press(wrong_try(LAST), htmx=True) for _ in range(3))
    assert first.text("#prompt") == "Which card can you play?"
    assert second.text("#prompt").startswith("Find a")
    assert third.one("button.pointed")["value"] == LAST.solution


def test_help_never_makes_a_lesson_longer(visitor):
    visitor.get("/learn/cocofors/chifumi")
    for _ in LESSONS["cocofors-chifumi"][1].parts:
        solve_with_help(visitor)
        visitor.press("continue")
    assert visitor.page.phase == "over"
    assert levels(visitor, "cocofors") == {"chifumi": "with-help"}


def test_a_covered_hat_is_heard_and_stays_in_sight(visitor):
    page = do_lesson(visitor, "cocofors-hat", steps=3)
    second, first, _ = (named(card.id) for card in step_of("cocofors-hat", 3).view.discard)
    assert page.said.endswith(
        f"Step 4 of 4. Robot Fox played {first}, with a hat. Robot Owl played {second}. "
        "Take your turn."
    )
    assert page.texts("#covered .special .name") == [first]


def test_a_card_that_is_right_after_a_tap_is_not_crossed_out(visitor):
    do_lesson(visitor, "cocofors-hat", steps=3)
    step = step_of("cocofors-hat", 3)
    page = visitor.press(step.act("tap").solution)
    assert "A hat is underneath" in page.text("#notice")
    assert not page.all(".tagged-wrong")
    assert visitor.press(wrong_try(step.act("tap"))).all(".tagged-wrong")


def test_the_sum_can_be_done_for_the_learner(visitor):
    do_lesson(visitor, "cocofors-scoring", steps=1)
    total = re.search(r"The sum: \d+ \+ \d+ = (\d+)\.", visitor.press("sum", htmx=True).said)
    visitor.press(f"answer {total[1]}")
    assert levels(visitor, "cocofors") == {"round-score": "met"}


def test_the_board_does_not_say_who_scores_until_the_learner_has(visitor):
    drills = (drill(LESSONS["finito-hearts"][0], "hearts", seed) for seed in range(20))
    asking = next(one for one in drills if one.prompt.key == "who-scores")
    page = page_of(visitor, asking)
    assert not page.all(".crown, #others .sign-lead, #leads")
    assert "point" not in page.text("#board")
    assert page_of(visitor, asking.act(asking.solution)).all("#others .sign-lead")


def test_a_lesson_can_be_left_resumed_after_a_restart_and_a_week_and_redone(
    visitor, make_app, time_machine
):
    left = do_lesson(visitor, "cocofors-higher", steps=2, htmx=False)
    time_machine.move_to(time.time() + 7 * 24 * 3600)
    visitor.moved_to(make_app()).press(LAST.solution, page=left)
    visitor.press("continue")
    over = answer_all(visitor)
    assert over.one("#next")["href"] == "/learn/cocofors/chifumi"
    again = visitor.press("again")
    assert (again.phase, again.text("#progress")) == ("playing", "Step 1 of 3")
    assert again.version > over.version
    assert again.actions != Visitor(visitor.client.application).get(again.url).actions
    page = visitor.get("/learn/cocofors")
    assert (page.texts(".done .stop > b"), page.texts("#next > b")) == (["Bigger"], ["The chifumi"])


@pytest.mark.parametrize("htmx", [True, False])
def test_a_press_from_an_old_page_changes_nothing(visitor, htmx):
    first = visitor.get("/learn/cocofors/higher")
    now = visitor.press(RIGHT, htmx=True)
    page = visitor.press(RIGHT, page=first, htmx=htmx)
    assert (page.version, page.text("#progress")) == (now.version, "Step 2 of 3")
    assert "already done" in page.text("#status")


@pytest.mark.parametrize("action", ["continue", "answer <b>", "play leaf-10", "é" * 500])
def test_an_action_that_the_step_does_not_offer_stores_nothing(app, visitor, action):
    before = rows(app)
    visitor.get("/learn/cocofors/higher")
    assert "not part of this step" in visitor.press(action).text("#status")
    assert rows(app) == before


def test_bad_requests_get_a_page(visitor):
    for url in (
        "/learn/chess",
        "/learn/finito/hat",
        "/practise/finito/hat",
        "/next/finito?after=x",
    ):
        assert visitor.get(url).status == 404
    page = visitor.get("/learn/cocofors/higher")
    assert visitor.press(RIGHT, page=page, version="-1").status == 400
    assert visitor.press(RIGHT, page=page, csrf_token="old").status == 400
    assert visitor.post(f"{page.url}/game", page.fields(page.one("#moves"))).status == 404
    assert visitor.get(page.url).version == 0


def test_each_visitor_has_their_own_place(app, visitor):
    do_lesson(visitor, "finito-matching", steps=2)
    assert Visitor(app).get("/learn/finito/matching").text("#progress") == "Step 1 of 5"


@pytest.mark.parametrize("name", LESSONS)
def test_every_answer_can_be_confirmed(visitor, name):
    course, lesson = LESSONS[name]
    visitor.set(confirm="on")
    visitor.get(f"/learn/{course.game}/{lesson.name}")
    for presses in presses_through(course, lesson, leading_on=True):
        for action in presses:
            assert action == "continue" or visitor.page.all("#confirm-move"), action
            visitor.press(action, htmx=True)
    assert visitor.page.phase == "over"
