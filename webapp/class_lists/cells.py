"""Extracts the name from one cell of a class list, dropping numbering, remarks and titles."""

import re
from typing import NamedTuple

from webapp.class_lists.headings import heading
from webapp.class_lists.notes import RowNote, most_serious_note
from webapp.class_lists.words import (
    in_capitals,
    is_compound_part,
    is_honorific,
    is_particle,
    is_remark,
    is_title,
)
from webapp.spreadsheets import Row, folded

LONGEST_NAME = 60

_NUMBERING = re.compile(r"^(?:\d{1,3}\s*[-.)/:–°]*|[-–—*•·>]+)\s*")
_PICTOGRAMS = re.compile("[\u200d\u2190-\u2bff\ufe0f\U0001f000-\U0001faff]")
_ANNOTATION = re.compile(r"\s*(?:\(.*?\)|\[.*?\]|<.*?>|\S+@\S+|\b\d+[-/.]\d+[-/.]\d+\b)")
_BREAK = re.compile(r"(\s[-–—:]\s|\s[-–]|-\s|\n)")
_ENDING = re.compile(r"(?: \d{1,2}|[\s,;*]+)$")
_NOT_IN_A_NAME = re.compile(r"[\d_:;=+@#$%&*/\\|<>{}\[\]!?\"«»°]")


class RawName(NamedTuple):
    """A full or partial name, as written in a row."""

    row: Row
    text: str
    note: RowNote


def name_in(row: Row, column: int) -> RawName | None:
    """The name in a cell, or None if the cell is not a name."""
    if not (cell := row.as_typed(column)):
        return None
    plain = _NUMBERING.sub("", _PICTOGRAMS.sub(" ", cell).strip())
    bare = _ANNOTATION.sub("", plain).strip()
    text, broken = _before_a_break(bare)
    if is_title(text) and not _may_be_a_family_name(text) and not is_honorific(text.split()[0]):
        return None
    text, cut = _before_a_remark(_trimmed(text))
    text, titled = _without_honorific(text)
    if not _is_name_like(text) or (is_title(text) and not _may_be_a_family_name(text)):
        return None
    note = most_serious_note(
        RowNote.MAYBE_NO_PUPIL if titled or is_title(text) else RowNote.PLAIN,
        RowNote.CUT if cut else broken,
        RowNote.ASIDE if bare != plain else RowNote.PLAIN,
    )
    return RawName(row, text, note)


def family_name_in(row: Row, column: int) -> str:
    """Read a family name. In a dedicated column, any word is accepted."""
    text = _trimmed(_ANNOTATION.sub("", _NUMBERING.sub("", row.cell(column))))
    return text if _is_name_like(text) and not heading(text) else ""


def _trimmed(text: str) -> str:
    return _ENDING.sub("", " ".join(text.split())).strip(" '’\"“”")


def _is_name_like(text: str) -> bool:
    return len(text) <= LONGEST_NAME and not _NOT_IN_A_NAME.search(text) and bool(folded(text))


def _before_a_break(cell: str) -> tuple[str, RowNote]:
    """Cut at a dash or a line break, except in "ROUX - BLANC Jules" or "Jean - Baptiste"."""
    text, *rest = (" ".join(part.split()) for part in _BREAK.split(cell))
    note = RowNote.PLAIN
    for mark, more in zip(rest[::2], rest[1::2], strict=True):
        if not (text and more):
            text += more
            continue
        before, after = text.split()[-1], more.split()[0]
        family_so_far = all(in_capitals(word) or is_particle(word) for word in text.split())
        joint = "-" if mark else " "
        if is_remark(more) or (not after[0].isupper() and not is_compound_part(after)):
            return text, RowNote.ASIDE
        if in_capitals(before) and in_capitals(after):
            text += joint + more
            note = RowNote.WHICH_WORDS if text.isupper() else note
        elif family_so_far or (not mark and more.isupper() and " " not in text):
            text += " " + more
        elif is_compound_part(before) and is_compound_part(after):
            text += joint + more
        else:
            return text, RowNote.CUT
    return text, note


def _before_a_remark(text: str) -> tuple[str, bool]:
    """After a first name, a word in lower case or one of the usual remarks starts a remark."""
    words = list(re.finditer(r"[^\s,]+", text))
    for index, word in enumerate(words[1:], 1):
        earlier = [one[0] for one in words[:index] if not is_particle(one[0])]
        named = any(one[0].isupper() and not one.isupper() for one in earlier)
        lower = word[0].islower() and not (is_particle(word[0]) or is_compound_part(word[0]))
        usual = is_remark(word[0]) and (named or text.isupper() or text.islower())
        if usual or (named and lower and not re.fullmatch(r"\w\.?", word[0])):
            return text[: word.start()].rstrip(" ,"), True
    return text, False


def _without_honorific(text: str) -> tuple[str, bool]:
    """Strip an honorific. "Mlle PETIT Nina" may be a pupil; "Mme PETIT" is not."""
    first, *others = text.split() or [""]
    if not others or not is_honorific(first) or _may_be_a_family_name(text):
        return text, False
    whole = len([word for word in others if not is_particle(word)]) > 1
    return " ".join(others) if whole and folded(first) not in ("mme", "madame", "mrs") else "", True


def _may_be_a_family_name(text: str) -> bool:
    """Whether a title word is in capitals beside a possible first name: "MOYENNE Nina"."""
    others = [word for word in text.split() if not in_capitals(word) and not is_particle(word)]
    titles = [word for word in text.split() if is_title(word)]
    return (
        len(others) == len(titles) == 1
        and in_capitals(titles[0])
        and others[0].istitle()
        and len(others[0]) > 1
        and not re.fullmatch(r"MM?E|MRS?\.?|MLLE", titles[0])
    )
