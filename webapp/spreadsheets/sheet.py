"""`Sheet` and `Row`: normalised text from any file format, and the limits on its size."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from webapp.spreadsheets.errors import FileProblem, FileRefused

MOST_BYTES = 2 * 1024 * 1024
MOST_UNPACKED_BYTES = 20 * 1024 * 1024
MOST_ROWS = 5000
MOST_COLUMNS = 256
LONGEST_CELL = 500

# Control characters, soft hyphens, zero-width spaces and direction marks.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
_FORMULA_ESCAPE = re.compile(r"^'(?=[=+\-@])|^=\"(.*)\"$")


class Row(NamedTuple):
    number: int
    """1-based, as the spreadsheet or the text editor shows it."""
    cells: tuple[str, ...]
    wrapped: tuple[tuple[int, str], ...] = ()
    """The column and text of each multi-line cell. `cells` has the same text on one line."""

    def part(self, columns: range) -> "Row":
        """These columns, as a row of their own."""
        cells = self.cells[columns.start : columns.stop]
        while cells and not cells[-1]:
            cells = cells[:-1]
        wrapped = ((n - columns.start, text) for n, text in self.wrapped if n in columns)
        return Row(self.number, cells, tuple(wrapped))

    def as_typed(self, column: int) -> str:
        """`cell`, with its line breaks."""
        return dict(self.wrapped).get(column) or self.cell(column)

    def cell(self, column: int | None) -> str:
        """The text in a column; empty if the row is too short or there is no such column."""
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Sheet(NamedTuple):
    name: str
    """Empty for a text file."""
    rows: tuple[Row, ...]
    """Non-empty rows only."""


def make_sheet(name: str, rows: Iterable[tuple[int, Sequence[str]]]) -> Sheet:
    kept: list[Row] = []
    for number, raw in rows:
        if not any(raw):
            continue
        cells = [cell and _normalise(cell) for cell in raw[:MOST_COLUMNS]]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            kept.append(Row(number, tuple(cells), _wrapped(raw[: len(cells)])))
        if len(kept) > MOST_ROWS:
            raise FileRefused(FileProblem.TOO_MANY_ROWS)
    return Sheet(_normalise(name), tuple(kept))


def folded(text: str) -> str:
    """Lower-case words without accents or punctuation, to compare what people type."""
    plain = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe").replace("æ", "ae"))
    letters = "".join(letter for letter in plain if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", letters))


def _wrapped(cells: Sequence[str]) -> tuple[tuple[int, str], ...]:
    return tuple(
        (column, "\n".join(filter(None, map(_normalise, cell[:LONGEST_CELL].split("\n")))))
        for column, cell in enumerate(cells)
        if "\n" in cell
    )


def _normalise(cell: str) -> str:
    text = " ".join(_INVISIBLE.sub("", cell[:LONGEST_CELL]).split())
    # Strip the escaping that keeps a spreadsheet from treating text as a formula.
    return unicodedata.normalize("NFC", _FORMULA_ESCAPE.sub(r"\1", text))
