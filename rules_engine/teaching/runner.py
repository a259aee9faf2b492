"""The one step runner, for lessons and drills alike. It is pure: an action gives a new run."""

from __future__ import annotations

from collections.abc import Mapping
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

from rules_engine.chance import Chance
from rules_engine.game import Json, Reason, Refused
from rules_engine.match import Match
from rules_engine.teaching import asking
from rules_engine.teaching.course import Course
from rules_engine.teaching.evidence import Evidence, Outcome, Shown
from rules_engine.teaching.lesson import Deck, Lesson, Stage, Step
from rules_engine.teaching.mastery import Mastery, Progress
from rules_engine.teaching.tasks import LEARNER, Goal, Mistake, Note, Question

HELP, SUM, CONTINUE, AGAIN = "help", "sum", "continue", "again"
RULE, CLUE, ANSWER = 1, 2, 3
"""The rungs of the help ladder."""
TRIES_UNAIDED = 2
"""After this many wrong tries, help climbs by itself."""


class Drills(StrEnum):
    """A kind of set of generated questions."""

    PRACTICE = "practice"
    CHECK = "check"
    WARM_UP = "warm-up"


LENGTHS = {Drills.PRACTICE: 5, Drills.CHECK: 10, Drills.WARM_UP: 3}
_CHOOSERS = {
    Drills.PRACTICE: asking.skill_to_drill,
    Drills.CHECK: asking.skill_to_check,
    Drills.WARM_UP: asking.skill_to_warm_up,
}


def answer_action(choice: object) -> str:
    return f"answer {choice}"


class Run(NamedTuple):
    """Where a learner is in a lesson, or else in a set of drills."""

    lesson: str | None = None
    focus: str | None = None
    """The one skill to drill, if the learner chose it."""
    seed: int = 0
    drilled: tuple[str, ...] = ()
    """The skill of each generated question, up to the present one."""
    place: int = 0
    """The number of steps behind the learner."""
    traps: tuple[str, ...] = ()
    """The mistaken idea that each of `drilled` must offer, or ""."""
    drills: Drills = Drills.PRACTICE
    done_alone: int = 0
    """How many of a lesson's steps were this learner's own, and not shown or a neighbour's."""
    salt: int = 0
    """It gives neighbours different questions, so that neither can copy."""
    # The rest concerns the present step.
    moves: tuple[str, ...] = ()
    answer: str | None = None
    """The action that answered the question."""
    wrong: str | None = None
    """The last action, if it was a wrong try."""
    misses: int = 0
    """The wrong tries since the last good move."""
    rung: int = 0
    helped: bool = False
    slipped: bool = False
    summed: bool = False
    solved: bool = False

    def data(self) -> Json:
        """Return plain data, without what is at its default."""
        return {k: v for k, v in self._asdict().items() if v != self._field_defaults[k]}

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> Run:
        values: Json = {k: tuple(v) if isinstance(v, list) else v for k, v in data.items()}
        return cls(**values)

    def at(self, index: int) -> Run:
        """Return this run at the beginning of a step."""
        of_step = self._fields[self._fields.index("moves") :]
        return self._replace(place=index, **{name: self._field_defaults[name] for name in of_step})


class Runner:
    """A run, laid out. `act` returns the next runner, whose `evidence` is what the action showed.

    It knows no learner: whoever drives it says whose progress to read and whom to credit.
    """

    def __init__(
        self,
        course: Course,
        run: Run,
        deck: Deck = None,
        highest: int | None = None,
        few: bool = False,
    ) -> None:
        self.course = course
        self.run = run
        self.deck = deck
        self.highest = highest
        self.few = few
        self.evidence: tuple[Evidence, ...] = ()

    @classmethod
    def resume(
        cls,
        course: Course,
        data: Mapping[str, Any],
        deck: Deck = None,
        highest: int | None = None,
        few: bool = False,
    ) -> Runner:
        """Lay out a stored run. A step whose cards have changed since then starts again."""
        run = Run.read(data)
        runner = cls(course, run, deck, highest, few)
        return runner if runner._fits() else runner._on(run.at(run.place))

    @cached_property
    def lesson(self) -> Lesson | None:
        return self.course.lesson(self.run.lesson) if self.run.lesson else None

    @property
    def length(self) -> int:
        return len(self.lesson.parts) if self.lesson else LENGTHS[self.run.drills]

    @property
    def begun(self) -> bool:
        """Whether anything has been pressed in the present step."""
        return self.run != self.run.at(self.run.place)

    @property
    def over(self) -> bool:
        return self.run.place >= self.length

    @cached_property
    def step(self) -> Step:
        """The present step, or the last one once the run is over."""
        run, index = self.run, min(self.run.place, self.length - 1)
        dealing = self.deck, self.highest, self.few
        if self.lesson:
            return self.course.step(self.lesson, index, run.seed, run.salt, *dealing)
        seed = f"{run.drills}/{run.salt}/{run.seed}/{index}"
        return self.course.drill(run.drilled[index], seed, *dealing, run.traps[index])

    @cached_property
    def match(self) -> Match:
        match, task = self.step.match, self.step.task
        for action in self.run.moves:
            match = match.play(LEARNER, action)
        if self.run.solved and isinstance(task, Question):
            for move in task.sequel:
                match = match.play(*move)
        return match

    @property
    def view(self) -> Any:
        """What the stage shows of `match`."""
        return self.course.staged_view(self.step, self.match)

    @property
    def tries(self) -> tuple[str, ...]:
        """Every action that a goal's board offers, right or wrong."""
        return self.course.tries(self.step, self.match)

    @property
    def question(self) -> Question | None:
        return self.step.task if isinstance(self.step.task, Question) else None

    @cached_property
    def mistake(self) -> Mistake | None:
        verdict = self._judge(self.run.wrong) if self.run.wrong else None
        return verdict if isinstance(verdict, Mistake) else None

    @property
    def too_soon(self) -> bool:
        """Whether the wrong try would be right after something else, such as a tap."""
        task = self.step.task
        solutions = self.course.solutions(task, self.match) if isinstance(task, Goal) else ()
        return any(self.run.wrong in solution for solution in solutions)

    @property
    def prompt(self) -> Note:
        task = self.step.task
        return task.prompt(self.match) if isinstance(task, Goal) else task.prompt

    @property
    def rule(self) -> Note:
        task = self.step.task
        return task.rule(self.match) if isinstance(task, Goal) else task.rule

    @property
    def clue(self) -> Note:
        task = self.step.task
        return task.clue(self.match) if isinstance(task, Goal) else task.clue

    @property
    def why(self) -> Note:
        """Why the last good action, or the answer, was right."""
        task = self.step.task
        return task.why(self.match) if isinstance(task, Goal) else task.why

    @cached_property
    def solution(self) -> str:
        """What to press now: the next action toward a goal, or an answer."""
        task = self.step.task
        if isinstance(task, Goal):
            return next(self.course.solutions(task, self.match))[0]
        return answer_action(task.right[0])

    @property
    def why_solution(self) -> Note:
        task = self.step.task
        if isinstance(task, Goal):
            return task.why(self.match.play(LEARNER, self.solution))
        return task.why

    @property
    def pointed(self) -> str | None:
        """The action that the guide points at."""
        shown = self.step.stage is Stage.SHOW or self.run.rung == ANSWER
        return self.solution if shown and not self.run.solved else None

    @property
    def ruled_out(self) -> tuple[str, ...]:
        """Half of the wrong cards or answers, which the second rung of help sets aside."""
        task = self.step.task
        if self.run.rung < CLUE or self.run.solved:
            return ()
        if isinstance(task, Question):
            wrong = [answer_action(choice) for choice in task.choices if choice in task.wrong]
        else:
            good = {actions[0] for actions in self.course.solutions(task, self.match)}
            cards = [a for a in self.tries if a not in self.course.buttons]
            wrong = [action for action in cards if action not in good] if good & {*cards} else []
        return tuple(wrong[1::2])

    def _fits(self) -> bool:
        """Whether this run's moves are those of its step, which another deck would change."""
        task = self.step.task
        if isinstance(task, Goal):
            solutions = self.course.solutions(task, self.step.match)
            fits = any(solution[: len(self.run.moves)] == self.run.moves for solution in solutions)
        else:
            answered = self.run.answer in [*map(answer_action, task.right)]
            fits = not self.run.moves and self.run.solved == answered
        try:
            return fits and bool(self.mistake or not self.run.wrong)
        except Refused:
            return False

    def act(self, action: str, progress: Progress | None = None) -> Runner:
        """Return the runner after an action, or raise `Refused` if this step does not offer it.

        A wrong try is not refused: it gives a runner with a `mistake` and the same position.
        `progress` chooses the next question.
        """
        run, question = self.run._replace(wrong=None), self.question
        if action == AGAIN:
            fresh = Run(run.lesson, run.focus, run.seed + 1, drills=run.drills, salt=run.salt)
            return self._on(fresh).go_to(0, progress)
        if self.over or run.solved != (action == CONTINUE):
            raise Refused(Reason.UNKNOWN_ACTION)
        if action == CONTINUE:
            alone = bool(run.lesson) and self.step.stage is Stage.ALONE
            run = run._replace(done_alone=run.done_alone + alone)
            return self._on(run).go_to(run.place + 1, progress)
        if action == HELP:
            return self._with(run._replace(rung=min(run.rung + 1, ANSWER), helped=True))
        if action == SUM and question and question.sum:
            return self._with(run._replace(summed=True))
        return self._try(run, action)

    def _try(self, run: Run, action: str) -> Runner:
        verdict, task = self._judge(action), self.step.task
        if isinstance(verdict, Mistake):
            # Only the first slip of a step counts, so that trying everything is not held against
            # a learner.
            evidence = () if run.slipped else self._evidence_of(verdict)
            run = run._replace(wrong=action, misses=run.misses + 1, slipped=True)
            if run.misses >= TRIES_UNAIDED:
                # The explanations have recalled the rule already.
                run = run._replace(rung=min(max(run.rung + 1, CLUE), ANSWER))
            return self._with(run, *evidence)
        if isinstance(task, Goal):
            run = run._replace(moves=(*run.moves, action), misses=0, rung=0)
            if not task.met(verdict):
                return self._with(run)
        else:
            run = run._replace(answer=action)
        return self._with(run._replace(solved=True), *self._evidence_of_success())

    def _judge(self, action: str) -> Match | Mistake:
        task = self.step.task
        if isinstance(task, Goal):
            if action not in self.tries:
                raise Refused(Reason.UNKNOWN_ACTION)
            return self.course.judge(task, self.match, action)
        for choice in task.choices:
            if answer_action(choice) == action:
                return task.wrong.get(choice) or self.match
        raise Refused(Reason.UNKNOWN_ACTION)

    def _evidence_of(self, mistake: Mistake) -> tuple[Evidence, ...]:
        skill = self.course.ideas[mistake.idea]
        if self.step.stage is Stage.SHOW:
            return (self._piece(skill, Outcome.GUIDED, mistake),)
        wrong = self._piece(skill, Outcome.WRONG, mistake)
        if skill == self.step.skill:
            return (wrong,)
        return wrong, self._piece(self.step.skill, Outcome.SIDETRACKED)

    def _evidence_of_success(self) -> tuple[Evidence, ...]:
        if self.step.stage is Stage.SHOW:
            return (self._piece(self.step.skill, Outcome.GUIDED),)
        outcome = Outcome.HELPED if self.run.helped else Outcome.ALONE
        return () if self.run.slipped else (self._piece(self.step.skill, outcome),)

    def _piece(self, skill: str, outcome: Outcome, mistake: Mistake | None = None) -> Evidence:
        run, step = self.run, self.step
        rung = ANSWER if step.stage is Stage.SHOW else max(run.rung, RULE * run.helped)
        ladder = (Shown.RULE, Shown.CLUE, Shown.ANSWER)[:rung][-1:]
        shown = (*ladder, Shown.SUM) if run.summed else ladder
        work = self.course.work_of(skill, step.task)
        return Evidence(skill, outcome, mistake, self.course.odds(step), shown, work)

    def _on(self, run: Run) -> Runner:
        return Runner(self.course, run, self.deck, self.highest, self.few)

    def _with(self, run: Run, *evidence: Evidence) -> Runner:
        runner = self._on(run)
        runner.step, runner.evidence = self.step, evidence
        return runner

    def go_to(self, index: int, progress: Progress | None) -> Runner:
        """Return the runner at the beginning of its first step, or of its next."""
        run, known, course = self.run.at(index), progress or {}, self.course
        if not self.lesson and index < self.length:
            chance = Chance(run.seed, "skill", index, run.salt)
            skill = run.focus or _CHOOSERS[run.drills](course, known, run.drilled, chance)
            mastery = known.get(skill) or Mastery(unmet=course.traps[skill])
            trap = asking.trap_to_set(mastery, chance)
            run = run._replace(drilled=(*run.drilled, skill), traps=(*run.traps, trap))
        return self._on(run)
