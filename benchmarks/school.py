"""A database with tables already seated, and the real command serving it."""

import json
import secrets
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from flask import Flask, session
from flask.sessions import SecureCookieSessionInterface

from tests.support.serving import ROOT, Server, environment
from webapp import create_app
from webapp.identity.visitors import visitor
from webapp.play.opening import open_table
from webapp.storage.session import writing
from webapp.storage.tables import Seat

GAME, OPTIONS = "cocofors", {"rounds": 20}
"""Long enough that no benchmark sees its end."""
_CALL = """
import json, pathlib, sys
from benchmarks.school import School
from benchmarks.{module} import *
school = School(pathlib.Path(sys.argv[1]), sys.argv[2] or None)
with school.app() as app:
    print(json.dumps({expression}))
"""


class Seated(NamedTuple):
    table_id: str
    cookies: list[str]
    """One for each person, who has a device of their own."""


@dataclass(frozen=True)
class School:
    data: Path
    url: str | None = None
    source: Path = ROOT
    """The code that seats and serves it."""

    @contextmanager
    def app(self) -> Iterator[Flask]:
        app = create_app({"DATA_DIR": self.data, "DATABASE_URL": self.url})
        try:
            yield app
        finally:
            app.extensions["database"].close()

    def serve(self, workers: int = 1) -> Server:
        env = {"CARTABLE_DATABASE_URL": self.url} if self.url else {}
        flags = ["--no-browser", "--workers", str(workers)]
        return Server(self.data, flags=flags, env=env, cwd=self.source)

    def call(self, module: str, expression: str) -> Any:
        """Evaluate an expression on `school` in one of the source's own benchmarks, as JSON."""
        script = _CALL.format(module=module, expression=expression)
        command = [sys.executable, "-c", script, str(self.data), self.url or ""]
        return json.loads(subprocess.check_output(command, cwd=self.source, env=environment()))

    def seat(self, tables: int, people: int, computers: Sequence[str] = ()) -> list[Seated]:
        """`computers` has the level of each."""
        if self.source != ROOT:
            seated = self.call("school", f"school.seat({tables}, {people}, {computers})")
            return [Seated(*one) for one in seated]
        with self.app() as app:
            return [_seat_one(app, people, computers, seed) for seed in range(tables)]


@contextmanager
def new_school(source: Path = ROOT, *, postgresql: bool = False) -> Iterator[School]:
    """On a real disk, with every commit waiting for it."""
    with ExitStack() as stack:
        data = Path(stack.enter_context(TemporaryDirectory(prefix="cartable-")))
        if postgresql:
            from tests.support.postgresql import PostgreSQL

            yield School(data, stack.enter_context(PostgreSQL(durable=True)).new_database(), source)
        else:
            yield School(data, None, source)


def _seat_one(app: Flask, people: int, computers: Sequence[str], seed: int) -> Seated:
    learners, cookies = zip(*(_new_guest(app) for _ in range(people)), strict=True)
    seats = [Seat(learner_id=one) for one in learners] + [Seat(level=one) for one in computers]
    with app.app_context(), writing():
        return Seated(open_table(GAME, seats, OPTIONS, seed=seed).id, list(cookies))


def _new_guest(app: Flask) -> tuple[int, str]:
    signer = SecureCookieSessionInterface().get_signing_serializer(app)
    assert signer
    with app.test_request_context(), writing():
        learner = visitor().stored_learner()
        session["csrf_token"] = secrets.token_hex(20)
        return learner.id, f"{app.config['SESSION_COOKIE_NAME']}={signer.dumps(dict(session))}"
