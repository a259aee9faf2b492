"""Reads CSV, text and workbook files, and writes CSV."""

from webapp.spreadsheets.errors import N_, FileProblem, FileRefused
from webapp.spreadsheets.reading import read_sheets
from webapp.spreadsheets.sheet import MOST_BYTES, Row, Sheet, folded
from webapp.spreadsheets.writing import write_csv

__all__ = [
    "MOST_BYTES",
    "N_",
    "FileProblem",
    "FileRefused",
    "Row",
    "Sheet",
    "folded",
    "read_sheets",
    "write_csv",
]
