"""What one table costs: a move's time, early and late in a long game, bytes sent, and memory.

It plays through the real command, over loopback, as htmx would.
"""

import asyncio
import re
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Mapping

from benchmarks.device import Device
from benchmarks.figures import at_most, note, quick
from benchmarks.school import new_school

GAMES = 3
LONG_GAME = {
    "players": "4",
    "rounds": "20",
    "specials": ["seated", "profile", "hat", "glasses"],
}
_ASSET = re.compile(r'"(/static/[^"#]+)')
_MODULES = re.compile(r'src="([^"]+/)start.js" data-modules="([^"]+)"')


async def first_visit_bytes(port: int, game: str) -> int:
    device = await Device.at_a_new_table(port, game, {"players": "4"})
    total, (folder, modules) = device.size, _MODULES.findall(device.page)[0]
    for path in {*_ASSET.findall(device.page), *(folder + name for name in modules.split())}:
        total += (await device.connection.ask(path)).size
    device.connection.close()
    return total


async def measure(port: int, game: str, answers: Mapping[str, object], games: int) -> list[bool]:
    held = [
        at_most(f"{game}: a first visit", await first_visit_bytes(port, game) / 1000, 100, "kB")
    ]
    by_round: defaultdict[int, list[float]] = defaultdict(list)
    sizes = []
    for _ in range(games):
        device, number = await Device.at_a_new_table(port, game, answers), 1
        while 'data-phase="over"' not in device.page and (move := device.move):
            number += 'data-phase="round-over"' in device.page
            start = time.perf_counter()
            await device.press(move)
            by_round[number].append((time.perf_counter() - start) * 1000)
            sizes.append(device.size / 1000)
        device.connection.close()
    times = [one for times in by_round.values() for one in times]
    median = statistics.median(times)
    held.append(at_most(f"{game}: a move, at the median of {len(times)}", median, 20, "ms"))
    if len(by_round) > 1:
        last = statistics.median(by_round[max(by_round)])
        held.append(at_most(f"{game}: the same in the last round", last / median, 1.5, "times"))
    note(f"{game}: a move's size, at the median", statistics.median(sizes), "kB")
    return [*held, at_most(f"{game}: the largest move", max(sizes), 3, "kB")]


def main() -> int:
    games = 1 if quick(__doc__) else GAMES
    with new_school() as school, school.serve() as server:
        held = asyncio.run(measure(server.port, "cocofors", LONG_GAME, games))
        held += asyncio.run(measure(server.port, "finito", {"players": "4"}, 4 * games))
        megabytes = server.megabytes()
        held.append(at_most("The server's memory, after all those games", megabytes, 120, "MB"))
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
