"""What a server needs: owners, tokens, leases, receipts, campaigns and running totals of spend."""

from collections import Counter

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    _widen_tables()
    _total_past_calls()
    op.add_column("events", sa.Column("seqs", sa.JSON))
    op.add_column("events", sa.Column("shown", sa.JSON))
    op.create_table(
        "spend",
        sa.Column("owner", sa.String, primary_key=True),
        sa.Column("day", sa.Integer, primary_key=True),
        sa.Column("tokens", sa.BigInteger, nullable=False),
        sa.Column("cost", sa.Double, nullable=False),
    )
    op.create_table(
        "campaigns",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("owner", sa.String, nullable=False, index=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("care", sa.JSON, nullable=False),
        sa.Column("tales", sa.Integer, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_table(
        "memories",
        sa.Column("campaign_id", sa.String, sa.ForeignKey("campaigns.id"), primary_key=True),
        sa.Column("tale", sa.Integer, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), nullable=False, index=True),
        sa.Column("body", sa.JSON, nullable=False),
    )
    op.create_table(
        "tokens",
        sa.Column("hash", sa.String, primary_key=True),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), index=True),
        sa.Column("campaign_id", sa.String, sa.ForeignKey("campaigns.id"), index=True),
        sa.Column("seat", sa.String),
        sa.Column("invitation_id", sa.String),
    )
    op.create_table(
        "invitations",
        sa.Column("hash", sa.String, primary_key=True),
        sa.Column("id", sa.String, nullable=False),
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), nullable=False, index=True),
        sa.Column("seat", sa.String),
        sa.Column("spectator", sa.Boolean, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
    op.create_table(
        "receipts",
        sa.Column("scope", sa.String, primary_key=True),
        sa.Column("fingerprint", sa.String, nullable=False),
        sa.Column("nonce", sa.String, nullable=False),
        sa.Column("answer", sa.Text),
        sa.Column("about", sa.String, index=True),
        sa.Column("created_at", sa.Double, nullable=False, index=True),
    )


def _widen_tables() -> None:
    op.add_column("tables", sa.Column("tokens", sa.BigInteger, nullable=False, server_default="0"))
    op.add_column("tables", sa.Column("cost", sa.Double, nullable=False, server_default="0"))
    for kind, names in (
        (sa.Text, ("arrangement", "hosting", "draft")),
        (sa.String, ("owner", "campaign_id", "family", "lease_holder")),
        (sa.Double, ("created_at", "due_at", "lease_until")),
        (sa.BigInteger, ("pulse",)),
    ):
        for name in names:
            op.add_column("tables", sa.Column(name, kind))
    for columns in (["campaign_id"], ["family"], ["due_at"], ["owner", "created_at"]):
        op.create_index(f"ix_tables_{'_'.join(columns)}", "tables", columns)


def _total_past_calls() -> None:
    """So that a resumed table keeps to what is left of its budget."""
    calls = sa.table("calls", sa.column("table_id"), sa.column("body", sa.JSON))
    tokens: Counter[str] = Counter()
    cost: dict[str, float] = {}
    for table_id, call in op.get_bind().execute(sa.select(calls)):
        tokens[table_id] += call["prompt_tokens"] + call["answer_tokens"]
        cost[table_id] = cost.get(table_id, 0.0) + call["cost"]
    tables = sa.table("tables", sa.column("id"), sa.column("tokens"), sa.column("cost"))
    for table_id in tokens:
        op.execute(tables.update().where(tables.c.id == table_id).values(tokens=tokens[table_id], cost=cost[table_id]))
