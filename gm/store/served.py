"""Finding a server's tables, and sharing their work between workers."""

import time
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, func, or_, select, update

from gm.store.rows import tables

_PLAYABLE = ("lobby", "playing", "paused")
_SUMMARY = tables.c["id", "game", "status", "arrangement", "campaign_id", "created_at", "updated_at"]


def listed(db: Connection, column: str, value: str, offset: int, most: int) -> Sequence[Row[Any]]:
    """Newest first."""
    query = select(*_SUMMARY).where(tables.c[column] == value).order_by(tables.c.created_at.desc(), tables.c.id)
    return db.execute(query.offset(offset).limit(most)).all()


def count(db: Connection, column: str, value: str) -> int:
    return db.execute(select(func.count()).where(tables.c[column] == value)).scalar_one()


def lock_campaigns_tables(db: Connection, campaign_id: str) -> Sequence[str]:
    query = select(tables.c.id).where(tables.c.campaign_id == campaign_id).order_by(tables.c.id)
    return db.scalars(query.with_for_update()).all()


def playable_in(db: Connection, family: str) -> Sequence[str]:
    playable = select(tables.c.id).where(tables.c.family == family, tables.c.status.in_(_PLAYABLE))
    return db.scalars(playable.order_by(tables.c.id)).all()


def family_can_be_played(db: Connection, family: str) -> bool:
    return bool(playable_in(db, family))


def pulses(db: Connection, ids: Collection[str]) -> dict[str, int]:
    return {row.id: row.pulse for row in db.execute(select(tables.c.id, tables.c.pulse).where(tables.c.id.in_(ids)))}


def longest_overdue(db: Connection) -> float | None:
    """Seconds for which some table has been waiting for any worker to take it up."""
    due = db.scalar(select(func.min(tables.c.due_at)).where(*_free_and_due()))
    return None if due is None else time.time() - float(due)


def claim(db: Connection, holder: str, seconds: float, most: int) -> Sequence[str]:
    due = select(tables.c.id).where(*_free_and_due()).order_by(tables.c.due_at).limit(most)
    ids = db.scalars(due.with_for_update(skip_locked=True)).all()
    # A draft that is still there was being written by a worker that died.
    lease = {"lease_holder": holder, "lease_until": time.time() + seconds, "draft": None}
    db.execute(update(tables).where(tables.c.id.in_(ids)), lease)
    return ids


def renew(db: Connection, holder: str, seconds: float, ids: Collection[str]) -> None:
    """A row that is being written to is passed over until the next time, so that this never waits or deadlocks."""
    held = select(tables.c.id).where(tables.c.id.in_(ids), tables.c.lease_holder == holder)
    free = db.scalars(held.with_for_update(skip_locked=True)).all()
    db.execute(update(tables).where(tables.c.id.in_(free)), {"lease_until": time.time() + seconds})


def release(db: Connection, holder: str, table_id: str, rest: float = 0) -> None:
    """Nobody takes the table up again for `rest` seconds."""
    held = update(tables).where(tables.c.id == table_id, tables.c.lease_holder == holder)
    until = time.time() + rest if rest else None
    db.execute(held.values(lease_holder=None, lease_until=until, draft=None, pulse=tables.c.pulse + 1))


def write_draft(db: Connection, holder: str, table_id: str, draft: str) -> None:
    held = update(tables).where(tables.c.id == table_id, tables.c.lease_holder == holder)
    db.execute(held.values(draft=draft, pulse=tables.c.pulse + 1))


def _free_and_due() -> tuple[ColumnElement[bool], ...]:
    now = time.time()
    return tables.c.due_at <= now, or_(tables.c.lease_until.is_(None), tables.c.lease_until < now)
