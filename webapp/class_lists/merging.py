"""Importing again: who is new, and who is already in the class."""

from collections.abc import Sequence
from typing import NamedTuple

from webapp.class_lists.names import ShortName

__all__ = ["AmbiguousMatch", "Merge", "merge_names"]


class AmbiguousMatch(NamedTuple):
    """The class has a "Léa", and the list now has "Léa Ma." and "Léa Mo.": which one is she?"""

    name: str
    candidates: tuple[str, ...]


class Merge(NamedTuple):
    added: tuple[str, ...]
    """The pupils to create, in the list's order."""
    known: dict[str, str]
    """Each name of the list that seems to be in the class, and what it is there."""
    doubts: tuple[AmbiguousMatch, ...]
    """To ask the teacher. Their candidates are all among `added`."""


def merge_names(existing: Sequence[str], names: Sequence[str]) -> Merge:
    """Work out what an import adds to a class. Nobody is ever removed.

    `names` comes from `ClassList.names(existing)`. Letter case and accents do not count.
    """
    new = {ShortName.of(name): name for name in names}
    known = {same: name for name in existing if (same := new.pop(ShortName.of(name), None))}
    unmatched, doubts = [name for name in existing if name not in known.values()], []
    # The most precise names choose first, so that "Léa" does not take the place of "Léa M.".
    for name in sorted(unmatched, key=lambda name: -len(ShortName.of(name).start)):
        short = ShortName.of(name)
        candidates = tuple(text for other, text in new.items() if _may_be_one(short, other))
        if len(candidates) > 1:
            doubts.append(AmbiguousMatch(name, candidates))
        elif candidates:
            known[new.pop(ShortName.of(candidates[0]))] = name
    return Merge(tuple(new.values()), known, tuple(doubts))


def _may_be_one(one: ShortName, other: ShortName) -> bool:
    starts_agree = one.start.startswith(other.start) or other.start.startswith(one.start)
    return one.first == other.first and starts_agree
