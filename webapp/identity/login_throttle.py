"""Rate limits on wrong codes and passwords, counted in the database so all processes share them."""

import hmac
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from flask import current_app
from sqlalchemy import delete, func, select

from webapp.storage.base import now
from webapp.storage.session import advisory_lock, db, writing
from webapp.storage.teachers import FailedAttempt
from webapp.web.i18n import ngettext


class Limit(NamedTuple):
    counter: str
    """What the guesses count against, such as a device or an account."""
    guesses: int
    minutes: int


class TooManyGuesses(Exception):
    def __init__(self, seconds: float) -> None:
        super().__init__(seconds)
        self.minutes = max(ceil(seconds / 60), 1)

    @property
    def words(self) -> str:
        return ngettext(
            "Too many tries. The next one is possible in %(num)d minute.",
            "Too many tries. The next one is possible in %(num)d minutes.",
            self.minutes,
        )


def note_guess(limits: Sequence[Limit]) -> list[int]:
    """Count a guess before checking it, so that concurrent guesses cannot exceed the limit.

    Raises `TooManyGuesses`. A blocked guess is not counted, so a device at its own limit cannot use
    up the one it shares with the class. Call `forget` on a guess that was right.
    """
    with writing():
        advisory_lock("guesses")
        for limit in limits:
            # A guess dated by a clock that was ahead would otherwise count until that date.
            latest = now() + 60 * (limit.minutes + 1)
            counted = select(func.count(), func.min(FailedAttempt.until)).where(
                FailedAttempt.counter == _digest(limit.counter),
                FailedAttempt.until > now(),
                FailedAttempt.until < latest,
            )
            count, first_end = db().execute(counted).one()
            if count >= limit.guesses:
                raise TooManyGuesses(first_end - now())
        db().execute(delete(FailedAttempt).where(FailedAttempt.until <= now()))
        rows = [
            FailedAttempt(counter=_digest(one.counter), until=now() + 60 * one.minutes)
            for one in limits
        ]
        db().add_all(rows)
    return [row.id for row in rows]


def forget(noted: Sequence[int]) -> None:
    with writing():
        db().execute(delete(FailedAttempt).where(FailedAttempt.id.in_(noted)))


def _digest(counter: str) -> str:
    return hmac.new(str(current_app.secret_key).encode(), counter.encode(), "sha256").hexdigest()
