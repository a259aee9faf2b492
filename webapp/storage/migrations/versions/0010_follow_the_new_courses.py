"""Lead stored lessons, friends, guided games and assignments to those of the new courses."""

from itertools import groupby
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_FRIENDS = {
    "cocofors": {
        "cards": "squirrel", "higher": "fawn", "chifumi": "frog", "diamond": "snail",
        "drawing": "ladybird", "seated": "mole", "glasses": "mouse", "profile": "bear",
        "hat": "wolf", "scoring": "boar",
    },
    "finito": {
        "cards": "butterfly", "matching": "bee", "several": "beaver", "nothing": "robin",
        "hearts": "bat", "refilling": "lynx", "end": "duck", "choosing": "tortoise",
    },
}  # fmt: skip
_SUCCESSORS = {
    ("cocofors", "cards"): "higher",
    ("finito", "cards"): "matching",
    ("finito", "refilling"): "several",
}
_LAST = {"cocofors": "whole", "finito": "end"}
_LIKE_THE_GUIDED_GAME = {"cocofors": "hat", "finito": "hearts"}
_PAST_THE_LAST_STEP = 32
_OUTLASTS_A_STEP = ("focus", "seed", "drilled", "place", "traps", "salt")


def upgrade() -> None:
    op.add_column("tables", sa.Column("lesson", sa.String()))
    connection, stored = op.get_bind(), sa.MetaData()
    stored.reflect(connection)
    _convert_runs(connection, stored.tables["runs"])
    _convert_guided_tables(connection, stored.tables["tables"])
    _convert_missions(connection, stored.tables["companion_notes"])
    _convert_assignments(connection, stored.tables["pupils"], stored.tables["classes"])


def _convert_runs(connection: sa.Connection, runs: sa.Table) -> None:
    ours = runs.c.game.in_(_FRIENDS) & ~runs.c.name.startswith("challenges/")
    rows = connection.execute(runs.select().where(ours).order_by("learner_id", "game")).all()
    connection.execute(runs.delete().where(ours))
    for (learner_id, game), group in groupby(rows, lambda row: (row.learner_id, row.game)):
        old = {row.name: row for row in group}
        latest = max(row.changed_at for row in old.values())
        for name, (state, finished) in _new_runs(game, old).items():
            kept = {"version": 1, "changed_at": latest}
            if name in old:
                kept = {"version": old[name].version + 1, "changed_at": old[name].changed_at}
            key = {"learner_id": learner_id, "game": game, "name": name}
            connection.execute(runs.insert().values(**key, **kept, state=state, finished=finished))


def _new_runs(game: str, old: dict[str, Any]) -> dict[str, tuple[dict[str, Any], bool]]:
    new: dict[str, tuple[dict[str, Any], bool]] = {}
    guided = old.get("games/guided")
    played: dict[str, Any] = {"size": guided.state["size"] if guided else "small", "told": []}
    for name, row in old.items():
        successor = _SUCCESSORS.get((game, name), name)
        if name.startswith(("drills/", "checks/")):
            # Its questions have other cards, so the one under way starts again.
            state = {key: row.state[key] for key in _OUTLASTS_A_STEP if key in row.state}
            new[name] = state | ({"drills": "check"} if name == "checks/" else {}), row.finished
        elif name == successor and row.finished and row is not guided:
            new[name] = {"lesson": name, "place": _PAST_THE_LAST_STEP}, True
            if name not in ("higher", _LAST[game]):
                new[f"games/{name}"] = played, True
        elif row is not guided:
            new.setdefault(successor, ({"lesson": successor}, False))
    if guided:
        new[_LAST[game]] = {"lesson": _LAST[game], "place": _PAST_THE_LAST_STEP}, True
        new[f"games/{_LAST[game]}"] = played, True
    if earned := [
        one for name, one in _FRIENDS[game].items() if name in old and old[name].finished
    ]:
        new["friends/"] = {"earned": sorted(earned)}, True
    return new


def _convert_guided_tables(connection: sa.Connection, tables: sa.Table) -> None:
    guided = sa.cast(tables.c.style, sa.Text).contains('"guided"')
    for row in connection.execute(tables.select().where(guided)).all():
        style = [name for name in row.style if name != "guided"]
        own = tables.update().filter_by(id=row.id)
        connection.execute(own.values(style=style, lesson=_LIKE_THE_GUIDED_GAME.get(row.game)))


def _convert_missions(connection: sa.Connection, notes: sa.Table) -> None:
    """A mission's notes become private to their pupil, unless its lesson has gone."""
    for row in connection.execute(notes.select().where(notes.c.tool.startswith("mission-"))).all():
        key = {"learner_id": row.learner_id, "game": row.game, "tool": row.tool}
        if (row.game, row.tool.removeprefix("mission-")) in _SUCCESSORS:
            connection.execute(notes.delete().filter_by(**key))
        else:
            own = notes.update().filter_by(**key)
            connection.execute(own.values(tool=f"{row.tool}/{row.learner_id}"))


def _convert_assignments(connection: sa.Connection, pupils: sa.Table, classes: sa.Table) -> None:
    connection.execute(pupils.update().values(answer={}))
    columns = (*pupils.c["sent_to", "coming", "whereabouts"], classes.c.projected)
    for (game, name), successor in _SUCCESSORS.items():
        for code in (f"lesson/{game}/", f"companion/{game}/mission-"):
            for column in columns:
                changed = column.table.update().where(column == code + name)
                connection.execute(changed.values({column: code + successor}))
