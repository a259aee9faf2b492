"""Simulated learners, who go through a course and its drills by the real runner."""

import random
from statistics import fmean

from rules_engine.teaching.asking import called_for
from rules_engine.teaching.dealing import deal_game
from rules_engine.teaching.evidence import Shown
from rules_engine.teaching.in_games import can_do_without_marks, evidence_of_move
from rules_engine.teaching.mastery import Level, Tracer
from rules_engine.teaching.runner import AGAIN, CONTINUE, Run, Runner, answer_action
from rules_engine.teaching.team import after_press, whose_turn
from tests.engine.learning import wrong_try

MOST_SETS = 40
"""Drills go on while any rule is unsettled, which for some learners is for ever."""


class Flawless:
    def __init__(self, course, seed, few=False):
        self.course, self.seed, self.few = course, seed, few
        self.luck = random.Random(seed)
        self.tracer = Tracer(course)
        self.ever_flagged = False
        self.drills = 0

    def press(self, runner):
        return runner.solution

    def with_level(self, level):
        progress = self.tracer.progress()
        return [s for s in self.course.skills if s in progress and progress[s].level is level]


class Slipping(Flawless):
    def press(self, runner):
        if self.luck.random() < 0.1 and not runner.run.slipped:
            ideas = sorted(self.course.odds(runner.step).traps)
            return wrong_try(runner, self.luck.choice(ideas)) or runner.solution
        return runner.solution


class AtRandom(Flawless):
    """Never asks for help, and leaves dimmed buttons alone: either would only make it easier."""

    def press(self, runner):
        if runner.run.slipped:  # Only the first mistake of a step is evidence.
            return runner.solution
        if runner.question:
            return answer_action(self.luck.choice(runner.question.choices))
        legal = runner.match.legal_actions(0)
        return self.luck.choice(
            [a for a in runner.tries if a in legal or a not in self.course.dimmed]
        )


class Mistaken(Flawless):
    """Falls for one idea whenever it is offered, unless the guide is pointing at the answer."""

    def __init__(self, course, seed, idea, few=False):
        super().__init__(course, seed, few)
        self.idea = idea

    def press(self, runner):
        tempted = not (runner.run.slipped or runner.pointed)
        return (tempted and wrong_try(runner, self.idea)) or runner.solution


def along_the_path(learner):
    """Take a flawless learner through the lessons and their games, with no drill."""
    course, luck = learner.course, learner.luck
    for lesson in course.lessons:
        _finish([learner], [Runner(course, Run(lesson.name, salt=learner.seed))])
        match = lesson.game and deal_game(course.game, lesson.game, 1, learner.seed).match
        while match and match.phase != "over":
            seat, before = match.turn, match
            faults = (course.diagnose, course.chance_missed)
            legal = match.legal_actions(seat)
            good = [a for a in legal if not any(fault(before, seat, a) for fault in faults)]
            match = match.play(seat, luck.choice(good or legal))
            if seat == 0 and before.phase == "playing":
                unmarked = can_do_without_marks(course, learner.tracer.progress(), before, 0)
                shown = () if unmarked else (Shown.MARKS,)
                for piece in evidence_of_move(course, before, match, shown, asked=False):
                    learner.tracer.add(piece)
    return learner


def study(learners, sets=MOST_SETS):
    """Take learners who share a tablet through every lesson, then the drills that they need."""
    course = learners[0].course

    def runners(**run):
        return [Runner(course, Run(salt=one.seed, **run), few=one.few) for one in learners]

    for lesson in course.lessons:
        _finish(learners, runners(lesson=lesson.name))
    team = [r.go_to(0, one.tracer.progress()) for r, one in zip(runners(), learners, strict=True)]
    for _ in range(sets):
        needing = [one for one in learners if called_for(course, one.tracer.progress())]
        if not needing:
            break
        for one in needing:
            one.drills += team[0].length
        team = _press(learners, _finish(learners, team), AGAIN)
    return learners


def studied(learners, sharing=1, sets=MOST_SETS):
    for first in range(0, len(learners), sharing):
        study(learners[first : first + sharing], sets)
    return learners


def share(learners, level):
    """The share of all their rules that stand at this level."""
    return fmean(len(one.with_level(level)) / len(one.course.skills) for one in learners)


def flagged(mistaken):
    """How often the idea's own rule is to teach again, and how often another is."""
    own, others = [], []
    for one in mistaken:
        skill, again = one.course.ideas[one.idea], {*one.with_level(Level.WITH_HELP)}
        own.append(skill in again)
        others.append(len(again - {skill}) / (len(one.course.skills) - 1))
    return fmean(own), fmean(others)


def _finish(learners, team):
    while not (runner := team[number := whose_turn(team)]).over:
        action = CONTINUE if runner.run.solved else learners[number].press(runner)
        team = _press(learners, team, action)
    return team


def _press(learners, team, action):
    number = whose_turn(team)
    after = after_press(team, action, lambda number: learners[number].tracer.progress())
    learner = learners[number]
    for piece in after[number].evidence:
        learner.tracer.add(piece)
        learner.ever_flagged = learner.ever_flagged or bool(learner.with_level(Level.WITH_HELP))
    return after
