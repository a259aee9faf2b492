"""Parses CSV, and typed or pasted text, detecting the separator."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from webapp.spreadsheets.errors import FileProblem, FileRefused
from webapp.spreadsheets.sheet import Sheet, make_sheet

_SEPARATORS = "\t;,|"  # The first wins a tie.
_DECLARED = re.compile(r'"?sep=(.)"?[;,\t]*', re.IGNORECASE)
_LINE_END = re.compile("\r*\n|[\r\v\f\x85\u2028\u2029]")
_DOCUMENT = re.compile(r"\s*(%PDF|\{\\rtf|<[?!a-zA-Z])")
_FENCE = re.compile(r"```\w*\s*")  # Around text that was copied from a chat.
_SAMPLE_LINES = 200
_MOST_LINES_IN_A_CELL = 20


def read_text(text: str, name: str = "") -> Sheet:
    if _DOCUMENT.match(text):
        raise FileRefused(FileProblem.NOT_A_SHEET)
    lines = ["" if _FENCE.fullmatch(line) else line for line in _LINE_END.split(text)]
    if declared := _DECLARED.fullmatch(lines[0].strip(" ")):
        separator, lines[0] = declared[1], ""
    if not declared or declared[1] not in _SEPARATORS:
        separator = _separator([line for line in lines if line.strip()][:_SAMPLE_LINES])
    try:
        return _unpacked(make_sheet(name, _rows(lines, separator)))
    except csv.Error:
        raise FileRefused(FileProblem.DAMAGED) from None


def _rows(lines: Sequence[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    index = 0
    while index < len(lines):
        line, length = lines[index], 1
        if '"' in line:
            cells, length = _quoted_row(lines[index : index + _MOST_LINES_IN_A_CELL], separator)
            yield index + 1, cells
        elif line:
            yield index + 1, line.split(separator)
        index += length


def _quoted_row(lines: Sequence[str], separator: str) -> tuple[list[str], int]:
    """The row that starts on the first line, and how many lines it takes."""
    ended = (line + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        # A stray quotation mark must not swallow the rows after it.
        return [cell.strip().strip('"') for cell in lines[0].split(separator)], 1


def _separator(lines: Sequence[str]) -> str:
    """The separator that cuts the most lines into the same number of cells."""

    def regularity(separator: str) -> int:
        widths = Counter(len(cells) for _, cells in _rows(lines, separator) if len(cells) > 1)
        return max(widths.values(), default=0) + widths.total()

    return max(_SEPARATORS, key=regularity)


def _unpacked(sheet: Sheet) -> Sheet:
    """Split the one column that a spreadsheet makes of a CSV file with the wrong separator."""
    if len(sheet.rows) < 2 or any(len(row.cells) > 1 for row in sheet.rows):
        return sheet
    lines = [row.cells[0] for row in sheet.rows]
    separator = _separator(lines[:_SAMPLE_LINES])
    cut = sum(separator in line for line in lines)
    if 2 * cut <= len(lines) or (separator == "," and cut < len(lines)):  # "Martin, Léa" is one.
        return sheet
    rows = ((row.number, _quoted_row(row.cells, separator)[0]) for row in sheet.rows)
    return make_sheet(sheet.name, rows)
