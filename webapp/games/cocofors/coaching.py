"""The Cocofors coach's words."""

from rules_engine.coach import Advice
from rules_engine.cocofors.cards import CHIFUMI, Card, PlayRule
from rules_engine.cocofors.coach import CocoforsCoach, MoveReason
from rules_engine.cocofors.rules import DEAL, DRAW, KEEP, TAP, Cocofors
from rules_engine.cocofors.state import View
from webapp.games.api.coaching import Coaching
from webapp.games.cocofors.names import SYMBOLS, card_name
from webapp.web.i18n import gettext, ngettext


class CocoforsCoaching(Coaching[View]):
    coach = CocoforsCoach()
    public_reasons = (
        MoveReason.HAT_PLAYED,
        MoveReason.ROUND_OVER,
        MoveReason.NOTHING_FITS,
        MoveReason.LAST_CARD,
        MoveReason.DRAWN_FITS,
        MoveReason.ONLY_CARD,
        MoveReason.BIGGEST_NUMBER,
        MoveReason.REACHES_GOAL,
        MoveReason.LEAVES_A_MOVE,
    )
    competitive = (MoveReason.LAST_CARD, MoveReason.BIGGEST_NUMBER)

    def proposal(self, action: str, rules: Cocofors) -> str:
        if card := rules.card_played_by.get(action):
            return gettext("I would play %(card)s.", card=card_name(card))
        return {
            DRAW: gettext("I would draw a card."),
            KEEP: gettext("I would keep the card."),
            TAP: gettext("I would tap first."),
            DEAL: gettext("I would start the next round."),
        }[action]

    def reason(self, advice: Advice, rules: Cocofors, view: View) -> str:
        match advice.why:
            case MoveReason.HAT_PLAYED:
                return gettext("Somebody has played a hat. Tapping keeps your cards hidden.")
            case MoveReason.ROUND_OVER:
                return gettext("This round is over.")
            case MoveReason.NOTHING_FITS:
                return gettext("None of your cards goes on %(top)s.", top=card_name(view.top))
        card = rules.card_played_by.get(advice.action)
        return _for_card(advice, card, view) if card else ""


def _for_card(advice: Advice, card: Card, view: View) -> str:
    match advice.why:
        case MoveReason.REACHES_GOAL:
            return gettext("With this card, we reach our goal!")
        case MoveReason.LEAVES_A_MOVE:
            return gettext(
                "It helps the next player, who can put %(card)s on it.",
                card=card_name(min(advice.cards, key=lambda other: other.diamond)),
            )
        case MoveReason.LAST_CARD:
            return gettext("It is your last card, so you win the round!")
        case MoveReason.DRAWN_FITS:
            return gettext("The card you drew fits. Playing it leaves you one card fewer.")
        case MoveReason.ONLY_CARD:
            return gettext("It is your only card that goes on %(top)s.", top=card_name(view.top))
        case MoveReason.PLAYS_AGAIN:
            return gettext(
                "With the glasses you play again, and %(card)s can go next.",
                card=card_name(min(advice.cards, key=lambda other: other.diamond)),
            )
        case MoveReason.OTHERS_DRAW:
            return gettext("Its character is sitting, so all the others draw a card.")
        case MoveReason.KEEPS_DIAMOND:
            return ngettext(
                "That way, you keep your diamond for when you are stuck.",
                "That way, you keep your diamonds for when you are stuck.",
                len(advice.cards),
            )
        case MoveReason.COMMONEST_SYMBOL:
            return gettext(
                "You have %(count)d %(symbol)s cards. Play those first, and keep a mix of symbols.",
                count=advice.amount,
                symbol=SYMBOLS[card.symbol],
            )
        case MoveReason.ANSWER_READY:
            return gettext(
                "If a %(symbol)s card comes next, you have %(card)s to go on it.",
                symbol=SYMBOLS[CHIFUMI[card.symbol]],
                card=card_name(advice.cards[0]),
            )
        case MoveReason.KEEPS_HIGHER:
            return gettext(
                "That way, you keep %(card)s, which is higher and easier to play.",
                card=card_name(max(advice.cards, key=lambda other: other.number)),
            )
        case MoveReason.BIGGEST_NUMBER:
            return gettext(
                "It is the biggest number you can play. "
                "If you lose the round, small cards give fewer points away."
            )
    return _how_it_fits(card, view.top)


def _how_it_fits(card: Card, top: Card) -> str:
    match card.rule_onto(top):
        case PlayRule.HIGHER:
            return gettext("It is higher than %(top)s.", top=card_name(top))
        case PlayRule.CHIFUMI:
            return gettext("It goes on %(top)s by chifumi.", top=card_name(top))
    return gettext("Its diamond lets it go on any card.")
