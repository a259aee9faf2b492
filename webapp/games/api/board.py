"""Everything that a board template may use. It holds a seat's view, never the state."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from werkzeug.utils import cached_property

from rules_engine import Match
from rules_engine.game import ONLOOKER, Phase, play_action, winners
from webapp.games.api.drawings import Staging
from webapp.games.api.items import DrawnCard, HandItem, NamedCard, PlayerItem
from webapp.games.api.parts import Control, Effect, HandCard, Line, Progress, TeamGoal
from webapp.games.api.pictures import Figure, Pictures, face_showing
from webapp.games.api.players import Players
from webapp.games.api.presenter import AnyPresenter
from webapp.games.api.said import Said, joined, public
from webapp.identity.settings import Settings
from webapp.web.i18n import sentences
from webapp.web.pages import Announcement, flashed

_SIDES = {2: ("near", "far"), 3: ("near", "left", "right"), 4: ("near", "left", "far", "right")}
"""Clockwise, by the number of players."""
_BESIDE_TOP = ("keep", "tap")
_MOST_EFFECTS = 2


@dataclass(frozen=True, kw_only=True)
class Board:
    """Built once, whole, by a table, a lesson, a review or the projector."""

    game: AnyPresenter
    view: Any
    players: Players
    near_seat: int = 0
    """The seat at the bottom of the screen. It stays there as a shared device changes hands."""
    hand: Sequence[HandCard] = ()
    controls: Sequence[Control] = ()
    """The moves that are not cards, and whatever else moves things on."""
    prompt: Said
    """What to do now. Every announcement ends with it."""
    picture: Pictures = ()
    """The notice with no words, or else the prompt."""
    hints_shown: bool = False
    """Whether hints are showing."""
    notice: Said = field(default_factory=Said)
    """The answer to the last press, when it was no move: a refusal, a hint, the coach."""
    facts: Sequence[str] = ()
    """What decides the move or the answer, for whoever does not see it drawn."""
    public_view: Any = None
    """What an onlooker sees. It is needed only where the hand is `secret`."""
    helps: Sequence[Control] = ()
    behind_help: Sequence[Control] = ()
    """The rarely used controls, which are inside Help."""
    lines: Sequence[Line] = ()
    """What happened since the seat's last turn."""
    remarks: Mapping[int, Hashable] = field(default_factory=dict)
    """By seat, what was last said to the table."""
    pointed: Collection[str] = ()
    """Actions whose card or button the notice is about."""
    open_hands: Mapping[int, Sequence[Any]] = field(default_factory=dict)
    counted: int | None = None
    """How many stages of the final count show. None for all of them."""
    after_race: bool = False
    """True for the few seconds in which a race's outcome stays on the table."""
    secret: bool = True
    """Whether the hand is hidden from the others. If not, a loudspeaker may say everything."""
    onlooker: bool = False
    """True on a screen where nobody plays, such as the projector."""
    mood: str = ""
    """The guide's picture, in place of the usual one."""
    progress: Progress | None = None
    known_deal: bool = False
    # The rest serves a lesson's questions.
    pickable: Mapping[str, HandCard] = field(default_factory=dict)
    """By id, the cards outside the hand that are answers."""
    concealed: bool = False
    """Whether to hide the scores and who leads, which would give the answer away."""
    staging: Staging | None = None
    """With it, `learn/stage.html` renders this board."""

    def shows(self, prop: str) -> bool:
        return not self.staging or prop in self.staging.props

    def lit(self, card: Any) -> str:
        return self.staging.lit.get(card.id, "") if self.staging else ""

    @cached_property
    def playing(self) -> bool:
        return bool(self.view.phase is Phase.PLAYING)

    @property
    def first_pickable(self) -> str | None:
        """The id of the card that takes the focus."""
        return next(iter(self.pickable), None)

    def control(self, action: str) -> Control | None:
        return next((control for control in self.controls if control.action == action), None)

    @property
    def placed_controls(
        self,
    ) -> tuple[Control | None, Control | None, list[Control], list[Control]]:
        """The pile's, the one that opens a hand, those beside the top card, and all the others."""
        beside_top = [one for one in self.controls if one.action in _BESIDE_TOP]
        pile = next((one for one in self.controls if one.icon == "draw"), None)
        others = [one for one in self.controls if one is not pile and one not in beside_top]
        return pile, self.control("ready"), beside_top, others

    @cached_property
    def goal(self) -> TeamGoal | None:
        return self.game.goal(self.view)

    @property
    def winners(self) -> tuple[int, ...]:
        return winners(self.view.scores)

    @property
    def finished(self) -> bool:
        return self.view.phase is Phase.OVER and self.counted is None

    @property
    def won(self) -> bool:
        """Whether the game is over, and somebody at this screen has something to celebrate."""
        players = self.players
        if not (self.finished and players.scored):
            return self.finished
        if players.you != ONLOOKER:
            return players.you in self.winners
        return any(not players.seats[seat].by_computer for seat in self.winners)

    @property
    def guide(self) -> str:
        """The guide's picture. It never laughs at whoever has lost."""
        if self.mood:
            return self.mood
        if self.finished:
            return "guide-happy" if self.won else "guide-kind"
        return "guide-thinking" if self.playing and self.message.text else "guide"

    @cached_property
    def message(self) -> Said:
        """The notice, unless the request left something more pressing to say."""
        return public(words) if (words := flashed()) else self.notice

    def aloud(self, said: Said) -> str:
        """What a loudspeaker gets."""
        return said.aloud if self.secret else said.text

    def settled(self, parts: Pictures) -> Pictures:
        """With each card's traits and each seat's portrait, so that rendering needs no more."""
        return tuple(self._settled(part) if isinstance(part, Figure) else part for part in parts)

    def _settled(self, figure: Figure) -> Figure:
        value: Any = figure.value
        if figure.kind == "face":
            return face_showing(value, self.game.traits(value, self.view))
        if figure.kind == "players":
            return Figure("portraits", tuple(self.players.seats[seat].picture for seat in value))
        return Figure(figure.kind, value, self.settled(figure.parts)) if figure.parts else figure

    def face(self, card: Hashable) -> DrawnCard:
        return DrawnCard(card, self.game.traits(card, self.view) if card else ())

    def named(self, cards: Sequence[Hashable]) -> tuple[NamedCard, ...]:
        return tuple(NamedCard(self.face(c), self.game.card_label(c, self.view)) for c in cards)

    @cached_property
    def _visible_hands(self) -> Mapping[int, Sequence[Any]]:
        if not self.playing or (self.onlooker and not self.goal):
            return {}
        return self.open_hands or self.game.shown_hands(self.view, self.after_race)

    @cached_property
    def laid_out(self) -> dict[int, Sequence[Any]]:
        """The others' hands that lie on the table. Of open hands, only those that matter now."""
        if not (self.open_hands or self.goal):
            hands, count = self._visible_hands, len(self.players.seats)
            clockwise = sorted(hands, key=lambda seat: (seat - self.near_seat) % count)
            return {seat: hands[seat] for seat in clockwise}
        wanted = (self.view.turn, self.view.next_seat) if self.goal else (self.view.turn,)
        return {seat: self._visible_hands[seat] for seat in wanted if seat in self._visible_hands}

    @property
    def covered(self) -> tuple[DrawnCard, ...]:
        """The cards played since the seat's last turn, latest first, but for the very latest."""
        cards: list[Hashable] = []
        for line in self.lines:
            cards = [*line.cards, *(() if line.new_deal else cards)]
        return tuple(map(self.face, cards[1:]))

    @cached_property
    def _effects(self) -> Sequence[Effect]:
        return [*dict.fromkeys(effect for line in self.lines for effect in line.effects)]

    @property
    def effects(self) -> Sequence[Effect]:
        """Those that the bubble tells."""
        return [effect for effect in self._effects if effect.text][-_MOST_EFFECTS:]

    @property
    def player_items(self) -> list[PlayerItem]:
        view, players, count = self.view, self.players, len(self.players.seats)
        turn = view.turn if self.playing else None
        scores = view.scores if players.scored and self.counted is None else None
        open_hands = self._visible_hands if self.open_hands or self.goal else {}
        badges = {effect.seat: effect.icon for effect in self._effects}
        return [
            PlayerItem(
                seat,
                _SIDES[count][(seat - self.near_seat) % count],
                player,
                players.label(seat),
                in_turn=seat == turn,
                cards=view.hand_sizes[seat],
                score=scores[seat] if scores else None,
                remark=self.remarks.get(seat),
                open_hand=self.named(open_hands.get(seat, ())),
                winnings=self.game.winnings(view, seat, leads=bool(scores)),
                badge=badges.get(seat, ""),
                holds_screen=self.playing and bool(self.hand) and seat == view.seat,
            )
            for seat, player in enumerate(players.seats)
        ]

    @property
    def hand_items(self) -> list[HandItem]:
        view, to_decide = self.view, self.game.to_decide(self.view)
        return [
            HandItem(
                held,
                self.game.traits(held.card, view),
                place,
                held.action in self.pointed,
                self.secret,
                held.card == to_decide,
            )
            for place, held in enumerate(self.hand)
        ]

    @property
    def summary(self) -> Said:
        """The answer to "where are we?"."""
        view = self._seen_by_all
        # A question's own facts are all that it needs, and its table may not even be drawn.
        if self.concealed or set(self.facts) - {self.game.layout(view)}:
            given = public(sentences(*self.facts)) if self.facts else self.notice
            return joined(given, self.prompt)
        return joined(public(self.game.summary(view, self.players)), self.prompt)

    @cached_property
    def leads(self) -> str:
        """The answer to "who leads?". Empty where no scores show."""
        shown = self.players.scored and self.counted is None and not self.concealed
        return self.game.leads(self._seen_by_all, self.players) if shown else ""

    @cached_property
    def own_cards(self) -> Said:
        """The answer to "say my cards"."""
        names = (f"{held.label}." for held in self.hand if self.playing)
        return Said(sentences(*(name[0].upper() + name[1:] for name in names)))

    def announcement(self, news: Sequence[Line], settings: Settings, facts: str) -> Announcement:
        """Tell `news`, then the notice, then the public `facts`, then what to do."""
        lines = (line.announced(short=settings["announcements"] == "short") for line in news)
        said = joined(*lines, self.message, public(facts), self.prompt)
        aloud = self.aloud(said)
        return Announcement(said.text, None if aloud == said.text else aloud, news=bool(news))

    @property
    def _seen_by_all(self) -> Any:
        return self.public_view if self.secret else self.view


def hand_of(
    game: AnyPresenter,
    match: Match,
    view: Any,
    players: Players,
    settings: Settings,
    *,
    hints_shown: bool,
) -> tuple[HandCard, ...]:
    """The cards of the seat whose view it is, with their hints if `hints_shown`."""
    cards = game.arrange(view, settings)
    return tuple(
        _hand_card(game, match, view, card, players, hints_shown=hints_shown) for card in cards
    )


def _hand_card(
    game: AnyPresenter, match: Match, view: Any, card: Any, players: Players, *, hints_shown: bool
) -> HandCard:
    action, name = play_action(card), game.card_label(card, view)
    if not hints_shown:
        return HandCard(card, action, name)
    if refusal := match.refusal(view.seat, action):
        why_not = game.why_not(refusal, view, players)
        return HandCard(card, action, name, why_not, unavailable=True)
    hint = game.hint(card, view)
    return HandCard(card, action, hint.label, hint.description, hint)
