"""The class quiz: each pupil's answer to the step on the projector, and the tally.

An answer is kept while its question shows, and no page ever puts a name beside it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from werkzeug.utils import cached_property

from rules_engine.game import Reason, Refused
from rules_engine.teaching.runner import ANSWER, CONTINUE, HELP, Runner, answer_action
from rules_engine.teaching.tasks import Goal
from webapp.classroom.changes import changes_class
from webapp.classroom.period.destinations import FOLLOW
from webapp.storage.classes import Classroom, Pupil

REVEAL, GO_ON = "reveal", "go-on"
"""The teacher's two buttons."""


class QuizAnswer(NamedTuple):
    question: str = ""
    given: str | None = None
    """The action that answers. None until there is one."""
    has_screen: bool = False
    """True for a pupil who asked for a shared tablet out of turn."""


class AnswerCount(NamedTuple):
    question: str
    open: bool
    given: int
    asked: int


class ClassQuiz:
    def __init__(self, room: Classroom, runner: Runner) -> None:
        self.room, self.runner = room, runner
        run = runner.run
        # The move that solved a goal answered the question, and does not start a new one.
        self._moves = run.moves[:-1] if run.solved else run.moves
        self.question = f"{room.projected}/{run.seed}/{run.place}/{len(self._moves)}"
        self.open = not (runner.over or run.solved or run.rung == ANSWER)

    @cached_property
    def as_asked(self) -> Runner:
        """The step before any help or answer."""
        runner = self.runner
        run = runner.run.at(runner.run.place)._replace(moves=self._moves)
        return Runner.resume(runner.course, run.data(), runner.deck, runner.highest)

    @property
    def choices(self) -> tuple[str, ...]:
        question = self.runner.question
        return tuple(map(answer_action, question.choices)) if question else self.as_asked.tries

    @cached_property
    def right(self) -> set[str]:
        asked = self.as_asked
        task = asked.step.task
        if isinstance(task, Goal):
            return {solution[0] for solution in asked.course.solutions(task, asked.match)}
        return set(map(answer_action, task.right))

    def pupil_answer(self, pupil: Pupil) -> QuizAnswer:
        kept = QuizAnswer(**pupil.answer)
        return kept if kept.question == self.question else QuizAnswer(self.question)

    def answers(self) -> list[str]:
        answers = map(self.pupil_answer, self.room.pupils)
        return [pupil_answer.given for pupil_answer in answers if pupil_answer.given is not None]

    def answer_count(self) -> AnswerCount:
        asked = sum(
            self.pupil_answer(pupil).given is not None
            or bool(pupil.link and FOLLOW in (pupil.sent_to, pupil.whereabouts))
            for pupil in self.room.pupils
        )
        return AnswerCount(self.question, self.open, len(self.answers()), asked)

    def whose_turn(self, sharers: Sequence[Pupil]) -> Pupil | None:
        """Return who has a tablet's screen. A lone pupil keeps it, and can change their answer."""
        if not self.open:
            return None
        if len(sharers) == 1:
            return sharers[0]
        first = self.runner.run.place % len(sharers)  # Rotate who answers first.
        answers = {
            pupil: self.pupil_answer(pupil) for pupil in (*sharers[first:], *sharers[:first])
        }
        asking = (pupil for pupil, pupil_answer in answers.items() if pupil_answer.has_screen)
        waiting = (pupil for pupil, pupil_answer in answers.items() if pupil_answer.given is None)
        return next(asking, None) or next(waiting, None)

    @changes_class
    def give_screen(self, pupil: Pupil, sharers: Sequence[Pupil]) -> None:
        for one in sharers:
            one.answer = self.pupil_answer(one)._replace(has_screen=one is pupil)._asdict()

    @changes_class
    def take(self, pupil: Pupil, action: str) -> None:
        """Record an answer, or raise `Refused`."""
        if action not in self.choices:
            raise Refused(Reason.UNKNOWN_ACTION)
        pupil.answer = QuizAnswer(self.question, action)._asdict()

    def presses_for(self, action: str) -> list[str]:
        """Translate a teacher's button into the runner's own actions."""
        runner = self.runner
        if action == REVEAL:
            return [HELP] * (ANSWER - runner.run.rung)
        if action != GO_ON or runner.run.solved or runner.over:
            return [action]
        return [runner.solution, *([CONTINUE] if runner.act(runner.solution).run.solved else [])]


@changes_class
def forget_answers(room: Classroom) -> None:
    for pupil in room.pupils:
        if pupil.answer:
            pupil.answer = {}
