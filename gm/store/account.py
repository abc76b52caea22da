"""What tables and their owners have spent on the model."""

import time
from dataclasses import dataclass, replace

from sqlalchemy import Connection, bindparam, func, select, update

from gm.models.budget import Spend, Spent
from gm.models.calls import Call
from gm.store import history, usage
from gm.store.database import upsert
from gm.store.prepared import Query, Statement
from gm.store.rows import calls, spend, tables
from gm.store.store import Store

_DAY = 24 * 3600

_TABLE = tables.c.id == bindparam("table")
_TODAY = spend.c.owner == bindparam("whose"), spend.c.day == bindparam("today")
_BY_TABLE = Query(select(*tables.c["tokens", "cost"]).where(_TABLE))
_BY_OWNER = Query(select(*spend.c["tokens", "cost"]).where(*_TODAY))
_CHARGE_TABLE, _CHARGE_OWNER = (
    Statement(
        update(charged)
        .where(*which)
        .values(tokens=charged.c.tokens + bindparam("more_tokens"), cost=charged.c.cost + bindparam("more_cost"))
    )
    for charged, which in ((tables, [_TABLE]), (spend, _TODAY))
)
_LAST_CALL = Query(select(func.max(calls.c.number).label("number")).where(calls.c.table_id == bindparam("table")))


@dataclass(frozen=True)
class SavedAccount:
    store: Store
    table_id: str
    owner: str | None = None

    async def spent(self) -> Spent:
        return await self.store.read(self._spent, brief=True)

    async def record(self, call: Call) -> int:
        """Saved at once, apart from any move, so that a crash forgets nothing that was paid for."""
        return await self.store.write(lambda db: self._record(db, call), brief=True)

    def _spent(self, db: Connection) -> Spent:
        by_table, today = (
            _BY_TABLE.first(db, table=self.table_id),
            _BY_OWNER.first(db, whose=self.owner, today=_today()),
        )
        return Spent(Spend(*by_table or ()), Spend(*today or ()), Spend(cost=usage.this_month(db)))

    def _record(self, db: Connection, call: Call) -> int:
        (tokens, cost), today = Spend.on([call]), _today()
        more = {"more_tokens": tokens, "more_cost": cost}
        still_there = _CHARGE_TABLE.run(db, {"table": self.table_id, **more})
        if self.owner and not _CHARGE_OWNER.run(db, owners := {"whose": self.owner, "today": today, **more}):
            # Another worker may be opening the day's account too.
            nothing_yet = {"owner": self.owner, "day": today, "tokens": 0, "cost": 0}
            db.execute(upsert(db, spend).on_conflict_do_nothing(), nothing_yet)
            _CHARGE_OWNER.run(db, owners)
        usage.book(db, self.table_id, call)
        number = int(_LAST_CALL.all(db, table=self.table_id)[0].number or 0) + 1
        history.add_calls(db, self.table_id, [replace(call, number=number)] if still_there else [])
        return number


def _today() -> int:
    return int(time.time() // _DAY)
