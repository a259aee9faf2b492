"""The log in the data folder."""

import logging
import subprocess
import sys

import pytest
from flask import request
from sqlalchemy import text
from sqlalchemy.exc import OperationalError

from tests.support.client import Visitor
from tests.support.serving import ROOT, Server
from webapp.command.cli import run
from webapp.command.log_file import logging_to
from webapp.storage.session import db
from webapp.version import __version__

WRITER = """
import pathlib, sys
from webapp.command import log_file
log_file.MOST_BYTES, log_file._SECONDS_TO_WAIT = 12_000, 60
with log_file.logging_to(pathlib.Path(sys.argv[1])):
    for number in range(100):
        log_file.events.info("%s-%d", sys.argv[2], number)
"""


def logged(data):
    return (data / "logs" / "cartable.log").read_text("utf-8")


def raise_with_a_cause(name):
    try:
        int(name)
    except ValueError as error:
        raise KeyError(name) from error


def refuse(name):
    raise OperationalError("", [name], Exception(f"Could not decode column with text '{name}'"))


@pytest.mark.quick
@pytest.mark.sqlite
@pytest.mark.parametrize(
    ("fail", "kept"),
    [
        (raise_with_a_cause, ["GET /join/<", "int(name)", "ValueError", "KeyError"]),
        (lambda name: db().execute(text("SELECT :a, :b"), {"a": name}), ["StatementError"]),
        (refuse, ["WARNING", "Could not decode column"]),
    ],
)
def test_a_failure_is_logged_without_names_or_secrets(make_app, tmp_path, caplog, fail, kept):
    app = make_app(TESTING=False)
    app.before_request(lambda: fail(request.args["name"]))
    with logging_to(tmp_path):
        assert Visitor(app).get("/join/s3cret?name=N'Golo").status >= 500
    assert [one for one in kept if one not in logged(tmp_path)] == []
    assert "Golo" not in logged(tmp_path)
    assert "s3cret" not in logged(tmp_path)


def test_it_has_each_start_and_stop_but_not_the_first_teachers_link(tmp_path):
    flags = ["--no-browser", "--classroom", "--host", "127.0.0.1"]
    with Server(tmp_path / "data", flags=flags) as server:
        while "Ctrl+C" not in server.output:
            assert server.process.poll() is None
    assert "/welcome/" in server.output
    start, stop = logged(server.data).splitlines()
    assert f"ready at {server.url}/ ({__version__}, Python" in start
    assert stop.endswith("Cartable has stopped")


def test_it_says_why_cartable_did_not_start(tmp_path, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.delenv("CARTABLE_DATABASE_URL", raising=False)
    assert run(["--data", str(tmp_path), "--workers", "2"]) == 2
    assert "Several workers need" in logged(tmp_path)


def test_several_processes_rotate_it_and_lose_nothing(tmp_path):
    command = [sys.executable, "-c", WRITER, tmp_path]
    writers = [subprocess.Popen([*command, name], cwd=ROOT) for name in "abcd"]
    assert [writer.wait() for writer in writers] == [0] * 4
    files = [tmp_path / "logs" / name for name in ("cartable.log.1", "cartable.log")]
    lines = [line.split()[-1] for file in files for line in file.read_text().splitlines()]
    assert sorted(lines) == sorted(f"{name}-{number}" for name in "abcd" for number in range(100))
    assert all(file.stat().st_size <= 12_000 for file in files)


def test_it_does_not_recreate_a_data_folder_that_was_moved(tmp_path, capsys):
    with logging_to(tmp_path / "moved"):
        logging.getLogger("webapp").warning("Trouble")
    assert not (tmp_path / "moved").exists()
    assert capsys.readouterr().err.count("Trouble") == 1
