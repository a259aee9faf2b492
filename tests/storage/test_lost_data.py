"""Data that is missing, emptied or damaged: at the start, and while serving."""

import os
import re
import shlex
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import text

from tests.storage.laptop import browser, laptop_on, opened_link, upload
from tests.storage.remote import Remote, another_tab
from tests.storage.stored import cartable, everything, location_of, wait_until
from tests.support.classes import Class, follow, sign_up
from tests.support.client import Visitor, next_action
from webapp.laptop.tickets import issue_ticket
from webapp.storage.backups import BackupReason, back_up_on
from webapp.storage.days_of_use import updating_days
from webapp.storage.sqlite_files import checkpoint_wal

NOTICE = "Cartable needs an adult’s help"
PAGE = 4096


def delete(file):
    file.unlink()


def empty(file):
    os.truncate(file, 0)


def cut_in_half(file):
    os.truncate(file, file.stat().st_size // 2)


def zero_a_page(file):
    with file.open("rb+") as spoilt:
        spoilt.seek(5 * PAGE)
        spoilt.write(bytes(PAGE))


MISHAPS = {delete: "missing", empty: "emptied", cut_in_half: "damaged", zero_a_page: "damaged"}


def health(visitor):
    answer = visitor.client.get("/healthz")
    return answer.status_code, answer.text


def stopped_after_use(app):
    with updating_days(location_of(app)):
        app.extensions["database"].close()
    return location_of(app)


@pytest.mark.sqlite
@pytest.mark.long
def test_while_serving_everybody_is_told_and_the_laptop_brings_the_copy_back(app, room):
    pupil = room.tablet("Léa")
    table = pupil.start("cocofors", seed="3").url
    location = stopped_after_use(app)
    with laptop_on(location.folder) as server:
        pupil, teacher = (another_tab(one, Remote(server.port)) for one in (pupil, room.teacher))
        wait_until(lambda: list(location.backups.glob("*-daily.sqlite3")))
        # In no copy yet. But a deleted file is still open, so this move is rescued.
        board = pupil.press(next_action(pupil.page))
        for number, (mishap, word) in enumerate(MISHAPS.items(), 2):
            cookie = pupil.client.get_cookie("cartable").value
            if mishap is not delete:
                wait_until(lambda: checkpoint_wal(location.file) or not journal_size(location))
            mishap(location.file)
            if mishap is zero_a_page:  # No request has needed that page yet.
                assert health(teacher) == (503, "data damaged\n")
            refused = pupil.press(next_action(board), page=board)
            assert (refused.status, refused.text("h1")) == (503, NOTICE)
            assert pupil.get(table, htmx=True).text("h1") == NOTICE
            assert health(teacher) == (503, f"data {word}\n")
            assert pupil.client.get_cookie("cartable").value == cookie
            assert not teacher.get("/teacher/copies").all("form"), "being signed in is not enough"

            link = opened_link(server, number)
            offer = teacher.get(link)
            assert word in offer.text("h1")
            assert offer.texts("#contents li") == ["Classes: CE2", "7 pupils", "1 game"]
            assert browser(server).get(link).status == 404
            assert teacher.submit("#latest").text("h1") == "The copy is back"
            assert follow(teacher, "main a").texts(".panel h2") == ["CE2"]
            assert teacher.get(offer.url).status == 404
            assert health(teacher) == (200, "ok\n")
            assert pupil.get(table).version == board.version
        assert pupil.press(next_action(pupil.page)).version > board.version
    assert len(list(location.backups.glob("*-damaged*.sqlite3"))) == len(MISHAPS)


def journal_size(location):
    return location.file.with_suffix(".sqlite3-wal").stat().st_size


@pytest.mark.sqlite
@pytest.mark.long
def test_a_server_names_the_damage_and_the_command_that_mends_it(app, visitor, serve):
    table = visitor.start("finito").url
    location = stopped_after_use(app)
    server = serve("--classroom", "--host", "127.0.0.1")
    server.stop()
    (copy,) = location.backups.iterdir()
    (location.backups / "2099-01-01-000000-backup.sqlite3").write_text("Later, but spoilt.")
    zero_a_page(location.file)
    spoilt = location.file.read_bytes()
    server.start()
    wait_until(lambda: "--data" in server.output)
    assert f"Cartable’s data is damaged: {location.file}" in server.output
    player = another_tab(visitor, Remote(server.port))
    assert "cartable restore" in player.get(table).text()
    assert health(player) == (503, "data damaged\n")
    ticket = issue_ticket(location.folder, "open")
    assert player.get(f"/laptop/open/{ticket}").status == 404
    server.stop()

    refused = cartable(location, "backup")
    assert (refused.returncode, "data is damaged" in refused.stderr) == (1, True)
    advice = shlex.split(re.search(r"cartable (restore .*)", refused.stderr)[1])
    assert advice == ["restore", str(copy), "--data", str(location.folder)]
    assert cartable(location, *advice).returncode == 0
    assert [file.read_bytes() for file in location.backups.glob("*-damaged.sqlite3")] == [spoilt]
    server.start()
    assert player.get(table).phase == "playing"


@pytest.mark.sqlite
@pytest.mark.parametrize(("mishap", "word"), MISHAPS.items())
def test_at_the_start_the_file_and_the_cookies_are_left_alone(app, make_app, visitor, mishap, word):
    table = visitor.start("finito").url
    file = stopped_after_use(app).file
    mishap(file)
    before = file.exists() and file.read_bytes()
    visitor.moved_to(make_app())
    page = visitor.get(f"{table}?lang=fr")
    assert (page.status, page.text("h1")) == (503, "Cartable a besoin d’un adulte")
    assert "cartable=" not in str(page.response.headers)
    assert health(visitor) == (503, f"data {word}\n")
    assert visitor.client.get(page.all("link[rel=stylesheet]")[0]["href"]).status_code == 200
    assert (file.exists() and file.read_bytes()) == before


@pytest.mark.sqlite
def test_a_page_that_meets_the_damage_reports_it(app, visitor):
    table, file = visitor.start("finito").url, location_of(app).file
    app.extensions["database"].dispose()
    with closing(sqlite3.connect(file)) as data:
        ((number,),) = data.execute("SELECT rootpage FROM sqlite_master WHERE name = 'seats'")
    with file.open("rb+") as spoilt:
        spoilt.seek((number - 1) * PAGE)
        spoilt.write(bytes(PAGE))
    assert visitor.get(table).text("h1") == NOTICE


@pytest.mark.sqlite
def test_with_no_copy_here_the_link_takes_a_file_or_starts_afresh(app, make_app, tmp_path):
    Class(sign_up(app))
    key = back_up_on(BackupReason.BY_HAND, location_of(app)).replace(tmp_path / "key")
    location = stopped_after_use(app)
    empty(location.file)
    laptop = make_app(LISTENING=("0.0.0.0", 8340), STOP=lambda: None)
    teacher, tablet = Visitor(laptop), Visitor(laptop)
    tablet.client.environ_base["REMOTE_ADDR"] = "192.168.1.55"
    link = f"/laptop/password/{issue_ticket(location.folder, 'password')}"
    assert tablet.get(link).status == 404
    offer = teacher.get(link)
    assert not offer.all("#latest")
    for form in ("#upload", "#afresh"):
        assert tablet.submit(form, page=offer).status == 404
    assert teacher.post("/laptop/recover/guess/afresh", {}).status == 404

    confirm = upload(teacher.get(offer.url) and teacher, key.read_bytes())
    assert "Classes: CE2" in confirm.text("#contents")
    assert "Create your teacher’s account" in teacher.submit("#afresh", page=offer).text()
    assert not everything(laptop)["classes"]


@pytest.mark.postgresql
@pytest.mark.parametrize("statement", ["DROP SCHEMA public CASCADE", "TRUNCATE site_values"])
def test_an_emptied_postgresql(app, make_app, visitor, statement):
    table = visitor.start("finito").url
    with updating_days(location_of(app)), app.extensions["database"].engine.connect() as admin:
        admin.execute(text(statement))
    assert health(visitor) == (503, "data emptied\n")
    assert visitor.get(table).text("h1") == NOTICE
    assert visitor.moved_to(make_app()).get(table).text("h1") == NOTICE
