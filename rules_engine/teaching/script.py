"""What the guide says at each moment of a step, as notes: words and pictures both come from it.

Besides each game's notes, these are common to all:

| Key | Facts |
| --- | --- |
| `rule` | `skill`, and those that its picture needs |
| `do` | `action`, the move that the guide points at |
| `answer` | `choice`, the one that the guide points at |
| `sum` | `sum` |
| `praise` | None |
"""

from typing import NamedTuple

from rules_engine.teaching.runner import ANSWER, CLUE, RULE, TRIES_UNAIDED, Runner
from rules_engine.teaching.tasks import Note, note


class Script(NamedTuple):
    notice: Note | None
    """The rule, help, or the answer to the last press."""
    prompt: Note
    """What to do now. It is always enough to follow it."""


def script_of(runner: Runner) -> Script:
    run, question = runner.run, runner.question
    if run.solved:
        return Script(runner.why, note("praise"))
    if runner.mistake:
        climbed = run.misses >= TRIES_UNAIDED and not runner.pointed
        return Script(runner.mistake.explanation, runner.clue if climbed else _prompt(runner))
    if run.summed and question and question.sum:
        return Script(note("sum", sum=question.sum), _prompt(runner))
    return Script(_notice(runner), _prompt(runner))


def _notice(runner: Runner) -> Note | None:
    run = runner.run
    if run.rung == ANSWER:
        return runner.why_solution
    if run.rung == CLUE:
        return runner.clue
    if run.rung == RULE:
        return runner.rule
    if run.moves:
        return runner.why
    return runner.rule if runner.pointed else None


def _prompt(runner: Runner) -> Note:
    if not runner.pointed:
        return runner.prompt
    if runner.question:
        return note("answer", choice=runner.question.right[0])
    return note("do", action=runner.pointed)
