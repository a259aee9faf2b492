"""Finito at a table: its button, previews and prompts."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from rules_engine.finito.bots import FinitoStrategy
from rules_engine.finito.cards import Card, Cards, Colour, hearts_on
from rules_engine.finito.deck import DECK_SIZES, STANDARD_DECK
from rules_engine.finito.rules import DRAW, Finito, cards_in_play
from rules_engine.finito.scoring import totals
from rules_engine.finito.state import COLOUR_COUNTS, GOALS, View
from rules_engine.game import Event, Json, Phase, Reason, Refusal, Size, play_action
from webapp.games.api.parts import Control, Hint, Line, TeamGoal
from webapp.games.api.pictures import Pictures, card_with, piece
from webapp.games.api.players import Players
from webapp.games.api.presenter import Presenter
from webapp.games.api.said import Said, joined, public
from webapp.games.finito import facts, names, telling
from webapp.games.finito.animation import FinitoAnimation
from webapp.games.finito.challenges import FinitoChallenger
from webapp.games.finito.coaching import FinitoCoaching
from webapp.games.finito.count import Count
from webapp.games.finito.deck_editor import FinitoDeckEditor
from webapp.games.finito.missions import MISSIONS
from webapp.games.finito.plans import GLOSSARY, PLANS
from webapp.games.finito.reporting import FinitoReporting
from webapp.games.finito.takes import Takes
from webapp.games.finito.teaching import FinitoTeaching
from webapp.web.i18n import gettext, lazy_gettext, listed, ngettext, sentences


class Stack(NamedTuple):
    """What a player has taken in one colour."""

    colour: Colour
    cards: Cards
    hearts: int
    leads: bool


class FinitoPresenter(Presenter[View]):
    rules = Finito
    strategy = FinitoStrategy()
    coaching = FinitoCoaching()
    animation = FinitoAnimation()
    standard_deck = STANDARD_DECK
    teaching = FinitoTeaching()
    plans = PLANS
    glossary = GLOSSARY
    reporting = FinitoReporting()
    challenger = FinitoChallenger()
    title = "Finito"
    tagline = lazy_gettext("Match the pictures and collect the hearts.")
    deck_editor = FinitoDeckEditor()
    companion = (Count(), Takes())
    missions = MISSIONS
    routine = frozenset({DRAW})
    sizes = MappingProxyType(
        {
            Size.SMALL: lazy_gettext("2 colours"),
            Size.MEDIUM: lazy_gettext("3 colours"),
            Size.WHOLE: lazy_gettext("5 colours"),
        }
    )
    exact_options = MappingProxyType(
        {
            "colours": (lazy_gettext("Number of colours"), COLOUR_COUNTS),
            "together": (lazy_gettext("Hearts to gather together"), GOALS),
        }
    )

    # For this game's templates.
    names = names
    totals = staticmethod(totals)

    def conflicts(self, options: Json, players: int) -> dict[str, str]:
        cards = cards_in_play(options)
        if len(cards) < DECK_SIZES[0]:
            too_few = gettext("This deck has too few cards in these colours. Choose a bigger game.")
            return {"game-size": too_few}
        if options.get("together", 0) > (hearts := hearts_on(cards)):
            too_far = ngettext(
                "These cards have only %(num)d heart. Choose a smaller goal, or other cards.",
                "These cards have only %(num)d hearts. Choose a smaller goal, or other cards.",
                hearts,
            )
            return {"together": too_far}
        return {}

    def real_set_up(self, rules: Finito) -> tuple[str, Pictures]:
        colours = list(Colour)[: rules.colours]
        named = listed(str(names.COLOURS[colour]) for colour in colours)
        words = gettext("Play with these colours: %(colours)s.", colours=named)
        return words, tuple(card_with(piece("colour", colour)) for colour in colours)

    def card_label(self, card: Card, view: View) -> str:
        return names.card_name(card)

    def hint(self, card: Card, view: View) -> Hint:
        taken = card.takes(view.table)
        if not taken:
            mark = gettext("takes nothing")
            return Hint(names.card_name(card, mark), mark, "cross")
        mark = gettext("takes %(count)d", count=len(taken))
        details = (
            gettext(
                "With the picture %(picture)s: %(cards)s.",
                picture=names.picture_name(picture),
                cards=names.value_names(cards),
            )
            for picture, cards in self.takings(card, view).items()
        )
        takes = ngettext("takes %(num)d card", "takes %(num)d cards", len(taken))
        shared = ((other, card.shared_pictures(other)[0]) for other in taken)
        matches = tuple(
            (other.id, card.pictures.index(one), other.pictures.index(one)) for other, one in shared
        )
        return Hint(names.card_name(card, takes), mark, "check", sentences(*details), matches)

    def sort_key(self, card: Card) -> tuple[int, ...]:
        return list(Colour).index(card.colour), card.number

    def takings(self, card: Card, view: View) -> dict[str, Cards]:
        """The table cards that this one would take, under the first picture that takes each."""
        found: dict[str, Cards] = {}
        for other in card.takes(view.table):
            picture = card.shared_pictures(other)[0]
            found[picture] = (*found.get(picture, ()), other)
        return found

    def winnings(self, view: View, seat: int, *, leads: bool) -> tuple[Stack, ...]:
        return tuple(
            Stack(
                tally.colour,
                tuple(card for card in view.taken[seat] if card.colour == tally.colour),
                tally.hearts[seat],
                leads and seat in tally.leaders,
            )
            for tally in view.tallies
        )

    def to_decide(self, view: View) -> Card | None:
        return view.hand[-1] if view.has_drawn and view.turn == view.seat else None

    def table_by_picture(self, view: View) -> tuple[tuple[str, int], ...]:
        """Each picture on the table and how many cards have it, the commonest first."""
        pictures = [picture for card in view.table for picture in card.pictures]
        counts = {picture: pictures.count(picture) for picture in pictures}
        return tuple(sorted(counts.items(), key=lambda one: (-one[1], names.picture_name(one[0]))))

    def hints_in_words(self, view: View, hand: Sequence[Card]) -> Said:
        def takes(card: Card, name: str) -> str:
            if count := len(card.takes(view.table)):
                return ngettext(
                    "The card %(card)s takes %(num)d card.",
                    "The card %(card)s takes %(num)d cards.",
                    count,
                    card=name,
                )
            return gettext("The card %(card)s takes nothing.", card=name)

        def at(place: int) -> str:
            return gettext("in place %(number)d", number=place)

        named = ((card, names.pictures_name(card), at(n)) for n, card in enumerate(hand, 1))
        return joined(*(Said(takes(card, name), takes(card, place)) for card, name, place in named))

    def goal(self, view: View) -> TeamGoal | None:
        if not view.together:
            return None
        # The last turn may take more hearts than were missing. A pile that runs out leaves no gap.
        total = view.hearts if view.phase is Phase.OVER else view.together
        text = ngettext(
            "Together: %(num)d heart of %(goal)d.",
            "Together: %(num)d hearts of %(goal)d.",
            view.hearts,
            goal=total,
        )
        return TeamGoal(view.hearts, total, "heart", text)

    def result(self, view: View, players: Players) -> str:
        if not (view.together and view.hearts):
            return super().result(view, players)
        return ngettext(
            "Well done! Together, we gathered %(num)d heart.",
            "Well done! Together, we gathered %(num)d hearts.",
            view.hearts,
        )

    def shown_hands(self, view: View, after_race: bool) -> Mapping[int, Sequence[Card]]:
        return {seat: hand for seat, hand in enumerate(view.open_hands) if seat != view.seat}

    def controls(self, view: View, *, hints_shown: bool) -> Sequence[Control]:
        if view.phase is Phase.OVER:
            return ()
        due = DRAW in view.actions
        return [
            Control(DRAW, gettext("Draw"), "draw", unavailable=hints_shown and not due, main=due)
        ]

    def tell(
        self, events: Sequence[Event], view: View, players: Players, *, log: bool
    ) -> Line | None:
        return telling.tell(events, players, log=log)

    def your_turn(self, view: View) -> str:
        if not view.has_drawn:
            return sentences(gettext("Your turn: draw a card."), self.near_end(view))
        return sentences(gettext("Play a card."), self.near_end(view))

    def near_end(self, view: View) -> str:
        # A team looks at its goal, and needs no countdown beside it.
        if not view.end_is_near or (view.together and view.pile_size):
            return ""
        # A small game's pile is short from the start.
        if view.pile_size and not any(view.taken):
            return ""
        if not view.pile_size:
            return gettext("Last turn!")
        return ngettext(
            "Nearly the end: %(num)d card left.",
            "Nearly the end: %(num)d cards left.",
            view.pile_size,
        )

    def summary(self, view: View, players: Players) -> str:
        if view.phase is Phase.OVER:
            return ""
        return sentences(
            goal.text if (goal := self.goal(view)) else "",
            facts.table(view, values=players.scored or bool(goal)),
            *players.holding(
                view.open_hands, lambda hand: ", ".join(map(names.pictures_name, hand))
            ),
            facts.pile(view),
            facts.most_hearts(view, players) if players.scored else "",
        )

    def leads(self, view: View, players: Players) -> str:
        colours = (telling.tell_lead(tally, players) for tally in view.tallies if tally.leaders)
        return sentences(*players.scores(view.scores), *colours)

    def layout(self, view: View) -> str:
        return facts.table(view, values=False)

    def arrivals(self, view: View, events: Sequence[Event]) -> str:
        return facts.arrivals(view, events)

    def why_not(self, refusal: Refusal, view: View, players: Players) -> str:
        if refusal.reason is Reason.DRAW_FIRST:
            return gettext("Draw a card first. Then you choose among three.")
        if refusal.reason is Reason.ALREADY_DRAWN:
            return gettext("You have already drawn this turn.")
        return super().why_not(refusal, view, players)

    def warning(self, action: str, view: View) -> Said | None:
        takers = [play_action(card) for card in view.hand if card.takes(view.table)]
        if action == DRAW or not takers or action in takers:
            return None
        warning = gettext(
            "This card takes nothing, and another of yours would. Press it again to play it anyway."
        )
        return public(warning)

    def count(self, view: View, players: Players) -> Sequence[str]:
        return [telling.tell_tally(tally, players) for tally in view.tallies]
