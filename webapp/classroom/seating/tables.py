"""A class's tables: who sits where, and seating them."""

import random
from collections.abc import Container, Iterable, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import delete, select

from rules_engine.strategy import Difficulty
from webapp.classroom.changes import changes_class
from webapp.classroom.period.destinations import TABLE, send
from webapp.classroom.period.pausing import end_pause
from webapp.classroom.pupils.groups import group_of
from webapp.classroom.pupils.roster import by_device, present, with_mates
from webapp.classroom.seating.grouping import LARGEST_TABLE, share_out
from webapp.classroom.seating.table_modes import TableMode
from webapp.classroom.seating.table_options import computer_level, deal_table, mode_for, table_size
from webapp.play.log import TableLog
from webapp.play.past_seatings import end_seating, past_seatings_at
from webapp.storage.classes import Classroom, ClassTable, Pupil
from webapp.storage.session import db
from webapp.storage.tables import Seat, Table


class TableSummary(NamedTuple):
    """What a page may know of one of the class's tables."""

    number: int
    finished: bool
    pupils: list[Pupil]


class SeatingPlan:
    def __init__(self, room: Classroom) -> None:
        self.room = room
        rows = select(ClassTable, Table).join(Table).where(ClassTable.class_id == room.id)
        found = db().execute(rows.order_by(ClassTable.number)).unique().all()
        self.tables: dict[int, Table] = {row.number: _latest(table) for row, table in found}
        self._own_modes = {row.number for row, _table in found if row.own_mode}

    def number_of(self, pupil: Pupil) -> int | None:
        return next((n for n, table in self.tables.items() if seat_of(pupil, table)), None)

    def pupils_at(self, number: int) -> list[Pupil]:
        pupils = {pupil.id: pupil for pupil in self.room.pupils}
        seats = self.tables[number].seats
        return [pupils[seat.learner_id] for seat in seats if seat.learner_id in pupils]

    def summaries(self) -> list[TableSummary]:
        return [
            TableSummary(n, table.finished, self.pupils_at(n)) for n, table in self.tables.items()
        ]

    @property
    def unfinished(self) -> list[int]:
        return [number for number, table in self.tables.items() if not table.finished]

    def tablets_number(self, pupil: Pupil) -> int | None:
        """A tablet is at one table at a time, even if its pupils have seats at several."""
        # The stored link first, as `device` reads the clock, and pages ask this of every pupil.
        device = pupil.device
        linked = (p for p in self.room.pupils if (link := p.stored_link) and link.device == device)
        mates = [one for one in linked if one.link]
        numbers = [number for number in map(self.number_of, mates or [pupil]) if number]

        def claim(number: int) -> tuple[bool, bool, int, int]:
            table = self.tables[number]
            there = pupil.whereabouts == table_code(table.id)
            return there, not table.finished, numbers.count(number), -number

        return max(numbers, key=claim, default=None)

    def split_groups(self) -> list[list[Pupil]]:
        """Pupils who share a device but not a table, so that one of the tables would wait."""
        groups = by_device(present(self.room))
        return [group for group in groups if len(set(map(self.number_of, group)) - {None}) > 1]

    @changes_class
    def seat_everybody(self, *, afresh: bool) -> None:
        """Unless `afresh`, unfinished games go on, with the computer for whoever is away."""
        for number in list(self.tables) if afresh else ():
            self._put(number, None)
        self.put_away_finished()
        self._find_seats(by_device(present(self.room)), everybody=True)
        self._bring(present(self.room))
        for number in self.tables:
            if any(pupil.link for pupil in self.pupils_at(number)):
                self.lend(number, [pupil for pupil in self.pupils_at(number) if not pupil.link])
        self.expect_latecomers()
        end_pause(self.room)

    @changes_class
    def seat(self, pupils: Sequence[Pupil]) -> None:
        """Seat these pupils' tablets, each at one table. Only a lack of seats disturbs a game."""
        tablets = by_device(with_mates(self.room, pupils))
        for tablet in tablets:
            number = self.tablets_number(tablet[0])
            if number and not self._join(number, tablet):
                others = [p for p in self.pupils_at(number) if p.link and p not in tablet]
                if len(others) + len(tablet) <= LARGEST_TABLE:
                    self._move(tablet, number, others, afresh=True)
                else:
                    self._move(tablet, max(self.tables) + 1, [])
        self._find_seats(tablets, everybody=False)
        self._bring([pupil for tablet in tablets for pupil in tablet])

    @changes_class
    def expect_latecomers(self) -> None:
        """Whoever joins later is told that the class is at its tables."""
        send(self.room, [pupil for pupil in self.room.pupils if not pupil.link], TABLE)

    @changes_class
    def arrive(self, tablet: Sequence[Pupil]) -> Table | None:
        """The table of a tablet that was sent to one.

        A kept group needs no teacher to get one. Neither it nor a workshop waits for anybody.
        """
        group = group_of(tablet[0])
        if group and not self.tablets_number(tablet[0]):
            self.seat(tablet)
        if not (number := self.tablets_number(tablet[0])):
            return None
        self._hand_over(self.tables[number], tablet, None)
        expected = group if tablet[0].team is None else self.pupils_at(number)
        self.lend(number, [one for one in expected if not (one.link and one.sent_to == TABLE)])
        return self.tables[number]

    @changes_class
    def put_away_other_company(self, pupils: Sequence[Pupil], game: str) -> None:
        """Games begun outside a workshop leave the class's tables, and stay among their pupils'."""
        for number in {*filter(None, map(self.number_of, pupils))}:
            table, teams = self.tables[number], {one.team for one in self.pupils_at(number)}
            if table.finished or table.game != game or len(teams - {None}) > 1:
                self._put(number, None)

    @changes_class
    def seat_workshop(self, pupils: Sequence[Pupil]) -> None:
        """It loses no game: whoever finds no seat beside their tablet is left to the teacher."""
        self._find_seats(by_device(with_mates(self.room, pupils)), everybody=True)
        self._bring([pupil for pupil in pupils if pupil.link])

    @changes_class
    def put_away_other_games(self, game: str) -> None:
        for number in [number for number, table in self.tables.items() if table.game != game]:
            self._put(number, None)

    @changes_class
    def lend(self, number: int, pupils: Iterable[Pupil]) -> None:
        """The computer plays for them, and their seats stay theirs."""
        self._hand_over(self.tables[number], pupils, Difficulty(computer_level(self.room)))

    @changes_class
    def arrange(self, plan: Mapping[int, Sequence[Pupil]], *, afresh: Container[int] = ()) -> None:
        """Have these tables hold these pupils. A game goes on wherever its seats allow."""
        seated = [pupil for pupil in self.room.pupils if self.number_of(pupil)]
        moved = [p for n, members in plan.items() for p in members if self.number_of(p) != n]
        for number, members in plan.items():
            table = None if number in afresh else self.tables.get(number)
            if table and set(members) == set(self.pupils_at(number)):
                continue
            if not members:
                self._put(number, None)
            elif table and self._can_go_on(number, members):
                self._swap_seats(number, members)
            else:
                self._deal(number, members, self._next_way(number, members))
                moved += members
        self._call(moved)
        for pupil in seated:
            if pupil.sent_to == TABLE and not self.number_of(pupil):
                pupil.sent_to, pupil.called = "", False

    @changes_class
    def deal_again(self, number: int, mode: TableMode) -> None:
        """For the same pupils. Any who was sent to something else is left there."""
        members = self.pupils_at(number)
        self._own_modes.add(number)
        if mode == mode_for(self.room, members, None):
            self._own_modes.remove(number)
        self._deal(number, members, mode)
        self.lend(number, [pupil for pupil in members if pupil.sent_to != TABLE])
        self._call(pupil for pupil in members if pupil.sent_to == TABLE)

    def _next_way(self, number: int, members: Sequence[Pupil]) -> TableMode:
        return mode_for(
            self.room, members, self.tables[number] if number in self._own_modes else None
        )

    def _deal(self, number: int, members: Sequence[Pupil], mode: TableMode) -> None:
        self._put(number, deal_table(self.room, members, mode))
        self.lend(number, [pupil for pupil in members if not pupil.link])

    def _can_go_on(self, number: int, members: Sequence[Pupil]) -> bool:
        table = self.tables[number]
        if table.finished or len(members) > len(table.seats):
            return False
        return set(members) >= set(self.pupils_at(number)) or is_under_way(table)

    def _find_seats(self, tablets: Sequence[list[Pupil]], *, everybody: bool) -> None:
        """For those who have none. With `everybody`, a table that has not begun may grow."""
        newcomers = []
        for tablet in tablets:
            if number := self.tablets_number(tablet[0]):
                unseated = [pupil for pupil in tablet if not self.number_of(pupil)]
                self._join(number, unseated, LARGEST_TABLE * everybody)
            else:
                newcomers.append(tablet)
        teams = {tablet[0].team for tablet in newcomers}
        in_use = (
            n for n in self.unfinished if any(p.link and p.team in teams for p in self.pupils_at(n))
        )
        most = table_size(self.room) * everybody
        if len(newcomers) == 1 and any(self._join(n, newcomers[0], most) for n in in_use):
            return
        random.shuffle(newcomers)
        for members in share_out(newcomers, table_size(self.room)):
            self._move(members, max(self.tables, default=0) + 1, [])

    def _join(self, number: int, pupils: Sequence[Pupil], may_grow_to: int = 0) -> bool:
        """Whether they now sit there, with no game lost. Only a table not yet begun can grow."""
        table, sitters = self.tables[number], self.pupils_at(number)
        if not (arriving := [pupil for pupil in pupils if pupil not in sitters]):
            return True
        most = max(len(table.seats), 0 if is_under_way(table) else may_grow_to)
        if table.finished or len(sitters) + len(arriving) > most:
            return False
        self._move(arriving, number, sitters)
        return True

    def _move(
        self, pupils: Sequence[Pupil], number: int, beside: Sequence[Pupil], *, afresh: bool = False
    ) -> None:
        plan = {n: [p for p in self.pupils_at(n) if p not in pupils] for n in self.tables}
        self.arrange({**plan, number: [*beside, *pupils]}, afresh=[number] * afresh)

    def _bring(self, pupils: Sequence[Pupil]) -> None:
        for pupil in pupils:
            number = self.tablets_number(pupil)
            # Whoever is at their table and has lent their seat is having a break.
            if number and pupil.whereabouts != table_code(self.tables[number].id):
                self._hand_over(self.tables[number], [pupil], None)
        self._call(pupils)

    def _swap_seats(self, number: int, members: Sequence[Pupil]) -> None:
        table, log = self.tables[number], TableLog(self.tables[number])
        staying = {pupil.id for pupil in members}
        free = [seat for seat in table.seats if seat.learner_id not in staying]
        left = [seat for seat in free if seat.learner]
        for seat in left:
            end_seating(seat, log.head.number)
        for pupil in [pupil for pupil in members if not seat_of(pupil, table)]:
            former = [seating["seat"] for seating in past_seatings_at(pupil.learner, table.id)]
            seat = min(free, key=lambda seat: (seat.number not in former, seat not in left))
            free.remove(seat)
            seat.learner, seat.taken_after = pupil.learner, log.head.number
            log.hand_over(seat, None)
        for seat in left:
            if seat in free:
                log.hand_over(seat, Difficulty(computer_level(self.room)))
        log.save()
        db().flush()

    def _hand_over(self, table: Table, pupils: Iterable[Pupil], level: Difficulty | None) -> None:
        seats = filter(None, (seat_of(pupil, table) for pupil in pupils))
        to_change = [seat for seat in seats if seat.is_computer != bool(level)]
        if to_change and not table.finished:  # Loading the log replays it.
            TableLog(table).lend(to_change, level)

    def _call(self, pupils: Iterable[Pupil]) -> None:
        for pupil in pupils:
            if table := self.tables.get(self.tablets_number(pupil) or 0):
                send(self.room, [pupil], TABLE)
                pupil.called = pupil.called and pupil.whereabouts != table_code(table.id)

    def _put(self, number: int, table: Table | None) -> None:
        if self.tables.pop(number, None):
            db().execute(delete(ClassTable).filter_by(class_id=self.room.id, number=number))
        if table:
            own = number in self._own_modes
            db().add(
                ClassTable(class_id=self.room.id, number=number, table_id=table.id, own_mode=own)
            )
            self.tables[number] = table
        else:
            self._own_modes.discard(number)
        db().flush()

    @changes_class
    def put_away_finished(self) -> None:
        """One with a size or mode of its own is dealt again, so that its pupils keep them."""
        for number in set(self.tables) - set(self.unfinished):
            if number in self._own_modes and (members := self.pupils_at(number)):
                self._deal(number, members, self._next_way(number, members))
            else:
                self._put(number, None)


def table_code(table_id: str | int) -> str:
    return f"{TABLE}/{table_id}"


def seat_of(pupil: Pupil, table: Table) -> Seat | None:
    return next((seat for seat in table.seats if seat.learner_id == pupil.id), None)


def _latest(table: Table) -> Table:
    while table.sequel_id and (following := db().get(Table, table.sequel_id)):
        table = following
    return table


def is_under_way(table: Table) -> bool:
    moments = TableLog(table).head.backwards()
    return not table.finished and any(m.is_move and not m.entry.by_computer for m in moments)
