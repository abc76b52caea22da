"""What recovering a damaged table asks of the database: a copy of its rows, its spares, and a clean slate."""

import json
from typing import Any

from sqlalchemy import Connection, Row, Text, cast, delete, select, update

from gm.base.errors import TablekeeperError
from gm.base.language import _
from gm.store import damage, recent, rows
from gm.table.history import Founding
from rules.kernel.shapes import Json

_HISTORY = (rows.moves, rows.events, rows.calls, rows.checkpoints)


def as_stored(db: Connection, row: Row[Any]) -> str:
    """Every row of it as text, readable or not."""
    wanted = [(rows.tables, rows.tables.c.id == row.id), (rows.packs, rows.packs.c.hash == row.pack_hash)]
    wanted += [(part, part.c.table_id == row.id) for part in _HISTORY]
    kept = {}
    for part, which in wanted:
        query = select(*(cast(column, Text).label(column.name) for column in part.c)).where(which)
        kept[part.name] = [each._asdict() for each in db.execute(query.order_by(*part.primary_key))]
    return json.dumps(kept, indent=1)


def sound_founding(db: Connection, row: Row[Any]) -> Founding:
    founding = damage.parsed(Founding, row.founding) or damage.parsed(Founding, _spare(db, row.id))
    if founding is None:
        raise TablekeeperError(_("Both copies of the founding of table {id} are damaged. Restore a backup.", id=row.id))
    return founding


def mended_pack(db: Connection, row: Row[Any]) -> Json:
    ours = rows.packs.c.hash == row.pack_hash
    if data := damage.pack(db.scalar(select(rows.packs.c.data).where(ours)), row.pack_hash):
        return data
    if not (data := damage.pack(spare := _spare(db, row.pack_hash), row.pack_hash)):
        raise TablekeeperError(_("Both copies of the pack of table {id} are damaged. Restore a backup.", id=row.id))
    if not db.execute(update(rows.packs).where(ours), {"data": spare}).rowcount:
        db.execute(rows.packs.insert(), {"hash": row.pack_hash, "data": spare})
    return data


def clear(db: Connection, table_id: str, step: int, seq: int) -> None:
    """Leaves the table's own row, as if it stood at this moment with no history."""
    for part in _HISTORY:
        db.execute(delete(part).where(part.c.table_id == table_id))
    db.execute(update(rows.tables).where(rows.tables.c.id == table_id), {"step": step, "seq": seq, "draft": None})
    db.execute(delete(rows.receipts).where(rows.receipts.c.about == table_id))
    recent.forget(table_id)


def forget_the_ending(db: Connection, table_id: str) -> None:
    """Its campaign will be told again how it ends."""
    db.execute(delete(rows.memories).where(rows.memories.c.table_id == table_id))


def _spare(db: Connection, its_id: str) -> str | None:
    spare: str | None = db.scalar(select(rows.spares.c.data).where(rows.spares.c.id == its_id))
    return spare
