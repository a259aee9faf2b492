"""Generated drills, and the choice of the next one."""

import random
from collections import Counter

import pytest

from rules_engine.teaching.evidence import Outcome
from rules_engine.teaching.runner import Run, Runner
from tests.engine.learning import (
    COURSES,
    SKILLS,
    drill,
    every_try,
    odd_deck,
    path,
)
from tests.engine.playing import standard_deck

COCOFORS, FINITO = COURSES
DRILLS = 2000
each_skill = pytest.mark.parametrize(("course", "skill"), SKILLS.values(), ids=SKILLS)


def winning_places(course, step):
    """Return each right answer as the places, among the choices or the cards, to press."""
    task = step.task
    if hasattr(task, "choices"):
        places = tuple(task.choices.index(choice) for choice in task.right)
        assert places
        assert task.wrong
        return {(place,) for place in places}
    tries = course.tries(step, step.match)
    found = {
        tuple(tries.index(action) if action in tries else "new card" for action in actions)
        for actions in course.solutions(task, step.match)
    }
    assert found
    return found


@each_skill
@pytest.mark.long
def test_thousands_of_drills_are_solvable_and_not_from_one_place(course, skill):
    places = Counter()
    for seed in range(DRILLS):
        places.update(winning_places(course, course.drill(skill, seed)))
    assert max(places.values()) < 0.6 * DRILLS


@each_skill
def test_drills_are_solved_through_the_runner_and_can_be_got_wrong(course, skill):
    for seed in range(30):
        runner = drill(course, skill, seed)
        assert [e[:3] for e in path(runner)[-1].evidence] == [(skill, Outcome.ALONE, None)]
        ideas = {tried.mistake.idea for tried in every_try(runner) if tried.mistake}
        assert ideas
        assert ideas <= set(course.ideas)


@pytest.mark.parametrize(
    ("course", "skill", "idea"),
    [
        (COCOFORS, "higher", "equal-number"),
        (COCOFORS, "chifumi", "chifumi-backwards"),
        (COCOFORS, "hat", "covered-hat"),
        (FINITO, "matching", "same-colour"),
        (FINITO, "ties", "tie-not-shared"),
        (FINITO, "choosing", "numbers-without-hearts"),
    ],
)
def test_near_misses_are_there_on_purpose(course, skill, idea):
    tempted = [
        any(t.mistake and t.mistake.idea == idea for t in every_try(drill(course, skill, seed)))
        for seed in range(100)
    ]
    assert sum(tempted) >= 20


def test_drills_use_the_deck_given_unless_it_cannot_show_the_skill():
    deck = [{**card, "diamond": False} for card in standard_deck("cocofors")]
    assert COCOFORS.drill("higher", 1, deck).match.rules.options()["deck"] == deck
    assert not COCOFORS.drill("higher", 1, deck).borrowed
    assert COCOFORS.drill("diamond", 1, deck).borrowed


@each_skill
def test_any_deck_gets_a_drill(course, skill):
    for seed in range(4):
        deck = odd_deck(course.game, random.Random(seed))
        assert path(drill(course, skill, seed, deck))[-1].run.solved


def test_a_newcomer_is_drilled_on_the_basics_only():
    skills = {Runner(COCOFORS, Run(seed=seed)).go_to(0, {}).step.skill for seed in range(60)}
    assert skills == set(COCOFORS.basics)
