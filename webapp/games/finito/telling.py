"""Finito's events and its final count, told."""

from collections.abc import Sequence

from rules_engine.finito import events
from rules_engine.finito.scoring import Tally
from rules_engine.finito.state import MOST_MISSES, Ending
from rules_engine.game import Event
from webapp.games.api.parts import Effect, Line
from webapp.games.api.players import Players
from webapp.games.finito.names import (
    COLOURS,
    a_card_of_value,
    card_name,
    pictures_name,
)
from webapp.web.i18n import gettext, listed, ngettext, sentences


def tell(happened: Sequence[Event], players: Players, *, log: bool) -> Line | None:
    first = happened[0]
    if isinstance(first, events.Drew):
        return _drew(first, players) if log or first.seat == players.you else None
    assert isinstance(first, events.Played)
    played = _played(first, players)
    new = [card for e in happened if isinstance(e, events.Refilled) for card in e.cards]
    refill = gettext("New on the table: %(cards)s.", cards=", ".join(map(pictures_name, new)))
    end = sentences(*(_ending(e.cause) for e in happened if isinstance(e, events.Ended)))
    taken = _taken(first, players) if first.taken else ""
    return Line(
        text=sentences(played, taken, refill if new and log else "", end),
        brief=sentences(_in_brief(first, players), end),
        spoken=sentences(_spoken(first, players), end),
        cards=(first.card,),
        seat=first.seat,
        effects=(Effect(end, "flag"),) if end else (),
    )


def _taken(event: events.Played, players: Players) -> str:
    cards = listed(map(a_card_of_value, event.taken))
    if event.seat == players.you:
        return gettext("You get %(cards)s.", cards=cards)
    return gettext("%(name)s gets %(cards)s.", name=players.name(event.seat), cards=cards)


def _drew(event: events.Drew, players: Players) -> Line:
    if event.seat != players.you:
        text = gettext("%(name)s draws a card.", name=players.name(event.seat))
    elif event.card:
        text = gettext("You draw: %(card)s.", card=card_name(event.card))
    else:
        text = gettext("You draw a card.")
    return Line(text, seat=event.seat)


def _played(event: events.Played, players: Players) -> str:
    card, count, name = pictures_name(event.card), len(event.taken), players.name(event.seat)
    if event.seat == players.you:
        if not count:
            return gettext(
                "You play %(card)s. It takes nothing and goes under the pile.", card=card
            )
        return ngettext(
            "You play %(card)s, and take %(num)d card.",
            "You play %(card)s, and take %(num)d cards.",
            count,
            card=card,
        )
    if not count:
        return gettext(
            "%(name)s plays %(card)s. It takes nothing and goes under the pile.",
            name=name,
            card=card,
        )
    return ngettext(
        "%(name)s plays %(card)s, and takes %(num)d card.",
        "%(name)s plays %(card)s, and takes %(num)d cards.",
        count,
        name=name,
        card=card,
    )


def _spoken(event: events.Played, players: Players) -> str:
    """A turn is heard dozens of times, so it leaves out what the player has just chosen."""
    if event.seat == players.you:
        return _in_brief(event, players)
    if event.taken:
        return _played(event, players)
    name, card = players.name(event.seat), pictures_name(event.card)
    return gettext("%(name)s plays %(card)s, and takes nothing.", name=name, card=card)


def _in_brief(event: events.Played, players: Players) -> str:
    name, count = players.name(event.seat), len(event.taken)
    if event.seat != players.you and count:
        return gettext("%(name)s plays %(card)s.", name=name, card=pictures_name(event.card))
    if event.seat != players.you:
        return gettext("%(name)s takes nothing.", name=name)
    if not count:
        return gettext("Your card takes nothing and goes under the pile.")
    return ngettext("You take %(num)d card.", "You take %(num)d cards.", count)


def _ending(cause: Ending) -> str:
    match cause:
        case Ending.GOAL_REACHED:
            return gettext("That is the last heart we needed!")
        case Ending.PILE_EMPTY:
            return gettext("The draw pile has run out.")
        case Ending.NO_MATCH_LEFT:
            return gettext("No card that is left can take anything.")
        case Ending.TOO_MANY_MISSES:
            return gettext("Nobody has taken a card for %(turns)d turns.", turns=MOST_MISSES)


def tell_tally(tally: Tally, players: Players) -> str:
    """One stage of the count: who has most hearts, who therefore scores, and the sum."""
    scores = (_scores(tally, seat, players) for seat in tally.leaders)
    return sentences(tell_lead(tally, players), *scores)


def tell_lead(tally: Tally, players: Players) -> str:
    colour = str(COLOURS[tally.colour]).capitalize()
    if not tally.leaders:
        return gettext("%(colour)s: nobody has a heart, so nobody scores.", colour=colour)
    first = tally.leaders[0]
    hearts = ngettext("%(num)d heart", "%(num)d hearts", tally.hearts[first])
    if len(tally.leaders) > 1:
        return gettext("%(colour)s: a tie, with %(hearts)s each.", colour=colour, hearts=hearts)
    if first == players.you:
        return gettext("%(colour)s: you lead, with %(hearts)s.", colour=colour, hearts=hearts)
    return gettext(
        "%(colour)s: %(name)s leads, with %(hearts)s.",
        colour=colour,
        name=players.name(first),
        hearts=hearts,
    )


def _scores(tally: Tally, seat: int, players: Players) -> str:
    numbers, points, name = tally.numbers[seat], tally.points[seat], players.name(seat)
    total = f"{' + '.join(map(str, numbers))} = {points}" if len(numbers) > 1 else str(points)
    if seat == players.you:
        return ngettext("You score %(sum)s point.", "You score %(sum)s points.", points, sum=total)
    return ngettext(
        "%(name)s scores %(sum)s point.",
        "%(name)s scores %(sum)s points.",
        points,
        name=name,
        sum=total,
    )
