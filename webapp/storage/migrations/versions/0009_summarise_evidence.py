"""Add summaries of the evidence, which the app fills, and keep each mistake's cards by part."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    for table, column in (("progress_summaries", "state"), ("active_times", "quarters")):
        _create(table, ["learner_id", "game"], sa.Column(column, sa.JSON(), nullable=False))
    _create(
        "known_skills",
        ["id"],
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("since", sa.Double(), nullable=False),
        sa.Column("skills", sa.String(), nullable=False),
    )
    op.create_index(
        "ix_known_skills_learner_id_game_since", "known_skills", ["learner_id", "game", "since"]
    )
    op.add_column(
        "mistaken_ideas", sa.Column("parts", sa.JSON(), nullable=False, server_default="{}")
    )
    _fill_parts(op.get_bind())


def _create(table: str, key: list[str], *columns: sa.schema.SchemaItem) -> None:
    op.create_table(
        table,
        sa.Column("learner_id", sa.Integer(), nullable=False),
        sa.Column("game", sa.String(), nullable=False),
        *columns,
        sa.ForeignKeyConstraint(
            ["learner_id"], ["learners.id"], name=f"fk_{table}_learner_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint(*key, name=f"pk_{table}"),
    )


def _fill_parts(connection: sa.Connection) -> None:
    """From the last piece of evidence with that mistake. Release 0.1.0 kept only a list."""
    stored = sa.MetaData()
    stored.reflect(connection)
    evidence, ideas = stored.tables["evidence"], stored.tables["mistaken_ideas"]
    key = evidence.c["learner_id", "game", "idea"]
    last = sa.select(sa.func.max(evidence.c.id)).where(evidence.c.idea.is_not(None)).group_by(*key)
    found = connection.execute(sa.select(*key, evidence.c.cards).where(evidence.c.id.in_(last)))
    parts = {(row.learner_id, row.game, row.idea): row.cards or {} for row in found}
    for row in connection.execute(ideas.select()).all():
        own = ideas.update().filter_by(learner_id=row.learner_id, game=row.game, idea=row.idea)
        connection.execute(
            own.values(parts=parts.get((row.learner_id, row.game, row.idea), {"cards": row.cards}))
        )
