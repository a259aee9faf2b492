"""The interface of a companion tool, which helps with a game played with real cards."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple

from rules_engine.game import Json
from webapp.web.forms import Answers, Text


class UnknownAction(Exception):
    """Raised for an action that the page does not offer, or not in its current state."""


class Sharer(NamedTuple):
    name: str
    picture: str


@dataclass
class ToolContext:
    """The inputs and mutable state of a tool during one request."""

    rules: Any
    """The game's rules, set up with the deck in use."""
    notes: Json
    """Plain data that the tool keeps from one press to the next."""
    answers: Answers
    """The fields that were sent. A press that leaves `errors` here changes nothing."""
    seed: int = 0
    """A random seed that is stable across requests, and differs between devices."""
    sharers: Sequence[Sharer] = ()
    """The pupils who take turns at this tablet, if there are several."""
    private: Json = field(default_factory=dict)
    """Like `notes`, but it never reaches a pupil who joins the tablet later."""
    anchor: str = "status"
    """Where the page opens after a press without JavaScript."""


class Tool:
    """One page of the companion."""

    name: str
    template: ClassVar[str] = ""
    """Defaults to `games/<game>/companion/<name>.html`."""
    title: ClassVar[Text]
    icon: ClassVar[str]

    def press(self, context: ToolContext, action: str) -> str:
        """Apply an action to the notes. Return the announcement, or "" to announce `status`."""
        raise UnknownAction

    def status(self, context: ToolContext) -> str:
        """Describe the current state, and what to do next."""
        return ""

    def context(self, context: ToolContext) -> dict[str, Any]:
        """Return extra variables for the template."""
        return {}
