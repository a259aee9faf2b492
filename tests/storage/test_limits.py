"""What is purged, and how much one visitor can store."""

import sqlite3
import time
from contextlib import closing
from datetime import timedelta

import pytest
import time_machine

from tests.storage.stored import count, everything, location_of, wait_until
from tests.support.classes import Class, sign_up
from tests.support.client import Visitor, next_action
from tests.support.learning import do_lesson
from webapp.identity import storage_quota
from webapp.storage.days_of_use import DaysOfUse, updating_days
from webapp.storage.people import Learner
from webapp.storage.purging import purge
from webapp.storage.tables import Table


def days_later(days):
    return time_machine.travel(time.time() + timedelta(days=days).total_seconds())


def purged(app, days, numbers):
    """Cartable is used on each of these days from now. Returns the tables that still have rows."""
    for number in numbers:
        with days_later(number):
            days.count_today()
            if number in (numbers[0], numbers[-1]):
                with app.app_context():
                    purge(days)
    return {name for name, rows in everything(app).items() if rows}


def test_a_guests_game_goes_after_90_days_of_use_and_the_guest_after_400(app, visitor):
    days = DaysOfUse()
    do_lesson(visitor, "cocofors-higher", steps=1)
    table = visitor.start("cocofors").url
    purged(app, days, range(1, 91))
    with days_later(90):
        visitor.press(next_action(visitor.page))
    purged(app, days, range(91, 181))
    assert visitor.get(table).status == 200
    assert not purged(app, days, [181]) & {"tables", "seats", "entries", "card_lists"}
    assert visitor.get(table).status == 404
    assert {"learners", "runs"} <= purged(app, days, range(182, 491))
    assert purged(app, days, [491]) == {"site_values"}


@pytest.mark.parametrize("wrong", [-9000, 9000])
def test_a_game_played_under_a_wrong_clock_is_kept_as_long_as_any_other(app, visitor, wrong):
    days = DaysOfUse()
    purged(app, days, range(-200, 0))
    with days_later(wrong):
        visitor.start("cocofors")
    assert "tables" in purged(app, days, range(90))
    assert "tables" not in purged(app, days, [90])


def test_a_guest_dated_by_a_fast_clock_stays_by_playing_on(app, visitor):
    days = DaysOfUse()
    with days_later(9000):
        visitor.start("cocofors")
    purged(app, days, range(300))
    with days_later(300):
        visitor.start("cocofors")
    assert "learners" in purged(app, days, range(300, 600))


def test_nothing_of_a_class_is_ever_purged(app):
    room = Class(sign_up(app))
    tablets = [room.tablet("Léa"), room.tablet("Noé")]
    room.seat(*tablets)
    tablets[0].start("finito")
    room.next_lesson()
    before = everything(app)
    purged(app, DaysOfUse(), range(2000, 2500))
    assert everything(app) == before | {"sign_ins": []}


@pytest.mark.long
def test_the_server_purges_by_itself(app, visitor, serve):
    with days_later(-100):
        visitor.start("cocofors")
    with updating_days(location_of(app)) as days:
        assert "tables" in purged(app, days, range(-90, 0))
    serve()
    wait_until(lambda: not count(app, Table))
    assert count(app, Learner) == 1


@pytest.fixture
def small_allowances(monkeypatch):
    monkeypatch.setattr(storage_quota, "FOR_ONE", 6000)
    monkeypatch.setattr(storage_quota, "FOR_AN_ADDRESS", 15_000)


def at(app, address):
    visitor = Visitor(app)
    visitor.client.environ_base["REMOTE_ADDR"] = address
    return visitor


def games_until_refused(next_visitor):
    for games in range(40):
        if next_visitor().start("cocofors").status == 429:
            return games
    raise AssertionError("there is no limit")


def test_one_browser_is_stopped_until_tomorrow_and_can_still_look(app, visitor, small_allowances):
    table = visitor.start("cocofors").url
    games = 1 + games_until_refused(lambda: visitor)
    assert visitor.page.text("h1") == "Too much has been saved from here today"
    assert count(app, Table) == games
    assert visitor.get(table).status == 200
    assert Visitor(app).start("cocofors").status == 200
    with days_later(1):
        assert visitor.start("cocofors").status == 200


@pytest.mark.parametrize("address", ["192.0.2.7", "2001:db8::{}"])
@pytest.mark.long
def test_dropping_cookies_does_not_help_and_locks_no_class_out(app, small_allowances, address):
    numbers = iter(range(1, 100))
    games_until_refused(lambda: at(app, address.format(next(numbers))))
    assert at(app, "192.0.2.8").start("cocofors").status == 200
    teacher = sign_up(app)
    teacher.client.environ_base["REMOTE_ADDR"] = address.format(1)
    pupil = Class(teacher).join(at(app, address.format(1)), "Léa")
    assert games_until_refused(lambda: pupil) > 0


@pytest.mark.sqlite
def test_the_last_of_the_disk_is_kept_for_classes(app, visitor, monkeypatch):
    monkeypatch.setattr(storage_quota, "KEPT_FOR_CLASSES", 10**18)
    assert visitor.start("cocofors").text("h1") == "The disk is nearly full"
    assert Class(sign_up(app)).tablet("Léa").start("cocofors").status == 200


@pytest.mark.sqlite
@pytest.mark.long
def test_the_estimate_is_close_to_what_the_disk_takes(app, visitor):
    def size():
        app.extensions["database"].close()
        # A migration that drops a table leaves free pages, which new rows fill first.
        with closing(sqlite3.connect(location_of(app).file)) as file:
            (free,), (page,) = (
                file.execute(f"PRAGMA {name}").fetchone()
                for name in ("freelist_count", "page_size")
            )
        return location_of(app).file.stat().st_size - free * page

    before = size()
    for _ in range(30):
        visitor.start("finito")
        visitor.press("draw")
    estimate = max(app.extensions["storage_quotas"].values())
    assert 0.7 < estimate / (size() - before) < 3
