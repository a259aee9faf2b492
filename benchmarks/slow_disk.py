"""A class at its tables while every sync to disk takes 200 ms: how soon other pages answer."""

import asyncio
import sys
import time
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import classroom
from benchmarks.device import Connection
from benchmarks.figures import at_most, note, percentile, quick
from benchmarks.school import new_school
from benchmarks.seats import Tally
from benchmarks.thinking import PAGES
from tests.support.serving import Server
from tests.support.slow_disk import SlowDisk

SYNC_SECONDS, MOST_MILLISECONDS = 0.2, 50


async def _lesson(port: int, seated: classroom.Class, moves: int) -> tuple[Tally, list[float]]:
    """Also returns how long each page that writes nothing took."""
    table = seated.tables[0]
    guest, pupil = Connection(port), Connection(port, table.cookies[0])
    pages = [*((guest, page) for page in PAGES), (pupil, f"/table/{table.table_id}")]
    # A pupil's first visit notes where they are, which writes.
    for one in seated.tables:
        for cookie in one.cookies:
            first = Connection(port, cookie)
            await first.ask(f"/table/{one.table_id}")
            first.close()
    for connection, page in pages:
        await connection.ask(page)
    tally = Tally()
    took: list[float] = []
    playing = asyncio.create_task(classroom.play(port, seated, moves, tally, took))
    for connection, page in cycle(pages):
        if playing.done():
            break
        asked = time.perf_counter()
        await connection.ask(page)
        took.append(time.perf_counter() - asked)
        await asyncio.sleep(0.05)
    guest.close()
    pupil.close()
    playing.result()
    return tally, took


def main() -> int:
    moves = 3 if quick(__doc__) else 20
    with new_school() as school, TemporaryDirectory() as folder:
        with school.app() as app:
            seated = classroom.seat_a_class(app)
        disk = SlowDisk(Path(folder), SYNC_SECONDS)
        with Server(school.data, env=disk.env) as server:
            disk.blocked.unlink(missing_ok=True)  # Nobody was being served yet.
            tally, took = asyncio.run(_lesson(server.port, seated, moves))
            blocked = disk.blocked.exists()
    for error, count in tally.errors.items():
        print(f"{count} times: {error}")
    name, slow = "Slow disk", 1000 * percentile(took, 95)
    note(f"{name}: {len(took)} pages that write nothing, median", 1000 * percentile(took, 50), "ms")
    held = at_most(f"{name}: the same, 95th percentile", slow, MOST_MILLISECONDS, "ms")
    note(f"{name}: the same, the slowest", 1000 * max(took), "ms")
    note(f"{name}: a move reaches a seat, median", 1000 * percentile(tally.delays, 50), "ms")
    held &= at_most(f"{name}: whether any sync held up the event loop", blocked, 0)
    early = sum(delay < SYNC_SECONDS for delay in tally.delays)
    held &= at_most(f"{name}: moves shown before their sync could end", early, 0)
    held &= at_most(f"{name}: errors in {tally.moves:,} moves", tally.errors.total(), 0)
    return 0 if held else 1


if __name__ == "__main__":
    sys.exit(main())
