"""Lists the unfinished games that a visitor can resume."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from babel.dates import format_timedelta
from sqlalchemy import func, select

from webapp.games.api.players import Player
from webapp.games.api.presenter import AnyPresenter, Presenter
from webapp.games.registry import all_games, game_or_404
from webapp.identity.visitors import visitor
from webapp.play.access import visitors_tables
from webapp.play.device_view import DeviceView
from webapp.play.log import TableLog
from webapp.play.players import players_at
from webapp.storage.base import now
from webapp.storage.session import db
from webapp.storage.tables import Entry, EntryKind, Style, Table
from webapp.web.i18n import language

_COUNTS_LOOKED_AT = 5
"""Only replaying the log shows if a final count was seen to its end, so check only the latest."""


class Unfinished(NamedTuple):
    id: str
    game: AnyPresenter
    number: int
    """The game's rank among all the visitor's games, oldest first."""
    others: list[Player]
    moves: int
    """The number of moves made by people."""
    last_played: str
    counting: bool


class UnfinishedGames:
    """The visitor's unfinished games: those with a person's move first, then the most recent."""

    def __init__(self) -> None:
        ids, games = [one.id for one in visitor().learners], all_games()
        theirs = (
            select(Table.id, Table.game, Table.finished, Table.played_at)
            .where(visitors_tables(), Table.game.in_([game.name for game in games]))
            .order_by(Table.created_at, Table.id)
        )
        rows = db().execute(theirs).all() if ids else []
        self._numbers = {row.id: number for number, row in enumerate(rows, 1)}
        latest = sorted(rows, key=lambda row: row.played_at)[::-1]
        with_a_count = {game.name for game in games if type(game).count is not Presenter.count}
        over = [row.id for row in latest if row.finished and row.game in with_a_count]
        counting = set(filter(_left_during_the_count, over[:_COUNTS_LOOKED_AT]))
        unfinished = [row.id for row in latest if not row.finished or row.id in counting]
        self._moves = _moves_by_people(unfinished)
        self.ids: list[str] = sorted(unfinished, key=lambda one: one not in self._moves)

    def described(self, ids: Sequence[str]) -> list[Unfinished]:
        tables = db().scalars(select(Table).where(Table.id.in_(ids))).unique() if ids else ()
        return [self._described(table) for table in sorted(tables, key=lambda t: ids.index(t.id))]

    def _described(self, table: Table) -> Unfinished:
        seated = zip(table.seats, players_at(table).seats, strict=True)
        ago = timedelta(seconds=min(table.played_at - now(), -1))
        return Unfinished(
            table.id,
            game_or_404(table.game),
            self._numbers[table.id],
            [player for seat, player in seated if seat.learner is not visitor().learner],
            self._moves.get(table.id, 0),
            format_timedelta(ago, add_direction=True, locale=language()),
            table.finished,
        )


def _moves_by_people(ids: Sequence[str]) -> dict[str, int]:
    """Count people's non-routine moves by table, omitting zeros. Draws may be automatic."""
    routine = {action for game in all_games() for action in game.routine}
    moves = (
        select(Entry.table_id, func.count())
        .where(Entry.table_id.in_(ids), Entry.kind == EntryKind.MOVE, ~Entry.by_computer)
        .where(Entry.detail.not_in(routine))
        .group_by(Entry.table_id)
    )
    return dict(db().execute(moves).all()) if ids else {}


def _left_during_the_count(table_id: str) -> bool:
    table = db().get_one(Table, table_id)
    if Style.NO_SCORES in table.style:
        return False
    device = DeviceView(TableLog(table))
    stages = device.game.count(device.head.match.public_view(), players_at(table))
    return bool(stages) and device.counted <= len(stages)
