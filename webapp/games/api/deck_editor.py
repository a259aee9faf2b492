"""What a game provides so that its deck can be edited, imported and exported."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from werkzeug.datastructures import MultiDict

from rules_engine.game import Json
from webapp.spreadsheets import Row
from webapp.web.forms import Text

CsvRow = Sequence[str | int]


@dataclass
class Draft:
    """A deck as submitted in a form or a file, with its validation errors."""

    cards: list[Json]
    """The engine's `deck` option. It means nothing while there are `errors`."""
    shown: Any = None
    """Whatever the game's `deck.html` needs to render the form again."""
    errors: dict[str, str] = field(default_factory=dict)
    """Messages that name the card, by the id of the field or the row at fault."""
    unfinished: str = ""
    """The message when the form was submitted to edit it, such as to add a card, not to save."""


class DeckEditor(ABC):
    """A game's deck editor. Its form's template is `games/<name>/deck.html`."""

    origin: ClassVar[Text]
    """Text that credits the game's author, and says what we had to guess."""
    trial_options: ClassVar[Mapping[str, Any]] = {}
    """The options under which games with a deck are most likely to run very long."""
    slow_game_advice: ClassVar[Text]

    @abstractmethod
    def standard(self) -> list[Json]: ...

    @abstractmethod
    def summary(self, cards: list[Json]) -> str:
        """A few counts, to check against the box."""

    @abstractmethod
    def draft(self, cards: list[Json]) -> Draft: ...

    @abstractmethod
    def read_form(self, sent: MultiDict[str, str]) -> Draft: ...

    @abstractmethod
    def read_rows(self, rows: Sequence[Row]) -> Draft | None:
        """Read a sheet in either language. None if its headings are not this game's."""

    @abstractmethod
    def write_rows(self, cards: list[Json]) -> list[CsvRow]:
        """Headings, then a line per card, in the visitor's language."""

    def doubts(self, cards: list[Json]) -> list[str]:
        """Return warnings about what is valid, but looks like a mistake."""
        return []
