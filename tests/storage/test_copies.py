"""The one file, the copies that Cartable keeps, and those that a teacher carries on a key."""

import shutil
import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest

from tests.storage.laptop import browser, laptop_on, opened_link, upload
from tests.storage.remote import Remote, another_tab
from tests.storage.stored import location_of, variables, wait_until
from tests.support.classes import follow, sign_in
from tests.support.client import Visitor, next_action
from tests.support.serving import Server
from tests.support.shifted_clock import ShiftedClock
from webapp.live import hub
from webapp.storage.backups import BackupReason, back_up_on, new_backup_name
from webapp.storage.contents import read_contents
from webapp.storage.days_of_use import read_days
from webapp.storage.location import Location
from webapp.storage.retention import BACKUP_RETENTION_DAYS, daily_backups


def games_in_the_one_file(location, tmp_path):
    return len(read_contents(shutil.copy(location.file, tmp_path / "alone")).games)


@pytest.mark.sqlite
@pytest.mark.long
def test_after_any_clean_stop_the_one_file_is_whole_and_so_is_the_days_copy(app, teacher, tmp_path):
    location = location_of(app)
    app.extensions["database"].close()
    for games, way in enumerate(["button", signal.SIGINT, signal.SIGTERM, signal.SIGHUP], 1):
        with laptop_on(location.folder) as server:
            browser(server).start("cocofors")
            if way == "button":
                at_the_laptop = another_tab(teacher, Remote(server.port))
                at_the_laptop.get("/teacher/stop")
                at_the_laptop.submit("#confirm")
            else:
                server.process.send_signal(way)
            assert server.process.wait(timeout=60) == 0
        assert list(location.folder.glob("cartable.sqlite3*")) == [location.file]
        assert games_in_the_one_file(location, tmp_path) == games
        assert len(read_contents(daily_backups(location)[0].file).games) == games
    assert len(daily_backups(location)) == read_days(location).count


@pytest.mark.long
def test_copies_are_thinned_and_a_deleted_pupil_leaves_them_in_the_stated_time(app, room, tmp_path):
    location, clock = location_of(app), ShiftedClock(tmp_path)
    ours = [back_up_on(occasion, location) for occasion in BackupReason]
    by_hand = ours[0]
    renamed = shutil.copy(ours[1], ours[1].with_stem(f"{ours[1].stem} - Copie"))
    ours[1].unlink()
    shutil.copy(by_hand, f"{ours[-1]}-wal")
    stated = f"within {BACKUP_RETENTION_DAYS} days of use"
    assert stated in Visitor(app).get("/privacy").text("#copies")
    app.extensions["database"].close()

    def naming_yanis():
        while True:
            with suppress(FileNotFoundError):  # The server was making or removing a copy.
                files = (path for path in location.folder.rglob("*") if path.is_file())
                return {file for file in files if b"Yanis" in file.read_bytes()}

    def live(day):
        clock.shift(7 * day)  # One lesson a week.
        wait_until(lambda: read_days(location).count == day + 1)

    with Server(location.folder, clock.command, env=clock.env | variables(location)) as server:
        live(0)
        room.teacher = another_tab(room.teacher, Remote(server.port))
        room.confirm(f"/pupils/{room.ids['Yanis']}/delete")
        for day in range(1, BACKUP_RETENTION_DAYS - 1):
            live(day)
        assert {ours[2], ours[-1], daily_backups(location)[-1].file} < naming_yanis()
        live(BACKUP_RETENTION_DAYS - 1)
        live(BACKUP_RETENTION_DAYS)
    assert "Traceback" not in server.output
    assert naming_yanis() == {by_hand, renamed}
    copies = daily_backups(location)
    assert [copy.age for copy in copies] == [0, 1, 2, 3, 4, 6, 11, 16]
    assert {len(read_contents(copy.file).pupils) for copy in copies} == {6}


@pytest.mark.sqlite
@pytest.mark.long
def test_a_lull_makes_the_one_file_whole_with_no_stop(tmp_path):
    location, clock = Location(tmp_path / "data"), ShiftedClock(tmp_path)
    with Server(location.folder, clock.command, env=clock.env) as server:
        browser(server).start("cocofors")
        wait_until(lambda: not location.file.with_suffix(".sqlite3-wal").stat().st_size)
        server.stop(crash=True)
    assert games_in_the_one_file(location, tmp_path) == 1


@pytest.mark.sqlite
@pytest.mark.long
def test_a_teacher_changes_computers_then_goes_back_a_step(app, room, tmp_path):
    pupil = room.tablet("Léa")
    saved = pupil.start("cocofors", seed="3")
    app.extensions["database"].close()
    with laptop_on(location_of(app).folder) as old:
        teacher = another_tab(room.teacher, Remote(old.port))
        teacher.get("/teacher")
        form = follow(teacher, "a[href='/teacher/copies']").one("#save")
        answer = teacher.client.post(form["action"], data=teacher.page.fields(form))
        assert answer.headers["Content-Disposition"].startswith("attachment; filename=cartable-")
    assert not list(old.data.glob(".cartable-*"))

    with laptop_on(tmp_path / "new") as new:
        teacher = browser(new)
        teacher.get(opened_link(new))
        follow(teacher, "main a[href*=recover]")
        for bad in (b"L\xe9a;No\xe9", answer.data[:-5000], b""):
            assert "is not a copy made by Cartable" in upload(teacher, bad).text("#errors")
        assert "Classes: CE2" in upload(teacher, answer.data).text("#contents")
        assert teacher.submit("#confirm").text("h1") == "The copy is back"
        assert sign_in(teacher).texts(".panel h2") == ["CE2"]

        # Her cookie is signed with the key that came in the copy.
        pupil = another_tab(pupil, Remote(new.port))
        later = pupil.press(next_action(saved))
        teacher.get("/teacher/copies")
        upload(teacher, answer.data)
        with ThreadPoolExecutor(1) as waiting:
            poll = waiting.submit(pupil.client.get, later.one("#news")["data-watch"])
            teacher.submit("#confirm")
            assert poll.result().status_code != 204, "her page is told to draw itself again"
        redrawn = pupil.get(f"{saved.url}?since={later.version}", htmx=True)
        assert (redrawn.version, redrawn.text("#hand")) == (saved.version, saved.text("#hand"))

        sign_in(teacher)
        links = teacher.get("/teacher/copies").all("#kept a")
        teacher.get(next(link["href"] for link in links if "Just before" in link.text))
        teacher.submit("#confirm")
        assert pupil.get(saved.url).version == later.version


@pytest.fixture
def laptop(make_app):
    return make_app(LISTENING=("0.0.0.0", 8340), STOP=lambda: None)


@pytest.mark.sqlite
def test_copies_are_for_the_laptop_alone(app, laptop, room):
    name, teacher = back_up_on(BackupReason.DAILY, location_of(app)).name, room.teacher
    token = {"csrf_token": teacher.get("/settings").all("[name=csrf_token]")[0]["value"]}
    for server, address in ((app, "127.0.0.1"), (laptop, "192.168.1.55")):
        teacher.moved_to(server).client.environ_base["REMOTE_ADDR"] = address
        assert not teacher.get("/teacher").all("a[href*=copies]")
        for path in ("", "/download", f"/kept/{name}"):
            assert teacher.post(f"/teacher/copies{path}", token).status == 404
            assert not teacher.post(f"/teacher/copies{path}", {}).all("#kept, #contents")
        assert teacher.post("/teacher/copies", token | {"big": "x" * 100_000}).status == 413


@pytest.mark.sqlite
def test_a_refused_copy_changes_nothing(app, laptop, room):
    teacher, location = room.teacher.moved_to(laptop), location_of(app)
    good, newer = (back_up_on(BackupReason.BY_HAND, location) for _ in range(2))
    with closing(sqlite3.connect(newer)) as copy, copy:
        copy.execute("UPDATE alembic_version SET version_num = '9000'")
    teacher.get("/teacher/copies")
    assert "Choose the file" in teacher.submit("#upload").text("#errors")
    assert "newer version" in upload(teacher, newer.read_bytes()).text("#errors")
    (spoilt := new_backup_name(location, BackupReason.DAILY)).write_text("Spoilt since.")
    assert "is damaged" in teacher.get(f"/teacher/copies/kept/{spoilt.name}").text()
    assert teacher.get("/teacher/copies/kept/..%2Fcartable.sqlite3").status == 404
    teacher.get(f"/teacher/copies/kept/{good.name}")
    # `app` stands for a second Cartable on the same data.
    assert "Close any other window" in teacher.submit("#confirm").text()
    assert teacher.get("/teacher").texts(".panel h2") == ["CE2"]


@pytest.mark.sqlite
def test_a_restore_waits_for_the_requests_under_way(app, laptop, teacher):
    app.extensions["database"].close()
    teacher.moved_to(laptop)
    teacher.get(f"/teacher/copies/kept/{back_up_on(BackupReason.DAILY, location_of(app)).name}")
    with ThreadPoolExecutor(1) as thread:
        with laptop.extensions["database"].in_use(), hub.subscription({"table:x": 1}) as alarm:
            restored = thread.submit(teacher.submit, "#confirm")
            assert alarm.wait(60)
            assert Visitor(laptop).get("/").status == 503
            assert not restored.done()
        assert restored.result().text("h1") == "The copy is back"
