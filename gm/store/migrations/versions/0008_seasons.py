"""Members, seasons and notices. Memories that a later game only repeated are taken out."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("campaigns", sa.Column("season", sa.JSON))
    with op.batch_alter_table("memories") as memories:
        memories.alter_column("table_id", existing_type=sa.String, nullable=True)
        memories.add_column(sa.Column("kind", sa.String))
        memories.add_column(sa.Column("gone", sa.Boolean))
    _mend_memories()
    op.create_index("ix_memories_kind", "memories", ["campaign_id", "kind", "gone", "tale"])
    op.create_table(
        "members",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("campaign_id", sa.String, sa.ForeignKey("campaigns.id"), nullable=False, index=True),
        sa.Column("body", sa.JSON, nullable=False),
    )
    op.create_table(
        "seatings",
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("seat", sa.String, primary_key=True),
        sa.Column("member_id", sa.String, nullable=False, index=True),
    )
    op.create_table(
        "subscriptions",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("table_id", sa.String, index=True),
        sa.Column("seat", sa.String),
        sa.Column("member_id", sa.String, index=True),
        sa.Column("body", sa.JSON, nullable=False),
    )
    op.create_table(
        "notices",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("subscription_id", sa.String, nullable=False, index=True),
        sa.Column("table_id", sa.String, nullable=False, index=True),
        sa.Column("channel", sa.String, nullable=False),
        sa.Column("body", sa.JSON, nullable=False),
        sa.Column("due_at", sa.Double, nullable=False, index=True),
        sa.Column("tries", sa.Integer, nullable=False),
    )
    op.create_table(
        "server_keys", sa.Column("name", sa.String, primary_key=True), sa.Column("value", sa.Text, nullable=False)
    )


def _mend_memories() -> None:
    """Whoever was gone used to be saved again, with no card, under every later table."""
    keys: list[sa.ColumnClause[object]] = [sa.column(name) for name in ("campaign_id", "tale", "number")]
    memories = sa.table("memories", *keys, sa.column("body", sa.JSON), sa.column("kind"), sa.column("gone", sa.Boolean))
    gone: set[tuple[str, str]] = set()
    for row in op.get_bind().execute(sa.select(memories).order_by(*keys)).all():
        one, body = [key == getattr(row, key.name) for key in keys], row.body
        who = row.campaign_id, body["name"]
        if who in gone and body.get("gone") and not body.get("card") and body["text"].startswith(f"{body['name']}: "):
            op.execute(memories.delete().where(*one))
            continue
        gone |= {who} if body.get("gone") else set()
        op.execute(memories.update().where(*one).values(kind=body["kind"], gone=bool(body.get("gone"))))
