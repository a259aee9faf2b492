"""Builds pupils' display names: the first name, plus enough of the family name to be unique."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Sequence
from itertools import chain, count
from typing import NamedTuple

from webapp.spreadsheets import folded

__all__ = ["FullName", "ShortName", "name_apart", "ordinary_capitals", "short_names"]

PARTICLES = (
    "abou|ait|al|ben|bin|bint|d|da|das|de|del|della|den|der|des|di|do|dos|du|el|ibn|la|las|le|les"
    "|los|mac|mc|ould|saint|sainte|san|st|ten|ter|van|vander|von|zu"
)
_SHORT = re.compile(
    rf"(?P<first>.+?)(?: (?P<start>(?:(?:{PARTICLES}) )*[^. ]+)\.)?(?: (?P<number>\d{{1,4}}))?",
    re.IGNORECASE,
)


class FullName(NamedTuple):
    """A name as a file gives it. The family name, which may be empty, is never to be stored."""

    first: str
    family: str = ""


class ShortName(NamedTuple):
    """The parts of a name such as "Léa Ma." or "Léa 2", normalised for comparison."""

    first: str
    start: str
    number: str

    @classmethod
    def of(cls, name: str) -> "ShortName":
        parts = _SHORT.fullmatch(" ".join(name.split()))
        if not parts:
            return cls("", "", "")
        return cls(folded(parts["first"]), _letters(parts["start"] or ""), parts["number"] or "")


def ordinary_capitals(name: str) -> str:
    """Title-case a name typed all in one case. A mixed-case name is kept as typed."""
    # Python keeps the dot of a Turkish İ as an accent on the i.
    return name.title().replace("i\u0307", "i") if name.isupper() or name.islower() else name


def short_names(pupils: Sequence[FullName], existing: Iterable[str] = ()) -> tuple[str, ...]:
    """Name each pupil, in order, so that no two are alike.

    Those who share a first name, with each other or with an `existing` name such as "Léa M.",
    get the start of their family name. Where that is not enough they are numbered: "Léa 2".
    """
    families: defaultdict[str, list[str]] = defaultdict(list)
    for pupil in pupils:
        families[folded(pupil.first)].append(_letters(pupil.family))
    lengths = {first: _unique_prefix_length(names) for first, names in families.items()}
    for known in map(ShortName.of, existing):
        lengths[known.first] = max(lengths.get(known.first, 0), len(known.start))
    names = []
    seen: Counter[str] = Counter()
    for pupil in pupils:
        start = _start(ordinary_capitals(pupil.family), lengths[folded(pupil.first)])
        name = f"{pupil.first} {start}." if start else pupil.first
        seen[folded(name)] += 1
        names.append(name if seen[folded(name)] == 1 else f"{name} {seen[folded(name)]}")
    return tuple(names)


def name_apart(pupil: FullName, taken: Container[str]) -> str:
    """A unique name for another child with this first name. `taken` holds `folded` names."""
    family = ordinary_capitals(pupil.family)
    starts = [start for length in (1, 2, 3) if (start := _start(family, length))]
    stem = f"{pupil.first} {starts[0]}." if starts else pupil.first
    names = chain(
        (f"{pupil.first} {start}." for start in starts), (f"{stem} {n}" for n in count(2))
    )
    return next(name for name in names if folded(name) not in taken)


def _letters(text: str) -> str:
    return folded(text).replace(" ", "")


def _unique_prefix_length(families: Sequence[str]) -> int:
    if len(families) == 1:
        return 0
    different, length = set(families), 1
    while len({family[:length] for family in different}) < len(different):
        length += 1
    return length


def _start(family: str, length: int) -> str:
    """The first letters of a family name, with the spaces and apostrophes between them."""
    end = 0
    while end < len(family) and len(_letters(family[:end])) < length:
        end += 1
    start = family[:end].replace(".", "").strip(" -'’")
    return start[:1].upper() + start[1:]
