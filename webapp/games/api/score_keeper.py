"""The base of the score-keeping tools: entering the players, restarting, and naming the winner."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import StrEnum
from typing import Any

from webapp.games.api import keypad
from webapp.games.api.companion_tool import Tool, ToolContext, UnknownAction
from webapp.games.api.modes import players_question
from webapp.games.api.players import Players, person
from webapp.web.forms import Choice
from webapp.web.i18n import gettext, sentences


class Screen(StrEnum):
    NEW = "new"
    PLAYERS = "players"
    SCORES = "scores"
    RESTART = "restart"


class ScoreTool(Tool, ABC):
    """A tool that keeps scores. Its template extends `companion/keeper.html`."""

    def questions(self, context: ToolContext) -> Sequence[Choice]:
        """Return extra set-up questions. Each answer is stored in the notes under its name."""
        return ()

    @abstractmethod
    def labels(self, context: ToolContext) -> dict[str, str]:
        """The fields that the keypad may fill just now, and their labels."""

    @abstractmethod
    def enter(self, context: ToolContext, action: str) -> str:
        """`press`, for the tool's own buttons."""

    @abstractmethod
    def standing(self, context: ToolContext) -> str:
        """`status`, once the players are known."""

    @abstractmethod
    def scores(self, context: ToolContext) -> dict[str, Any]:
        """`context`, once the players are known."""

    def press(self, context: ToolContext, action: str) -> str:
        notes = context.notes
        match _screen(context), action:
            case ((Screen.NEW | Screen.PLAYERS), "start"):
                self._seat(context)
            case ((Screen.PLAYERS | Screen.RESTART), "back"):
                notes.update(screen=Screen.SCORES, fields=notes.pop("put_aside"))
            case Screen.RESTART, "erase-all":
                context.notes = {"fields": self._set_up_fields(context)}
            case Screen.SCORES, (Screen.PLAYERS | Screen.RESTART):
                typed = self._typed(context)
                notes.update(screen=action, put_aside=typed, fields=self._set_up_fields(context))
            case Screen.SCORES, _ if action.startswith(keypad.KEYS):
                return keypad.press_key(context, action, self.labels(context))
            case Screen.SCORES, _:
                return self.enter(context, action)
            case _:
                raise UnknownAction
        return ""

    def status(self, context: ToolContext) -> str:
        if _screen(context) is Screen.RESTART:
            return gettext("Start a new game? These scores will be erased.")
        return (
            self.standing(context)
            if _screen(context) is Screen.SCORES
            else gettext("Who is playing?")
        )

    def context(self, context: ToolContext) -> dict[str, Any]:
        if _screen(context) is Screen.SCORES:
            return {
                "screen": Screen.SCORES,
                "players": players_at(context),
                "labels": self.labels(context),
                "correcting": "correcting" in context.notes,
                **self.scores(context),
            }
        return {
            "screen": _screen(context),
            "how_many": players_question(context.rules.player_counts),
            "seats": len(context.notes.get("names", ())) or context.rules.player_counts[-1],
            "questions": self.questions(context),
        }

    def start_correcting(
        self, context: ToolContext, entry: int | str, fields: dict[str, str]
    ) -> None:
        """Start editing an earlier entry. `stop_correcting` restores what was being typed."""
        if "correcting" not in context.notes:
            context.notes["typed"] = self._typed(context)
        context.notes.update(correcting=entry, fields=fields)

    def _typed(self, context: ToolContext) -> dict[str, str]:
        return keypad.typed(context, self.labels(context))

    def _seat(self, context: ToolContext) -> None:
        answers, notes = context.answers, context.notes
        count = len(notes.get("names", ())) or int(
            answers.one(players_question(context.rules.player_counts))
        )
        names = [answers.first_name(f"name-{seat}") for seat in range(count)]
        for seat, name in enumerate(names):
            if name and name.casefold() in map(str.casefold, names[:seat]):
                answers.errors[f"name-{seat}"] = gettext(
                    "Two players have the same name. Add a letter to tell them apart."
                )
        notes.update({question.name: answers.one(question) for question in self.questions(context)})
        notes.update(names=names, screen=Screen.SCORES, fields=notes.pop("put_aside", {}))

    def _set_up_fields(self, context: ToolContext) -> dict[str, str]:
        names = context.notes["names"]
        return {
            "players": str(len(names)),
            **{f"name-{seat}": name for seat, name in enumerate(names)},
            **{question.name: context.notes[question.name] for question in self.questions(context)},
        }


def stop_correcting(context: ToolContext) -> None:
    context.notes.pop("correcting", None)
    context.notes["fields"] = context.notes.pop("typed", {})


def players_at(context: ToolContext) -> Players:
    return Players(tuple(person(seat, name) for seat, name in enumerate(context.notes["names"])))


def final_result(players: Players, totals: tuple[int, ...]) -> str:
    return sentences(players.outcome(totals), *players.scores(totals))


def _screen(context: ToolContext) -> Screen:
    return Screen(context.notes.get("screen", Screen.NEW))
