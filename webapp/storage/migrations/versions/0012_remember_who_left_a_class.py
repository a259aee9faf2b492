"""Remember who has left a class."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("classes", sa.Column("moved_out", sa.JSON(), nullable=False, server_default="[]"))
