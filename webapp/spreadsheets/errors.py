"""Reasons for refusing a file, with messages for both pages and the terminal."""

from collections.abc import Callable
from enum import Enum

__all__ = ["N_", "FileProblem", "FileRefused"]


def N_(message: str) -> str:  # noqa: N802 - the name that marks a message for the catalogues
    return message


class FileProblem(Enum):
    EMPTY = N_("This file is empty.")
    TOO_BIG = N_("This file is larger than 2 MB. Keep only the rows that you need, and try again.")
    TOO_BIG_UNPACKED = N_(
        "This file is larger than 20 MB once unpacked. "
        "Copy the cells that you need into a new file, and try again."
    )
    TOO_MANY_ROWS = N_(
        "This file has more than 5,000 rows. Keep only the rows that you need, and try again."
    )
    HUGE_SHEET = N_(
        "A sheet in this file is far too large. "
        "Copy the cells that you need into a new file, and try again."
    )
    BUSY = N_("Other files are being read. Try again in a minute, or save this one as CSV.")
    LOCKED = N_("This file is protected by a password. Save a copy without one, and try again.")
    DAMAGED = N_("This file is damaged. Open it in your spreadsheet, and save it again as CSV.")
    NOT_A_SHEET = N_("This kind of file cannot be read. Use a CSV, text, xlsx, xls or ods file.")
    NO_TEXT = N_(
        "No text was found in this file. "
        "Open it in your spreadsheet, and save it again as “CSV UTF-8”."
    )
    GARBLED = N_(
        "No text was found in this file, or its encoding has garbled the letters. "
        "Paste the names, or save the file as “CSV UTF-8”."
    )
    NO_NAMES = N_(
        "No first names were found. Put one pupil on each line, or head a column “First name”."
    )


class FileRefused(Exception):
    """A file cannot be used. This never holds any of the file's contents, so it may be logged."""

    def __init__(self, problem: FileProblem) -> None:
        super().__init__(problem.name)
        self.problem = problem

    def words(self, translate: Callable[[str], str]) -> str:
        """Say what is wrong and what to do. `translate` is the page's or the terminal's gettext."""
        return translate(self.problem.value)
