"""The optional keyboard shortcuts. Letters follow the language, so that they can be remembered."""

from typing import NamedTuple

from webapp.games.api.board import Board
from webapp.web.i18n import gettext, pgettext


class Shortcut(NamedTuple):
    key: str
    label: str
    button: str
    """The id of the button that it presses."""


def shortcuts(board: Board) -> list[Shortcut]:
    """Those that this board has a button for."""
    hint, onward = pgettext("key for Hint", "H"), pgettext("key for Next", "N")
    keys = {
        "draw": pgettext("key for Draw", "D"),
        "keep": pgettext("key for Keep", "K"),
        "tap": pgettext("key for Tap", "T"),
        "undo": pgettext("key for Undo", "U"),
        "hint": hint,
        "help": hint,
        "continue": onward,
        "deal": onward,
        "ready": pgettext("key for I am", "I"),  # Not Next's, whose repeat would open a hand.
    }
    controls = (*board.controls, *board.helps, *board.behind_help)
    buttons = {item.action: item.label for item in controls}
    offered = [Shortcut(keys[a], label, f"do-{a}") for a, label in buttons.items() if a in keys]
    return [
        *offered,
        Shortcut(pgettext("key for Where are we", "W"), gettext("Where are we?"), "ask-where"),
        Shortcut(pgettext("key for Say that again", "R"), gettext("Say that again"), "ask-again"),
    ]
