"""Purges abandoned guest data and expired rows. Class data stays until its teacher deletes it."""

from typing import Any

from sqlalchemy import ColumnElement, select, union
from sqlalchemy.orm import InstrumentedAttribute, aliased

from webapp.storage.base import now
from webapp.storage.batches import delete_in_batches
from webapp.storage.classes import Classroom, Pupil
from webapp.storage.days_of_use import DaysOfUse, date_of, date_today
from webapp.storage.people import Learner
from webapp.storage.session import db, release_connection, wipe_deleted
from webapp.storage.tables import CardList, Seat, Table
from webapp.storage.teachers import FailedAttempt, SignIn, TeacherInvitation

GUEST_GAMES_KEPT = 90
"""In days of use, as are the next two."""
GUESTS_KEPT = 400
"""No shorter than the session cookie, which is a guest's only credential."""
EXPIRED_KEPT = 20
"""A grace period: a wrong clock can make a sign-in or an invitation seem expired."""

_LONGEST_WINDOW = 3600
_BATCH = 20


def purge(days: DaysOfUse) -> None:
    """Delete what has expired. Safe while serving, and in several processes at once."""
    hosted = aliased(Learner)
    their_guests = select(hosted.id).where(hosted.host_id.in_(select(Pupil.id)))
    in_a_class = union(select(Pupil.id), their_guests, select(Classroom.learner_id))
    of_pupils = Table.seats.any(Seat.learner_id.in_(in_a_class))
    _delete(Table.id, _unchanged(days, Table.played_at, GUEST_GAMES_KEPT) & ~of_pupils)
    guest = Learner.id.not_in(in_a_class)
    _delete(Learner.id, _unchanged(days, Learner.active_at, GUESTS_KEPT) & guest)
    for model in (SignIn, TeacherInvitation):
        _delete(
            model.digest,
            _unchanged(days, model.until, EXPIRED_KEPT, model.until < now()),
        )
    _delete(FailedAttempt.id, ~FailedAttempt.until.between(now(), now() + 2 * _LONGEST_WINDOW))
    _delete(CardList.digest, CardList.digest.not_in(select(Table.card_list)))
    wipe_deleted()


def _unchanged(
    days: DaysOfUse, timestamp: InstrumentedAttribute[float], kept: int, *only: ColumnElement[bool]
) -> ColumnElement[bool]:
    """Match the rows whose `timestamp` has stayed the same for `kept` days of use.

    Its date serves only as a label, so it does not matter whether the clock was right.
    """
    date = date_of(timestamp)
    found = db().scalars(select(date).where(date != date_today(), *only).distinct())
    ages = days.ages(f"{timestamp.table.name}.{timestamp.key}", map(str, found))
    return date.in_([int(label) for label, age in ages.items() if age >= kept])


def _delete(key: InstrumentedAttribute[Any], abandoned: ColumnElement[bool]) -> None:
    delete_in_batches(key, abandoned, _BATCH)
    release_connection()
