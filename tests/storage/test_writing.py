"""Nothing changes outside `writing()`, however it is attempted."""

import pytest
from sqlalchemy import delete, insert, select

from webapp.classroom.period.pausing import end_pause
from webapp.storage.classes import Classroom
from webapp.storage.people import Learner
from webapp.storage.session import TransactionMisuse, advisory_lock, db, release_connection, writing


def rename():
    db().scalar(select(Learner)).name = "Stray"


def rename_before_a_transaction():
    rename()
    with writing():
        pass


def wait_inside_a_transaction():
    with writing():
        rename()
        release_connection()


def change_a_class_unannounced():
    with writing():
        end_pause(Classroom())


@pytest.mark.parametrize(
    "misuse",
    [
        rename,
        rename_before_a_transaction,
        wait_inside_a_transaction,
        change_a_class_unannounced,
        lambda: (rename(), db().commit()),
        lambda: db().add(Learner()),
        lambda: db().execute(delete(Learner)),
        lambda: db().connection().execute(insert(Learner)),
        lambda: advisory_lock("name"),
    ],
)
def test_a_misuse_is_refused_and_changes_nothing(app, misuse):
    with app.app_context(), writing():
        db().add(Learner(name="Léa"))
    with pytest.raises(TransactionMisuse), app.app_context():
        misuse()
    with app.app_context():
        assert db().scalars(select(Learner.name)).all() == ["Léa"]
