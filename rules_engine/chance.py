"""A seeded random generator that gives the same results on every Python version."""

import hashlib
import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """A random generator seeded from its labels, such as `Chance(seed, "deal", 2)`.

    Stored games depend on these results. In the `random` module only `random()` is guaranteed never
    to change, so everything here is built on it.
    """

    __slots__ = ("fraction",)

    def __init__(self, *labels: int | str) -> None:
        digest = hashlib.sha256("/".join(map(str, labels)).encode()).digest()
        self.fraction = random.Random(int.from_bytes(digest, "big")).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self.fraction() * len(items))]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        result = list(items)
        fraction = self.fraction
        for last in range(len(result) - 1, 0, -1):
            other = int(fraction() * (last + 1))
            result[last], result[other] = result[other], result[last]
        return tuple(result)
