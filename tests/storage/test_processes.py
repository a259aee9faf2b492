"""Several processes, or several requests, on the same data at the same time."""

import re
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil
import pytest
from sqlalchemy import text

from tests.storage.remote import Remote, another_tab
from tests.storage.stored import all_at_once, cartable, count, location_of
from tests.support.client import Visitor, next_action
from tests.support.tables import sit_down, stored_match
from webapp.identity.login_throttle import Limit, TooManyGuesses, note_guess
from webapp.storage.people import Learner
from webapp.storage.tables import CardList, Entry, Table

POSITION = {
    "hands": [["leaf-2", "leaf-4", "leaf-6", "leaf-8"], ["leaf-3", "leaf-5", "leaf-7", "leaf-9"]],
    "discard": ["leaf-1"],
}
LISTENERS = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
# The real command gives up on SQLite's lock after half a second, which a busy machine can take.
PATIENT_START = """
from gevent import monkey; monkey.patch_all()
from webapp.storage import engines; engines._SQLITE_PATIENCE *= 100
from webapp.__main__ import main; raise SystemExit(main())
"""


@pytest.mark.long
def test_many_posts_of_one_move_across_processes_play_it_once(app, visitor, serve):
    remotes = [Remote(serve(command=[sys.executable, "-c", PATIENT_START]).port) for _ in range(2)]
    visitor.start("cocofors", seed="3")
    for played in range(1, 4):
        action = next_action(visitor.page)
        tabs = [another_tab(visitor, remote) for remote in remotes * 5]
        pages = all_at_once([partial(tab.press, action, htmx=True) for tab in tabs])
        assert {page.status for page in pages} == {200}
        assert sum("already moved on" not in page.html for page in pages) == 1
        assert count(app, Entry, ~Entry.by_computer) == played
        visitor.get(visitor.page.url)


def test_a_first_press_made_many_times_makes_one_learner(app, visitor):
    visitor.get("/play/cocofors")
    pages = all_at_once([another_tab(visitor, app).submit for _ in range(6)])
    assert {page.phase for page in pages} == {"playing"}
    assert count(app, Learner) == 1


def test_first_games_started_together_share_one_card_list(app):
    visitors = [Visitor(app) for _ in range(6)]
    for visitor in visitors:
        visitor.get("/play/finito")
    assert {page.phase for page in all_at_once([one.submit for one in visitors])} == {"playing"}
    assert (count(app, Table), count(app, CardList)) == (6, 1)


def test_guesses_made_together_get_no_further_than_their_limit(app):
    def guess():
        with app.app_context(), suppress(TooManyGuesses):
            return note_guess([Limit("a device", guesses=2, minutes=1)])
        return None

    assert sum(map(bool, all_at_once([guess] * 8))) == 2


def sees_the_move(watcher, player, meanwhile=lambda: None):
    """Long before a poll would end by itself."""

    def wait():
        address = watcher.page.one("#news")["data-watch"]
        while (status := watcher.client.get(address).status_code) == 204:
            pass
        return status

    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(wait)
        time.sleep(0.5)
        assert not waiting.done()
        meanwhile()
        player.press(next_action(player.page))
        assert waiting.result(timeout=15) == 200
    return watcher.get(watcher.page.url).version == player.page.version


@pytest.mark.postgresql
def test_live_updates_cross_processes_and_outlast_a_lost_connection(app, serve):
    one, other = Visitor(app), Visitor(app)
    sit_down([one, other], "cocofors", POSITION)
    server = serve()
    other = another_tab(other, Remote(server.port))

    def cut_the_connections():
        with app.extensions["database"].engine.connect() as connection:
            connection.execute(text(f"SELECT pg_terminate_backend(pid, 5000) {LISTENERS}"))

    assert sees_the_move(other, one)
    other.press(next_action(other.page))
    one.get(one.page.url)
    assert sees_the_move(other, one, meanwhile=cut_the_connections)
    assert "lost their database connection" in server.output
    other.press(next_action(other.page))
    one.get(one.page.url)
    assert sees_the_move(other, one)


def both_workers(server):
    """Once they are at work, which the system shows by their ignoring Ctrl-C."""

    def at_work(process):
        with suppress(OSError):  # It has just died.
            ignored = re.search(r"SigIgn:\s(\w+)", Path(f"/proc/{process.pid}/status").read_text())
            return int(ignored[1], 16) >> (signal.SIGINT - 1) & 1

    deadline = time.monotonic() + 60
    while len(workers := list(filter(at_work, server.processes()[1:]))) != 2:
        assert time.monotonic() < deadline, server.output
        time.sleep(0.02)
    return workers


@pytest.mark.postgresql
def test_workers_share_a_port_and_one_that_dies_is_replaced(app, serve):
    one, other = Visitor(app), Visitor(app)
    sit_down([one, other], "cocofors", POSITION)
    server = serve("--workers", "2")
    one, other = (another_tab(visitor, Remote(server.port)) for visitor in (one, other))
    assert sees_the_move(other, one)
    for worker in both_workers(server):
        worker.kill()
    assert sees_the_move(one, other)
    assert stored_match(another_tab(one, app)).position()["discard"][0] == "leaf-3"
    workers = both_workers(server)
    assert server.stop() == 0
    assert psutil.wait_procs(workers, timeout=10)[1] == []


@pytest.mark.postgresql
def test_ctrl_c_stops_the_workers_quietly(serve):
    server = serve("--workers", "2")
    assert Visitor(Remote(server.port)).get("/").status == 200
    both_workers(server)
    for process in server.processes():
        process.send_signal(signal.SIGINT)
    assert server.process.wait(timeout=20) == 0
    assert len(server.output.splitlines()) == 2


@pytest.mark.sqlite
def test_workers_are_refused_without_postgresql(app):
    result = cartable(location_of(app), "--workers", "2", "--port", "0")
    assert (result.returncode, "PostgreSQL" in result.stderr) == (2, True)
