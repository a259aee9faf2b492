"""Tables of four devices, all playing: how many seats a server holds, beside release 0.2.0."""

import asyncio
import random
import sys
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from math import inf
from pathlib import Path
from typing import NamedTuple

from benchmarks.baseline import NAMES, both_sources
from benchmarks.device import Device, Failed
from benchmarks.figures import at_most, note, percentile, quick
from benchmarks.school import Seated, new_school
from tests.support.serving import Server
from webapp.command.server import prepare_process

PLAYERS = 4
SHARES = (1, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2)


class Load(NamedTuple):
    seats: int
    workers: int
    seconds_between_moves: float
    seconds: float
    most_milliseconds: float


SCHOOL = Load(400, 1, 2, 30, most_milliseconds=50)
DISTRICT = Load(2000, 2, 5, 30, most_milliseconds=250)


@dataclass
class Tally:
    moves: int = 0
    delays: list[float] = field(default_factory=list)
    errors: Counter[str] = field(default_factory=Counter)


class Table:
    def __init__(self, port: int, seated: Seated, tally: Tally) -> None:
        self.devices = [Device(port, seated.table_id, cookie) for cookie in seated.cookies]
        self._tally = tally
        self._waiting: dict[Device, asyncio.Task[None]] = {}

    async def open(self) -> None:
        for device in self.devices:
            await device.open()
            self._wait(device)

    async def play(self, first_at: float, every: float, moves: int) -> None:
        for number in range(moves):
            # From when the move was due, so that a server that falls behind is not let off.
            due = first_at + number * every
            await asyncio.sleep(due - time.perf_counter())
            try:
                await self.move(due)
            except Failed as failure:
                self._tally.errors[str(failure)] += 1
                return

    async def leave(self) -> None:
        for device in self._waiting:
            await self._stop_waiting(device)
            device.connection.close()

    async def move(self, due: float = 0) -> None:
        player, action = next((one, one.move) for one in self.devices if one.move)
        await self._stop_waiting(player)  # As the page does, which closes the connection.
        others = [one for one in self.devices if one is not player]
        await asyncio.gather(self._press(player, action), *(self._see(one, due) for one in others))
        if {device.version for device in self.devices} != {player.version}:
            raise Failed("A seat shows another version")
        self._tally.moves += 1

    async def _press(self, player: Device, action: str) -> None:
        shown = player.version
        await player.press(action)
        if player.version == shown:
            raise Failed("The move was not played")
        self._wait(player)

    async def _see(self, device: Device, due: float) -> None:
        shown = device.version
        while device.version == shown:
            await self._waiting[device]
            self._wait(device)
        self._tally.delays.append(time.perf_counter() - due)

    def _wait(self, device: Device) -> None:
        self._waiting[device] = asyncio.create_task(device.wait_for_update())

    async def _stop_waiting(self, device: Device) -> None:
        self._waiting[device].cancel()
        with suppress(asyncio.CancelledError, Failed):
            await self._waiting[device]


async def _warm_up(table: Table) -> None:
    """A server's first moves compile templates and queries."""
    for _ in range(2 * PLAYERS):
        await table.move()


async def _play(server: Server, seated: list[Seated], load: Load) -> tuple[Tally, float]:
    """Also returns the server's seconds of CPU."""
    tally, luck, every = Tally(), random.Random(0), load.seconds_between_moves
    tables = [Table(server.port, one, tally) for one in seated]
    for start in range(0, len(tables), 4):
        await asyncio.gather(*(table.open() for table in tables[start : start + 4]))
    await _warm_up(tables[0])
    tally.moves, tally.delays = 0, []
    now, moves, before = time.perf_counter() + 1, round(load.seconds / every), server.cpu_seconds()
    await asyncio.gather(*(t.play(now + luck.random() * every, every, moves) for t in tables))
    spent = server.cpu_seconds() - before
    await asyncio.gather(*(table.leave() for table in tables))
    return tally, spent


def _holds(load: Load, source: Path, name: str) -> bool:
    with new_school(source, postgresql=load.workers > 1) as school:
        seated = school.seat(load.seats // PLAYERS, PLAYERS)
        with school.serve(load.workers) as server:
            tally, seconds = asyncio.run(_play(server, seated, load))
            megabytes = server.megabytes()
    median, slow = (1000 * percentile(tally.delays or [inf], rank) for rank in (50, 95))
    print(
        f"{load.seats:,} seats, {name}: a move reaches a seat in {median:,.0f} ms, and "
        f"{slow:,.0f} at the 95th percentile; {1000 * seconds / max(tally.moves, 1):.1f} ms of CPU "
        f"a move; {megabytes:.0f} MB; errors: {dict(tally.errors) or 0}",
        flush=True,
    )
    return slow <= load.most_milliseconds and not tally.errors


def _compare(load: Load, sources: Sequence[Path], shares: Sequence[float]) -> bool:
    """Each tries fewer and fewer seats, in turn, until it holds them."""
    most = dict.fromkeys(NAMES, 0)
    for share in shares:
        seats = round(load.seats * share / PLAYERS) * PLAYERS
        for name, source in zip(NAMES, sources, strict=True):
            if not most[name] and _holds(load._replace(seats=seats), source, name):
                most[name] = seats
    where = f"PostgreSQL with {load.workers} workers" if load.workers > 1 else "SQLite"
    for name, seats in most.items():
        note(f"Seats on {where} within {load.most_milliseconds} ms, {name}", seats)
    then, now = most.values()
    return at_most("  Seats lost", max(then - now, 0), 0) and now > 0


def main() -> int:
    loads, shares = [SCHOOL, DISTRICT], [*SHARES]
    if quick(__doc__):
        shares = [1]
        loads = [load._replace(seats=20, seconds=6, seconds_between_moves=1) for load in loads]
    prepare_process()  # We hold as many connections as the server does.
    with both_sources() as sources:
        results = [_compare(load, sources, shares) for load in loads]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
