"""The recent events of a device's seats, such as refused moves and hints."""

from collections.abc import Collection

from sqlalchemy import bindparam, delete, select

from webapp.play.log import TableLog
from webapp.storage.session import db
from webapp.storage.tables import SeatEvent, SeatEventKind

_RECENT = (
    select(SeatEvent)
    .where(SeatEvent.table_id == bindparam("table"), SeatEvent.version >= bindparam("since"))
    .order_by(SeatEvent.id)
)


class SeatEvents:
    def __init__(self, log: TableLog, seats: Collection[int], since: int) -> None:
        self._log = log
        asked = {"table": log.table.id, "since": since}
        rows = db().scalars(_RECENT, asked) if log.last_seat_event >= since else ()
        self._rows = [row for row in rows if row.seat in seats]

    def last(self, *kinds: SeatEventKind, since: int, seat: int | None = None) -> SeatEvent | None:
        for row in reversed(self._rows):
            if row.kind in kinds and row.version >= since and seat in (None, row.seat):
                return row
        return None

    def add(self, seat: int, version: int, kind: SeatEventKind, detail: str = "") -> bool:
        """Store an event. Return False if it is a duplicate, which replaces the earlier one."""
        log = self._log
        log.last_seat_event = max(log.last_seat_event, version)
        new = SeatEvent(table_id=log.table.id, seat=seat, version=version, kind=kind, detail=detail)
        duplicates = [row for row in self._rows if _same(row, new)]
        for duplicate in duplicates:
            self._rows.remove(duplicate)
            db().execute(delete(SeatEvent).filter_by(id=duplicate.id))
        self._rows.append(new)
        db().add(new)
        return not duplicates


def _same(one: SeatEvent, other: SeatEvent) -> bool:
    names = ("seat", "version", "kind", "detail")
    return all(getattr(one, name) == getattr(other, name) for name in names)
