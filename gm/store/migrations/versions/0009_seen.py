"""The cards that each player has met."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "seen",
        sa.Column("player", sa.String, primary_key=True),
        sa.Column("table_id", sa.String, primary_key=True, index=True),
        sa.Column("cards", sa.JSON, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
