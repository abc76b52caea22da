"""Packs, tables, and each table's moves, events and model calls."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "packs",
        sa.Column("hash", sa.String, primary_key=True),
        sa.Column("data", sa.Text, nullable=False),
    )
    op.create_table(
        "tables",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("founding", sa.Text, nullable=False),
        sa.Column("pack_hash", sa.String, sa.ForeignKey("packs.hash"), nullable=False),
        sa.Column("snapshot", sa.Text, nullable=False),
        sa.Column("step", sa.Integer, nullable=False),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("updated_at", sa.DateTime(timezone=True), nullable=False, index=True),
    )
    for name, position in (("moves", "step"), ("events", "seq"), ("calls", "number")):
        op.create_table(
            name,
            sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), primary_key=True),
            sa.Column(position, sa.Integer, primary_key=True),
            sa.Column("body", sa.JSON, nullable=False),
        )
