"""Cocofors events, told."""

from collections.abc import Callable, Sequence
from typing import TypeGuard

from rules_engine.cocofors import events
from rules_engine.cocofors.cards import Card, Character
from rules_engine.game import Event
from webapp.games.api.parts import Effect, Line
from webapp.games.api.players import Players
from webapp.games.cocofors.names import card_names, full_name, full_names, worked_sum
from webapp.web.i18n import gettext, listed, ngettext, sentences

Powers = Callable[[Card], tuple[Character, ...]]
"""A card's characters that have an effect at this table."""


def tell(happened: Sequence[Event], players: Players, powers: Powers, *, log: bool) -> Line | None:
    first = happened[0]
    # Hearing that somebody tapped would do the noticing for those who have not yet.
    quiet = isinstance(first, events.Tapped) and not first.racing and first.seat != players.you
    if quiet and not log:
        return None
    told = [(event, _sentence(event, happened, players, powers)) for event in happened]
    text = sentences(*(text for _event, text in told))
    essentials = (text for event, text in told if not _is_detail(event, players))
    # The board shows these for a while only, so they are kept out of the log.
    shown = [
        gettext("Shown cards: %(cards)s", cards=full_names(event.cards, powers))
        for event in happened
        if _lies_on_the_table(event, players)
    ]
    return Line(
        text=text,
        brief=sentences(*essentials, *shown),
        cards=tuple(e.card for e in happened if isinstance(e, events.Played)),
        seat=next((e.seat for e in happened if hasattr(e, "seat")), None),
        spoken=sentences(text, *shown),
        effects=tuple(
            Effect(
                "" if _lies_on_the_table(event, players) else words,
                icon,
                getattr(event, "seat", None),
            )
            for event, words in told
            if (icon := _effect_icon(event, players))
        ),
        new_deal=isinstance(first, events.Dealt),
    )


def _lies_on_the_table(event: Event, players: Players) -> TypeGuard[events.HandShown]:
    """Another player's shown hand, for which the bubble needs no words."""
    return isinstance(event, events.HandShown) and bool(event.cards) and event.seat != players.you


def _effect_icon(event: Event, players: Players) -> str:
    """Empty for an event that the cards on the table already make plain."""
    match event:
        case events.HandShown():
            return "eye"
        case events.RoundWon():
            return "flag"
        case events.Tapped(seat) if seat == players.you:
            return "tap"
        case events.Drew(seat, forced=True) | events.FoundNothing(seat) if seat == players.you:
            return "draw"
        case events.PlaysAgain(seat) if seat == players.you:
            return "again"
    return ""


def _is_detail(event: Event, players: Players) -> bool:
    if isinstance(event, events.Drew):
        return event.forced and event.seat != players.you
    return isinstance(event, events.Reshuffled | events.PlaysAgain)


def _sentence(event: Event, happened: Sequence[Event], players: Players, powers: Powers) -> str:
    match event:
        case events.Dealt(number):
            return gettext("Round %(number)d begins.", number=number)
        case events.Reshuffled():
            return gettext("The played cards are shuffled into a new draw pile.")
        case events.Reversed():
            return gettext("Play turns the other way.")
        case events.Drew(seat, forced=True) if seat != players.you:
            return _others_draw(event, happened, players)
        case events.RoundWon():
            return _round_won(event, players)
        case events.GoalReached():
            return gettext("That is the last card we needed!")
        case events.DrewHand(_, ()):
            return ""
    seat = getattr(event, "seat")  # noqa: B009 - all the other events have one
    return _by_you(event, powers) if seat == players.you else _by_other(event, players.name(seat))


def _others_draw(event: Event, happened: Sequence[Event], players: Players) -> str:
    """One sentence for all whom a seated character makes draw, told with the first of them."""
    draws = [e for e in happened if isinstance(e, events.Drew) and e.seat != players.you]
    if event is not draws[0]:
        return ""
    names = listed(players.name(draw.seat) for draw in draws)
    if len(draws) == 1:
        return gettext("%(name)s must draw a card.", name=names)
    return gettext("%(names)s must each draw a card.", names=names)


def _by_you(event: Event, powers: Powers) -> str:
    match event:
        case events.Played(_, card, _, characters):
            return gettext("You play %(card)s.", card=full_name(card, characters))
        case events.Drew(_, None):
            return gettext("You draw a card.")
        case events.Drew(_, card, forced=True) if card:
            return gettext("You must draw: you get %(card)s.", card=full_name(card, powers(card)))
        case events.Drew(_, card) if card:
            return gettext("You draw %(card)s.", card=full_name(card, powers(card)))
        case events.DrewHand(_, cards):
            return gettext("You get new cards: %(cards)s.", cards=card_names(cards))
        case events.FoundNothing():
            return gettext("There is no card left for you to draw.")
        case events.Kept():
            return gettext("You keep the card.")
        case events.PlaysAgain():
            return gettext("You play again.")
        case events.Tapped():
            return gettext("You tap. Well spotted!")
        case events.HandShown(racing=True):
            return gettext("You were last, so the others see your cards.")
        case events.HandShown():
            return gettext("You missed the hat, so the others see your cards.")
    raise TypeError(event)


def _by_other(event: Event, name: str) -> str:
    match event:
        case events.Played(_, card, _, characters):
            return gettext("%(name)s plays %(card)s.", name=name, card=full_name(card, characters))
        case events.Drew(_, card, face_up=True) if card:
            return gettext("%(name)s draws %(card)s.", name=name, card=full_name(card, ()))
        case events.DrewHand(_, cards):
            return gettext(
                "%(name)s gets new cards: %(cards)s.", name=name, cards=card_names(cards)
            )
        case events.Drew():
            return gettext("%(name)s draws a card.", name=name)
        case events.FoundNothing():
            return gettext("%(name)s finds no card left to draw.", name=name)
        case events.Kept():
            return gettext("%(name)s keeps the card.", name=name)
        case events.PlaysAgain():
            return gettext("%(name)s plays again.", name=name)
        case events.Tapped():
            return gettext("%(name)s taps.", name=name)
        case events.HandShown(racing=True):
            return gettext("%(name)s was last, and shows their cards.", name=name)
        case events.HandShown():
            return gettext("%(name)s missed the hat, and shows their cards.", name=name)
    raise TypeError(event)


def _round_won(event: events.RoundWon, players: Players) -> str:
    name, yours = players.name(event.seat), event.seat == players.you
    if not players.scored and yours:
        return gettext("You have played all your cards!")
    if not players.scored:
        return gettext("%(name)s has played all their cards.", name=name)
    if yours:
        won = gettext("You have no cards left: you win the round!")
    else:
        won = gettext("%(name)s has no cards left, and wins the round.", name=name)
    total = worked_sum(event.cards, event.points)
    return sentences(won, ngettext("%(sum)s point.", "%(sum)s points.", event.points, sum=total))
