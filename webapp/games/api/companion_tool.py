"""What a game provides to help at a real table."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple

from rules_engine.game import Json
from webapp.web.forms import Answers, Text


class UnknownAction(Exception):
    """The page offers no such button, or not just now."""


class Finder(NamedTuple):
    name: str
    picture: str


@dataclass
class ToolContext:
    """All that a tool works with."""

    rules: Any
    """The game's rules, set up with the deck in use."""
    notes: Json
    """Plain data that the tool keeps from one press to the next."""
    answers: Answers
    """The fields that were sent. A press that leaves `errors` here changes nothing."""
    seed: int = 0
    """The same from one request to the next, and different on another device."""
    sharers: Sequence[Finder] = ()
    """The pupils who take turns at this tablet, if there are several."""
    private: Json = field(default_factory=dict)
    """Like `notes`, but it never reaches a pupil who joins the tablet later."""
    anchor: str = "status"
    """Where the page opens after a press without JavaScript."""


class Tool:
    """One page of the companion."""

    name: str
    template: ClassVar[str] = ""
    """Unless it is `games/<game>/companion/<name>.html`."""
    title: ClassVar[Text]
    icon: ClassVar[str]

    def press(self, context: ToolContext, action: str) -> str:
        """Change the notes. Return what to say, or nothing to say the `status`."""
        raise UnknownAction

    def status(self, context: ToolContext) -> str:
        """Where things stand, and what to do next."""
        return ""

    def context(self, context: ToolContext) -> dict[str, Any]:
        """What the template needs besides."""
        return {}
