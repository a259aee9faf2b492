"""Matches a re-imported list against the class: who is new, and who is already there."""

from collections.abc import Sequence
from typing import NamedTuple

from webapp.class_lists.names import ShortName

__all__ = ["AmbiguousMatch", "Merge", "merge_names"]


class AmbiguousMatch(NamedTuple):
    """An existing name with several matches: "Léa", when the list has "Léa Ma." and "Léa Mo."."""

    name: str
    candidates: tuple[str, ...]


class Merge(NamedTuple):
    added: tuple[str, ...]
    """The pupils to create, in the list's order."""
    known: dict[str, str]
    """Maps each listed name that matches an existing pupil to that pupil's current name."""
    doubts: tuple[AmbiguousMatch, ...]
    """Matches for the teacher to resolve. Their candidates are all in `added`."""


def merge_names(existing: Sequence[str], names: Sequence[str]) -> Merge:
    """Work out what an import adds to a class. Nobody is ever removed.

    `names` comes from `ClassList.names(existing)`. Letter case and accents do not count.
    """
    new = {ShortName.of(name): name for name in names}
    known = {same: name for name in existing if (same := new.pop(ShortName.of(name), None))}
    unmatched, doubts = [name for name in existing if name not in known.values()], []
    # Match the most specific names first, so that "Léa" does not take the place of "Léa M.".
    for name in sorted(unmatched, key=lambda name: -len(ShortName.of(name).start)):
        short = ShortName.of(name)
        candidates = tuple(text for other, text in new.items() if _may_match(short, other))
        if len(candidates) > 1:
            doubts.append(AmbiguousMatch(name, candidates))
        elif candidates:
            known[new.pop(ShortName.of(candidates[0]))] = name
    return Merge(tuple(new.values()), known, tuple(doubts))


def _may_match(one: ShortName, other: ShortName) -> bool:
    starts_agree = one.start.startswith(other.start) or other.start.startswith(one.start)
    return one.first == other.first and starts_agree
