"""The guide's script for a moment of a step, put into words and pictures."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from rules_engine.teaching.runner import RULE, Runner
from rules_engine.teaching.script import script_of
from rules_engine.teaching.tasks import Note
from webapp.games.api.pictures import Pictures
from webapp.games.api.players import Players
from webapp.games.api.teaching import Teaching
from webapp.web.i18n import gettext, sentences


class Speech(NamedTuple):
    notice: str
    prompt: str
    picture: Pictures
    mood: str
    """The guide's picture."""
    facts: tuple[str, ...]
    """What decides the step and is drawn on the board, for whoever does not see it."""


def speech(teaching: Teaching, runner: Runner, players: Players) -> Speech:
    def say(said: Note) -> str:
        facts = said.facts
        match said.key:
            case "praise":
                return sentences(praise(runner), gettext("Press Continue."))
            case "do":
                return teaching.instruction(facts["action"], runner.view)
            case "answer":
                return gettext("Choose %(answer)s.", answer=_named(teaching, facts, players))
            case "sum":
                return gettext("The sum: %(sum)s.", sum=teaching.label(facts["sum"], players))
        return teaching.say(said, players)

    run, (notice, prompt) = runner.run, script_of(runner)
    given = () if run.solved or run.moves else runner.step.task.given
    # Only a rare case has facts that the board cannot draw.
    drawn = all(said.key in teaching.drawn for said in given)
    printed = () if drawn or not recalls_facts(runner) else given
    told = [notice] if notice else []
    pictures = (teaching.draw(said) for said in (*told, runner.prompt)[: 1 if run.solved else 2])
    return Speech(
        sentences(*map(say, (*told, *printed))),
        say(prompt),
        () if runner.step.skill in runner.course.rare else next(filter(None, pictures), ()),
        "guide-happy" if run.solved else "guide-thinking" if runner.mistake else "guide",
        () if printed else tuple(say(said) for said in given if said != notice),
    )


def recalls_facts(runner: Runner) -> bool:
    """The facts are said at the start and with the rule, and not after each try."""
    return runner.run.rung <= RULE and not runner.mistake


def praise(runner: Runner) -> str:
    words = (gettext("Well done!"), gettext("Yes!"), gettext("Great!"))
    return words[runner.run.place % len(words)]


def _named(teaching: Teaching, facts: Mapping[str, Any], players: Players) -> str:
    label = teaching.label(facts["choice"], players)
    return label if hasattr(facts["choice"], "id") else gettext("“%(words)s”", words=label)
