"""The path's shape, and the deal of each lesson's game."""

import random

import pytest

from rules_engine.cocofors.cards import Character
from rules_engine.teaching.dealing import comes_up, deal_game
from tests.engine.learning import COURSES, LESSONS, odd_deck
from tests.engine.playing import standard_deck

COCOFORS, FINITO = COURSES
GAMES = {name: (course, lesson) for name, (course, lesson) in LESSONS.items() if lesson.game}
each_game = pytest.mark.parametrize(("course", "lesson"), GAMES.values(), ids=GAMES)


def dealt(name, learners=1, seed=0, **more):
    course, lesson = LESSONS[name]
    return deal_game(course.game, lesson.game, learners, seed, **more)


def played_out(match, luck):
    for _ in range(3000):
        if match.phase == "over":
            return match
        match = match.play(match.turn, luck.choice(match.legal_actions(match.turn)))
    raise AssertionError("the game went on for ever")


@pytest.mark.parametrize(("course", "most"), [(COCOFORS, 32), (FINITO, 22)])
def test_a_course_is_short_and_plays_soon_and_often(course, most):
    steps, games = [len(one.parts) for one in course.lessons], [one.game for one in course.lessons]
    first = next(number for number, game in enumerate(games) if game)
    assert sum(steps[: first + 1]) <= 8
    assert sum(steps) <= most
    assert sum(map(bool, games)) >= 5


def test_the_first_and_last_games():
    first, last = dealt("cocofors-chifumi").match, dealt("cocofors-whole", small=True).match
    position = first.position()
    cards = {*position["hands"][0], *position["hands"][1], *position["discard"], *position["draw"]}
    assert cards == {card["id"] for card in standard_deck("cocofors") if 2 <= card["number"] <= 5}
    assert (last.rules.size, last.rules.rounds, {*last.rules.specials}) == (
        "whole",
        1,
        {*Character},
    )
    first, last = dealt("finito-matching").match.rules, dealt("finito-end").match.rules
    assert (first.colours, bool(first.together), last.colours, last.together) == (2, True, 5, 0)


def test_no_special_action_is_on_before_its_lesson_and_no_hat_is_timed():
    for lesson in COCOFORS.lessons[1:]:
        rules = dealt(f"cocofors-{lesson.name}").match.rules
        assert {*rules.specials} == COCOFORS.taught_by(lesson) & {*Character}
        assert rules.slap == "untimed"


@each_game
@pytest.mark.long
def test_whatever_the_deck_the_rule_comes_up_within_two_turns_and_the_game_ends(course, lesson):
    for seed in range(30):
        luck = random.Random(seed)
        deck = odd_deck(course.game, luck) if seed % 2 else None
        learners, small = (1, 1, 1, 2, 4)[seed % 5], seed % 3 == 0
        match = deal_game(course.game, lesson.game, learners, seed, deck, small).match
        assert comes_up(lesson.game, match, 0)
        moments, turns = played_out(match, luck).history(), 0
        for moment in moments:
            turns += bool(moment.move) and moment.move.seat == 0 != moment.turn
            if lesson.game.wanted(moment.view(0)):
                break
        assert turns < 2


@pytest.mark.parametrize("name", ["chifumi", "diamond", "seated", "glasses", "profile"])
def test_the_learner_plays_the_lessons_rule_themselves(name):
    for seed in range(5):
        moments = played_out(dealt(f"cocofors-{name}", seed=seed).match, random.Random(seed))
        own = [one for one in moments.history() if one.move and one.move.seat == 0]
        played = [event for one in own[:4] for event in one.events() if hasattr(event, "way")]
        assert any(name in (event.way, *event.characters) for event in played)


def test_easy_numbers_get_a_small_game_and_a_deck_that_cannot_show_the_rule_gives_way():
    assert dealt("cocofors-seated", small=True).match.rules.highest == 5
    deck = [{**card, "diamond": False} for card in standard_deck("cocofors")]
    assert not dealt("cocofors-drawing", deck=deck).borrowed
    assert dealt("cocofors-diamond", deck=deck).borrowed
