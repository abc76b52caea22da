"""What has been spent, by month. Earlier calls have no date, so each goes to the month of its table's last move."""

import json
from collections import Counter, defaultdict
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_COUNTS = ("prompt_tokens", "answer_tokens", "cost")


def upgrade() -> None:
    usage = op.create_table(
        "usage",
        sa.Column("month", sa.String, primary_key=True),
        sa.Column("table_id", sa.String, primary_key=True),
        sa.Column("model", sa.String, primary_key=True),
        sa.Column("calls", sa.Integer, nullable=False),
        sa.Column("prompt_tokens", sa.BigInteger, nullable=False),
        sa.Column("answer_tokens", sa.BigInteger, nullable=False),
        sa.Column("cost", sa.Double, nullable=False),
    )
    op.create_table(
        "months", sa.Column("month", sa.String, primary_key=True), sa.Column("cost", sa.Double, nullable=False)
    )
    db = op.get_bind()
    tables = sa.table("tables", sa.column("id"), sa.column("updated_at", sa.DateTime))
    for table_id, played in db.execute(sa.select(tables)).all():
        for model, sums in _by_model(db, table_id).items():
            db.execute(usage.insert(), {"month": f"{played:%Y-%m}", "table_id": table_id, "model": model, **sums})
    op.execute("INSERT INTO months SELECT month, SUM(cost) FROM usage GROUP BY month")


def _by_model(db: sa.Connection, table_id: str) -> dict[str, Counter[str]]:
    found = defaultdict[str, Counter[str]](Counter)
    bodies = sa.text("SELECT CAST(body AS TEXT) FROM calls WHERE table_id = :id")
    for body in db.scalars(bodies, {"id": table_id}):
        # A damaged row is for `recover`, and must not keep the whole database shut.
        with suppress(ValueError, TypeError, LookupError):
            if (call := json.loads(body))["model"] not in ("embedded", ""):
                found[call["model"]].update({"calls": 1, **{name: call[name] + 0 for name in _COUNTS}})
    return found
