"""Four kinds of simulated learner, after the course and the drills that it calls for."""

import pytest

from rules_engine.teaching.mastery import Level
from tests.engine.learning import COURSES
from tests.long_runs.simulated import (
    AtRandom,
    Flawless,
    Mistaken,
    Slipping,
    flagged,
    share,
    studied,
)

pytestmark = [
    pytest.mark.parametrize("course", COURSES, ids=lambda course: course.game),
    pytest.mark.parametrize("sharing", [1, 3]),
]


def test_a_flawless_learner_earns_every_rule_and_is_never_to_teach_again(course, sharing):
    learners = studied([Flawless(course, seed, seed == 3) for seed in (1, 2, 3)], sharing)
    assert share(learners, Level.ALONE) == 1
    assert not any(one.ever_flagged for one in learners)


def test_slipping_one_time_in_ten_costs_little(course, sharing):
    learners = studied([Slipping(course, seed) for seed in range(1, 7)], sharing)
    assert share(learners, Level.ALONE) >= 0.85
    assert share(learners, Level.WITH_HELP) <= 0.05


def test_random_presses_earn_next_to_nothing(course, sharing):
    learners = studied([AtRandom(course, seed) for seed in range(1, 13)], sharing, sets=20)
    assert share(learners, Level.ALONE) <= 0.03


def test_one_mistaken_idea_is_flagged_on_its_rule_alone(course, sharing):
    learners = [Mistaken(course, seed, idea) for seed, idea in enumerate(course.ideas, 1)]
    own, others = flagged(studied(learners, sharing, sets=8))
    assert own >= 0.9
    assert others <= 0.05
