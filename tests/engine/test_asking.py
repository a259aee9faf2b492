"""Which question comes next, and what it offers."""

import pytest

from rules_engine.few_choices import FEW
from rules_engine.teaching.evidence import Evidence, Odds, Outcome
from rules_engine.teaching.mastery import RETURN_AFTER, Tracer
from rules_engine.teaching.pack import Offer
from rules_engine.teaching.runner import CONTINUE, Run, Runner
from tests.engine.learning import (
    COURSES,
    LESSONS,
    next_presses,
    path,
    press,
    presses_to_the_end,
    wrong_presses,
)

COCOFORS = COURSES[0]
each_course = pytest.mark.parametrize("course", COURSES, ids=lambda course: course.game)


def knowing_all(course):
    tracer = Tracer(course)
    for skill in course.skills * 3:
        tracer.add(Evidence(skill, Outcome.ALONE, None, Odds(9, 0.1, frozenset(course.ideas))))
    return tracer


@each_course
@pytest.mark.parametrize("offer", Offer)
def test_every_trap_can_be_set_for_every_learner(course, offer):
    for idea, skill in course.ideas.items():
        runner = Runner(course, Run(drilled=(skill,), traps=(idea,)), highest=5, offer=offer)
        assert any(wrong_presses(moment, idea) for moment in path(runner)[:-1]), idea


@each_course
@pytest.mark.parametrize("offer", [Offer.SINGLE, Offer.FEW])
def test_one_press_answers_and_few_cards_are_the_whole_hand(course, offer):
    runs = [Run(one.name, place=n) for one in course.lessons for n in range(len(one.parts))]
    runs += [
        Run(seed=seed, drilled=(skill,), traps=("",))
        for skill in course.skills
        for seed in range(12)
    ]
    for run in runs:
        for moment in path(Runner(course, run, offer=offer))[:-1]:
            assert len(next_presses(moment)) == 1
            assert offer is Offer.SINGLE or len(moment.view.hand) <= FEW


@each_course
def test_after_a_mistake_its_trap_comes_again_until_it_is_avoided(course):
    for idea, skill in course.ideas.items():
        tracer = knowing_all(course)
        runner = Runner(course, Run(focus=skill, drilled=(skill,), traps=(idea,)))
        moment = next(one for one in path(runner) if wrong_presses(one, idea))
        for piece in press(moment, wrong_presses(moment, idea)).evidence:
            tracer.add(piece)
        assert tracer.progress()[skill].level == "met"
        solved = path(path(runner)[-1].act(CONTINUE, tracer.progress()))[-1]
        assert idea in solved.evidence[0].odds.traps
        tracer.add(*solved.evidence)
        assert not tracer.progress()[skill].owed


def test_drills_come_back_to_a_known_rule_after_some_days():
    tracer = Tracer(COCOFORS)
    for skill in ("hat", "hat", "hat"):
        tracer.add(Evidence(skill, Outcome.ALONE, None, Odds(9, 0.1, frozenset(COCOFORS.ideas))))
    soon, later = (
        {
            Runner(COCOFORS, Run(seed=seed)).begin(tracer.progress(now)).step.skill
            for seed in range(40)
        }
        for now in (60, RETURN_AFTER)
    )
    assert later - soon == {"hat"}


def test_a_lesson_ends_with_at_most_four_questions_and_none_if_its_rules_are_known():
    course, lesson = LESSONS["cocofors-scoring"]
    assert len(presses_to_the_end(course, lesson)) == len(lesson.parts) + 4
    assert len(presses_to_the_end(course, lesson, knowing_all(course))) == len(lesson.parts)
