"""What lies on a Finito table, for whoever does not see it drawn."""

from collections.abc import Sequence

from rules_engine.finito.events import Refilled
from rules_engine.finito.state import View
from rules_engine.game import Event
from webapp.games.api.players import Players
from webapp.games.finito.names import COLOURS, card_name, pictures_name
from webapp.web.i18n import gettext, listed, ngettext, sentences


def table(view: View, *, values: bool) -> str:
    if values:
        cards = sentences(*(f"{_capitalised(card_name(card))}." for card in view.table))[:-1]
    else:
        cards = ", ".join(map(pictures_name, view.table))
    return gettext("On the table: %(pictures)s.", pictures=cards)


def pile(view: View) -> str:
    return ngettext("%(num)d card to draw.", "%(num)d cards to draw.", view.pile_size)


def arrivals(view: View, events: Sequence[Event]) -> str:
    """Only the cards that are still there: the others no longer bear on the turn."""
    dealt = {card for event in events if isinstance(event, Refilled) for card in event.cards}
    new = ", ".join(pictures_name(card) for card in view.table if card in dealt)
    return gettext("New: %(cards)s.", cards=new) if new else ""


def most_hearts(view: View, players: Players) -> str:
    def told(seat: int) -> str:
        colours = listed(str(COLOURS[t.colour]) for t in view.tallies if seat in t.leaders)
        if colours and seat == players.you:
            return gettext("You have the most hearts in %(colours)s.", colours=colours)
        return colours and gettext(
            "%(name)s has the most hearts in %(colours)s.", name=players.name(seat), colours=colours
        )

    return sentences(*map(told, range(len(view.taken))))


def _capitalised(words: str) -> str:
    return words[0].upper() + words[1:]
