"""Read a class list: pasted names, or the file that the school already has.

The file is read once and never kept. Where it is ambiguous, the `Ambiguity` holds the outcome of
every answer, so a preview page needs nothing but short names in its form:

    found = read_class_list(upload.read(MOST_BYTES + 1))    # may raise FileRefused
    for choice in found.choices if isinstance(found, Ambiguity) else [found]:
        rows = choice.account(existing)                     # all that may be shown or stored
"""

import operator
from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from webapp.class_lists.accounting import flagged, left_out_lines, pupils_lines
from webapp.class_lists.layouts import Layout, NamedRow, layouts
from webapp.class_lists.names import FullName, ShortName, name_apart, short_names
from webapp.class_lists.notes import ListLine, RowNote
from webapp.spreadsheets import FileProblem, FileRefused, folded, read_sheets
from webapp.spreadsheets.encodings import garbled_rows, has_lost_letters
from webapp.spreadsheets.reading import Offload
from webapp.spreadsheets.sheet import Sheet

__all__ = ["Ambiguity", "AmbiguityKind", "ClassList", "DisplayedLine", "read_class_list"]

_FEWEST_ON_A_BARE_SHEET = 3


class DisplayedLine(NamedTuple):
    """A `ListLine` that is safe to display: it holds no full family name."""

    number: int
    note: RowNote
    other: int
    name: str
    """Empty if there is none. On a merged row, what another child would be called."""
    apart: str = ""
    """The name to use if the class already has a different child with this name."""


@dataclass(frozen=True)
class ClassList:
    """One class, in the file's order."""

    label: str
    """The class's name in the file, or its sheet's where there are several. It may be empty."""
    _lines: tuple[ListLine, ...] = field(repr=False)
    unread_sheets: tuple[str, ...] = ()

    @property
    def _pupils(self) -> tuple[FullName, ...]:
        return tuple(line.name for line in self._lines if line.kept and line.name)

    def account(self, existing: Sequence[str] = ()) -> list[DisplayedLine]:
        """The pupils in order, then the sheet's remaining rows, except those of other classes."""
        names = self.names(existing)
        taken, kept, lines = set(map(folded, [*existing, *names])), iter(names), []
        firsts = {ShortName.of(one).first for one in existing}
        for number, note, pupil, other in self._lines:
            if pupil is None:
                lines.append(DisplayedLine(number, note, other, ""))
            elif note is RowNote.REPEAT:
                lines.append(DisplayedLine(number, note, other, name_apart(pupil, taken)))
            else:
                apart = name_apart(pupil, taken) if folded(pupil.first) in firsts else ""
                lines.append(DisplayedLine(number, note, other, next(kept), apart))
        return lines

    def names(self, existing: Sequence[str] = ()) -> tuple[str, ...]:
        """The names to keep. Pass the class's `existing` names when importing into it again."""
        return short_names(self._pupils, existing)


class AmbiguityKind(StrEnum):
    CLASS = "class"
    """Which class? Show each choice's label."""
    COLUMN = "column"
    """Which of these are the first names? Show the start of each choice's names."""


@dataclass(frozen=True)
class Ambiguity:
    """The file can be read in several ways. Each choice is final: no second question follows."""

    ask: AmbiguityKind
    choices: tuple[ClassList, ...]

    def together(self) -> ClassList:
        """Every class of an `AmbiguityKind.CLASS` as one, for a teacher who has two year groups."""
        pupils = [line for choice in self.choices for line in choice._lines if line.name]
        others = {line: None for choice in self.choices for line in choice._lines if not line.name}
        return ClassList("", (*pupils, *others), self.choices[0].unread_sheets)


def read_class_list(source: bytes | str, offload: Offload = operator.call) -> ClassList | Ambiguity:
    """Read a file's bytes or pasted text. Raises `FileRefused`, whose `words` say why."""
    try:
        everything = read_sheets(source, offload)
    except FileRefused as refused:
        if refused.problem is FileProblem.NO_TEXT:  # Unlike a deck, a list can be pasted instead.
            raise FileRefused(FileProblem.GARBLED) from None
        raise
    return offload(lambda: _lists_in(everything))


def _lists_in(everything: Sequence[Sheet]) -> ClassList | Ambiguity:
    sheets = [(sheet, found) for sheet in everything if (found := layouts(sheet))]
    # Beside a real list, a sheet with only a line or two of text is treated as notes.
    lists = [
        (sheet, found)
        for sheet, found in sheets
        if found[0].headings or len(found[0].entries) >= _FEWEST_ON_A_BARE_SHEET
    ] or sheets
    choices: dict[Hashable, ClassList] = {}
    read = [sheet for sheet, _ in lists]
    unread = tuple(sheet.name for sheet in everything if sheet not in read)
    for sheet, found in lists:
        garbled = garbled_rows(sheet.rows)
        for layout in found:
            left_out = [flagged(line, garbled) for line in left_out_lines(sheet.rows, layout)]
            for label, entries in _classes(layout, sheet.name if len(lists) > 1 else ""):
                pupils = [flagged(line, garbled) for line in pupils_lines(entries, layout)]
                choice = ClassList(label, (*pupils, *left_out), unread)
                # Readings that differ only in family names would look the same to the teacher.
                key = (label, choice.names()) if len(found) > 1 else choice._pupils
                choices.setdefault(key, choice)
    if not choices:
        rows = [row for sheet in everything for row in sheet.rows]
        unreadable = garbled_rows(rows) or any(map(has_lost_letters, rows))
        raise FileRefused(FileProblem.GARBLED if unreadable else FileProblem.NO_NAMES)
    if len(choices) == 1:
        return next(iter(choices.values()))
    ask = AmbiguityKind.COLUMN if any(len(found) > 1 for _, found in lists) else AmbiguityKind.CLASS
    return Ambiguity(ask, tuple(choices.values()))


def _classes(layout: Layout, sheet_name: str) -> list[tuple[str, list[NamedRow]]]:
    labels: dict[str, str] = {}
    pupils: defaultdict[str, list[NamedRow]] = defaultdict(list)
    groups = [entry.group for entry in layout.entries if entry.group]
    # A merged cell applies to the rows below. Among filled cells, a blank is "no class yet".
    runs_down = len(set(groups)) in (1, len(groups))
    label = groups[0] if groups else sheet_name
    for entry in layout.entries:
        label = entry.group or (label if runs_down else "")
        key = folded(label).replace(" ", "")
        labels.setdefault(key, label)
        pupils[key].append(entry)
    return [(labels[key], pupils[key]) for key in labels]
