"""Kills the server with SIGKILL at random moments while tables play, then reads what is stored."""

import asyncio
import random
import sys
from typing import NamedTuple

from sqlalchemy import select

from benchmarks.device import Device, Failed
from benchmarks.figures import at_most, note, quick
from benchmarks.school import School, Seated, new_school
from tests.support.serving import Server
from webapp.storage.session import db
from webapp.storage.tables import Entry

KILLS = 200
_PLAYING_AT_ONCE = 4
_LONGEST_LIFE = 0.1
"""Seconds, from the first move that a server acknowledges."""


class Move(NamedTuple):
    table_id: str
    number: int
    action: str


class Outcome(NamedTuple):
    acknowledged: int
    cut_short: int
    """Kills that left a press with no answer."""
    lost: set[Move]
    extra: set[Move]


class _Room:
    """Pupils who press as fast as they can, and press again whatever got no answer."""

    def __init__(self, server: Server, tables: list[Seated]) -> None:
        self._server, self._tables = server, iter(tables)
        self._answered, self._up = asyncio.Event(), asyncio.Event()
        self._over = self._interrupted = False
        self.acknowledged: set[Move] = set()
        self.cut_short = 0

    async def run(self, kills: int) -> None:
        self._up.set()
        luck = random.Random(0)
        async with asyncio.TaskGroup() as pupils:
            for _ in range(_PLAYING_AT_ONCE):
                pupils.create_task(self._play())
            for _ in range(kills):
                await asyncio.wait_for(self._answered.wait(), 60)
                await asyncio.sleep(luck.uniform(0, _LONGEST_LIFE))
                self._up.clear()
                await asyncio.to_thread(self._server.restart, crash=True)
                self.cut_short += self._interrupted
                self._interrupted = False
                self._answered.clear()
                self._up.set()
            self._over = True

    async def _play(self) -> None:
        while not self._over:
            table = next(self._tables)
            device = Device(self._server.port, table.table_id, table.cookies[0])
            await self._insist(device, None)
            while not self._over and (action := device.move):
                move = Move(table.table_id, device.version + 1, action)
                await self._insist(device, action)
                self.acknowledged.add(move)
                self._answered.set()
            device.connection.close()

    async def _insist(self, device: Device, action: str | None) -> None:
        while True:
            try:
                return await (device.press(action) if action else device.open())
            except Failed:
                if self._up.is_set():
                    raise
                self._interrupted |= bool(action)
                await self._up.wait()


def kill_while_playing(school: School, kills: int) -> Outcome:
    tables = school.seat(_PLAYING_AT_ONCE + kills // 2, 1, ["gentle", "steady"])
    with school.serve() as server:
        room = _Room(server, tables)
        asyncio.run(room.run(kills))
        server.stop(crash=True)
    with school.app() as app, app.app_context():
        by_people = select(Entry.table_id, Entry.number, Entry.detail).where(~Entry.by_computer)
        stored = {Move(*row) for row in db().execute(by_people)}
    played = room.acknowledged
    return Outcome(len(played), room.cut_short, played - stored, stored - played)


def main() -> int:
    kills = 3 if quick(__doc__) else KILLS
    with new_school() as school:
        outcome = kill_while_playing(school, kills)
    note(f"{kills} kills: those that left a press unanswered", outcome.cut_short)
    note(f"{kills} kills: moves acknowledged", outcome.acknowledged)
    held = at_most(f"{kills} kills: moves lost", len(outcome.lost), 0)
    held &= at_most(f"{kills} kills: moves played twice", len(outcome.extra), 0)
    return 0 if held else 1


if __name__ == "__main__":
    sys.exit(main())
