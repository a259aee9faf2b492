"""The companion tool that picks the real game's size, which every other tool uses."""

from typing import Any

from rules_engine.game import Json, Size
from webapp.companion.notes import read_notes
from webapp.decks.choosing import usual_options
from webapp.games.api.companion_tool import Tool, ToolContext, UnknownAction
from webapp.games.api.modes import SIZE_NAMES, size_question
from webapp.games.api.presenter import AnyPresenter
from webapp.web.i18n import lazy_gettext, sentences

NAME = "size"


def chosen_size(game: AnyPresenter) -> Size:
    """Return the chosen size, or the whole game if the deck has since become too small for it."""
    notes = read_notes(game.name, NAME) if game.sizes else None
    size = Size(notes.data[NAME]) if notes else Size.WHOLE
    return Size.WHOLE if _conflict(game, size) else size


def options_at(game: AnyPresenter, size: Size) -> Json:
    return usual_options(game.name) | dict(game.rules.sizes.get(size, {}))


def _conflict(game: AnyPresenter, size: Size) -> str:
    if size is Size.WHOLE:
        return ""
    return sentences(*game.conflicts(options_at(game, size), game.rules.player_counts[-1]).values())


class SizeTool(Tool):
    name = NAME
    title = lazy_gettext("Which game?")
    icon = "cards"
    template = "companion/size.html"

    def __init__(self, game: AnyPresenter) -> None:
        self.game = game

    def press(self, context: ToolContext, action: str) -> str:
        if action not in self.game.sizes:
            raise UnknownAction
        if conflict := _conflict(self.game, Size(action)):
            context.answers.errors[NAME] = conflict
        context.notes[NAME] = action
        return ""

    def status(self, context: ToolContext) -> str:
        noted = Size(context.notes.get(NAME, Size.WHOLE))
        name = f"{SIZE_NAMES[chosen_size(self.game)]}."
        return sentences(_conflict(self.game, noted), name, self.game.real_set_up(context.rules)[0])

    def context(self, context: ToolContext) -> dict[str, Any]:
        return {
            "question": size_question(self.game),
            "set_up": self.game.real_set_up(context.rules)[1],
        }
