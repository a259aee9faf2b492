"""The `Game` interface that every game implements, and the types that the games share."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar

from rules_engine.chance import Chance

Json = dict[str, Any]
T = TypeVar("T")

ONLOOKER = -1
"""The seat of somebody who holds no cards and knows only what is public."""


class Phase(StrEnum):
    PLAYING = "playing"
    ROUND_OVER = "round-over"
    OVER = "over"


PLAYING = Phase.PLAYING
"""An alias for hot paths: looking up an enum member is slow."""


class Size(StrEnum):
    """How much of the deck a game uses, smallest first."""

    SMALL = "small"
    MEDIUM = "medium"
    WHOLE = "whole"


class Reason(StrEnum):
    """Why an action is refused. When several apply, the first is given."""

    UNKNOWN_ACTION = "unknown-action"
    GAME_OVER = "game-over"
    ROUND_OVER = "round-over"
    ROUND_NOT_OVER = "round-not-over"
    NOTHING_TO_TAP = "nothing-to-tap"
    TAP_FIRST = "tap-first"
    NOT_YOUR_TURN = "not-your-turn"
    DRAW_FIRST = "draw-first"
    ALREADY_DRAWN = "already-drawn"
    NOT_IN_HAND = "not-in-hand"
    PLAY_OR_KEEP = "play-or-keep"
    TOO_LOW = "too-low"
    WRONG_SYMBOL = "wrong-symbol"
    MUST_PLAY = "must-play"
    NOTHING_TO_KEEP = "nothing-to-keep"


class Card(Protocol):
    """Any game's card. `str(card)` is its id."""

    @property
    def id(self) -> str: ...


class Refusal(NamedTuple):
    """A reason, and the cards concerned. They are all known to the seat that is refused."""

    reason: str
    cards: tuple[Any, ...] = ()


class Refused(Exception):
    """An illegal action, with its `reason` and the `cards` concerned."""

    def __init__(self, reason: str, cards: tuple[Any, ...] = ()) -> None:
        super().__init__(reason)
        self.reason = reason
        self.cards = cards


@dataclass(frozen=True, slots=True)
class Event:
    """Something that an action caused."""

    def seen_by(self, seat: int) -> Self:
        """Return this event without the cards that are hidden from `seat`."""
        return self


class State(Protocol):
    """Where every card is. Immutable, and never shown to a player."""

    @property
    def phase(self) -> Phase: ...
    @property
    def turn(self) -> int: ...
    @property
    def scores(self) -> tuple[int, ...]: ...


class View(State, Protocol):
    """What one seat may know."""

    @property
    def seat(self) -> int: ...
    @property
    def hand(self) -> tuple[Card, ...]: ...
    @property
    def hand_sizes(self) -> tuple[int, ...]: ...
    @property
    def actions(self) -> tuple[str, ...]: ...


S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)


class Game(ABC, Generic[S, V]):
    """A game's rules, set up for a number of players and a choice of options.

    An instance holds nothing secret, so computer players may use it freely.
    """

    name: ClassVar[str]
    player_counts: ClassVar[range] = range(2, 5)
    interjections: ClassVar[frozenset[str]] = frozenset()
    """Actions that may be taken out of turn, and that make nobody's move stale."""
    amendable: ClassVar[frozenset[str]] = frozenset()
    """Options that may change while a match is under way."""
    untimed: ClassVar[Mapping[str, Any]] = {}
    """The options under which speed never counts."""
    sizes: ClassVar[Mapping[Size, Mapping[str, int]]] = {}
    """The options of each size, in a game that has several. They suit any number of players."""
    goals: ClassVar[Mapping[Size, int]] = {}
    """The suggested `together` goal for each size, in a game that has that option."""
    together = 0
    """The goal that the table reaches as one team, with every hand open; 0 if each plays alone."""

    def __init__(self, players: int, options: Mapping[str, Any]) -> None:
        """Raise `ValueError`, naming the cause, for a bad player count or option."""
        if type(players) is not int or players not in self.player_counts:
            counts = self.player_counts
            raise ValueError(f"players must be {counts[0]} to {counts[-1]}, not {players!r}")
        self.players = players

    @abstractmethod
    def options(self) -> Json:
        """Return the options as plain data, defaults included.

        The size options and `together` are omitted at their defaults, so that a record made before
        they existed round-trips unchanged.
        """

    @abstractmethod
    def deal(self, seed: int) -> S: ...

    @abstractmethod
    def read_position(self, position: Mapping[str, Any], seed: int) -> S: ...

    @abstractmethod
    def position(self, state: S) -> Json: ...

    @abstractmethod
    def candidates(self, state: S, seat: int) -> Iterable[str]:
        """Return the actions worth asking `refusal` about: at least all the legal ones."""

    @abstractmethod
    def refusal(self, state: S, seat: int, action: str) -> Refusal | None:
        """Say why an action is illegal. This is the one source of legality."""

    @abstractmethod
    def apply(self, state: S, seat: int, action: str) -> tuple[S, tuple[Event, ...]]:
        """Carry out an action that has no refusal."""

    @abstractmethod
    def view(self, state: S, seat: int) -> V:
        """Return what `seat`, which may be `ONLOOKER`, knows."""

    @abstractmethod
    def sample_state(self, view: V, chance: Chance) -> S:
        """Return a state that gives this view, with the hidden cards dealt at random."""

    @classmethod
    def resized(cls, options: Mapping[str, Any], size: Size, *, together: bool = False) -> Json:
        """Return these options adjusted to that size and team mode, and still consistent."""
        goal = {"together": cls.goals[size] if together else 0} if cls.goals else {}
        return {**options, **cls.sizes.get(size, {}), **goal}

    @property
    def size(self) -> Size | None:
        """The size that these options match, if any."""
        chosen = {**self.sizes.get(Size.WHOLE, {}), **self.options()}.items()
        return next((size for size, its in self.sizes.items() if its.items() <= chosen), None)

    def racers(self, state: S) -> tuple[int, ...]:
        """Return the seats that must interject, as fast as they can, before play goes on."""
        return ()

    def legal_actions(self, state: S, seat: int) -> tuple[str, ...]:
        legal: tuple[str, ...] = ()
        for action in self.candidates(state, seat):
            if not self.refusal(state, seat, action):
                legal += (action,)
        return legal


AnyGame = Game[Any, Any]


def winners(scores: tuple[int, ...]) -> tuple[int, ...]:
    """Return the seats with the highest score: a tie is a shared win."""
    return tuple(seat for seat, score in enumerate(scores) if score == max(scores))


def play_action(card: Card) -> str:
    return f"play {card.id}"


def card_played(action: str, cards: Iterable[Any]) -> Any:
    """Return the card, if it is one of these, that this action plays."""
    return next((card for card in cards if play_action(card) == action), None)


def playable_among(cards: Iterable[Any], view: View) -> list[Any]:
    return [card for card in cards if play_action(card) in view.actions]


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    left = list(items)
    left.remove(item)
    return tuple(left)
