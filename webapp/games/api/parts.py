"""The pieces of a board that a game puts into words."""

from typing import Any, NamedTuple

from webapp.games.api.said import Said

NEXT = "next"
"""The action, and the element's id, of the link that leads on along a course."""


class Effect(NamedTuple):
    """What a move did that the viewer must not miss. The guide's bubble shows it."""

    text: str
    """Empty if the icon at the player's seat is enough."""
    icon: str
    seat: int | None = None
    """The player to whom it happened."""


class Line(NamedTuple):
    """One move, told from the events that one viewer may know."""

    text: str
    """As it is written in the list of moves."""
    brief: str = ""
    """For short announcements. Empty if `text` is already as short as it can be."""
    cards: tuple[Any, ...] = ()
    """Those that it played."""
    seat: int | None = None
    spoken: str = ""
    """For full announcements, where the ear needs more than `text`, or less."""
    overheard: "Line | None" = None
    """The same move as an onlooker is told it. With none, the room hears nothing."""
    effects: tuple[Effect, ...] = ()
    new_deal: bool = False
    """Whether it cleared the table of the cards played before."""

    @property
    def written(self) -> Said:
        return Said(self.text, self.overheard.text if self.overheard else "")

    def announced(self, *, short: bool) -> Said:
        def words(line: Line) -> str:
            return (short and line.brief) or line.spoken or line.text

        return Said(words(self), words(self.overheard) if self.overheard else "")


class Progress(NamedTuple):
    """Which round a table is playing."""

    text: str
    done: int
    total: int


class TeamGoal(NamedTuple):
    """How far a table that plays together has got."""

    done: int
    total: int
    token: str
    """What grows for each step: a leaf or a heart."""
    text: str


class Hint(NamedTuple):
    """What hints add to a card that can be played."""

    label: str
    """The card's whole accessible name, with the essentials first."""
    mark: str
    """A few words, for the spoken list of hints."""
    icon: str
    description: str = ""
    matches: tuple[tuple[str, int, int], ...] = ()
    """Each table card that it takes: its id, and the shared picture's place on each card."""


class Tag(NamedTuple):
    """What the guide of a lesson puts on a card or a button. It is drawn, and part of the name."""

    kind: str
    icon: str
    text: str


class Control(NamedTuple):
    """A button beside the hand."""

    action: str
    label: str
    icon: str
    unavailable: bool = False
    main: bool = False
    """The one that gets the focus when the pressed button has gone."""
    link: str = ""
    """An address, for a control that only leads to another page."""
    portraits: tuple[str, ...] = ()
    """For a link that names players."""
    tag: Tag | None = None


class HandCard(NamedTuple):
    card: Any
    action: str
    """Empty for a card that is only to be looked at."""
    label: str
    description: str = ""
    hint: Hint | None = None
    unavailable: bool = False
    tag: Tag | None = None
