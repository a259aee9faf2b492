"""A database with tables already seated, and the real command serving it."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from flask import Flask, session
from flask.sessions import SecureCookieSessionInterface

from tests.support.serving import Server
from webapp import create_app
from webapp.identity.visitors import visitor
from webapp.play.opening import open_table
from webapp.storage.session import writing
from webapp.storage.tables import Seat

GAME, OPTIONS = "cocofors", {"rounds": 20}
"""Long enough that no benchmark sees its end."""


class Seated(NamedTuple):
    table_id: str
    cookies: list[str]
    """One for each person, who has a device of their own."""


@dataclass(frozen=True)
class School:
    data: Path
    url: str | None = None

    @contextmanager
    def app(self) -> Iterator[Flask]:
        app = create_app({"DATA_DIR": self.data, "DATABASE_URL": self.url})
        try:
            yield app
        finally:
            app.extensions["database"].close()

    def serve(self, workers: int = 1) -> Server:
        env = {"CARTABLE_DATABASE_URL": self.url} if self.url else {}
        return Server(self.data, flags=["--no-browser", "--workers", str(workers)], env=env)

    def seat(self, tables: int, people: int, computers: Sequence[str] = ()) -> list[Seated]:
        """`computers` has the level of each."""
        with self.app() as app:
            return [_seat_one(app, people, computers, seed) for seed in range(tables)]


@contextmanager
def new_school(*, postgresql: bool = False) -> Iterator[School]:
    """On a real disk, with every commit waiting for it."""
    with ExitStack() as stack:
        data = Path(stack.enter_context(TemporaryDirectory(prefix="cartable-")))
        if postgresql:
            from tests.support.postgresql import PostgreSQL

            yield School(data, stack.enter_context(PostgreSQL(durable=True)).new_database())
        else:
            yield School(data)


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
