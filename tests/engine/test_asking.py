"""Which question comes next, and what it offers."""

import pytest

from rules_engine.few_choices import FEW
from rules_engine.teaching.evidence import Evidence, Odds, Outcome
from rules_engine.teaching.mastery import RETURN_AFTER, Tracer
from rules_engine.teaching.runner import CONTINUE, Drills, Run, Runner
from tests.engine.learning import COURSES, path, wrong_try

COCOFORS = COURSES[0]
each_course = pytest.mark.parametrize("course", COURSES, ids=lambda course: course.game)


def knowing_all(course):
    tracer = Tracer(course)
    for skill in course.skills * 3:
        tracer.add(Evidence(skill, Outcome.ALONE, None, Odds(9, 0.1, frozenset(course.ideas))))
    return tracer


@each_course
@pytest.mark.parametrize("few", [False, True])
def test_every_trap_can_be_set_for_every_learner(course, few):
    for idea, skill in course.ideas.items():
        runner = Runner(course, Run(drilled=(skill,), traps=(idea,)), highest=5, few=few)
        assert any(wrong_try(moment, idea) for moment in path(runner)[:-1]), idea


@each_course
def test_few_cards_are_the_whole_hand(course):
    runs = [Run(one.name, place=n) for one in course.lessons for n in range(len(one.parts))]
    runs += [
        Run(seed=seed, drilled=(skill,), traps=("",))
        for skill in course.skills
        for seed in range(12)
    ]
    for run in runs:
        for moment in path(Runner(course, run, few=True))[:-1]:
            assert len(moment.view.hand) <= FEW


@each_course
def test_after_a_mistake_its_trap_comes_again_until_it_is_avoided(course):
    for idea, skill in course.ideas.items():
        tracer = knowing_all(course)
        runner = Runner(course, Run(focus=skill, drilled=(skill,), traps=(idea,)))
        moment = next(one for one in path(runner) if wrong_try(one, idea))
        for piece in moment.act(wrong_try(moment, idea)).evidence:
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
            Runner(COCOFORS, Run(seed=seed)).go_to(0, tracer.progress(now)).step.skill
            for seed in range(40)
        }
        for now in (60, RETURN_AFTER)
    )
    assert later - soon == {"hat"}


def test_a_warm_up_asks_what_went_wrong_then_what_is_due_and_nothing_that_is_known():
    tracer = knowing_all(COCOFORS)
    for skill in set(COCOFORS.skills) - {"hat"}:
        tracer.add(Evidence(skill, Outcome.ALONE, None, Odds(9, 0.1)), RETURN_AFTER)
    tracer.add(Evidence("diamond", Outcome.HELPED, None, Odds(9, 0.1)), RETURN_AFTER)
    progress = tracer.progress(RETURN_AFTER + 60)
    runner = Runner(COCOFORS, Run(drills=Drills.WARM_UP)).go_to(0, progress)
    while not runner.over:
        runner = path(runner)[-1].act(CONTINUE, progress)
    assert runner.run.drilled == ("diamond", "hat", "diamond")
