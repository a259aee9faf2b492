"""Levels as readings of evidence."""

import random

import pytest

from rules_engine.teaching.evidence import ADDING, COMPARING, Evidence, Odds, Outcome
from rules_engine.teaching.mastery import RETURN_AFTER, Tracer
from rules_engine.teaching.tasks import Mistake
from tests.engine.learning import COURSES, path, step_of

COCOFORS, FINITO = COURSES
SKILL, TRAP = "first-card", "first-card-acts"


def traced(evidence, now=0):
    tracer = Tracer(COCOFORS)
    for piece in evidence:
        tracer.add(piece)
    return tracer.progress(now)


def pieces(outcomes, guess=1 / 3, traps=(TRAP,)):
    odds = Odds(3, guess, frozenset(traps))
    return [
        Evidence(SKILL, Outcome(name), Mistake(TRAP, ()) if name == "wrong" else None, odds)
        for name in outcomes.split()
    ]


@pytest.mark.parametrize(
    ("outcomes", "level"),
    [
        ("guided " * 50, "met"),
        ("alone " * 3, "met"),
        ("alone " * 4, "alone"),
        ("alone " * 4 + "guided", "alone"),
        ("wrong", "met"),
        ("wrong wrong", "with-help"),
        ("helped helped", "with-help"),
        ("sidetracked " * 9, "met"),
        ("wrong wrong alone", "met"),
        ("alone " * 50 + "wrong", "met"),
        ("alone " * 50 + "wrong alone", "alone"),
        ("alone " * 50 + "wrong " * 5, "with-help"),
    ],
    ids=range(12),
)
def test_levels(outcomes, level):
    assert traced(pieces(outcomes))[SKILL].level == level


def test_yes_or_no_takes_six_questions():
    levels = [traced(pieces("alone " * count, 1 / 2))[SKILL].level for count in (4, 6)]
    assert levels == ["met", "alone"]


def test_a_rule_is_not_known_until_its_trap_has_been_avoided():
    easy = pieces("alone " * 20, traps=())
    assert traced(easy)[SKILL].level == "met"
    assert traced([*easy, *pieces("alone")])[SKILL].level == "alone"


def test_a_known_rule_comes_due_after_some_days_and_stays_known():
    soon, late = (traced(pieces("alone " * 4), now)[SKILL] for now in (3600, RETURN_AFTER))
    assert (soon.due, late.due, late.level) == (False, True, "alone")


def test_a_sum_done_for_the_learner_counts_for_the_rule_and_not_for_adding():
    step = step_of("cocofors-scoring", 1)
    own, done = (traced(path(runner)[-1].evidence) for runner in (step, step.act("sum")))
    assert own["round-score"] == done["round-score"]
    assert (own[ADDING].right, ADDING in done) == (1, False)


def test_the_number_line_counts_for_the_rule_and_not_for_comparing():
    (piece,) = path(step_of("cocofors-higher", 2))[-1].evidence
    own, lined = traced([piece]), traced([piece._replace(shown=("number-line",))])
    assert own["higher"] == lined["higher"]
    assert (own[COMPARING].right, COMPARING in lined) == (1, False)


@pytest.mark.parametrize(("name", "index"), [("cocofors-higher", 2), ("finito-matching", 4)])
def test_the_guess_rate_is_how_often_random_presses_are_right(name, index):
    luck, start, tries = random.Random(0), step_of(name, index), 600
    right = 0
    for _ in range(tries):
        runner = start
        while not (runner.run.solved or runner.mistake):
            actions = [a for a in runner.tries if a != "draw" or not runner.run.moves]
            runner = runner.act(luck.choice(actions))
        right += runner.run.solved
    assert right / tries == pytest.approx(start.course.odds(start.step).guess, abs=0.03)
