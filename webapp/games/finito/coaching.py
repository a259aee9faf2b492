"""The Finito coach's words."""

from rules_engine.coach import Advice
from rules_engine.finito.coach import FinitoCoach, MoveReason
from rules_engine.finito.rules import Finito
from rules_engine.finito.state import View
from webapp.games.api.coaching import Coaching
from webapp.games.finito.names import COLOURS, card_name, pictures_name
from webapp.web.i18n import gettext, ngettext


class FinitoCoaching(Coaching[View]):
    coach = FinitoCoach()
    # These speak of what a card would take from the table, and name none of its pictures.
    public_reasons = (
        MoveReason.DRAW_FIRST,
        MoveReason.NOTHING_MATCHES,
        MoveReason.ONLY_MATCH,
        MoveReason.TAKES_LEAD,
        MoveReason.CATCHES_UP,
        MoveReason.ADDS_POINTS,
        MoveReason.MOST_CARDS,
        MoveReason.MOST_HEARTS,
        MoveReason.MOST_POINTS,
        MoveReason.TAKES,
        MoveReason.REACHES_GOAL,
        MoveReason.LEAVES_HEARTS,
        MoveReason.GATHERS,
    )
    competitive = (
        MoveReason.TAKES_LEAD,
        MoveReason.CATCHES_UP,
        MoveReason.ADDS_POINTS,
        MoveReason.MOST_POINTS,
    )

    def proposal(self, action: str, rules: Finito) -> str:
        if card := rules.card_played_by.get(action):
            return gettext("I would play this card: %(card)s.", card=card_name(card))
        return gettext("I would draw a card.")

    def reason(self, advice: Advice, rules: Finito, view: View) -> str:
        match advice.why:
            case MoveReason.DRAW_FIRST:
                return gettext("Every turn starts that way.")
            case MoveReason.NOTHING_MATCHES:
                return gettext("None of your cards takes anything this time, so any will do.")
            case MoveReason.REACHES_GOAL:
                return gettext("With this card, we reach our goal!")
            case MoveReason.LEAVES_HEARTS:
                return ngettext(
                    "It helps the next player, who can take %(num)d heart with %(card)s.",
                    "It helps the next player, who can take %(num)d hearts with %(card)s.",
                    advice.amount,
                    card=pictures_name(advice.cards[0]),
                )
            case MoveReason.GATHERS:
                return ngettext(
                    "It takes %(num)d heart for the team.",
                    "It takes %(num)d hearts for the team.",
                    advice.amount,
                )
            case MoveReason.ONLY_MATCH:
                return gettext("It is your only card that takes something.")
            case MoveReason.TAKES_LEAD:
                return gettext(
                    "With this card, you have the most hearts in %(colour)s.",
                    colour=COLOURS[advice.cards[0].colour],
                )
            case MoveReason.CATCHES_UP:
                return gettext(
                    "With this card, you share the lead for hearts in %(colour)s.",
                    colour=COLOURS[advice.cards[0].colour],
                )
            case MoveReason.ADDS_POINTS:
                return ngettext(
                    "It takes %(num)d point in %(colour)s, where nobody has more hearts than you.",
                    "It takes %(num)d points in %(colour)s, where nobody has more hearts than you.",
                    advice.amount,
                    colour=COLOURS[advice.cards[0].colour],
                )
            case MoveReason.MOST_CARDS:
                return gettext("It takes the most cards: %(count)d.", count=advice.amount)
            case MoveReason.MOST_HEARTS:
                return gettext("It takes the most hearts: %(count)d.", count=advice.amount)
            case MoveReason.MOST_POINTS:
                return gettext("It takes the most points: %(count)d.", count=advice.amount)
            case MoveReason.TAKES:
                return ngettext("It takes %(num)d card.", "It takes %(num)d cards.", advice.amount)
        return ""
