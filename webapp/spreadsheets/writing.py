"""Writes CSV that opens properly in Excel and is safe from formula injection."""

import csv
import io
import unicodedata
from collections.abc import Iterable

_FORMULA_SIGNS = ("=", "+", "-", "@")


def write_csv(rows: Iterable[Iterable[str | int]], separator: str = ";") -> bytes:
    """Encode as UTF-8 with a BOM, which Excel needs. French Excel expects the semicolon.

    Text that a spreadsheet would run gets an apostrophe in front, which `read_sheets` takes off.
    """
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(map(_escape_formula, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _escape_formula(cell: str | int) -> str | int:
    if isinstance(cell, int):
        return cell
    text = " ".join(cell.split())
    return "'" + text if unicodedata.normalize("NFKC", text).startswith(_FORMULA_SIGNS) else text
