"""`cartable backup` and `cartable restore`."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing

import pytest
from sqlalchemy import delete

from tests.storage.stored import cartable, count, everything, location_of
from tests.support.client import Visitor, next_action
from tests.support.serving import COMMAND
from webapp.storage.atomic_files import temp_file_in
from webapp.storage.backups import back_up
from webapp.storage.contents import read_contents
from webapp.storage.copying import copy_everything
from webapp.storage.errors import DataInUse, NewerData, NoData, NotABackup
from webapp.storage.location import Location
from webapp.storage.people import Learner
from webapp.storage.restoring import restore
from webapp.storage.session import db, writing


@pytest.fixture
def backup(app, visitor, tmp_path):
    visitor.start("cocofors", seed="1")
    visitor.play_on(until=lambda page: page.version > 5)
    back_up(location_of(app), file := tmp_path / "l’école?.sqlite3")
    return file


def opened(make_app, location):
    return make_app(DATA_DIR=location.folder, DATABASE_URL=location.url)


@pytest.mark.long
def test_the_commands_take_a_game_and_its_cookie_elsewhere(app, make_app, visitor, nowhere):
    page = visitor.start("finito")
    made = cartable(location_of(app), "backup")
    (file,) = location_of(app).backups.iterdir()
    assert (made.returncode, made.stdout) == (0, f"The backup is in {file}\n")
    assert file.stat().st_mode & 0o077 == 0
    restored = cartable(nowhere, "restore", file)
    assert restored.stdout == f"The backup is restored into {nowhere}\n"
    visitor.moved_to(opened(make_app, nowhere))
    assert visitor.press(next_action(page)).version > page.version


@pytest.mark.sqlite
@pytest.mark.long
def test_a_table_of_many_rows_is_backed_up_and_restored(app, make_app, nowhere, tmp_path):
    with app.app_context(), writing():
        db().add_all(Learner() for _ in range(4500))
    back_up(location_of(app), tmp_path / "many")
    restore(tmp_path / "many", nowhere)
    assert count(opened(make_app, nowhere), Learner) == 4500


def test_the_command_never_writes_over_a_file(app, backup):
    before = backup.read_bytes()
    result = cartable(location_of(app), "backup", backup)
    assert (result.returncode, "already exists" in result.stderr) == (2, True)
    assert backup.read_bytes() == before


def test_a_backup_made_during_play_shows_one_instant(app, tmp_path):
    """A guest, their table and its seats come in one transaction, and are in different tables."""
    stop = threading.Event()

    def start_games():
        while not stop.is_set():
            Visitor(app).start("cocofors")

    Visitor(app).start("cocofors")
    players = threading.Thread(target=start_games)
    players.start()
    sizes = set()
    try:
        while len(sizes) < 4 and players.is_alive():
            back_up(location_of(app), file := tmp_path / "backup.sqlite3")
            with closing(sqlite3.connect(file)) as copy:
                ((size,),) = copy.execute(
                    "SELECT count(*) FROM learners UNION SELECT count(*) FROM tables "
                    "UNION SELECT count(*) / 2.0 FROM seats"
                )
            sizes.add(size)
    finally:
        stop.set()
        players.join()
    assert len(sizes) == 4


def test_restoring_keeps_what_it_replaces(app, visitor, backup):
    saved, location = everything(app), location_of(app)
    visitor.start("finito")
    later = everything(app)
    app.extensions["database"].close()
    kept = restore(backup, location)
    assert everything(app) == saved
    app.extensions["database"].close()
    restore(kept, location)
    assert everything(app) == later


@pytest.mark.long
def test_a_deleted_learners_id_is_not_given_again(app, make_app, nowhere, tmp_path):
    for _ in range(3):
        Visitor(app).start("cocofors")
    with app.app_context(), writing():
        db().execute(delete(Learner).filter_by(id=3))
    back_up(location_of(app), tmp_path / "backup")
    restore(tmp_path / "backup", nowhere)
    back_up(nowhere, tmp_path / "again")
    restore(tmp_path / "again", nowhere)
    Visitor(elsewhere := opened(make_app, nowhere)).start("cocofors")
    assert count(elsewhere, Learner, Learner.id == 4) == 1


@pytest.mark.postgresql
def test_a_restore_that_is_cut_short_changes_nothing(app, backup, monkeypatch):
    def copy_then_fail(source, target):
        copy_everything(source, target)
        raise KeyboardInterrupt

    Visitor(app).start("finito")
    before = everything(app)
    app.extensions["database"].close()
    monkeypatch.setattr("webapp.storage.restoring.copy_everything", copy_then_fail)
    with pytest.raises(KeyboardInterrupt):
        restore(backup, location_of(app))
    assert everything(app) == before
    assert Visitor(app).start("finito").status == 200, "new rows get new ids"


@pytest.mark.long
def test_restoring_is_refused_while_a_server_runs(app, backup, serve):
    Visitor(app).start("finito")
    before = everything(app)
    app.extensions["database"].close()
    serve()
    with pytest.raises(DataInUse):
        restore(backup, location_of(app))
    assert everything(app) == before


@pytest.mark.sqlite
def test_damaged_data_is_set_aside(app, backup):
    saved, location = everything(app), location_of(app)
    app.extensions["database"].close()
    location.file.write_text("Not a database.")
    assert restore(backup, location).read_text() == "Not a database."
    assert everything(app) == saved


def test_only_a_sound_backup_of_ours_is_restored(app, backup, tmp_path):
    before, whole = everything(app), backup.read_bytes()
    app.extensions["database"].close()
    with closing(sqlite3.connect(tmp_path / "foreign")) as foreign:
        foreign.execute("CREATE TABLE recipes (name)")
    (tmp_path / "cut").write_bytes(whole[: len(whole) // 2])
    (tmp_path / "scribbled").write_bytes(whole[:8192] + b"\xff" * 8192 + whole[16384:])
    (tmp_path / "text").write_text("Léa, Noé")
    (tmp_path / "empty").touch()
    for name, loss in (("keyless", "DELETE FROM site_values"), ("partial", "DROP TABLE asides")):
        with closing(sqlite3.connect(shutil.copy(backup, tmp_path / name))) as copy, copy:
            copy.execute(loss)
    spoilt = ("keyless", "partial", "cut", "scribbled", "empty")
    for name in (*spoilt, "foreign", "text", "missing", "."):
        with pytest.raises(NotABackup):
            restore(tmp_path / name, location_of(app))
    with closing(sqlite3.connect(backup)) as newer, newer:
        newer.execute("UPDATE alembic_version SET version_num = '9000'")
    with pytest.raises(NewerData):
        restore(backup, location_of(app))
    assert everything(app) == before


def test_a_mistyped_place_gives_no_empty_backup(nowhere, tmp_path):
    with pytest.raises(NoData):
        back_up(nowhere, tmp_path / "backup")
    assert not (tmp_path / "backup").exists()
    assert not Location(nowhere.folder).file.exists()


@pytest.mark.sqlite
@pytest.mark.long
def test_a_killed_restore_changes_nothing_and_its_draft_goes_at_the_next_start(app, backup, serve):
    Visitor(app).start("finito")
    before, location = everything(app), location_of(app)
    app.extensions["database"].close()
    dying = (
        "import os, sys, gevent.monkey; gevent.monkey.patch_all()\n"
        "import webapp.__main__, webapp.storage.backups as backups\n"
        "backups.replace_atomically = lambda *_: os.kill(os.getpid(), 9)\n"
        "sys.exit(webapp.__main__.main())"
    )
    killed = cartable(location, "restore", backup, command=[sys.executable, "-c", dying])
    assert killed.returncode == -signal.SIGKILL
    assert len(list(location.folder.rglob("draft.sqlite3"))) == 2
    with temp_file_in(location.backups) as still_being_written:
        still_being_written.touch()
        serve().stop()
        assert list(location.folder.rglob("draft.sqlite3")) == [still_being_written]
    assert everything(app) == before


@pytest.mark.sqlite
@pytest.mark.parametrize("beside_it", [[], ["-wal"]], ids=["stopped", "copied while serving"])
@pytest.mark.long
def test_a_read_only_folder_is_backed_up_elsewhere(app, visitor, tmp_path, beside_it):
    visitor.start("finito")
    if not beside_it:
        app.extensions["database"].close()
    (locked := Location(tmp_path / "locked")).folder.mkdir()
    for suffix in ("", *beside_it):
        shutil.copy(f"{location_of(app).file}{suffix}", locked.folder)
    for path in (*locked.folder.iterdir(), locked.folder):
        path.chmod(0o500)
    # Root writes anywhere, unless its child gives that up.
    unprivileged = ["setpriv", "--bounding-set", "-dac_override"] * (os.geteuid() == 0)
    assert subprocess.run([*unprivileged, "test", "-w", locked.folder], check=False).returncode
    made = cartable(locked, "backup", tmp_path / "copy", command=[*unprivileged, *COMMAND])
    locked.folder.chmod(0o700)
    assert (made.returncode, made.stderr) == (0, "")
    assert len(read_contents(tmp_path / "copy").games) == 1
