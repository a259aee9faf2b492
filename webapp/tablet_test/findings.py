"""Creates, finds and updates the stored tablet tests."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import delete, select, update

from webapp.classroom.pupils.codes import ALPHABET, LENGTH
from webapp.live.hub import changed
from webapp.storage.base import now
from webapp.storage.session import db, writing
from webapp.storage.tablet_tests import TabletTest
from webapp.storage.teachers import Teacher

LIFETIME = 12 * 3600
"""Results expire, as yesterday's pass says nothing about today's network."""


def current_test(teacher: Teacher) -> TabletTest | None:
    test = db().scalar(select(TabletTest).filter_by(teacher_id=teacher.id))
    return test if test and _is_fresh(test) else None


def new_test(teacher: Teacher) -> None:
    code = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
    with writing():
        replaced = (TabletTest.teacher_id == teacher.id) | (TabletTest.code == code)
        db().execute(delete(TabletTest).where(replaced))
        db().add(TabletTest(code=code, teacher_id=teacher.id))


def find_test(code: str) -> TabletTest | None:
    test = db().get(TabletTest, code.upper())
    return test if test and _is_fresh(test) else None


def channel(test: TabletTest) -> str:
    return f"tablet-test:{test.code}"


@contextmanager
def noting(test: TabletTest) -> Iterator[None]:
    """A `writing()` block that also bumps the test's version and notifies its watchers."""
    with writing():
        grown = update(TabletTest).filter_by(code=test.code).values(version=TabletTest.version + 1)
        db().execute(grown)
        changed(db(), channel(test))
        yield


def _is_fresh(test: TabletTest) -> bool:
    return abs(now() - test.started_at) < LIFETIME


def version_of_test(code: str) -> int | None:
    test = find_test(code)
    return test.version if test else None
