"""What tables and their owners have spent on the model."""

import time
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from sqlalchemy import Connection, func, select, update

from gm.history import Call
from gm.models.gateway import Spend
from gm.store import history
from gm.store.database import upsert
from gm.store.rows import calls, spend, tables

if TYPE_CHECKING:
    from gm.store.store import Store

_DAY = 24 * 3600


@dataclass(frozen=True)
class SavedAccount:
    store: "Store"
    table_id: str
    owner: str | None

    async def spent(self) -> tuple[Spend, Spend]:
        return await self.store.read(self._spent)

    async def record(self, call: Call) -> int:
        """Saved at once, apart from any move, so that a crash forgets nothing that was paid for."""
        return await self.store.write(lambda db: self._record(db, call))

    def _spent(self, db: Connection) -> tuple[Spend, Spend]:
        by_table = db.execute(select(*tables.c["tokens", "cost"]).where(tables.c.id == self.table_id)).first()
        today = db.execute(
            select(*spend.c["tokens", "cost"]).where(spend.c.owner == self.owner, spend.c.day == _today())
        )
        return Spend(*by_table or ()), Spend(*today.first() or ())

    def _record(self, db: Connection, call: Call) -> int:
        tokens, cost = Spend.on([call])
        charged = update(tables).where(tables.c.id == self.table_id)
        still_there = db.execute(charged.values(tokens=tables.c.tokens + tokens, cost=tables.c.cost + cost)).rowcount
        if self.owner:
            added = {"tokens": spend.c.tokens + tokens, "cost": spend.c.cost + cost}
            first = upsert(db, spend).values(owner=self.owner, day=_today(), tokens=tokens, cost=cost)
            db.execute(first.on_conflict_do_update(index_elements=["owner", "day"], set_=added))
        number = (db.scalar(select(func.max(calls.c.number)).where(calls.c.table_id == self.table_id)) or 0) + 1
        history.add_calls(db, self.table_id, [replace(call, number=number)] if still_there else [])
        return number


def _today() -> int:
    return int(time.time() // _DAY)
