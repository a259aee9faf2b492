"""Summarises a SQLite file's contents, and compares two files, for previewing a restore."""

import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from webapp.storage.sqlite_files import Stamp, connect, find_damage, stamp

# Two computers give the same ids to different rows, so the date of creation is part of each key.
_NAMED = (
    "SELECT id, name FROM classes",
    "SELECT id || ' ' || created_at, name FROM learners JOIN pupils ON learner_id = id",
    "SELECT id || ' ' || created_at, name FROM teachers",
)


class Contents(NamedTuple):
    classes: Mapping[str, str]
    """Names by key, as are the next two."""
    pupils: Mapping[str, str]
    accounts: Mapping[str, str]
    games: Mapping[str, float]
    """When each was last played."""
    answers: int


class Difference(NamedTuple):
    classes: list[str]
    pupils: list[str]
    accounts: list[str]
    games: int
    """How many games the other file lacks, or has at another move."""
    answers: int


def read_contents(file: Path) -> Contents:
    with connect(file, "ro") as data:
        classes, pupils, accounts = (dict(data.execute(query)) for query in _NAMED)
        games = dict(data.execute("SELECT id, played_at FROM tables"))
        # A backup made before an upgrade has an older schema.
        has_evidence = data.execute("PRAGMA table_info(evidence)").fetchall()
        (answers,) = (
            data.execute("SELECT count(*) FROM evidence").fetchone() if has_evidence else [0]
        )
    return Contents(classes, pupils, accounts, games, answers)


def is_intact(file: Path) -> bool:
    """Whether the file passes an integrity check. Reads it all; cached until the file changes."""
    with suppress(OSError, sqlite3.Error):
        return _is_intact(file, stamp(file))
    return False


@lru_cache
def _is_intact(file: Path, _stamp: Stamp) -> bool:
    return not find_damage(file, "ro") and bool(read_contents(file))


def difference(one: Contents, other: Contents) -> Difference:
    """What `one` holds and `other` lacks."""

    def missing(names: Mapping[str, str], others: Mapping[str, str]) -> list[str]:
        return sorted(names[key] for key in names.keys() - others.keys())

    return Difference(
        missing(one.classes, other.classes),
        missing(one.pupils, other.pupils),
        missing(one.accounts, other.accounts),
        len(one.games.items() - other.games.items()),
        max(one.answers - other.answers, 0),
    )
