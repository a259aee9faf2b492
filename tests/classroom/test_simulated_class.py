"""A class at random, through its pages. What is expected is worked out from those pages too."""

import random

import pytest
from sqlalchemy import select

from tests.classroom.test_class_tables import has_the_turn
from tests.storage.stored import everything
from tests.support.classes import NAMES, push
from tests.support.client import Visitor, next_action
from tests.support.learning import solve_with_help
from webapp.classroom.seating.tables import SeatingPlan, is_under_way
from webapp.storage.classes import Classroom
from webapp.storage.session import db
from webapp.storage.tables import Table

LESSON, TABLES = "lesson/cocofors/higher", "tables/cocofors"
_STEPS = "button#next-step"


class Simulation:
    def __init__(self, room, seed):
        self.room, self.luck = room, random.Random(seed)
        self.devices = [room.join(Visitor(room.app)) for _ in range(4)]
        self.tablets = {tablet: [] for tablet in self.devices}
        """The names on each."""
        self.rotations = 0
        self.may_lose = set()
        """Whom the teacher has named in this event, or agreed to take from their game."""

    def some(self, things):
        things = sorted(things, key=str)
        return self.luck.choice(things) if things else None

    @property
    def here(self):
        return {name: tablet for tablet, names in self.tablets.items() for name in names}

    def games(self):
        """By pupil, the game under way in which they have a seat."""
        with self.room.app.app_context():
            plan = SeatingPlan(db().scalars(select(Classroom)).one())
            going_on = {n: table for n, table in plan.tables.items() if is_under_way(table)}
            return {p.name: table.id for n, table in going_on.items() for p in plan.pupils_at(n)}

    def places(self):
        return everything(self.room.app)["runs"]

    def join(self):
        tablet = self.luck.choice(list(self.tablets))
        name = self.some(set(NAMES) - set(self.here))
        if name and len(self.tablets[tablet]) < 3 and not tablet.get("/join").all(".curtain"):
            self.room.join(tablet, name)

    def take_the_register(self):
        """From the database, as a tablet's page cannot be opened without leaving its table."""
        with self.room.app.app_context():
            pupils = db().scalars(select(Classroom)).one().pupils
            for tablet in self.devices:
                device = tablet.device
                self.tablets[tablet] = [one.name for one in pupils if one.device == device]

    def leave(self):
        if name := self.some(self.here):
            self.room.free(name)

    def pause(self):
        self.room.push("#pause")
        self.send_one()
        self.luck.choice([lambda: self.room.push("#pause"), self.seat_everybody])()

    def seat_everybody(self):
        self.room.send(TABLES)

    def start_workshops(self):
        codes = [TABLES, *self.luck.sample([LESSON, TABLES, "off/cards"], self.luck.randint(1, 3))]
        self.room.push("#start-plan", self.room.make_plan(codes, TABLES, LESSON))
        self.may_regroup = True

    def go_on(self):
        if button := self.some(one["id"] for one in self.room.open().all(_STEPS)):
            self.rotations += self.room.teacher.page.text(f"#{button}") == "Rotate"
            push(self.room.teacher, f"#{button}")
            self.may_regroup = True

    def edit_the_plan(self):
        if self.luck.random() < 0.5:
            self.room.open("/plans/today/add")
            self.room.teacher.submit("#choosing", place=self.luck.choice([TABLES, LESSON]))
        elif changes := self.room.open("/plans/today").all("#editing button"):
            push(self.room.teacher, f"#{self.luck.choice(changes)['id']}")

    def change_workshop(self):
        page = self.room.pupil_page(self.luck.choice(NAMES), "/observations")
        if buttons := page.all("button[id^=workshop-]"):
            push(self.room.teacher, f"#{self.luck.choice(buttons)['id']}")
            self.may_regroup = True

    def keep_groups(self):
        if self.room.open("/tables").all("#keep-groups"):
            push(self.room.teacher, "#keep-groups")

    def send_one(self):
        if not (name := self.some(self.here)):
            return
        others = [t for t, names in self.tablets.items() if names and name not in names]
        before = list(map(self.screen, others))
        page = self.room.send(self.luck.choice([LESSON, "table", "table"]), name)
        if page.all("#confirm") and self.luck.random() < 0.5:
            self.may_lose = {one for one in NAMES if one in page.text(".lead")}
            self.room.teacher.submit("#confirm")
        else:
            assert list(map(self.screen, others)) == before, "it reached somebody else"

    def rearrange(self):
        if name := self.some(self.here):
            self.may_lose = set(self.tablets[self.here[name]])
            self.room.arrange(**dict.fromkeys(self.may_lose, self.luck.randint(1, 3)))

    def end(self):
        self.room.next_lesson()

    def screen(self, tablet):
        page = tablet.get(tablet.page.url)
        return page.url, page.text(".curtain h1")

    def work(self):
        """Each tablet obeys its screen, and plays a move if it can."""
        for tablet in dict.fromkeys(self.here.values()):
            if tablet.get(tablet.page.url).all("#go"):
                push(tablet, "#go")
            if tablet.page.url.startswith("/learn/") and "help" in tablet.page.actions:
                solve_with_help(tablet)
            if tablet.page.url.startswith("/table/") and not tablet.page.all(".curtain"):
                if "ready" in tablet.page.actions:
                    tablet.press("ready")
                if has_the_turn(tablet):
                    tablet.press(next_action(tablet.page))

    def hanging(self):
        """The games that a tablet shows, in which a seat is nobody's who is there to play it."""
        showing = {
            name: tablet.page.url
            for name, tablet in self.here.items()
            if not tablet.page.all(".curtain")
        }
        with self.room.app.app_context():
            plan = SeatingPlan(db().scalars(select(Classroom)).one())
            for number in plan.unfinished:
                table = plan.tables[number]
                people = [seat.learner.name for seat in table.seats if not seat.is_computer]
                if len({showing.get(name) == f"/table/{table.id}" for name in people}) == 2:
                    yield number

    def step(self, *, in_workshops=False):
        events = {
            self.join: 7,
            self.leave: 2,
            self.pause: 1,
            self.seat_everybody: 3,
            self.send_one: 5,
            self.rearrange: 2,
            self.keep_groups: 1,
            self.end: 0.7,
        }
        if in_workshops:
            events |= {self.go_on: 8, self.edit_the_plan: 3, self.change_workshop: 3}
            events |= {self.start_workshops: 2, self.seat_everybody: 0.5, self.pause: 0.5}
        games, places, self.may_lose = self.games(), self.places(), set()
        self.may_regroup = False
        (event,) = self.luck.choices(list(events), list(events.values()))
        event()
        self.take_the_register()
        assert self.places() == places
        self.work()
        now = self.games()
        lost = {name for name, game in games.items() if now.get(name) != game} - self.may_lose
        still_theirs = self.keeps_a_seat if self.may_regroup else lambda *_: False
        assert all(self.is_over(games[one]) or still_theirs(one, games[one]) for one in lost), event
        if self.room.open().text("#pause") != "Eyes on me":
            return 0
        hanging = list(self.hanging())
        for number in hanging:
            self.room.push(f"#mend-{number}")
        assert list(self.hanging()) == []
        return len(hanging)

    def keeps_a_seat(self, name, table_id):
        """A game that new workshops put away stays among its pupils' games."""
        with self.room.app.app_context():
            return self.room.ids[name] in [s.learner_id for s in db().get(Table, table_id).seats]

    def is_over(self, table_id):
        with self.room.app.app_context():
            return db().get(Table, table_id).finished


@pytest.mark.parametrize("seed", [1])
@pytest.mark.long
def test_no_table_hangs_unflagged_and_no_pupil_loses_a_place(room, seed):
    simulation = Simulation(room, seed)
    for _ in range(5):
        simulation.join()
        simulation.take_the_register()
    simulation.seat_everybody()
    assert sum(simulation.step() for _ in range(40)) > 0, "no table ever had to be mended"


@pytest.mark.parametrize("seed", [1])
@pytest.mark.long
def test_the_same_with_rotations_and_edited_plans(room, seed):
    simulation = Simulation(room, seed)
    for _ in range(6):
        simulation.join()
        simulation.take_the_register()
    simulation.start_workshops()
    simulation.take_the_register()
    for _ in range(30):
        simulation.step(in_workshops=True)
    assert simulation.rotations > 1
