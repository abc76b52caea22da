"""What has been spent on models, by month, table and model."""

from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import Connection, bindparam, func, select, update

from gm.models.calls import Call
from gm.models.interface import EMBEDDED
from gm.store.database import upsert
from gm.store.prepared import Query, Statement
from gm.store.rows import months, tables, usage

_COUNTS = ("calls", "prompt_tokens", "answer_tokens", "cost")
_MONTH = Query(select(months.c.cost).where(months.c.month == bindparam("this_month")))
_ADD = {
    table: Statement(
        update(table)
        .where(*(key == bindparam(f"its_{key.name}") for key in table.primary_key))
        .values({name: table.c[name] + bindparam(f"more_{name}") for name in _COUNTS if name in table.c})
    )
    for table in (usage, months)
}


@dataclass(frozen=True)
class Used:
    # A month, a table's id or a model's name.
    name: str
    calls: int
    prompt_tokens: int
    answer_tokens: int
    cost: float


def month_now() -> str:
    return f"{datetime.now(UTC):%Y-%m}"


def this_month(db: Connection) -> float:
    found = _MONTH.first(db, this_month=month_now())
    return float(found[0]) if found else 0.0


def book(db: Connection, table_id: str, call: Call) -> None:
    if call.model == EMBEDDED:
        return
    keys = {"month": month_now(), "table_id": table_id, "model": call.model}
    counts = dict(zip(_COUNTS, (1, call.prompt_tokens, call.answer_tokens, call.cost), strict=True))
    # Every table would wait for the month's one row, so a free call leaves it alone.
    for table in (usage, months) if call.cost else (usage,):
        its, more = ({name: value for name, value in each.items() if name in table.c} for each in (keys, counts))
        given = {f"its_{name}": value for name, value in its.items()} | {f"more_{name}": more[name] for name in more}
        if not _ADD[table].run(db, given):
            db.execute(upsert(db, table).on_conflict_do_nothing(), its | dict.fromkeys(more, 0))
            _ADD[table].run(db, given)


def by(db: Connection, column: str, month: str | None = None, owners: list[str] | None = None) -> list[Used]:
    """The dearest first. With `owners`, only their tables that still exist."""
    sums = [func.sum(usage.c[name]) for name in _COUNTS]
    query = select(usage.c[column], *sums).group_by(usage.c[column]).order_by(sums[-1].desc(), usage.c[column])
    query = query.where(usage.c.month == month) if month else query
    if owners is not None:
        query = query.where(usage.c.table_id.in_(select(tables.c.id).where(tables.c.owner.in_(owners))))
    return [
        Used(name, int(calls), int(sent), int(got), round(cost, 6))
        for name, calls, sent, got, cost in db.execute(query)
    ]
