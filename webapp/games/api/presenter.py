"""What the web app needs from a game beyond its rules: words, buttons and set-up questions."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from typing import Any, ClassVar, Generic

from rules_engine.game import (
    ONLOOKER,
    AnyGame,
    Card,
    Event,
    Json,
    Phase,
    Reason,
    Refusal,
    Size,
    V,
    winners,
)
from rules_engine.strategy import AnyStrategy
from webapp.games.api.animation import Animation, AnyAnimation
from webapp.games.api.challenges import Challenger
from webapp.games.api.coaching import AnyCoaching, Coaching
from webapp.games.api.companion_tool import Tool
from webapp.games.api.deck_editor import DeckEditor
from webapp.games.api.parts import Control, Hint, Line, TeamGoal
from webapp.games.api.pictures import Pictures
from webapp.games.api.plans import ReadyPlan, Word
from webapp.games.api.players import Players
from webapp.games.api.reporting import Reporting
from webapp.games.api.said import Said, public
from webapp.games.api.teaching import Teaching
from webapp.identity.settings import Settings
from webapp.web.forms import Answers, Choice, Text
from webapp.web.i18n import gettext, sentences


class Presenter(ABC, Generic[V]):
    """Its templates are `games/<name>/`: `board.html`, `cards.html` and `rules.html`.

    A method whose words reach the loudspeaker either returns a `Said`, or is given the public view.
    """

    rules: ClassVar[type[AnyGame]]
    strategy: ClassVar[AnyStrategy]
    standard_deck: ClassVar[Sequence[Card]]
    title: ClassVar[str]
    tagline: ClassVar[Text]
    coaching: ClassVar[AnyCoaching] = Coaching()
    animation: ClassVar[AnyAnimation] = Animation()
    teaching: ClassVar[Teaching | None] = None
    plans: ClassVar[Sequence[ReadyPlan]] = ()
    glossary: ClassVar[Sequence[Word]] = ()
    reporting: ClassVar[Reporting] = Reporting()
    challenger: ClassVar[Challenger | None] = None
    """It needs `teaching`, which explains a card that cannot be played."""
    deck_editor: ClassVar[DeckEditor | None] = None
    companion: ClassVar[Sequence[Tool]] = ()
    """Its helps for a game with real cards, the most used first."""
    missions: ClassVar[Mapping[str, Tool]] = {}
    """By lesson, a page of the companion that sends the pupil to the real cards."""
    first_game: ClassVar[Mapping[str, str]] = {}
    """The answers to `questions` behind the home page's one-press start."""
    sizes: ClassVar[Mapping[Size, Text]] = {}
    """What each of the rules' sizes holds. Its picture is in the game's `sizes.svg`."""
    exact_options: ClassVar[Mapping[str, tuple[Text, Sequence[int]]]] = {}
    """The options that make a size or a goal, each with its label and its values."""
    routine: ClassVar[frozenset[str]] = frozenset()
    """Actions that hold no decision: "draw for me" takes them, and undo goes past them."""

    @property
    def name(self) -> str:
        return self.rules.name

    def template(self, part: str) -> str:
        return f"games/{self.name}/{part}.html"

    def card(self, card_id: str) -> Any:
        """A card of the standard deck, for an illustration."""
        return next(card for card in self.standard_deck if card.id == card_id)

    def questions(self) -> Sequence[Choice]:
        """What the set-up form asks for this game alone."""
        return ()

    def options(self, answers: Answers) -> Json:
        """The engine's options, from the answers to `questions`."""
        return {}

    def conflicts(self, options: Json, players: int) -> dict[str, str]:
        """By field of the set-up form, why the rules would refuse these options."""
        return {}

    def real_set_up(self, rules: Any) -> tuple[str, Pictures]:
        """Which real cards to play with at this size, and how many to deal."""
        return "", ()

    @abstractmethod
    def card_label(self, card: Any, view: V) -> str:
        """All that the card shows, in a few words."""

    def traits(self, card: Any, view: V) -> tuple[str, ...]:
        """What the card's face shows only with some of the table's options."""
        return ()

    @abstractmethod
    def hint(self, card: Any, view: V) -> Hint:
        """The hint on a card that can be played."""

    @abstractmethod
    def tell(self, events: Sequence[Event], view: V, players: Players, *, log: bool) -> Line | None:
        """One action's events, with the public view after it.

        `log` asks also for those not worth interrupting a player for.
        """

    @abstractmethod
    def your_turn(self, view: V) -> str:
        """What to do, essentials first, from the public view."""

    @abstractmethod
    def summary(self, view: V, players: Players) -> str:
        """The answer to "where are we?", from the public view."""

    def leads(self, view: V, players: Players) -> str:
        """The answer to "who leads?", from the public view."""
        return sentences(*players.scores(view.scores))

    def layout(self, view: V) -> str:
        """From the public view, what a turn depends on and the prompt leaves out."""
        return ""

    def arrivals(self, view: V, events: Sequence[Event]) -> str:
        """What these public events added to the `layout`, unless `tell` has said it."""
        return ""

    def arrange(self, view: V, settings: Settings) -> Sequence[Any]:
        """The hand, in the order in which it shows."""
        return sorted(view.hand, key=self.sort_key) if settings.on("sorted") else view.hand

    def sort_key(self, card: Any) -> tuple[int, ...]:
        """The card's place in a sorted hand."""
        return ()

    def progress(self, view: V) -> str:
        """How far the game has got, for the table's heading."""
        return ""

    def round_of(self, view: V) -> tuple[int, int]:
        """The present round, and how many there are."""
        return 1, 1

    def goal(self, view: V) -> TeamGoal | None:
        """None unless the table plays together."""
        return None

    def shown_hands(self, view: V, after_race: bool) -> Mapping[int, Sequence[Any]]:
        """The other seats' cards that the rules let this one look at just now."""
        return {}

    def winnings(self, view: V, seat: int, *, leads: bool) -> Hashable:
        """What the seat has won, in a game that shows it. `leads` allows marking who is ahead."""
        return None

    def to_decide(self, view: V) -> Any:
        """The card that takes the focus after a draw, if the seat now has a choice to make."""
        return None

    def controls(self, view: V, *, hints_shown: bool) -> Sequence[Control]:
        """The buttons for the actions that are not cards."""
        return ()

    def prompt(self, view: V, players: Players) -> str:
        """What to do now, from the public view."""
        if view.phase is Phase.OVER:
            lost = players.scored and players.you not in (ONLOOKER, *winners(view.scores))
            kind = gettext("Well played, you too! Shall we play again?") if lost else ""
            return sentences(self.result(view, players), kind)
        if view.turn == players.you:
            return self.your_turn(view)
        return gettext("%(name)s is playing.", name=players.name(view.turn))

    def stuck(self, view: V) -> Said:
        """With hints on, what to add to the prompt if the thing to do is not to play a card."""
        return Said()

    def result(self, view: V, players: Players) -> str:
        if not players.scored:
            return gettext("The game is over. Well played, everybody!")
        return players.outcome(view.scores)

    def why_not(self, refusal: Refusal, view: V, players: Players) -> str:
        """The reason alone, short enough to describe a card."""
        match refusal.reason:
            case Reason.GAME_OVER:
                return gettext("This game has ended.")
            case Reason.NOT_YOUR_TURN:
                return gettext("It is not your turn yet.")
            case Reason.NOT_IN_HAND:
                return gettext("That card is not one of yours.")
        return gettext("That is not a move in this game.")

    def explain(self, refusal: Refusal, view: V, players: Players, hand: Sequence[Any]) -> Said:
        """The reason, and what would work. `hand` is in the order shown."""
        why_not = self.why_not(refusal, view, players)
        if refusal.cards:
            return Said(why_not, gettext("That card cannot be played just now."))
        return public(why_not)

    @abstractmethod
    def hints_in_words(self, view: V, hand: Sequence[Any]) -> Said:
        """What the marks say, for a player who has just asked for them."""

    def reminder(self, view: V) -> Said | None:
        """The answer to "have I missed something?", in a game where one can."""
        return None

    def warning(self, action: str, view: V) -> Said | None:
        """With hints on, what to ask before a legal action that is surely a slip."""
        return None

    def count(self, view: V, players: Players) -> Sequence[str]:
        """The stages of the final count, if the game has one to go through."""
        return ()


AnyPresenter = Presenter[Any]
