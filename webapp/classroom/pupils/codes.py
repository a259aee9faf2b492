"""The class code, and finding a class or a personal card by a typed code."""

import secrets
import unicodedata
from typing import Any, TypeVar

from flask import request
from sqlalchemy import select
from sqlalchemy.orm import Mapped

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


def give_new_code(room: Classroom) -> None:
    while True:
        code = random_code(LENGTH)
        if not db().scalar(select(Classroom.id).filter_by(code=code)):
            room.code, room.key = code, secrets.token_hex(10)
            return


def class_with_key(key: str | None) -> Classroom | None:
    return db().scalar(select(Classroom).filter_by(key=key)) if key else None


def find_by_code(model: type[T], column: Mapped[Any], length: int, typed: str) -> T | None:
    """Look a code up, ignoring case, spaces and dashes. Raises `TooManyGuesses`."""
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()
    if len(code) != length:
        return None
    noted = note_guess(
        [
            Limit(f"{column} device {visitor().device}", guesses=10, minutes=2),
            Limit(f"{column} address {request.remote_addr}", GUESSES_PER_ADDRESS, minutes=10),
        ]
    )
    if found := db().scalar(select(model).where(column == code)):
        forget(noted)
    return found
