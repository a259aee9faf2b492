"""The class code, and finding a class by it."""

import secrets
import unicodedata
from collections.abc import Callable
from typing import TypeVar

from flask import request
from sqlalchemy import select

from webapp.identity.login_throttle import Limit, forget, note_guess
from webapp.identity.visitors import visitor
from webapp.storage.classes import Classroom
from webapp.storage.session import db

T = TypeVar("T")

ALPHABET = "ACEFHKMNPRTWXY3479"
"""No two of these characters look alike, in upper or lower case."""
LENGTH = 6
GUESSES_PER_ADDRESS = 3000
"""In ten minutes: five typos from each pupil of a school of 600, among 34 million codes."""


def random_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def tidy_code(typed: str) -> str:
    """Normalise a typed code, ignoring case, spaces and dashes."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()


def give_new_code(room: Classroom) -> None:
    while True:
        code = random_code(LENGTH)
        if not db().scalar(select(Classroom.id).filter_by(code=code)):
            room.code, room.key = code, secrets.token_hex(10)
            return


def class_with_key(key: str | None) -> Classroom | None:
    return db().scalar(select(Classroom).filter_by(key=key)) if key else None


def class_with_code(typed: str) -> Classroom | None:
    """Raises `TooManyGuesses`."""
    if len(code := tidy_code(typed)) != LENGTH:
        return None
    return count_guess("code", lambda: db().scalar(select(Classroom).filter_by(code=code)))


def count_guess(kind: str, find: Callable[[], T | None]) -> T | None:
    """Look a typed code up, within the limits on wrong ones. Raises `TooManyGuesses`."""
    noted = note_guess(
        [
            Limit(f"{kind} device {visitor().device}", guesses=10, minutes=2),
            Limit(f"{kind} address {request.remote_addr}", GUESSES_PER_ADDRESS, minutes=10),
        ]
    )
    if found := find():
        forget(noted)
    return found
