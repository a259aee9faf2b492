"""Add teachers' plans, workshops and observations, and write out the plan that is under way."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

# The activities and table options of each plan of 0.2.0. A star stands for its game.
_PLANS: dict[str, tuple[list[str], dict[str, list[str]]]] = {
    "cocofors/1": (
        [
            "off/cards",
            "projector/*/higher",
            "lesson/*/higher",
            "companion/*/mission-higher",
            "projector/*/chifumi",
            "companion/*/mission-chifumi",
        ],
        {},
    ),
    "cocofors/2": (
        [
            "off/cards",
            "drills/*/chifumi",
            "projector/*/diamond",
            "lesson/*/drawing",
            "tables/*",
            "companion/*/referee",
        ],
        {"specials": []},
    ),
    "cocofors/3": (
        [
            "off/cards",
            "projector/*/seated",
            "lesson/*/glasses",
            "projector/*/profile",
            "companion/*/mission-profile",
            "tables/*",
        ],
        {"specials": ["seated", "profile", "glasses"]},
    ),
    "cocofors/4": (
        ["off/cards", "projector/*/hat", "lesson/*/scoring", "companion/*/scores", "check/*"],
        {},
    ),
    "finito/1": (
        [
            "off/cards",
            "projector/*/matching",
            "projector/*/matching",
            "companion/*/mission-matching",
            "lesson/*/several",
            "drills/*/several",
        ],
        {},
    ),
    "finito/2": (
        [
            "off/cards",
            "projector/*/nothing",
            "lesson/*/several",
            "companion/*/mission-several",
            "tables/*",
        ],
        {},
    ),
    "finito/3": (
        [
            "off/cards",
            "projector/*/hearts",
            "companion/*/mission-hearts",
            "lesson/*/end",
            "tables/*",
        ],
        {},
    ),
    "finito/4": (
        ["off/cards", "projector/*/choosing", "drills/*/choosing", "companion/*/count", "check/*"],
        {},
    ),
}


def upgrade() -> None:
    op.create_table(
        "plans",
        sa.Column("id", sa.Integer(), primary_key=True),
        _reference("teacher_id", "teachers.id", "CASCADE"),
        sa.Column("content", sa.JSON(), nullable=False),
    )
    op.create_table(
        "observations",
        sa.Column("id", sa.Integer(), primary_key=True),
        _reference("learner_id", "learners.id", "CASCADE"),
        _reference("teacher_id", "teachers.id", "SET NULL"),
        sa.Column("item", sa.String(), nullable=False),
        sa.Column("level", sa.String(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
    )
    op.add_column(
        "classes", sa.Column("active_plan", sa.JSON(), nullable=False, server_default="{}")
    )
    op.add_column("pupils", sa.Column("team", sa.Integer()))
    op.add_column(
        "pupils", sa.Column("absent", sa.Boolean(), nullable=False, server_default=sa.false())
    )

    connection, stored = op.get_bind(), sa.MetaData()
    stored.reflect(connection)
    classes, pupils = stored.tables["classes"], stored.tables["pupils"]
    for room in connection.execute(classes.select()).all():
        told = pupils.select().filter_by(class_id=room.id).where(pupils.c.coming != "")
        plan = _plan(room, connection.execute(told).first())
        connection.execute(classes.update().filter_by(id=room.id).values(active_plan=plan))
    op.drop_column("classes", "plan")
    op.drop_column("pupils", "coming")


def _reference(name: str, target: str, on_delete: str) -> sa.Column[int]:
    key = sa.ForeignKey(target, ondelete=on_delete)
    return sa.Column(name, sa.Integer(), key, nullable=on_delete == "SET NULL", index=True)


def _plan(room: sa.Row[Any], told: sa.Row[Any] | None) -> dict[str, Any]:
    """A class with no plan, but with something announced as next, gets a plan of two."""
    name, _, number = room.plan.rpartition("/")
    if name in _PLANS:
        game, (codes, options) = name.partition("/")[0], _PLANS[name]
        activities = [[[code.replace("*", game)], 0] for code in codes]
        return {"activities": activities, "options": {game: options}, "at": int(number) - 1}
    if not told:
        return {}
    game = "".join(room.table_answers.get("game", ["cocofors"]))
    renamed = {"table": f"tables/{game}", "follow": "off/adult", "": "off/adult"}
    return {"activities": [[[renamed.get(one, one)], 0] for one in (told.sent_to, told.coming)]}
