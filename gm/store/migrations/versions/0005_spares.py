"""A second copy of each founding and pack, which are all that cannot be worked out again from the rest."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "spares",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("data", sa.Text, nullable=False),
    )
    op.execute("INSERT INTO spares SELECT id, founding FROM tables")
    op.execute("INSERT INTO spares SELECT hash, data FROM packs")
