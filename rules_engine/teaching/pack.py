"""The shuffled deck from which every step, in a lesson or a drill, takes its cards."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from rules_engine.chance import Chance
from rules_engine.few_choices import FEW
from rules_engine.teaching.tasks import Unfit

C = TypeVar("C")


def _any(_card: object) -> bool:
    return True


class Pack(Generic[C]):
    def __init__(
        self, deck: Iterable[C], chance: Chance, few: bool = False, trap: str = ""
    ) -> None:
        """With `few`, the hand is `FEW` cards at most, so which of them show tells nothing."""
        self.chance = chance
        self._few = few
        self.trap = trap
        """The mistaken idea that the step must offer, if any. Heeding it saves shuffles."""
        self._left = list(chance.shuffled(deck))

    def maybe(self, wanted: Callable[[C], object]) -> list[C]:
        """Take one such card if there is one: for near misses, which a step can do without."""
        for place, card in enumerate(self._left):
            if wanted(card):
                return [self._left.pop(place)]
        return []

    def one(self, wanted: Callable[[C], object] = _any) -> C:
        for card in self.maybe(wanted):
            return card
        raise Unfit

    def some(self, count: int, wanted: Callable[[C], object] = _any) -> list[C]:
        return [self.one(wanted) for _ in range(count)]

    def at_most(self, count: int) -> list[C]:
        taken, self._left = self._left[:count], self._left[count:]
        return taken

    def room_for(self, count: int, beside: int = 0) -> int:
        """Return how many of `count` cards fit in the learner's hand, `beside` some others."""
        return min(count, FEW - beside) if self._few else count

    def one_in(self, times: int) -> bool:
        return self.chance.below(times) == 0
