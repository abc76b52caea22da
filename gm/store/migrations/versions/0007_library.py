"""People's own packs."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "library",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("owner", sa.String, nullable=False, index=True),
        sa.Column("status", sa.String, nullable=False, index=True),
        sa.Column("body", sa.JSON, nullable=False),
        sa.Column("document", sa.Text, nullable=False),
        sa.Column("calls", sa.Text, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
        sa.Column("lease_holder", sa.String),
        sa.Column("lease_until", sa.Double),
    )
