"""One-time tickets, which prove that whoever opened a link can write to the data folder.

A ticket is an empty file, so that a second launch never touches the running instance's database.
"""

import hashlib
import os
import secrets
import time
from pathlib import Path
from typing import Literal

Purpose = Literal["open", "password", "recover"]

LIFETIME = 10 * 60
_MOST_KEPT = 20
"""Up to this many tickets are kept even if expired, as the clock may be wrong."""


def issue_ticket(data: Path, purpose: Purpose) -> str:
    data.mkdir(mode=0o700, parents=True, exist_ok=True)
    for old in list(data.glob("*.ticket"))[_MOST_KEPT:]:
        if not _is_unexpired(old):
            old.unlink(missing_ok=True)
    ticket = secrets.token_urlsafe(16)
    (file := _file(data, purpose, ticket)).touch()
    os.utime(file, (time.time(), time.time()))  # A network drive has a clock of its own.
    return ticket


def is_valid(data: Path, purpose: Purpose, ticket: str) -> bool:
    return _is_unexpired(_file(data, purpose, ticket))


def use_up(data: Path, purpose: Purpose, ticket: str) -> None:
    _file(data, purpose, ticket).unlink(missing_ok=True)


def _file(data: Path, purpose: Purpose, ticket: str) -> Path:
    return data / f"{purpose}-{hashlib.sha256(ticket.encode()).hexdigest()[:32]}.ticket"


def _is_unexpired(file: Path) -> bool:
    try:
        return abs(time.time() - file.stat().st_mtime) < LIFETIME
    except FileNotFoundError:
        return False
