"""What pupils and teachers do, on a class's first day, after a school year, and after ten."""

# mypy: disable-error-code="no-untyped-call"

import asyncio
import random
import re
import statistics
import sys
import time
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from typing import NamedTuple
from urllib.parse import urlencode

import psutil
from flask import Flask
from sqlalchemy import delete, insert, select, true

from benchmarks.device import HTMX, Connection, Device, Failed
from benchmarks.figures import at_most, note, quick
from benchmarks.school import GAME, School, new_school
from rules_engine.teaching.course import Course
from rules_engine.teaching.evidence import Evidence
from tests.support.classes import Class, sign_up
from tests.support.results import right_answers, wrong_answers
from tests.support.serving import Server
from webapp.evidence.crediting import credit
from webapp.games.registry import all_games
from webapp.storage.classes import Observation
from webapp.storage.learning import ProgressSummary, Source, StoredEvidence
from webapp.storage.people import Learner
from webapp.storage.session import db, writing
from webapp.storage.tables import Entry, Seat, Table
from webapp.teacher.reports.observations import ITEMS, LEVELS

CLASS_SIZE = 30
NAMES = [
    first + second
    for first in ("Li", "Lo", "Ma", "Ni", "Ra", "Sa")
    for second in ("la", "mi", "na", "no", "ra")
]
MEASURES = 40
PUPILS_TIMES, TEACHERS_TIMES, MOST_MEGABYTES, LONGEST_HOLD = 1.5, 3, 50, 50
_DAY = 24 * 3600
_PIECES_A_GAME = 9


class Use(NamedTuple):
    """For each pupil."""

    name: str
    answers: int
    games: int
    days: int


FIRST_DAY = Use("the first day", 30, 1, 1)
YEAR, TEN_YEARS = Use("a year", 3000, 100, 140), Use("ten years", 30_000, 1000, 1400)


class Room(NamedTuple):
    """The class that is measured."""

    address: str
    teachers_cookie: str
    table_id: str
    pupils_cookie: str
    pupils: list[int]


def _one_class(app: Flask) -> Room:
    """Through the pages. One pupil has finished a game, and has begun a long one."""
    room = Class(sign_up(app), NAMES)
    pupil = room.tablet(NAMES[0])
    pupil.start(GAME, players=4, rounds=1, seed=1)
    pupil.play_on()
    table_id = pupil.start(GAME, rounds=20, seed=1, hints="fading").url.rpartition("/")[2]
    teacher, own = (
        f"cartable={v.client.get_cookie('cartable').value}" for v in (room.teacher, pupil)
    )
    return Room(room.url, teacher, table_id, own, list(room.ids.values()))


def _pieces(course: Course) -> tuple[list[Evidence], list[Evidence]]:
    """Right and wrong answers to real drills."""
    right = right_answers(course, *course.skills)
    wrong = [wrong_answers(course, idea)[0] for idea in course.ideas]
    return right, wrong


def _add_evidence(pupils: list[int], use: Use) -> None:
    """In lessons of 45 minutes. The last one's is credited as usual, and the rest copies it."""
    luck, courses = (
        random.Random(0),
        [game.teaching.course for game in all_games() if game.teaching],
    )
    count = use.answers + _PIECES_A_GAME * use.games
    for course in courses:
        right, wrong = _pieces(course)
        for learner in pupils:
            skill = luck.uniform(0.6, 0.95)
            sample = min(count // len(courses), 200)
            chosen = [luck.choice(right if luck.random() < skill else wrong) for _ in range(sample)]
            credit(db().get_one(Learner, learner), course, chosen, Source.DRILL)
            theirs = select(StoredEvidence.__table__).filter_by(
                learner_id=learner, game=course.game
            )
            rows = [dict(row) for row in db().execute(theirs).mappings()]
            lessons = (luck.randrange(use.days) * 2.6 // 1 for _ in range(count // len(courses)))
            dates = sorted(time.time() - day * _DAY - luck.uniform(0, 2700) for day in lessons)
            db().execute(delete(StoredEvidence).filter_by(learner_id=learner, game=course.game))
            copies = [luck.choice(rows) | {"id": None, "at": at} for at in dates]
            db().connection().execute(insert(StoredEvidence), copies)
    db().execute(delete(ProgressSummary))  # The next start rebuilds them.


def _copy_the_game(pupils: list[int], times: int) -> None:
    """Each copy seats four pupils, taken at random."""
    luck = random.Random(0)
    game = dict(db().execute(select(Table.__table__).where(Table.finished)).mappings().one())
    ids = [f"{luck.getrandbits(64):016x}" for _ in range(times)]
    db().connection().execute(insert(Table), [game | {"id": new} for new in ids])
    seated = ((new, *seat) for new in ids for seat in enumerate(luck.sample(pupils, 4)))
    seats = [{"table_id": new, "number": n, "learner_id": who} for new, n, who in seated]
    db().connection().execute(insert(Seat), seats)
    names = [column.name for column in Entry.__table__.c if column.name != "table_id"]
    log = select(Entry).filter_by(table_id=game["id"]).subquery()
    copies = select(Table.id, *(log.c[name] for name in names)).join(log, true())
    copies = copies.where(Table.finished, Table.id != game["id"]).order_by(Table.id, log.c.number)
    db().execute(insert(Entry).from_select(["table_id", *names], copies))


def _add_observations(pupils: list[int], use: Use) -> None:
    """About one for each game."""
    luck = random.Random(0)
    rows = [
        {
            "learner_id": learner,
            "item": luck.choice([*ITEMS]),
            "level": luck.choice([*LEVELS]),
            "at": time.time() - luck.randrange(use.days) * 2.6 * _DAY,
        }
        for learner in pupils * use.games
    ]
    db().connection().execute(insert(Observation), rows)


def fill(school: School, use: Use) -> Room:
    with school.app() as app:
        room = _one_class(app)
        with app.app_context(), writing():
            _add_evidence(room.pupils, use)
            _add_observations(room.pupils, use)
            _copy_the_game(room.pupils, use.games * CLASS_SIZE // 4)
    started = time.monotonic()
    with school.app():
        note(f"Rebuilding every summary, after {use.name}", time.monotonic() - started, "s")
    return room


class Visit:
    """A pupil and the teacher, on one server."""

    def __init__(self, server: Server, room: Room) -> None:
        self.server, self.room = server, room
        self.table = Device(server.port, room.table_id, room.pupils_cookie)
        self.pupil = Connection(server.port, room.pupils_cookie)
        self.teacher = Connection(server.port, room.teachers_cookie)
        self._steps: dict[str, str] = {}
        self._luck = random.Random(0)

    async def move(self) -> None:
        """Without marks some tries are refused, which is evidence too."""
        await self.table.press(self._any_action(self.table.page, 'play [^"]*|draw|keep|deal'))

    async def step(self, address: str) -> None:
        page = self._steps.get(address) or (await self.pupil.ask(address)).text
        action = self._any_action(page, "continue|again") or self._any_action(page, '[^"]*')
        self._steps[address] = (
            await self.pupil.ask(address, _form(page, action=action), HTMX)
        ).text

    async def post(self, path: str, page: str = "", **fields: str) -> None:
        shown = await self.teacher.ask(self.room.address + (page or path))
        await self.teacher.ask(self.room.address + path, _form(shown.text, **fields))

    async def send_long_list(self) -> None:
        """It is read whole, then refused for having too many pupils."""
        try:
            await self.post("/list", names="DUPONT;Léa\n" * 5000)
        except Failed as failure:
            if not str(failure).startswith("422"):
                raise

    def _any_action(self, page: str, pattern: str) -> str:
        return str(
            self._luck.choice(re.findall(f'name="action"\\s+value="({pattern})"', page) or [""])
        )


def _form(page: str, **fields: str) -> str:
    return urlencode(
        dict(re.findall(r'name="(csrf_token|version)" value="([^"]+)"', page)) | fields
    )


Action = Callable[[Visit], Awaitable[object]]


def _teachers_page(path: str) -> Action:
    return lambda visit: visit.teacher.ask(visit.room.address + path)


PUPILS_ACTIONS: dict[str, Action] = {
    "A move, with fading hints": Visit.move,
    "A press in a lesson": lambda visit: visit.step(f"/learn/{GAME}/higher"),
    "A press in drills": lambda visit: visit.step(f"/practise/{GAME}"),
    "The course page": lambda visit: visit.pupil.ask(f"/learn/{GAME}"),
}
REPORTS = {
    "The report": _teachers_page("/report"),
    "Its CSV": _teachers_page("/report.csv"),
    "All the pupils' pages": _teachers_page("/report/pages"),
}
ONCE: dict[str, Action] = {
    "The class's page": _teachers_page(""),
    "The projector": _teachers_page("/projector"),
    **REPORTS,
    "The children's pages": _teachers_page("/report/pages?reader=child"),
    "A pupil's settings": lambda visit: visit.teacher.ask(
        f"{visit.room.address}/pupils/{visit.room.pupils[0]}"
    ),
    "Making personal cards": lambda visit: visit.post("/personal-cards"),
    "Printing them": _teachers_page("/personal-cards"),
    "Reading a list of 5,000 rows": Visit.send_long_list,
    "Seating everybody": lambda visit: visit.post("/send", "/end", place=f"tables/{GAME}"),
    "Ending the lesson": lambda visit: visit.post("/end"),
    "Exporting a pupil": lambda visit: visit.post(f"/pupils/{visit.room.pupils[1]}/export"),
    "Deleting a pupil": lambda visit: visit.post(f"/pupils/{visit.room.pupils[1]}/delete"),
    "Deleting the class": lambda visit: visit.post("/delete"),
}
"""In this order, as the last ones take away what the others need."""


async def _milliseconds(request: Awaitable[object]) -> float:
    started = time.perf_counter()
    await request
    return 1000 * (time.perf_counter() - started)


async def _compare(
    visits: dict[Use, Visit], actions: dict[str, Action], most: float, times: int
) -> bool:
    """The servers take turns, so that a busy spell slows them all."""
    held = True
    for name, action in actions.items():
        rows = [[await _milliseconds(action(one)) for one in visits.values()] for _ in range(times)]
        first, *others = (statistics.median(column) for column in zip(*rows, strict=True))
        note(f"{name}, on the first day", first, "ms")
        for use, median in zip([*visits][1:], others, strict=True):
            held &= at_most(f"  After {use.name}", median / first, most, "times")
    return held


async def _watched(visit: Visit, name: str, action: Action) -> bool:
    """A static file, asked for again and again, waits for as long as the thread is held."""
    probe, usual = Connection(visit.server.port), visit.server.megabytes()
    working, waits, peak = asyncio.ensure_future(action(visit)), [0.0], usual
    while not working.done():
        waits.append(await _milliseconds(probe.ask("/static/0/art/favicon.svg")))
        peak = max(peak, psutil.Process(visit.server.process.pid).memory_info().rss / 1e6)
        await asyncio.sleep(0.002)
    await working
    probe.close()
    held = at_most(f"  {name}: the longest wait", max(waits), LONGEST_HOLD, "ms")
    if name in REPORTS:
        held &= at_most("    Memory above the usual", peak - usual, MOST_MEGABYTES, "MB")
    return held


async def _measure(visits: dict[Use, Visit], times: int) -> bool:
    for visit in visits.values():
        await visit.table.open()
    held = await _compare(visits, PUPILS_ACTIONS, PUPILS_TIMES, times)
    return await _compare(visits, REPORTS, TEACHERS_TIMES, times) and held


def main() -> int:
    uses, times = (
        ([FIRST_DAY, YEAR], 10) if quick(__doc__) else ([FIRST_DAY, YEAR, TEN_YEARS], MEASURES)
    )
    with ExitStack() as stack:
        schools = {use: stack.enter_context(new_school()) for use in uses}
        rooms = {use: fill(school, use) for use, school in schools.items()}
        servers = {use: stack.enter_context(school.serve()) for use, school in schools.items()}
        held = asyncio.run(_measure({use: Visit(servers[use], rooms[use]) for use in uses}, times))
        for use in uses[1:]:
            print(f"Other requests meanwhile, after {use.name}, on a server just started")
            servers[use].restart()
            for name, action in ONCE.items():
                held &= asyncio.run(_watched(Visit(servers[use], rooms[use]), name, action))
    return 0 if held else 1


if __name__ == "__main__":
    sys.exit(main())
