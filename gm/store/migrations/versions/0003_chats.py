"""Where each chat and each Discord thread stands."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "bookmarks",
        sa.Column("hash", sa.String, primary_key=True),
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), nullable=False, index=True),
        sa.Column("seat", sa.String, nullable=False),
        sa.Column("body", sa.JSON, nullable=False),
        sa.Column("told", sa.Boolean, nullable=False),
        sa.Column("left_at", sa.String),
    )
    op.create_table(
        "rooms",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("owner", sa.String, nullable=False, index=True),
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), index=True),
        sa.Column("body", sa.JSON, nullable=False),
        sa.Column("posted", sa.JSON, nullable=False),
        sa.Column("pulse", sa.BigInteger, index=True),
    )
