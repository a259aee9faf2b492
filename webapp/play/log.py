"""Loading a table's match from its log, and adding to that log."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from sqlalchemy import bindparam, insert, select, update
from sqlalchemy.orm.attributes import set_committed_value

from rules_engine import Match
from rules_engine.game import Phase
from rules_engine.strategy import Difficulty
from webapp.games.registry import game_or_404
from webapp.live.hub import changed
from webapp.play.log_states import LogEntry, LogState, cache_lock, state_cache
from webapp.storage.base import now
from webapp.storage.session import db, is_writing
from webapp.storage.tables import CardList, Entry, EntryKind, Seat, Table
from webapp.web.errors import ExplainedError
from webapp.web.i18n import gettext

MOST_ENTRIES = 20_000
"""Per table. Twenty rounds for four players take about 1,500."""
_NEWER_ENTRIES = (
    select(*(getattr(Entry, field) for field in LogEntry._fields))
    .where(Entry.table_id == bindparam("table"), Entry.number > bindparam("after"))
    .order_by(Entry.number)
)
_ADD_ENTRIES = insert(Entry)
_UPDATE_PROGRESS = update(Table).filter_by(id=bindparam("table"))


def channel(table_id: str) -> str:
    return f"table:{table_id}"


def talk_channel(table_id: str) -> str:
    return f"talk:{table_id}"


def options_of(table: Table) -> dict[str, Any]:
    return {**table.options, "deck": db().get_one(CardList, table.card_list).cards}


def _first_state(table: Table) -> LogState:
    seed, options = int(table.seed), options_of(table)
    if table.position is None:
        match = Match.start(table.game, len(table.seats), seed, options)
    else:
        match = Match.from_position(table.game, table.position, seed, options)
    return LogState.first(match, table.created_at)


class Ends(NamedTuple):
    """The latest log entry, seat event and remark of a table. Loaded with it, to save queries."""

    entry: int
    seat_event: int
    remark: int


class TableLog:
    """A table's log, replayed up to its latest state, `head`. `save` stores new entries."""

    def __init__(self, table: Table, ends: Ends | None = None) -> None:
        self.table = table
        self.game = game_or_404(table.game)
        self.unsaved: list[LogEntry] = []
        with cache_lock:
            cached = state_cache().get(table.id)
        self.head = cached or _first_state(table)
        self.last_seat_event = ends.seat_event if ends else MOST_ENTRIES
        """An upper bound on the versions of the seat events. Without `ends`, the maximum."""
        self.last_remark = ends.remark if ends else None
        """The version of the table's talk."""
        if not ends or ends.entry > self.head.number:
            newer = {"table": table.id, "after": self.head.number}
            for row in db().connection().execute(_NEWER_ENTRIES, newer):
                self.head = self.head.then(LogEntry(*row))
        if self.head is not cached:
            self.remember()

    def remember(self) -> None:
        """Cache `head` if it is committed, so that the next request need not replay the log."""
        if not (is_writing() or self.unsaved):
            with cache_lock:
                state_cache()[self.table.id] = self.head

    @property
    def match(self) -> Match:
        return self.head.match

    @property
    def on_hold(self) -> bool:
        """Whether every player is on a break, in which case the game waits for them."""
        return all(seat.is_computer for seat in self.table.seats)

    def play(self, seat: int, action: str, *, by_computer: bool = False) -> None:
        """Raises `Refused` for an illegal action."""
        self._add(EntryKind.MOVE, seat, action, by_computer=by_computer)

    def undo_to(self, log_state: LogState) -> None:
        self._add(EntryKind.UNDO, None, str(log_state.number))

    def amend(self, options: Mapping[str, Any]) -> None:
        self._add(EntryKind.OPTIONS, None, json.dumps(dict(options)))

    def hand_over(self, seat: Seat, level: Difficulty | None) -> None:
        """Give a seat to a bot of that level, or with None back to its learner."""
        seat.level = level
        self._add(EntryKind.SEAT, seat.number, level or "")

    def lend(self, seats: Iterable[Seat], level: Difficulty | None) -> None:
        """`hand_over` these seats, and save."""
        for seat in seats:
            self.hand_over(seat, level)
        self.save()

    def save(self) -> None:
        """Raises `IntegrityError` if somebody else wrote first."""
        if not self.unsaved:
            return
        rows = [{"table_id": self.table.id, **entry._asdict()} for entry in self.unsaved]
        db().flush()
        db().connection().execute(_ADD_ENTRIES, rows)
        # Bypass the ORM, which would take as long on this row as the rest of the transaction.
        progress = {"played_at": now(), "finished": self.match.phase is Phase.OVER}
        db().connection().execute(_UPDATE_PROGRESS, {"table": self.table.id, **progress})
        for name, value in progress.items():
            set_committed_value(self.table, name, value)
        changed(db(), channel(self.table.id), self.head.number)
        if self.last_remark is not None:  # Wakes nobody, and saves the next polls a query.
            changed(db(), talk_channel(self.table.id), self.last_remark)
        self.unsaved = []

    def _add(
        self, kind: EntryKind, seat: int | None, detail: str, *, by_computer: bool = False
    ) -> None:
        if self.head.number >= MOST_ENTRIES:
            advice = gettext(
                "A table holds %(limit)d moves at most. Start a new game.", limit=MOST_ENTRIES
            )
            raise ExplainedError(409, gettext("This table is full"), advice)
        entry = LogEntry(self.head.number + 1, kind.value, seat, detail, by_computer, now())
        self.head = self.head.then(entry)
        self.unsaved.append(entry)
