"""Why not, and what would work."""

from collections.abc import Sequence

from rules_engine.cocofors.cards import CHIFUMI, Card
from rules_engine.cocofors.state import Slap, View
from rules_engine.game import Reason, Refusal
from webapp.games.api.said import Said, by_place, joined, public
from webapp.games.cocofors.names import SYMBOLS, card_names, the_card
from webapp.web.i18n import gettext, listed


def why_not(refusal: Refusal, view: View) -> str:
    """Empty for the reasons that every game shares."""
    match refusal.reason:
        case Reason.TOO_LOW:
            number, top_number = (card.number for card in refusal.cards)
            return gettext("%(number)d is smaller than %(top)d.", number=number, top=top_number)
        case Reason.WRONG_SYMBOL:
            return gettext("That card does not go on %(top)s.", top=the_card(view.top))
        case Reason.MUST_PLAY:
            return gettext("You have a card that can be played, so you cannot draw.")
        case Reason.PLAY_OR_KEEP:
            card = the_card(refusal.cards[0])
            return gettext("You drew %(card)s. Play that card, or keep it.", card=card)
        case Reason.NOTHING_TO_KEEP:
            return gettext("Keep is for when you have just drawn a card that can be played.")
        case Reason.NOTHING_TO_TAP if view.slap is Slap.RACE:
            return gettext("There is no race for you just now. Nothing is lost.")
        case Reason.NOTHING_TO_TAP:
            return gettext("No need to tap just now. Nothing is lost.")
        case Reason.TAP_FIRST:
            return gettext("There is a hat! Play goes on once the race is over.")
        case Reason.ROUND_OVER:
            return gettext("This round is over.")
        case Reason.ROUND_NOT_OVER:
            return gettext("This round is not over yet.")
    return ""


def explained(reason: Said, refusal: Refusal, view: View, hand: Sequence[Card]) -> Said:
    """The reason, and what would work."""
    match refusal.reason:
        case Reason.TOO_LOW | Reason.WRONG_SYMBOL:
            aloud = gettext("That card does not go on %(top)s.", top=the_card(view.top))
            return joined(Said(reason.text, aloud), public(what_goes_on(view.top, view.highest)))
        case Reason.MUST_PLAY:
            playable = [card for card in hand if card in refusal.cards]
            return joined(public(reason.text), you_can_play(card_names(playable), playable, hand))
        case Reason.PLAY_OR_KEEP:
            place = by_place(refusal.cards[0], hand)
            return Said(reason.text, gettext("The one that you drew is %(card)s.", card=place))
    return reason


def you_can_play(named: str, cards: Sequence[Card], hand: Sequence[Card]) -> Said:
    places = listed(by_place(card, hand) for card in cards)
    return Said(*(gettext("You can play: %(cards)s.", cards=words) for words in (named, places)))


def what_goes_on(top: Card, highest: int) -> str:
    other = SYMBOLS[CHIFUMI[top.symbol]]
    if top.number == highest:
        return gettext("You need a %(other)s card, or a diamond.", other=other)
    return gettext(
        "You need a %(symbol)s card above %(number)d, a %(other)s card, or a diamond.",
        symbol=SYMBOLS[top.symbol],
        number=top.number,
        other=other,
    )
