"""Drills, progress from real games and recurring mistaken ideas."""

from collections import Counter

import pytest
from sqlalchemy import select

from tests.engine.playing import standard_deck
from tests.support.games import TAUGHT_GAMES
from tests.support.learning import answer_all, do_lesson, levels, solve_with_help
from tests.support.tables import sit_down
from webapp.games.registry import PRESENTERS
from webapp.learn.progress import mistakes_of
from webapp.learn.runs import Activity, Place
from webapp.storage.people import Learner
from webapp.storage.session import db
from webapp.web.i18n import speaking

pytestmark = pytest.mark.own_queries

TEACHING = PRESENTERS[0].teaching
COURSE = TEACHING.course
BACKWARDS = ["play stone-2", "play stone-4", "play stone-6"]
HANDS = [["stone-2", "stone-4", "stone-6", "leaf-8"], ["branch-2", "branch-4"]]
POSITION = {"hands": HANDS, "discard": ["leaf-7"], "draw": ["branch-6", "branch-8"]}


def play_chifumi_backwards(visitor, **settings):
    sit_down([visitor, None], "cocofors", POSITION, **settings)
    for action in BACKWARDS:
        visitor.press(action)


@pytest.mark.parametrize("game", TAUGHT_GAMES)
def test_drills_come_in_sets_of_five_with_a_clear_end(visitor, game):
    first = visitor.get(f"/practise/{game}")
    for number in range(1, 6):
        assert visitor.page.phase == "playing"
        assert visitor.page.text("#progress") == f"Step {number} of 5"
        solve_with_help(visitor)
        visitor.press("continue", htmx=True)
    assert visitor.page.phase == "over"
    assert visitor.page.all(".skills li:not(.not-seen)")
    another = visitor.press("again")
    assert another.phase == "playing"
    assert another.text("#hand") != first.text("#hand")


@pytest.mark.parametrize("htmx", [True, False])
def test_practise_opens_a_new_set_once_the_last_is_finished(visitor, htmx):
    first = visitor.get("/practise/cocofors/higher")
    for _ in range(5):
        solve_with_help(visitor)
        visitor.press("continue", htmx=htmx)
    assert visitor.get(visitor.page.one("#page")["data-address"]).phase == "over", "a reload"
    page = visitor.get("/practise/cocofors/higher")
    assert (page.phase, page.text("#progress")) == ("playing", "Step 1 of 5")
    assert page.actions != first.actions
    assert "continue" in solve_with_help(visitor).actions


@pytest.mark.long
def test_see_the_lesson_opens_a_finished_lesson_at_its_first_step(visitor):
    do_lesson(visitor, "cocofors-chifumi")
    play_chifumi_backwards(visitor)
    page = visitor.get(visitor.get("/skills/cocofors").all("#stumble a")[0]["href"])
    assert page.text("#progress") == "Step 1 of 4"
    while visitor.page.phase == "playing":
        solve_with_help(visitor)
        visitor.press("continue")
    assert visitor.page.phase == "over"
    assert visitor.get("/skills/cocofors").all("#stumble"), "the guide gave every answer"


def test_one_skill_can_be_practised_by_itself(visitor):
    visitor.get("/practise/cocofors/hat")
    for _ in range(3):
        solve_with_help(visitor)
        visitor.press("continue")
    assert levels(visitor, "cocofors") == {"hat": "with-help"}


@pytest.mark.parametrize(("hints", "level"), [("off", "with-help"), ("always", "met")])
def test_refused_moves_count_against_a_pupil_only_without_marks(visitor, hints, level):
    for _ in range(2):
        sit_down([visitor, None], "cocofors", POSITION, hints=hints)
        visitor.press("play stone-2")
        visitor.press("play leaf-8")
    assert levels(visitor, "cocofors") == {"higher": "met", "chifumi": level}


def test_a_forgotten_tap_feeds_progress(visitor):
    position = {**POSITION, "hands": [*HANDS, ["leaf-2"]], "discard": ["leaf-5"], "owe_tap": [0]}
    sit_down([visitor, None, None], "cocofors", position, {"specials": ["hat"]}, hints="off")
    visitor.press("play leaf-8")
    assert levels(visitor, "cocofors") == {"higher": "met", "hat": "met"}


def test_an_idea_that_keeps_coming_back_is_named_until_it_is_avoided(visitor):
    play_chifumi_backwards(visitor)
    page = visitor.get("/skills/cocofors")
    assert "Playing the chifumi backwards" in page.text("#stumble")
    assert page.all("#stumble a")[0]["href"] == "/learn/cocofors/chifumi?again=1"
    visitor.get(page.one("#practise-trap")["href"])
    answer_all(visitor)
    assert not visitor.get("/skills/cocofors").all("#stumble")


def test_drills_lean_toward_what_went_wrong_in_a_real_game(app, visitor):
    sit_down([visitor, None], "cocofors", POSITION, hints="off")
    visitor.press(BACKWARDS[0])
    with app.app_context():
        learner = db().scalar(select(Learner))
        place, drilled = Place(Activity(COURSE), learner), Counter()
        for _ in range(60):
            place.start_again()
            drilled[place.runner.step.skill] += 1
    assert drilled.pop("chifumi") >= 2 * max(drilled.values())


def test_stored_mistakes_are_put_into_words_for_a_teacher(app, visitor):
    play_chifumi_backwards(visitor)
    with app.test_request_context(), speaking("en"):
        (stumble,) = mistakes_of(db().scalar(select(Learner)), TEACHING)
    assert (stumble.lesson.name, stumble.name) == ("chifumi", "Playing the chifumi backwards")
    assert stumble.detail == "3 times. Last time with: Stone 6 and Leaf 7."


def test_a_run_that_another_deck_no_longer_fits_starts_again(app, visitor):
    visitor.get("/practise/cocofors/higher")
    solve_with_help(visitor)
    deck = [{**card, "id": f"my-{card['id']}"} for card in standard_deck("cocofors")]
    with app.app_context():
        place = Place(Activity(COURSE, focus="higher", deck=deck), db().scalar(select(Learner)))
        assert not place.runner.run.solved
        assert place.version == visitor.page.version
