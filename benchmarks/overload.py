"""Twice the load that the server can carry, on SQLite: what is lost, and how soon it recovers."""

import asyncio
import sys
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import cycle
from typing import NamedTuple

from sqlalchemy import select

from benchmarks.crashes import Move
from benchmarks.device import Connection, Device, Failed
from benchmarks.figures import at_most, note, percentile, quick
from benchmarks.school import Seated, new_school
from tests.support.serving import Server
from webapp.command.server import prepare_process
from webapp.storage.session import db
from webapp.storage.tables import Entry

PLAYERS, MOST_SECONDS_TO_RECOVER = 4, 10
NORMAL_SECONDS = 0.25
"""For a move to reach all its seats."""
_CALM = 0.25
"""Of the server's capacity: the load afterwards."""
_SECONDS_BEFORE_RETRYING = 2
"""As in live.js."""


class Plan(NamedTuple):
    tables: int
    trial: float
    overload: float
    calm: float


@dataclass
class Record:
    acknowledged: set[Move] = field(default_factory=set)
    answers: Counter[str] = field(default_factory=Counter)
    """Those that were failures."""
    delays: list[float] = field(default_factory=list)
    last_failure: float = 0
    last_slow_move: float = 0

    def failed(self, failure: Failed) -> None:
        self.answers[str(failure)] += 1
        self.last_failure = time.perf_counter()


class Table:
    """Its devices go on as a page does, whatever they are answered."""

    def __init__(self, port: int, seated: Seated, record: Record) -> None:
        self._port, self._seated, self._record = port, seated, record
        self._devices = [Device(port, seated.table_id, cookie) for cookie in seated.cookies]
        self._following: dict[Device, asyncio.Task[None]] = {}
        self._redrawn = asyncio.Event()
        self._moving = False

    async def open(self) -> None:
        for device in self._devices:
            await device.open()
            self._following[device] = asyncio.create_task(self._follow(device))

    async def leave(self) -> None:
        for device in self._devices:
            await self._stop_following(device)
            device.connection.close()

    async def load(self) -> None:
        """A move. If the last is not over, its four pages, so that the load never eases."""
        if self._moving:
            await asyncio.gather(*map(self._reload, self._seated.cookies))
            return
        self._moving, due = True, time.perf_counter()
        await self._move()
        self._moving, done = False, time.perf_counter()
        self._record.delays.append(done - due)
        if done - due > NORMAL_SECONDS:
            self._record.last_slow_move = done

    async def _move(self) -> None:
        player, action = next((one, one.move) for one in self._devices if one.move)
        move = Move(self._seated.table_id, player.version + 1, action)
        await self._stop_following(player)
        try:
            await player.press(action)
            self._record.acknowledged.add(move)
        except Failed as failure:
            self._record.failed(failure)
        self._following[player] = asyncio.create_task(self._follow(player))
        while len({device.version for device in self._devices}) > 1:
            self._redrawn.clear()
            await self._redrawn.wait()

    async def _follow(self, device: Device) -> None:
        in_step = True
        while True:
            try:
                await (device.wait_for_update() if in_step else device.refresh())
            except Failed as failure:
                self._record.failed(failure)
                in_step = False
                await asyncio.sleep(_SECONDS_BEFORE_RETRYING)
            else:
                in_step = True
                self._redrawn.set()

    async def _stop_following(self, device: Device) -> None:
        self._following[device].cancel()
        with suppress(asyncio.CancelledError):
            await self._following[device]

    async def _reload(self, cookie: str) -> None:
        connection = Connection(self._port, cookie)
        try:
            await connection.ask(f"/table/{self._seated.table_id}")
        except Failed as failure:
            self._record.failed(failure)
        connection.close()


async def _capacity(tables: list[Table], record: Record, seconds: float) -> float:
    """Moves a second, when a few tables play as fast as they are answered."""
    started = time.perf_counter()

    async def play(share: list[Table]) -> None:
        for table in cycle(share):
            if time.perf_counter() > started + seconds:
                return
            await table.load()

    await asyncio.gather(*(play(tables[first::8]) for first in range(8)))
    return len(record.acknowledged) / (time.perf_counter() - started)


async def _offer(tables: list[Table], rate: float, seconds: float, to: asyncio.TaskGroup) -> None:
    """On a fixed beat, whether or not the server keeps up."""
    started = time.perf_counter()
    for number, table in zip(range(round(rate * seconds)), cycle(tables)):
        await asyncio.sleep(started + number / rate - time.perf_counter())
        to.create_task(table.load())


async def _weigh(server: Server, megabytes: list[float]) -> None:
    while True:
        megabytes.append(server.megabytes())
        await asyncio.sleep(0.5)


async def _run(server: Server, tables: list[Table], record: Record, plan: Plan) -> bool:
    for start in range(0, len(tables), 4):
        await asyncio.gather(*(table.open() for table in tables[start : start + 4]))
    capacity = await _capacity(tables, record, plan.trial)
    note("The server can carry", capacity, "moves/s")
    megabytes: list[float] = []
    before = len(record.acknowledged)
    record.delays.clear()
    async with asyncio.timeout(plan.overload + plan.calm + 30), asyncio.TaskGroup() as load:
        weighing = load.create_task(_weigh(server, megabytes))
        await _offer(tables, 2 * capacity, plan.overload, load)
        ended, played = time.perf_counter(), len(record.acknowledged) - before
        delay = percentile(record.delays, 95)
        weighing.cancel()
        await _offer(tables, _CALM * capacity, plan.calm, load)
    await asyncio.gather(*(table.leave() for table in tables))

    note("Offered twice that, it played", played / plan.overload, "moves/s")
    note("A move reached all its seats, 95th percentile", delay, "s")
    note("Memory before the load", megabytes[0], "MB")
    note("Memory at most", max(megabytes), "MB")
    growth = max(megabytes) / max(megabytes[: len(megabytes) // 2 + 1])
    held = at_most("The same, against the load's first half", growth, 1.1, "times")
    note("The last refusal came after the load by", max(record.last_failure - ended, 0), "s")
    recovery = max(record.last_failure, record.last_slow_move, ended) - ended
    return at_most("Normal again after", recovery, MOST_SECONDS_TO_RECOVER, "s") and held


def measure(description: str | None, *, workers: int) -> int:
    plan = Plan(8, 1, 2, 1) if quick(description) else Plan(150, 4, 20, 14)
    prepare_process()  # We hold as many connections as the server does.
    record = Record()
    with new_school(postgresql=workers > 1) as school:
        seated = school.seat(plan.tables, PLAYERS)
        with school.serve(workers) as server:
            tables = [Table(server.port, one, record) for one in seated]
            held = asyncio.run(_run(server, tables, record, plan))
        with school.app() as app, app.app_context():
            entries = db().execute(select(Entry.table_id, Entry.number, Entry.detail))
            stored, played = {Move(*row) for row in entries}, record.acknowledged
    others = {text: count for text, count in record.answers.items() if not text.startswith("503")}
    for failure, count in others.items():
        print(f"{count} times: {failure}")
    note("Requests refused with 503", record.answers.total() - sum(others.values()))
    held &= at_most("Other errors, or no answer", sum(others.values()), 0)
    held &= at_most("Tracebacks", server.output.count("Traceback"), 0)
    held &= at_most(f"Of {len(played):,} moves acknowledged, not stored", len(played - stored), 0)
    held &= at_most("Moves stored, though they were refused", len(stored - played), 0)
    return 0 if held else 1


if __name__ == "__main__":
    sys.exit(measure(__doc__, workers=1))
