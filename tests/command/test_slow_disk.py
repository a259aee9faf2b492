"""The real server, on a disk that does not answer until the test lets it."""

import sys
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from itertools import islice

import pytest

from tests.storage.remote import Remote, another_tab
from tests.storage.stored import count, wait_until
from tests.support.client import Visitor
from tests.support.serving import Server
from tests.support.slow_disk import SlowDisk
from tests.support.tables import sit_down
from webapp.storage.tables import Entry
from webapp.web.admission import MOST_WITH_PRESSES

pytestmark = pytest.mark.sqlite

POSITION = {"hands": [["leaf-2", "leaf-4", "leaf-6"], ["leaf-3", "leaf-5"]], "discard": ["leaf-1"]}
MOVE = "play leaf-2"
# However slow the machine, nobody gives up waiting. No chore syncs, so that only a move does.
PATIENT_START = """
from gevent import monkey; monkey.patch_all()
from webapp.storage import database; database._SECONDS_TO_WAIT_FOR_WRITERS *= 100
from webapp.web import admission; admission._LONGEST_WAIT *= 100
from webapp.command import maintenance; maintenance._INITIAL_DELAY_SECONDS *= 1000
from webapp.__main__ import main; raise SystemExit(main())
"""


@pytest.fixture
def disk(tmp_path_factory):
    return SlowDisk(tmp_path_factory.mktemp("disk"))


@pytest.fixture
def players(app, disk):
    here = [Visitor(app), Visitor(app)]
    sit_down(here, "cocofors", POSITION)
    command = [sys.executable, "-c", PATIENT_START]
    with Server(app.config["DATA_DIR"], command, env=disk.env) as server:
        yield [another_tab(one, Remote(server.port)) for one in here]
    assert "Traceback" not in server.output, server.output


@contextmanager
def held(disk):
    disk.hold.touch()
    try:
        yield
    finally:
        disk.hold.unlink()


def test_pages_are_answered_while_a_move_waits_for_the_disk_and_none_shows_it(disk, players):
    player, watcher = players
    before = watcher.page.version
    with ThreadPoolExecutor() as pool, held(disk):
        pressed = pool.submit(player.press, MOVE, htmx=True)
        wait_until(disk.waiting.exists)
        assert watcher.get(watcher.page.url).version == before
        assert Visitor(watcher.client.application).get("/rules/cocofors").status == 200
        assert not pressed.done()
    assert pressed.result().version == watcher.get(watcher.page.url).version != before


def test_a_full_queue_refuses_at_once_and_changes_nothing(app, disk, players):
    player, watcher = players
    remote, table, excess = player.client.application, player.page.url, 5
    form = {**player.page.fields(player.page.one("form:has([name=version])")), "action": MOVE}

    def press():
        return another_tab(player, remote).client.post(table, data=form).status_code

    with ThreadPoolExecutor(MOST_WITH_PRESSES + excess) as pool, held(disk):
        presses = [pool.submit(press) for _ in range(MOST_WITH_PRESSES + excess)]
        assert {one.result() for one in islice(as_completed(presses), excess)} == {503}
        assert watcher.client.get(table, headers={"HX-Request": "true"}).status_code == 503
        assert watcher.client.get(table).headers["Refresh"] == "5"
        assert "Cartable is very busy" in watcher.get(table).text()
        assert count(app, Entry, ~Entry.by_computer) == 0
    assert [one.result() for one in presses].count(303) == MOST_WITH_PRESSES
    assert count(app, Entry, ~Entry.by_computer) == 1
    assert "play leaf-3" in watcher.get(table).available
