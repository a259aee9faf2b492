"""Every lesson, solved through the engine, and the step runner."""

import json
import random

import pytest

from rules_engine import Refused
from rules_engine.cocofors.teaching.skills import Skill as CocoforsSkill
from rules_engine.finito.teaching.skills import Skill as FinitoSkill
from rules_engine.teaching.evidence import Outcome
from rules_engine.teaching.lesson import Stage
from rules_engine.teaching.runner import Run, Runner
from rules_engine.teaching.tasks import Prop
from tests.engine.learning import (
    COURSES,
    LESSONS,
    drill,
    every_try,
    odd_deck,
    path,
    press,
    steps,
    wrong_try,
)
from tests.engine.playing import standard_deck

COCOFORS, FINITO = COURSES
each_lesson = pytest.mark.parametrize(("course", "lesson"), LESSONS.values(), ids=LESSONS)


def at(course, lesson, index):
    return Runner(course, Run(lesson, place=index))


@each_lesson
def test_a_lesson_shows_each_rule_before_it_asks_and_ends_with_a_step_to_do(course, lesson):
    for skill in lesson.skills:
        assert next(part for part in lesson.parts if part.skill == skill).stage is Stage.SHOW
    assert lesson.parts[-1].stage is Stage.ALONE


@each_lesson
def test_a_step_is_something_to_do_with_cards_or_something_to_count(course, lesson):
    asked = {step.question.prompt.key for step in steps(course, lesson) if step.question}
    assert asked <= {"my-points", "card-or-pile", "card-that-scores"}


@each_lesson
def test_a_lesson_can_be_finished_and_stored_at_every_moment(course, lesson):
    runner = Runner(course, Run(lesson.name))
    for _ in lesson.parts:
        assert not runner.over
        for moment in path(runner):
            stored = json.dumps(moment.run.data())
            assert len(stored) < 250
            assert Run.read(json.loads(stored)) == moment.run
        runner = moment.act("continue")
    assert runner.over
    assert runner.act("again").run == Run(lesson.name, seed=1)


@each_lesson
def test_every_step_has_a_wrong_answer_with_its_own_explanation(course, lesson):
    for step in steps(course, lesson):
        wrong = [tried for tried in every_try(step) if tried.mistake]
        assert wrong
        for tried in wrong:
            assert tried.mistake.idea in course.ideas
            assert tried.match.position() == step.match.position()
            assert not tried.run.solved


@pytest.mark.parametrize(("course", "skills"), [(COCOFORS, CocoforsSkill), (FINITO, FinitoSkill)])
def test_every_skill_has_a_lesson_a_drill_and_a_mistaken_idea(course, skills):
    assert set(course.skills) == set(course.drills) == set(course.ideas.values()) == set(skills)
    placed = [skill for lesson in course.lessons for skill in (*lesson.skills, *lesson.related)]
    assert sorted(placed) == sorted(skills)


ANSWERS = {
    "cocofors-higher": "higher | higher | higher",
    "cocofors-chifumi": "chifumi | chifumi | chifumi | chifumi",
    "cocofors-diamond": "diamond | diamond | diamond",
    "cocofors-drawing": "draw | play | draw",
    "cocofors-scoring": "points | points",
    "cocofors-seated": "seated | seated",
    "cocofors-glasses": "glasses | glasses",
    "cocofors-profile": "profile | profile",
    "cocofors-hat": "tap | tap | tap | tap",
    "cocofors-whole": "glasses | glasses",
    "finito-matching": "take | take | take | draw | draw",
    "finito-several": "take | take | take",
    "finito-nothing": "take | nothing | take | nothing",
    "finito-hearts": "lead | lead | points | points",
    "finito-choosing": "heart-first | number-first | number-first",
    "finito-end": "points | points",
}
ANY_OF = {"play": {"higher", "chifumi", "diamond"}, "take": {"picture", "two-pictures"}}


@pytest.mark.parametrize("name", LESSONS)
def test_whatever_the_cards_a_step_is_right_for_the_reason_that_it_was_written_for(name):
    course, lesson = LESSONS[name]
    decks = [None, None, None, *(odd_deck(course.game, random.Random(n)) for n in range(3))]
    for seed, deck in enumerate(decks):
        dealt = steps(course, lesson, seed, deck)
        for step, meant in zip(dealt, ANSWERS[name].split(" | "), strict=True):
            assert step.why_solution.key.removeprefix("why-") in ANY_OF.get(meant, {meant})
            assert path(step)[-1].run.solved


def cards_on_stage(runner):
    view, props, question = runner.view, runner.step.props, runner.question
    subject = [question.subject] if question and hasattr(question.subject, "id") else []
    cards = {*(view.hand if Prop.HAND in props else subject)}
    if Prop.CENTRE in props:
        cards |= {*(view.table if hasattr(view, "table") else [view.top])}
    if Prop.TAKEN in props:
        cards |= {card for taken in view.taken for card in taken}
    if Prop.OPEN_HANDS in props:
        cards |= {card for hand in view.shown_hands.values() for card in hand}
    return cards


@each_lesson
def test_a_first_attempt_is_always_the_same_and_the_next_has_fresh_cards(course, lesson):
    def cards(seed):
        return [step.match.position() for step in steps(course, lesson, seed)]

    assert cards(0) == cards(0)
    assert cards_on_stage(steps(course, lesson)[0]) != cards_on_stage(steps(course, lesson, 1)[0])
    assert all(first != second for first, second in zip(cards(0), cards(1), strict=True))


@each_lesson
def test_a_lesson_keeps_to_a_highest_number(course, lesson):
    highest = 5 if course is COCOFORS else 3
    for seed in range(3):
        for step in steps(course, lesson, seed, highest=highest):
            assert all(card.number <= highest for card in cards_on_stage(path(step)[-1]))
            assert all(card.number <= highest for card in cards_on_stage(step))


def test_a_highest_number_gives_way_where_the_rule_needs_more():
    deck = [{**card, "diamond": card["number"] == 10} for card in standard_deck("cocofors")]
    step = steps(COCOFORS, COCOFORS.lesson("diamond"), deck=deck, highest=5)[0]
    assert not step.step.borrowed
    assert step.solution.endswith("-10")


def test_any_action_that_meets_the_goal_passes():
    drills = (drill(COCOFORS, "play-or-keep", seed) for seed in range(9))
    drawn = next(one for one in drills if not one.view.drawn).act("draw")
    assert not drawn.run.solved
    assert drawn.act("keep").run.solved
    assert drawn.act(f"play {drawn.view.drawn}").run.solved


def test_help_recalls_then_narrows_then_shows():
    rule = at(COCOFORS, "higher", 2).act("help")
    assert (rule.run.rung, rule.ruled_out, rule.pointed) == (1, (), None)
    clue = rule.act("help")
    assert (clue.clue.key, len(clue.ruled_out), clue.pointed) == ("clue-higher", 1, None)
    answer = clue.act("help").act("help")
    assert (answer.pointed, answer.why_solution.key) == (rule.solution, "why-higher")


def test_help_climbs_by_itself_after_two_wrong_tries():
    step = at(COCOFORS, "higher", 2)
    tries = [press(step, [wrong_try(step)] * times) for times in (1, 2, 3, 4)]
    assert [tried.run.rung for tried in tries] == [0, 2, 3, 3]
    assert tries[2].pointed == step.solution
    assert not any(tried.run.helped for tried in tries)


def test_help_starts_afresh_after_a_good_move():
    step = at(COCOFORS, "hat", 3)
    tapped = press(step, ["draw", "draw", "tap"])
    assert (tapped.run.rung, tapped.act("draw").run.rung) == (0, 0)


@pytest.mark.parametrize(
    ("index", "before", "outcome"),
    [
        (0, None, Outcome.GUIDED),
        (2, None, Outcome.ALONE),
        (2, "help", Outcome.HELPED),
        (0, "help", Outcome.GUIDED),
        (2, "slip", None),
    ],
)
def test_a_step_counts_as_done_alone_only_without_help_or_slip(index, before, outcome):
    step = at(COCOFORS, "higher", index)
    presses = {None: [], "help": ["help"], "slip": [wrong_try(step)]}[before]
    outcomes = [piece.outcome for piece in path(press(step, presses))[-1].evidence]
    assert outcomes == ([outcome] if outcome else [])


def test_only_the_first_slip_of_a_step_is_evidence():
    step = at(COCOFORS, "higher", 2)
    first = step.act(wrong_try(step, "equal-number"))
    assert [(e.skill, e.mistake.idea) for e in first.evidence] == [("higher", "equal-number")]
    assert first.act(wrong_try(step, "lower-number")).evidence == ()


def test_having_the_sum_done_is_not_help():
    summed = at(COCOFORS, "scoring", 1).act("sum")
    total = sum(summed.question.sum.terms)
    assert summed.act(f"answer {total}").evidence[0].outcome is Outcome.ALONE


@pytest.mark.parametrize(
    "action", ["continue", "sum", "check", "answer 3", "play leaf-1", "draw", "keep", "tap", ""]
)
@pytest.mark.parametrize("lesson", ["chifumi", "higher"])
def test_an_action_that_the_step_does_not_offer_is_refused(lesson, action):
    with pytest.raises(Refused):
        at(COCOFORS, lesson, 0).act(action)


def test_a_lesson_follows_a_deck_where_it_can_and_borrows_the_standard_one_elsewhere():
    deck = [{**card, "diamond": False} for card in standard_deck("cocofors")]
    kept, borrowed = (
        COCOFORS.step(COCOFORS.lesson(name), 0, deck=deck) for name in ("higher", "diamond")
    )
    assert (kept.borrowed, kept.match.rules.options()["deck"]) == (False, deck)
    assert borrowed.borrowed
    assert borrowed.match.legal_actions(0)[0].endswith("-1")


def test_a_step_whose_cards_have_changed_starts_again_in_its_place():
    solved = path(at(COCOFORS, "hat", 3))[-1].run
    assert Runner.resume(COCOFORS, solved.data()).run == solved
    assert Runner.resume(COCOFORS, solved.data(), highest=5).run == Run("hat", place=3)


@pytest.mark.parametrize("course", COURSES, ids=lambda course: course.game)
def test_no_step_or_drill_blames_a_rule_that_comes_later(course):
    dealt = [(course.taught_by(one), step) for one in course.lessons for step in steps(course, one)]
    for count, skill in enumerate(course.skills, 1):
        dealt += [({*course.skills[:count]}, drill(course, skill, seed)) for seed in range(8)]
    for taught, step in dealt:
        for moment in path(step)[:-1]:
            assert moment.question or moment.solution in moment.tries
            blamed = {course.ideas[one.mistake.idea] for one in every_try(moment) if one.mistake}
            assert blamed <= {*taught, "turns"}, "the first game tells that one"
        if course is COCOFORS:
            assert "diamond" in taught or not any(card.diamond for card in step.view.hand)
            assert set(step.view.specials) <= taught


def test_new_cards_come_to_the_table_only_once_refilling_is_taught():
    taking = path(steps(FINITO, FINITO.lesson("matching"))[0])[-1]
    assert len(taking.view.table) == 2
    assert len(path(drill(FINITO, "refilling", 0))[-1].view.table) == 6
