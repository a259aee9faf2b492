"""Add lesson times, personal cards, seat names and table modes, and convert 0.1.0's JSON."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

# How many steps each lesson had in 0.1.0, and in 0.2.0, where they differ.
_LENGTHS = {
    ("cocofors", "chifumi"): (4, 7),
    ("cocofors", "drawing"): (7, 8),
    ("cocofors", "seated"): (4, 6),
    ("cocofors", "profile"): (6, 7),
    ("cocofors", "hat"): (6, 8),
    ("cocofors", "scoring"): (7, 8),
    ("finito", "hearts"): (4, 5),
    ("finito", "end"): (7, 9),
}
_OUTLASTS_A_STEP = ("lesson", "focus", "seed", "drilled", "place")
_SIZES = {"small": {"hand": 3, "colours": 2}, "medium": {"hand": 5, "colours": 3}}
_WHOLE = {"hand": 8, "colours": 5}


def upgrade() -> None:
    op.add_column("classes", sa.Column("active_at", sa.Double()))
    op.add_column("classes", sa.Column("waiting_at", sa.Double()))
    # A lesson that is under way stays open.
    op.execute(
        "UPDATE classes SET active_at = (SELECT max(seen_at) FROM pupils WHERE class_id = id)"
    )
    for name in ("card_code", "card_key"):
        op.add_column("pupils", sa.Column(name, sa.String()))
        op.create_index(f"ix_pupils_{name}", "pupils", [name], unique=True)
    with op.batch_alter_table("pupils") as pupils:
        pupils.drop_column("brought")
    op.add_column("seats", sa.Column("name", sa.String()))
    for table, name in (("device_links", "personal"), ("class_tables", "own_mode")):
        op.add_column(
            table, sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())
        )

    connection, stored = op.get_bind(), sa.MetaData()
    stored.reflect(connection)
    _convert_runs(connection, stored.tables["runs"])
    _separate_marks(connection, stored.tables["companion_notes"])
    _find_own_modes(connection, stored)


def _convert_runs(connection: sa.Connection, runs: sa.Table) -> None:
    for row in connection.execute(runs.select()).all():
        state = dict(row.state)
        if row.name == "games/guided":
            state.setdefault("size", "whole")
        elif not row.name.startswith("challenges/") and not state.pop("format", None):
            # The steps of 0.1.0 had other cards, so the one under way starts again.
            state = {name: state[name] for name in _OUTLASTS_A_STEP if name in state}
            before, after = _LENGTHS.get((row.game, row.name), (0, 0))
            if before and state.get("place", 0) >= before:
                state["place"] = after
        if drilled := state.get("drilled"):
            state["traps"] = [*state.get("traps", ()), *[""] * len(drilled)][: len(drilled)]
        if state != row.state:
            own = runs.update().filter_by(learner_id=row.learner_id, game=row.game, name=row.name)
            connection.execute(own.values(state=state))


def _separate_marks(connection: sa.Connection, notes: sa.Table) -> None:
    """The referee's changes to cards move to a row that is not copied to tablet-mates."""
    for row in connection.execute(notes.select().filter_by(tool="referee")).all():
        data = dict(row.data)
        marks = data.pop("marks", {})
        for pick in (data.get("top", {}), data.get("card", {})):
            if (own := pick.pop("marks", None)) is not None and pick.get("number"):
                marks[f"{pick['symbol']}-{pick['number']}"] = own
        key = {"learner_id": row.learner_id, "game": row.game}
        connection.execute(notes.update().filter_by(**key, tool="referee").values(data=data))
        if marks:
            private = {"tool": f"referee/{row.learner_id}", "version": 0, "data": {"marks": marks}}
            connection.execute(notes.insert().values(key | private))


def _find_own_modes(connection: sa.Connection, stored: sa.MetaData) -> None:
    """A table that does not follow its class's options was set by itself."""
    seated, classes, tables = (stored.tables[n] for n in ("class_tables", "classes", "tables"))
    found = sa.select(
        seated.c.table_id, classes.c.table_answers, *tables.c["game", "options", "style"]
    )
    for row in connection.execute(found.select_from(seated.join(classes).join(tables))).all():
        if _differs(row):
            connection.execute(
                seated.update().filter_by(table_id=row.table_id).values(own_mode=True)
            )


def _differs(row: sa.Row[Any]) -> bool:
    usual = row.table_answers.get("games", {}).get(row.game, {})
    size = _SIZES.get("".join(usual.get("game-size", ())), _WHOLE)
    name = "hand" if row.game == "cocofors" else "colours"
    together = usual.get("team") == ["together"]
    unscored = together or "no-scores" in row.table_answers.get("style", ())
    its_own = row.options.get(name, _WHOLE[name]), bool(row.options.get("together"))
    return (*its_own, "no-scores" in row.style) != (size[name], together, unscored)
