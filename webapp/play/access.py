"""Which of a table's seats are the visitor's. This is the only access check for tables."""

from typing import Any

from flask import g
from sqlalchemy import ColumnElement, bindparam, func, select

from webapp.identity.visitors import LINKS, load_with_links, visitor
from webapp.play.log import Ends, TableLog
from webapp.storage.people import DeviceLink
from webapp.storage.session import db
from webapp.storage.tables import Entry, Seat, SeatEvent, SeatEventKind, Table, has_seat_for
from webapp.web.errors import ExplainedError
from webapp.web.i18n import gettext


def _last(column: Any, otherwise: int, **more: object) -> ColumnElement[int]:
    last = select(func.max(column)).filter_by(table_id=bindparam("table"), **more)
    return func.coalesce(last.scalar_subquery(), otherwise)


_ENDS = (
    _last(Entry.number, 0),
    _last(SeatEvent.version, -1),
    _last(SeatEvent.id, 0, kind=SeatEventKind.SAID),
)
# Every move runs these several times, and building a query costs more than running it.
_TABLE = LINKS.add_columns(Table, *_ENDS).outerjoin(Table, Table.id == bindparam("table"))
_VERSION_FOR_A_DEVICE = (
    select(_ENDS[0])
    .select_from(Seat)
    .join(DeviceLink, DeviceLink.learner_id == Seat.learner_id)
    .where(Seat.table_id == bindparam("table"), DeviceLink.device == bindparam("device"))
    .limit(1)
)


def visitors_seats(table: Table) -> list[Seat]:
    ids = {learner.id for learner in visitor().learners}
    return [seat for seat in table.seats if (learner := seat.learner) and learner.id in ids]


def visitors_tables() -> ColumnElement[bool]:
    """Filter to the visitor's tables. At home, omit those shared in class, unless by invitation."""
    ids = [learner.id for learner in visitor().learners]
    if not visitor().at_home:
        return has_seat_for(ids)
    # Not IS NULL: SQLite would expect one row from that unique index, and read every seat.
    uninvited = (func.coalesce(Seat.invitation, "") == "") & Seat.learner_id.is_not(None)
    mine = Table.id.in_(select(Seat.table_id).where(uninvited, Seat.learner_id.in_(ids)))
    others = Table.seats.any(uninvited & Seat.learner_id.not_in(ids))
    return has_seat_for(ids) & ~(mine & others)


def preload_table(_endpoint: str | None, values: dict[str, Any] | None) -> None:
    """Have the URL's table loaded with the visitor's links: one query for an update, not two."""
    # Even a malformed address gets a page, which needs the links.
    if values and values.get("table_id", "").isalnum():
        load_with_links(_TABLE, table=values["table_id"])


def visitors_log(table_id: str) -> TableLog:
    """Load a table, or 404 both if the visitor has no seat there and if it does not exist."""
    if visitor().at_home and not db().scalar(
        select(Table.id).filter_by(id=table_id).where(visitors_tables())
    ):
        raise _no_such_table()
    asked = {"table": table_id, "device": visitor().device}
    rows = [row] if (row := g.pop("links_row", None)) else db().execute(_TABLE, asked).unique()
    for *_link, table, entry, seat_event, remark in list(rows):
        if table and visitors_seats(table):
            return TableLog(table, Ends(entry, seat_event, remark))
    raise _no_such_table()


def _no_such_table() -> ExplainedError:
    advice = gettext("The game was removed, or your seat was given to somebody else.")
    return ExplainedError(404, gettext("You have no seat at this table"), advice)


def players_version(table_id: str) -> int | None:
    asked = {"table": table_id, "device": visitor().device}
    version: int | None = db().connection().scalar(_VERSION_FOR_A_DEVICE, asked)
    return version
