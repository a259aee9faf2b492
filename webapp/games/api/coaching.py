"""Puts the coach's advice into words, for "what would you play?" and for game reviews."""

from collections.abc import Collection, Sequence
from itertools import chain
from typing import Any, ClassVar, Generic

from rules_engine.coach import NO_REASON, Advice, AnyCoach, Coach
from rules_engine.game import AnyGame, V, card_played
from webapp.games.api.said import Said, by_place, joined, public
from webapp.web.i18n import gettext


class Coaching(Generic[V]):
    """Words for a coach. This base class only points at a move; a game adds its reasons."""

    coach: ClassVar[AnyCoach] = Coach()
    public_reasons: ClassVar[Collection[str]] = ()
    """The reasons that reveal nothing of the hand. Only these are said on a loudspeaker."""
    competitive: ClassVar[Collection[str]] = ()
    """The reasons about points or winning, which a table with no scores is not given."""

    def suggest(self, rules: AnyGame, view: V) -> str:
        """The action to suggest. It runs in the background, outside the request."""
        advice = self.coach.suggest(rules, view)
        return advice.action if advice else ""

    def advice(
        self, rules: AnyGame, view: V, action: str, hand: Sequence[Any], *, scored: bool
    ) -> Said:
        """That suggestion and its reason, in words. `hand` is in the order shown."""
        advice = self.explain(rules, view, action)
        proposal, reason = (
            self.proposal(action, rules),
            self.why(advice, rules, view, scored=scored),
        )
        card = card_played(action, hand)
        aloud = gettext("I would choose %(card)s.", card=by_place(card, hand)) if card else proposal
        public_reasons = advice.why in self.public_reasons and (
            scored or advice.why not in self.competitive
        )
        return joined(Said(proposal, aloud), public(reason) if public_reasons else Said(reason))

    def explain(self, rules: AnyGame, view: V, action: str) -> Advice:
        rivals = [other for other in view.actions if other != action]
        return self.coach.explain(rules, view, action, rivals)

    def why(self, advice: Advice, rules: AnyGame, view: V, *, scored: bool) -> str:
        """The advice's reason, or else the next best that suits the table."""
        others = self.coach.reasons(rules, view, advice.action)
        suitable = (a for a in chain([advice], others) if scored or a.why not in self.competitive)
        return self.reason(next(suitable, Advice(advice.action, NO_REASON)), rules, view)

    def proposal(self, action: str, rules: Any) -> str:
        """Word the suggested action, as in "I would play Leaf 7"."""
        return gettext("I would choose the move that is marked.")

    def reason(self, advice: Advice, rules: Any, view: V) -> str:
        """Word the reason. It follows either the proposal or a description of the move played."""
        return ""


AnyCoaching = Coaching[Any]
