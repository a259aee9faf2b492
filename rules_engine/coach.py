"""A coach for any game: a suggested action, and a reason that is true of the position."""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from rules_engine.chance import Chance
from rules_engine.game import PLAYING, V
from rules_engine.search import G
from rules_engine.strategy import AnyStrategy, Difficulty, Strategy

NO_REASON = "no-reason"


class Advice(NamedTuple):
    """An action and a reason for it. Each game's reasons say what `cards` and `amount` hold."""

    action: str
    why: str
    cards: tuple[Any, ...] = ()
    amount: int = 0


class Coach(Generic[G, V]):
    """Suggests moves from one seat's view. This base class suits any game but gives no reasons."""

    strategy: AnyStrategy = Strategy()
    level = Difficulty.STRONG
    praised_reasons: ClassVar[Sequence[str]] = ()
    """The reasons that a review praises, best first."""

    def reasons(self, rules: G, view: V, action: str) -> Iterator[Advice]:
        """Yield the reasons in favour of a legal action, strongest first."""
        yield from ()

    def suggest(self, rules: G, view: V) -> Advice | None:
        """Return what to do now, always the same for one view; None if there is nothing to do."""
        if not view.actions:
            return None
        owed = [action for action in view.actions if action in rules.interjections]
        if owed or view.phase is not PLAYING:
            return self.explain(rules, view, (owed or view.actions)[0])
        action = self.move(rules, view)
        rivals = [other for other in view.actions if other != action]
        return self.explain(rules, view, action, rivals)

    def move(self, rules: G, view: V) -> str:
        """Return the turn's move that the coach would make."""
        return self.strategy.move(rules, view, self.level, Chance("coach"))

    def explain(self, rules: G, view: V, action: str, rivals: Sequence[str] = ()) -> Advice:
        """Return a reason for an action, preferring one that some of its `rivals` lack."""
        reasons = list(self.reasons(rules, view, action))
        theirs = [{advice.why for advice in self.reasons(rules, view, rival)} for rival in rivals]
        telling = [advice for advice in reasons if any(advice.why not in whys for whys in theirs)]
        return next(iter(telling or reasons), Advice(action, NO_REASON))


AnyCoach = Coach[Any, Any]
