"""Collects all that is stored about a pupil or a class, for data export.

A record's long lists are lazy iterators, which query as they are read.
"""

from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, RowMapping, Select, bindparam, select

from webapp.classroom.pupils.roster import by_name, with_guests
from webapp.classroom.seating.table_options import stored_options
from webapp.decks.choosing import class_deck
from webapp.games.registry import all_games
from webapp.play.past_seatings import PastSeating
from webapp.storage.batches import rows_in_batches
from webapp.storage.classes import Classroom, ClassTable
from webapp.storage.learning import DERIVED, StoredEvidence
from webapp.storage.people import Learner
from webapp.storage.schema import metadata
from webapp.storage.session import db
from webapp.storage.tables import Entry, Seat, SeatEvent, Table

Record = dict[str, Any]

_SECRETS = {"device", "wanted_by", "invitation", "card_code", "card_key"}


def _at_a_seat(model: type[Entry | SeatEvent]) -> Select[*tuple[Any, ...]]:
    rows = select(model.__table__).order_by(*model.__table__.primary_key)
    return rows.filter_by(table_id=bindparam("table_id"), seat=bindparam("number"))


# Their own moves only: the rest is their classmates', and the seed would show every hand.
_ENTRIES = _at_a_seat(Entry).where(Entry.number > bindparam("taken_after"))
# An earlier occupant's seat events moved to their own record.
_SEAT_EVENTS = _at_a_seat(SeatEvent)


def pupil_record(number: int) -> Record:
    """Return a pupil's data, or an empty record if they have just been deleted.

    The export follows foreign keys, so a new table that references a learner is included too.
    """
    record = next(_rows(Learner.__table__, Learner.id == number), None)
    if record is None:
        return {}
    for table in (one for one in metadata().tables.values() if not one.info.get(DERIVED)):
        for key in table.foreign_keys:
            if key.column.table is Learner.__table__ and table is not Classroom.__table__:
                record[table.name] = _rows(table, key.parent == number)
    guests = filter(None, map(pupil_record, with_guests([number])[1:]))
    stints = map(_with_entries, record["stints"])
    evidence = select(StoredEvidence.__table__).filter_by(learner_id=number)
    record["evidence"] = map(_exported, rows_in_batches(evidence, StoredEvidence.id))
    return record | {"seats": _seats(number), "stints": stints, "guests": guests}


def _with_entries(seating: PastSeating) -> Record:
    seat = (Entry.table_id == seating["table"]) & (Entry.seat == seating["seat"])
    theirs = Entry.number.between(seating["after"] + 1, seating["until"])
    return {**seating, "entries": _rows(Entry.__table__, seat & theirs)}


def _seats(number: int) -> Iterator[Record]:
    seats = select(Seat.__table__, Table.game, Table.options, Table.finished).join(Table)
    in_order = seats.where(Seat.learner_id == number).order_by(Table.created_at, Table.id)
    for seat in _found(in_order):
        yield seat | {"entries": _found(_ENTRIES, seat), "asides": _found(_SEAT_EVENTS, seat)}


def class_record(room: Classroom) -> Record:
    return {
        "name": room.name,
        "code": room.code,
        "created_at": _date(room.created_at),
        "picture_codes": room.picture_codes,
        "table_options": stored_options(room),
        "decks": {
            game.name: {"name": deck.name, "cards": deck.cards}
            for game in all_games()
            if (deck := class_deck(room, game.name))
        },
        "teachers": [teacher.name for teacher in room.teachers],
        "tables": _rows(ClassTable.__table__, ClassTable.class_id == room.id),
        "pupils": filter(None, map(pupil_record, [pupil.id for pupil in by_name(room.pupils)])),
    }


def _rows(table: Any, condition: ColumnElement[bool]) -> Iterator[Record]:
    return _found(select(table).where(condition).order_by(*table.primary_key))


def _found(query: Select[*tuple[Any, ...]], values: Record | None = None) -> Iterator[Record]:
    # Fetch all rows at once, as the connection is released between two rows.
    for row in db().connection().execute(query, values).mappings().all():
        yield _exported(row)


def _exported(row: RowMapping) -> Record:
    names: tuple[Any, ...] = tuple(row)
    record: Record = dict(zip(names, row.values(), strict=True))
    for name in _SECRETS.intersection(names):
        del record[name]
    for name in _dates_among(names):
        record[name] = _date(record[name])
    return record


@cache
def _dates_among(names: tuple[str, ...]) -> list[str]:
    return [name for name in names if name == "at" or name.endswith("_at")]


def _date(seconds: float | None) -> str | None:
    if seconds is None:
        return None
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")
