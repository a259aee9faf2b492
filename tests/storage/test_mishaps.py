"""Mistakes and accidents that must lose nothing: deletions, restores, moved and spoilt files."""

import shutil
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path, PureWindowsPath

import pytest

from tests.storage.laptop import FLAGS, browser, upload
from tests.storage.remote import another_tab
from tests.storage.stored import all_at_once, cartable, count, location_of, wait_until
from tests.storage.test_lost_data import NOTICE, PAGE, health, stopped_after_use, zero_a_page
from tests.support.classes import Class, colleague_of
from tests.support.client import Visitor, next_action
from tests.support.serving import Server
from webapp.laptop.tickets import issue_ticket
from webapp.live import hub
from webapp.storage.backups import BackupReason, back_up, back_up_on
from webapp.storage.contents import is_intact, read_contents
from webapp.storage.errors import DataLost
from webapp.storage.location import Location
from webapp.storage.retention import daily_backups, list_backups
from webapp.storage.sqlite_files import find_damage, sqlite_uri
from webapp.storage.teachers import Teacher


@pytest.fixture
def laptop(app, make_app, room):
    """The room's teacher, on the one process that holds the data."""
    app.extensions["database"].close()
    room.app = make_app(LISTENING=("0.0.0.0", 8340), STOP=lambda: None)
    return room.teacher.moved_to(room.app)


def copies(app, reason):
    return [one.file for one in list_backups(location_of(app)) if one.reason is reason]


def test_a_copy_is_kept_before_each_deletion(app, room):
    room.confirm(f"/pupils/{room.ids['Léa']}/delete")
    room.confirm("/delete")
    assert "kept for 20 days of use" in room.teacher.get("/teacher/account/delete").text()
    room.teacher.submit("#confirm")
    kept = map(read_contents, copies(app, BackupReason.BEFORE_DELETION))
    assert sorted((len(one.pupils), len(one.accounts)) for one in kept) == [(0, 1), (6, 1), (7, 1)]


def test_nothing_is_deleted_if_the_copy_cannot_be_written(app, room):
    location_of(app).backups.write_text("A file, where the folder should be.")
    assert "Make room" in room.confirm("/delete").text()
    assert room.open().text("h1") == "CE2"


@pytest.mark.sqlite
def test_a_deleted_class_comes_back_and_the_page_says_what_would_be_lost(room, laptop):
    room.confirm("/delete")
    Visitor(room.app).start("finito")
    Class(laptop, ["Tom"])
    link = laptop.get("/teacher/copies").one("#kept a")
    assert "Just before a deletion" in link.text
    preview = laptop.get(link["href"])
    assert preview.texts("#lost li")[:3] == [
        "Classes: CE2",
        "Pupils: Tom",
        "The latest moves of 1 game",
    ]
    assert "Adam, Chloé" in preview.text("#regained")
    laptop.submit("#confirm")
    assert len(room.open().all(".pupil-row")) == 7


@pytest.mark.sqlite
def test_the_copy_that_was_previewed_is_the_one_restored(room, laptop):
    daily = back_up_on(BackupReason.DAILY, location_of(room.app))
    room.confirm("/delete")
    preview = laptop.get(f"/teacher/copies/kept/{daily.name}")
    back_up(location_of(room.app), daily)  # As the server does every minute.
    assert laptop.submit("#confirm", page=preview).text("h1") == "The copy is back"
    assert room.open().text("h1") == "CE2"


@pytest.mark.sqlite
def test_a_double_click_restores_once_and_both_answers_say_so(room, laptop):
    file = back_up_on(BackupReason.BY_HAND, location_of(room.app))
    preview = laptop.get(f"/teacher/copies/kept/{file.name}")
    with ThreadPoolExecutor(2) as threads:
        with room.app.extensions["database"].in_use(), hub.subscription({"table:x": 1}) as alarm:
            clicks = [
                threads.submit(another_tab(laptop, room.app).submit, "#confirm", page=preview)
            ]
            assert alarm.wait(60)  # The first is now waiting for the data to be free.
            clicks += [threads.submit(laptop.submit, "#confirm", page=preview)]
        assert [click.result().text("h1") for click in clicks] == ["The copy is back"] * 2
    assert laptop.submit("#confirm", page=preview).text("h1") == "The copy is back"
    assert len(copies(room.app, BackupReason.BEFORE_RESTORE)) == 1


@pytest.mark.sqlite
def test_damaged_copies_are_not_offered(room, laptop):
    location = location_of(room.app)
    for reason in (BackupReason.DAILY, BackupReason.BY_HAND):
        zero_a_page(back_up_on(reason, location))
    assert not laptop.get("/teacher/copies").all("#kept")
    location.file.write_bytes(b"")
    offer = laptop.get(f"/laptop/open/{issue_ticket(location.folder, 'open')}")
    assert offer.all("#afresh")
    assert not offer.all("#kept, #latest")


@pytest.mark.sqlite
def test_an_upload_on_a_full_disk_says_to_make_room(laptop, monkeypatch):
    laptop.get("/teacher/copies")
    with Path("/dev/full").open("wb+", 0) as full:
        monkeypatch.setattr("webapp.laptop.restoring._nameless_file", lambda: full)
        refused = upload(laptop, bytes(100_000))
    assert (refused.status, "Make room" in refused.text()) == (507, True)


@pytest.mark.sqlite
def test_damage_at_the_end_of_a_long_value_is_named(app, make_app, visitor):
    visitor.start("finito")
    location = stopped_after_use(app)
    good = back_up_on(BackupReason.DAILY, location)
    with closing(sqlite3.connect(location.file)) as data:
        ((cards,),) = data.execute("SELECT cards FROM card_lists")
    content = bytearray(location.file.read_bytes())
    start = content.rindex(cards[-200:].encode()) // PAGE * PAGE
    content[start : start + PAGE] = bytes(PAGE)
    location.file.write_bytes(content)
    with closing(sqlite3.connect(location.file)) as data:
        assert data.execute("PRAGMA integrity_check").fetchall() == [("ok",)]

    assert health(Visitor(make_app())) == (503, "data damaged\n")
    with pytest.raises(DataLost):
        back_up(location, good)
    assert is_intact(good)


@pytest.mark.sqlite
@pytest.mark.long
def test_no_acknowledged_move_is_lost_with_the_journal(tmp_path):
    with Server(tmp_path / "data") as server:
        player = browser(server)
        board = player.start("finito", seed="3")
        board = player.press(next_action(board))
        (server.data / "cartable.sqlite3-wal").unlink()
        # It is refused, unless the server has already noticed and mended the loss.
        if (answer := player.press(next_action(board), page=board)).status == 200:
            board = answer
        for _ in range(4):
            board = player.press(next_action(board), page=board)
        server.restart(crash=True)
        assert player.get(board.url).version == board.version > 4


@pytest.mark.sqlite
@pytest.mark.parametrize("moved", ["file", "folder"])
def test_data_that_was_moved_away_and_back_carries_on(app, visitor, moved):
    board, location = visitor.start("finito"), location_of(app)
    path = getattr(location, moved)
    away = path.rename(path.with_name("away"))
    assert visitor.get(board.url).text("h1") == NOTICE
    assert not path.exists()
    away.rename(path)
    assert visitor.press(next_action(board), page=board).version > board.version
    assert health(visitor) == (200, "ok\n")


@pytest.mark.long
def test_data_that_went_back_in_time_does_not_erase_the_days_copy(tmp_path):
    location = Location(tmp_path / "data")
    with Server(location.folder) as server:
        server.stop()
        older = shutil.copy(location.file, tmp_path / "older")
        server.start()
        browser(server).start("finito")
        server.stop()
        shutil.copy(older, location.file)
        server.start()
    assert not read_contents(daily_backups(location)[0].file).games
    assert any(read_contents(copy.file).games for copy in list_backups(location))


@pytest.mark.long
@pytest.mark.parametrize("flags", [FLAGS, ("--no-browser",)])
def test_deleting_the_data_folder_does_not_allow_a_second_server(tmp_path, flags):
    with Server(tmp_path / "data", flags=flags) as server:
        wait_until(lambda: list(server.data.glob("backups/*.sqlite3")))
        # The server may be writing a file there at that moment.
        wait_until(
            lambda: shutil.rmtree(server.data, ignore_errors=True) or not server.data.exists()
        )
        second = cartable(Location(server.data), *flags, "--port", "0")
        assert f"already running at {server.url}/" in second.stdout + second.stderr


@pytest.mark.postgresql
def test_more_workers_than_postgresql_can_serve_are_refused_at_the_start(app):
    refused = cartable(location_of(app), "--no-browser", "--port", "0", "--workers", "64")
    assert (refused.returncode, "needs 705 connections" in refused.stderr) == (1, True)


def test_the_last_two_teachers_of_a_class_cannot_both_leave(app, room, monkeypatch):
    both = [room.teacher, colleague_of(room.teacher, page=f"{room.url}/settings")]
    for teacher in both:
        teacher.get("/teacher/account/delete")
    # Each has passed the first check before either deletes.
    barrier = threading.Barrier(2, timeout=60)
    monkeypatch.setattr("webapp.teacher.accounts.sign_in.back_up_before_deletion", barrier.wait)
    pages = all_at_once([partial(teacher.submit, "#confirm") for teacher in both])
    assert sum("First delete your classes" in page.text() for page in pages) == 1
    assert count(app, Teacher) == 1


def test_a_windows_network_path_is_one_that_sqlite_opens(empty_data):
    file = empty_data / "cartable.sqlite3"
    # On Linux, //tmp/folder is /tmp/folder.
    shared = PureWindowsPath(f"/{file}")
    assert shared.as_uri().startswith(f"file:/{file.parent}")
    with closing(sqlite3.connect(f"{sqlite_uri(shared)}?mode=ro", uri=True)) as data:
        assert data.execute("SELECT count(*) FROM classes").fetchone() == (0,)


def test_a_file_that_cannot_be_read_is_never_sound(tmp_path):
    (unreadable := tmp_path / "copy.sqlite3").mkdir()
    (unreadable / "something").touch()
    with pytest.raises(sqlite3.OperationalError):
        find_damage(unreadable, "ro")
    assert not is_intact(unreadable)
