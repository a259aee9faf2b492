"""Crashes, a full disk, a locked file and a database that restarts."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import psutil
import pytest
from sqlalchemy import event, text

from benchmarks.crashes import kill_while_playing
from benchmarks.school import School
from tests.storage.remote import Remote
from tests.storage.stored import count, location_of
from tests.support.client import Visitor, next_action
from webapp.storage.tables import Entry, Table


def refused_then_played_once(app, visitor, trouble):
    page = visitor.start("cocofors", seed="3")
    with trouble():
        refused = visitor.press(next_action(page), page=page)
    assert refused.status == 503
    assert "That was not saved. Please try again." in refused.text()
    assert visitor.get(page.url).version == page.version
    assert visitor.press(next_action(page), page=page).version > page.version
    assert count(app, Entry, ~Entry.by_computer) == 1


@pytest.mark.long
def test_no_acknowledged_move_is_lost_or_doubled_by_sigkill(app):
    location = location_of(app)
    school = School(location.folder, location.url)
    # In a thread, as Playwright may hold this one's event loop.
    with ThreadPoolExecutor(1) as thread:
        outcome = thread.submit(kill_while_playing, school, kills=3).result()
    assert outcome.acknowledged >= 3
    assert (outcome.lost, outcome.extra) == (set(), set())


def test_each_commit_waits_for_the_disk(app, database_url):
    asked, wanted = ("SHOW synchronous_commit", "on") if database_url else ("PRAGMA synchronous", 2)
    with app.extensions["database"].engine.connect() as connection:
        assert connection.scalar(text(asked)) == wanted


@pytest.mark.sqlite
def test_a_locked_file(app, visitor):
    @contextmanager
    def locked():
        with closing(sqlite3.connect(location_of(app).file)) as other_program:
            other_program.execute("BEGIN EXCLUSIVE")
            assert visitor.get("/").status == 200
            yield

    refused_then_played_once(app, visitor, locked)


@pytest.mark.sqlite
@pytest.mark.skipif(not psutil.LINUX, reason="only Linux can limit a running process")
@pytest.mark.long
def test_a_disk_that_takes_no_more(app, serve):
    server = serve()
    (process,) = server.processes()

    @contextmanager
    def full():
        soft, hard = process.rlimit(psutil.RLIMIT_FSIZE)
        # The system refuses every write past this size, here partway through the move's.
        journal = location_of(app).file.with_suffix(".sqlite3-wal")
        process.rlimit(psutil.RLIMIT_FSIZE, (journal.stat().st_size + 5000, hard))
        yield
        process.rlimit(psutil.RLIMIT_FSIZE, (soft, hard))

    refused_then_played_once(app, Visitor(Remote(server.port)), full)


@pytest.mark.sqlite
def test_a_full_database(app, visitor):
    engine = app.extensions["database"].engine

    def no_more_pages(connection, *_):
        connection.execute("PRAGMA max_page_count = 1")  # It cannot go below the present size.

    form = visitor.get("/play/finito")
    event.listen(engine, "checkout", no_more_pages)
    statuses = [visitor.submit(page=form).status]
    while statuses[-1] == 200 and len(statuses) < 100:
        statuses.append(visitor.submit(page=form).status)
    assert (statuses[-1], visitor.page.text("h1")) == (503, "Not saved")
    event.remove(engine, "checkout", no_more_pages)
    app.extensions["database"].dispose()
    assert visitor.submit(page=form).phase == "playing"
    assert count(app, Table) == len(statuses)


@pytest.mark.postgresql
def test_a_database_that_crashes_and_comes_back(app, visitor, postgresql):
    @contextmanager
    def down():
        postgresql.stop()
        try:
            assert visitor.get("/healthz").status == 503
            yield
        finally:
            postgresql.start()

    refused_then_played_once(app, visitor, down)
    postgresql.stop()
    postgresql.start()
    assert visitor.get("/healthz").status == 200, "a restart between two requests goes unnoticed"
