"""The long poll, and how little a move asks of the database."""

from contextlib import contextmanager

import pytest
import time_machine
from sqlalchemy import event

from tests.play.test_sharing import POSITION
from tests.support.classes import go, has_news
from tests.support.client import Visitor, next_action
from tests.support.tables import sit_down
from webapp.live import hub
from webapp.storage.base import now


@contextmanager
def queries(app):
    """As SQLite sees them, since a `QuickQuery` passes SQLAlchemy by."""
    made, traced, engine = [], set(), app.extensions["database"].engine

    def trace(connection, *_more):
        connection.set_trace_callback(made.append)
        traced.add(connection)

    event.listen(engine, "checkout", trace)
    yield made
    event.remove(engine, "checkout", trace)
    for connection in traced:
        connection.set_trace_callback(None)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Stopped, so that no signature or known version runs out by chance."""
    monkeypatch.setattr(hub, "_known", {})
    with time_machine.travel(now(), tick=False) as traveller:
        yield traveller


@pytest.fixture
def watcher(app, visitor, monkeypatch):
    """Has seen the visitor's first move, and it is their turn."""
    monkeypatch.setattr("webapp.live.routes.LONGEST_WAIT", 0)
    second = Visitor(app)
    table = sit_down([visitor, second], "cocofors", {**POSITION, "hands": POSITION["hands"][:2]})
    visitor.press("play leaf-5")
    second.get(table.url)
    return second


@pytest.mark.sqlite
def test_seeing_a_move_takes_one_query_and_waiting_for_the_next_takes_none(app, visitor, watcher):
    watcher.press("play leaf-8")
    with queries(app) as made:
        visitor.get(f"{visitor.page.url}?since={visitor.page.version}", htmx=True)
        assert not has_news(visitor)
    assert len(made) == 1


@pytest.mark.sqlite
@pytest.mark.long
def test_for_a_pupil_it_takes_no_more(room):
    tablets = [room.tablet("Léa"), room.tablet("Noé")]
    room.seat(*tablets)
    player, other = sorted(tablets, key=lambda one: "Your turn" not in go(one).text("#prompt"))
    other.get(other.page.url, htmx=True)  # The class has changed: both have just sat down.
    assert not has_news(other)
    player.press(next_action(player.page))
    with queries(room.app) as made:
        other.get(other.page.url, htmx=True)
        assert not has_news(other)
    assert len(made) == 1
    room.push("#pause")
    assert has_news(other)


def test_a_page_that_is_behind_has_news_at_once(visitor, watcher):
    assert not has_news(visitor)
    watcher.press("play leaf-8")
    assert has_news(visitor)


def test_a_stranger_cannot_wait_with_a_signature_of_their_own(app, watcher):
    address = watcher.page.one("#news")["data-watch"]
    assert watcher.client.get(address).status_code == 204
    for forged in (address[:-1], f"{address}0", f"{address}é", address.partition("&")[0]):
        assert Visitor(app).client.get(forged).status_code == 200


def test_a_signature_runs_out(app, watcher, clock):
    address = watcher.page.one("#news")["data-watch"]
    assert Visitor(app).client.get(address).status_code == 204
    clock.shift(10)
    assert Visitor(app).client.get(address).status_code == 200
    assert not has_news(watcher)


def test_news_that_comes_late_wakes_nobody_and_is_not_believed():
    hub.wake("test:late", 5)
    with hub.subscription({"test:late": 5}) as current, hub.subscription({"test:late": 4}) as old:
        hub.wake("test:late", 4)
        assert not current.is_set()
        assert (hub.matches_cached_versions(current), hub.matches_cached_versions(old)) == (
            True,
            False,
        )
        hub.wake_all()
        assert not hub.matches_cached_versions(current)


def test_a_version_that_changed_while_it_was_read_is_not_believed():
    with hub.subscription({"test:read": 1}) as waiter:
        hub.wake("test:read", None)
        hub.cache_versions(waiter)
        assert not hub.matches_cached_versions(waiter)
