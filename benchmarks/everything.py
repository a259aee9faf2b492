"""The CPU time of every kind of page, action, command and engine call: the slowest, and its growth.

It runs on a first day's data and on ten years', with new deals and decks at each run. The engine
stores nothing, so there a short game is compared with one of twenty rounds.
"""

# mypy: disable-error-code="no-untyped-call"

import argparse
import gc
import random
import resource
import statistics
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from unittest.mock import patch

from benchmarks.exploring import Stopwatch, TimedApp
from benchmarks.school import School, new_school
from benchmarks.tour import Tour
from benchmarks.years import FIRST_DAY, TEN_YEARS, YEAR, Room, Use, fill
from rules_engine import Match
from tests.engine.learning import odd_deck
from tests.support.games import GAMES
from tests.support.serving import COMMAND, ROOT, environment
from tests.support.tables import ALL_SPECIALS
from webapp import create_app

SHOWN = 10
Times = dict[str, list[float]]


def _time_engine(stopwatch: Stopwatch, use: Use, luck: random.Random) -> None:
    for game in GAMES:
        options = {"deck": odd_deck(game, luck)}
        if game == "cocofors":
            options |= {"rounds": 1 if use == FIRST_DAY else 20, "specials": ALL_SPECIALS}
        with stopwatch.timing(f"Match.start {game}"):
            match = Match.start(game, 4, luck.getrandbits(32), options)
        while match.phase != "over":
            with stopwatch.timing(f"Match.legal_actions {game}"):
                moves = [(seat, one) for seat in range(4) for one in match.legal_actions(seat)]
            seat, action = luck.choice(moves)
            with stopwatch.timing(f"Match.refusal {game}"):
                match.refusal(seat, "draw")
            with stopwatch.timing(f"Match.view {game}"):
                match.view(seat)
            with stopwatch.timing(f"Match.position {game}"):
                position = match.position()
            with stopwatch.timing(f"Match.play {game}"):
                match = match.play(seat, action)
        with stopwatch.timing(f"Match.from_position {game}"):
            Match.from_position(game, position, options=options)
        with stopwatch.timing(f"Match.record {game}"):
            record = match.record()
        with stopwatch.timing(f"Match.replay {game}"):
            Match.replay(record)


def _time_commands(stopwatch: Stopwatch, school: School) -> None:
    @contextmanager
    def timing(kind: str) -> Iterator[None]:
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        yield
        after = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        stopwatch.times[kind].append(1000 * (after - before))

    with timing("cartable, started and stopped"), school.serve():
        pass
    with new_school() as other:
        copy = str(other.data / "copy.sqlite3")
        for words in (
            ["--version"],
            ["class-list", "tests/data/class-lists/home-made.xlsx"],
            ["backup", copy, "--data", str(school.data)],
            ["restore", copy, "--data", str(other.data)],
            ["reset-password", "--data", str(other.data)],
        ):
            with timing(f"cartable {words[0]}"):
                command = [*COMMAND, *words]
                subprocess.run(
                    command, cwd=ROOT, env=environment(), check=True, capture_output=True
                )


def _time_pages(stopwatch: Stopwatch, school: School, room: Room, seed: int) -> set[str]:
    """Returns the routes that were not timed."""
    as_on_a_laptop = {"STOP": lambda: None, "LISTENING": ("0.0.0.0", 8340)}
    with stopwatch.timing("create_app"):
        app = create_app({"DATA_DIR": school.data, "DATABASE_URL": None, **as_on_a_laptop})
    with stopwatch.timing("Compiling every template, which a server does once"):
        for name in app.jinja_env.list_templates(["html"]):
            app.jinja_env.get_template(name)
    timed = TimedApp(app, stopwatch)
    with (
        closing(app.extensions["database"]),
        patch("webapp.live.routes.LONGEST_WAIT", 0),
        patch("webapp.web.network.machine_addresses", lambda: ["192.168.1.20"]),
    ):
        Tour(app, room, seed).run()
    return timed.unserved


def _measure(use: Use, seed: int) -> tuple[Times, set[str]]:
    stopwatch = Stopwatch()
    with new_school() as school:
        room = fill(school, use)
        gc.freeze()
        gc.disable()  # `TimedApp` collects between requests, so that none pays for the client.
        _time_engine(stopwatch, use, random.Random(seed))
        _time_commands(stopwatch, school)
        unserved = _time_pages(stopwatch, school, room, seed)
    return stopwatch.times, unserved


def _print(title: str, kinds: list[str], first: Times, later: Times, use: Use) -> None:
    print(f"\n{title:<62}{'calls':>6}{'first day':>11}{use.name:>11}{'growth':>8}")
    for kind in kinds:
        before, after = max(first[kind]), max(later[kind])
        print(
            f"{kind:<62}{len(later[kind]):>6}{before:>11,.0f}{after:>11,.0f}{after / before:>8.1f}"
        )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="one year instead of ten")
    parser.add_argument("--all", action="store_true", help="print every kind of call")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="of the decks")
    asked = parser.parse_args()
    use = YEAR if asked.quick else TEN_YEARS
    print(f"Seed {asked.seed}", flush=True)
    # A process each, so that neither finds the other's caches.
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        runs = pool.map(_measure, [FIRST_DAY, use], [asked.seed] * 2)
        (first, missed), (later, missed_later) = runs

    kinds = sorted(first.keys() & later.keys(), key=lambda kind: -max(later[kind]))
    print(f"{len(kinds)} kinds of call. Milliseconds of CPU, for the slowest call of each kind.")
    shown = None if asked.all else SHOWN
    _print("The slowest", kinds[:shown], first, later, use)
    pages = [kind for kind in kinds if kind.startswith("GET")]
    _print("The slowest pages", pages[:SHOWN], first, later, use)
    middle = statistics.median(max(later[kind]) for kind in kinds)
    print(f"\nHalf of the kinds never take over {middle:.0f} ms.")
    for route in sorted(missed | missed_later):
        print(f"Not timed: {route}. Add it to benchmarks/tour.py.")
    return 1 if missed | missed_later else 0


if __name__ == "__main__":
    sys.exit(main())
