"""A class of 32 at its tables, with the live board open: how soon a move shows on other seats.

It runs beside release 0.2.0, whose own code seats its class.
"""

import asyncio
import html
import random
import re
import sys
import time
from contextlib import ExitStack
from typing import NamedTuple

from flask import Flask, session
from flask.sessions import SecureCookieSessionInterface

from benchmarks.baseline import NAMES, both_sources
from benchmarks.device import HTMX, Connection
from benchmarks.figures import at_most, note, percentile, quick
from benchmarks.school import GAME, School, Seated, new_school
from benchmarks.seats import Table, Tally
from webapp.classroom.changes import changing
from webapp.classroom.period import running
from webapp.classroom.pupils import roster
from webapp.classroom.seating.tables import SeatingPlan
from webapp.identity.teachers import sign_in
from webapp.identity.visitors import visitor
from webapp.storage.session import db, writing
from webapp.storage.teachers import Teacher
from webapp.teacher.period.dashboard import SECONDS_BETWEEN_LOOKS

PUPILS, SECONDS_BETWEEN_MOVES = 32, 2
WARMING_MOVES, TURNS, MOVES = 2, 4, 6
"""Together, fewer moves than a round can end in."""
_WATCH = re.compile(r'data-watch="([^"]+)"')


class Class(NamedTuple):
    board: str
    teachers_cookie: str
    tables: list[Seated]


def _cookie(app: Flask) -> str:
    signer = SecureCookieSessionInterface().get_signing_serializer(app)
    assert signer
    return f"{app.config['SESSION_COOKIE_NAME']}={signer.dumps(dict(session))}"


def seat_a_class(app: Flask) -> Class:
    """Each pupil has a device of their own, which makes the most pages to update."""
    devices = {}
    for _ in range(PUPILS):
        with app.test_request_context():
            device = visitor().device
            devices[device] = _cookie(app)
    with app.test_request_context():
        with writing():
            teacher = Teacher(name="Teacher", login="teacher", password_hash="")
            room = roster.new_class("Class", teacher)
            db().flush()
        with changing(room):
            room.table_answers = {"game": [GAME], "games": {GAME: {"rounds": ["20"]}}}
            roster.add_pupils(room, (f"Pupil {number}" for number in range(PUPILS)))
            db().flush()
            for pupil, device in zip(room.pupils, devices, strict=True):
                roster.put_on_device(pupil, device)
            running.run_now(room, f"tables/{GAME}")
            plan = SeatingPlan(room)
            for pupil in room.pupils:
                pupil.called = False
        tables = [
            Seated(table.id, [devices[pupil.device or ""] for pupil in plan.pupils_at(number)])
            for number, table in plan.tables.items()
        ]
        sign_in(teacher, lasting=False)
        return Class(f"/teacher/classes/{room.id}", _cookie(app), tables)


async def _watch_the_board(port: int, seated: Class, took: list[float]) -> None:
    """As the page does: a long poll, cut short by its timer, then the page again."""
    connection = Connection(port, seated.teachers_cookie)
    try:
        while True:
            asked = time.perf_counter()
            watch = _WATCH.search((await connection.ask(seated.board, None, HTMX)).text)
            assert watch, "the teacher was not shown the board"
            took.append(time.perf_counter() - asked)
            poll = asyncio.create_task(connection.ask(html.unescape(watch[1])))
            try:
                await asyncio.wait([poll], timeout=SECONDS_BETWEEN_LOOKS)
            finally:
                poll.cancel()
                await asyncio.wait([poll])
    finally:
        connection.close()


async def play(port: int, seated: Class, moves: int, tally: Tally, took: list[float]) -> None:
    luck = random.Random(tally.moves)
    tables = [Table(port, one, tally) for one in seated.tables]
    board = asyncio.create_task(_watch_the_board(port, seated, took))
    for table in tables:
        await table.open()
    now, every = time.perf_counter() + 1, SECONDS_BETWEEN_MOVES
    await asyncio.gather(*(t.play(now + luck.random() * every, every, moves) for t in tables))
    if board.done():
        board.result()
    board.cancel()
    await asyncio.gather(*(table.leave() for table in tables))


def _seated(school: School) -> Class:
    board, cookie, tables = school.call("classroom", "seat_a_class(app)")
    return Class(board, cookie, [Seated(*one) for one in tables])


def _report(name: str, tally: Tally, took: list[float]) -> float:
    for error, count in tally.errors.items():
        print(f"{count} times: {error}")
    note(f"{name}: the teacher's page redraws, median", 1000 * percentile(took, 50), "ms")
    note(f"{name}: a move reaches a seat, median", 1000 * percentile(tally.delays, 50), "ms")
    note(f"{name}: the same, 95th percentile", slow := 1000 * percentile(tally.delays, 95), "ms")
    return slow


def main() -> int:
    turns, moves = (1, 3) if quick(__doc__) else (TURNS, MOVES)
    results: list[tuple[Tally, list[float]]] = [(Tally(), []) for _ in NAMES]
    with ExitStack() as stack:
        schools = [stack.enter_context(new_school(s)) for s in stack.enter_context(both_sources())]
        classes = [_seated(school) for school in schools]
        ports = [stack.enter_context(school.serve()).port for school in schools]
        for port, seated in zip(ports, classes, strict=True):  # It compiles the templates.
            asyncio.run(play(port, seated, WARMING_MOVES, Tally(), []))
        for _ in range(turns):  # So that both meet the same noise.
            for port, seated, result in zip(ports, classes, results, strict=True):
                asyncio.run(play(port, seated, moves, *result))
    then, now = (
        _report(f"{PUPILS} pupils, {name}", *result)
        for name, result in zip(NAMES, results, strict=True)
    )
    held = at_most("Today's 95th percentile", now, then, "ms")
    held &= at_most("Errors", sum(tally.errors.total() for tally, _took in results), 0)
    return 0 if held else 1


if __name__ == "__main__":
    sys.exit(main())
