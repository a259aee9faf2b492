"""The server's CPU for a move and its three watchers, beside that of release 0.2.0."""

import asyncio
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.baseline import BASELINE, both_sources
from benchmarks.device import Failed
from benchmarks.figures import at_most, note, quick
from benchmarks.school import Seated, new_school
from benchmarks.seats import PLAYERS, Table, Tally
from tests.support.serving import Server

MOST_PERCENT = 100
TABLES, WARMING_MOVES, MOVES = 50, 3, 12
"""As many moves at each table as in `seats`. The first compile the templates, and do not count."""


class Contender:
    """A server, and the same deals as the other's."""

    def __init__(self, server: Server, seated: list[Seated]) -> None:
        self.server, self.tally = server, Tally()
        self.tables = [Table(server.port, one, self.tally) for one in seated]


@contextmanager
def _serving(source: Path, tables: int) -> Iterator[Contender]:
    with new_school(source) as school:
        seated = school.seat(tables, PLAYERS)
        with school.serve() as server:
            yield Contender(server, seated)


async def _take_turns(contenders: list[Contender], moves: int) -> None:
    """A move on one server, then on the other, so that both meet the same noise."""
    for _ in range(moves):
        for tables in zip(*(contender.tables for contender in contenders), strict=True):
            for table in tables:
                await table.move()


async def _milliseconds(contenders: list[Contender]) -> list[float]:
    tables = [table for contender in contenders for table in contender.tables]
    try:
        for table in tables:
            await table.open()
        await _take_turns(contenders, WARMING_MOVES)
        before = [contender.server.cpu_seconds() for contender in contenders]
        await _take_turns(contenders, MOVES)
    finally:
        for table in tables:
            await table.leave()
    spent = (one.server.cpu_seconds() - at for one, at in zip(contenders, before, strict=True))
    return [1000 * seconds / (MOVES * len(contenders[0].tables)) for seconds in spent]


def main() -> int:
    tables = TABLES // 5 if quick(__doc__) else TABLES
    with (
        both_sources() as (folder, ours),
        _serving(folder, tables) as first,
        _serving(ours, tables) as present,
    ):
        try:
            then, now = asyncio.run(_milliseconds([first, present]))
        except Failed as failure:
            print(failure)
            return 1
    note(f"A move and its three watchers: CPU of commit {BASELINE}", then, "ms")
    note("The same, today", now, "ms")
    return 0 if at_most("Today's share of it", 100 * now / then, MOST_PERCENT, "%") else 1


if __name__ == "__main__":
    sys.exit(main())
