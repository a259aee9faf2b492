"""Reads xlsx, xls and ods workbooks in a subprocess, one at a time."""

import json
import subprocess
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from typing import TypeVar

from webapp.spreadsheets import workbook_process
from webapp.spreadsheets.errors import FileProblem, FileRefused
from webapp.spreadsheets.sheet import MOST_UNPACKED_BYTES, Sheet, make_sheet

T = TypeVar("T")

MOST_WAITING = 8
LONGEST_WAIT = 10
"""Seconds. With the reading itself, this stays under a proxy's 30-second timeout."""
_MOST_SECONDS = 15
_PROBLEMS = {
    workbook_process.LOCKED: FileProblem.LOCKED,
    workbook_process.HUGE: FileProblem.HUGE_SHEET,
}

_places, _turn = threading.Semaphore(1 + MOST_WAITING), threading.Semaphore(1)


def read_workbook(data: bytes) -> list[Sheet]:
    """Read one workbook at a time, as each can take hundreds of MB. Hold no database connection."""
    with ExitStack() as held:
        for needed, timeout in ((_places, 0), (_turn, LONGEST_WAIT)):
            if not needed.acquire(timeout=timeout):
                raise FileRefused(FileProblem.BUSY)
            held.callback(needed.release)
        return _read(data)


def _read(data: bytes) -> list[Sheet]:
    command = [sys.executable, "-P", workbook_process.__file__]
    try:
        done = subprocess.run(
            command, input=data, capture_output=True, timeout=_MOST_SECONDS, check=False
        )
    except subprocess.TimeoutExpired:
        raise FileRefused(FileProblem.HUGE_SHEET) from None
    if b"memory allocation" in done.stderr or len(done.stdout) > MOST_UNPACKED_BYTES:
        raise FileRefused(FileProblem.HUGE_SHEET)
    if done.returncode:
        raise FileRefused(_PROBLEMS.get(done.returncode, FileProblem.DAMAGED))
    return [make_sheet(name, _with_pauses(rows)) for name, rows in json.loads(done.stdout)]


def _with_pauses(rows: Iterable[T]) -> Iterator[T]:
    for number, row in enumerate(rows, 1):
        if number % 100 == 0:
            time.sleep(0.001)  # Yields to other requests.
        yield row
