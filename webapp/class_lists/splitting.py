"""Splits a full name into first and family names, and flags uncertain splits."""

import re
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto

from webapp.class_lists.names import PARTICLES, FullName, ordinary_capitals
from webapp.class_lists.notes import RowNote
from webapp.class_lists.words import in_capitals, is_compound_part, is_particle, is_remark
from webapp.spreadsheets import folded

_INITIALS = re.compile(rf"(.+?) ((?:(?:{PARTICLES}) )*[^\s.]+\.|[^\W\d])", re.IGNORECASE)

Split = tuple[FullName, RowNote]


class NameOrder(Enum):
    """How to read a cell of several words, where capitals do not mark the family name."""

    FIRST_THEN_FAMILY = auto()
    FAMILY_THEN_FIRST = auto()
    FIRST_ONLY = auto()


def first_name(text: str) -> str:
    """The first of "Inès, Marie, Louise", with ordinary capitals."""
    return ordinary_capitals(text.partition(",")[0].strip(" ."))


def split_unambiguous(text: str) -> FullName | None:
    """Split an unambiguous name. Returns None if it can be read in several ways."""
    family, comma, first = text.partition(",")
    if comma and family.strip() and first_name(first):
        whole = _split_by_capitals(family.split())  # As in "ROY Inès, Marie".
        if whole and not is_particle(whole.first):
            return whole
        return FullName(first_name(first), family.strip())
    words = text.replace(",", " ").split()
    if len(words) == 1:
        return FullName(first_name(words[0]))
    if by_capitals := _split_by_capitals(words):
        return by_capitals
    if initials := _INITIALS.fullmatch(text):
        return FullName(first_name(initials[1]), initials[2].rstrip("."))
    return None


def split(text: str, order: NameOrder) -> Split:
    if plain := split_unambiguous(text):
        return plain, RowNote.PLAIN
    words = text.replace(",", " ").split()
    if order is NameOrder.FIRST_ONLY or len(words) < 2:
        return FullName(first_name(" ".join(words))), RowNote.PLAIN
    if order is NameOrder.FIRST_THEN_FAMILY:
        length = 2 if len(words) > 2 and all(map(is_compound_part, words[:2])) else 1
        first, family, middle = words[:length], words[length:], words[1:-1]
    else:
        compound = len(words) > 2 and is_compound_part(words[-2]) and not is_particle(words[-3])
        length = 2 if compound else 1
        first, family = words[-length:], words[:-length]
        middle = [word for word in words[:-1] if not is_particle(word)][1:]
    sure = all(map(is_particle, middle))
    name = FullName(first_name(" ".join(first)), " ".join(family))
    return name, RowNote.PLAIN if sure else RowNote.WHICH_WORDS


def split_among_first_names(texts: Sequence[str]) -> list[Split]:
    """Split among first names: "Marie Lou" is one, but not "Léa Martin" beside "Léa Moreau"."""
    starts = Counter(folded(text.split()[0]) for text in texts)
    found = []
    for text in texts:
        shared = starts[folded(text.split()[0])] > 1
        name, note = split(text, NameOrder.FIRST_THEN_FAMILY if shared else NameOrder.FIRST_ONLY)
        # Among first names, "Emma, Timide" is as likely as "Martin, Emma".
        found.append((name, RowNote.WHICH_WORDS if "," in text else note))
    return found


def doubt_about(name: FullName) -> RowNote:
    """Flag unusual first names of several words, as no list of known remarks is complete."""
    words, halves = name.first.split(), name.first.split("-")
    odd_half = any(
        is_remark(half) or (half.islower() and not is_compound_part(half)) for half in halves[1:]
    )
    unusual = len(halves) > 1 and not any(map(is_compound_part, halves))
    if odd_half or unusual or (len(words) > 1 and not all(map(is_compound_part, words))):
        return RowNote.SEVERAL_WORDS
    return RowNote.MAYBE_NO_PUPIL if is_remark(name.first) else RowNote.PLAIN


def _split_by_capitals(words: Sequence[str]) -> FullName | None:
    """A particle goes with the capitals after it, unless it is the first name: "Ben SMITH"."""
    family = [in_capitals(word) for word in words]
    for index in reversed(range(len(words) - 1)):
        if family[index + 1] and is_particle(words[index]) and family.count(False) > 1:
            family[index] = True
    if all(family) or not any(family):
        return None
    first = " ".join(word for word, is_family in zip(words, family, strict=True) if not is_family)
    rest = " ".join(word for word, is_family in zip(words, family, strict=True) if is_family)
    return FullName(first_name(first), rest.upper())
