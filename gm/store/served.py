"""Finding a server's tables, and sharing their work between workers."""

import time
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection, Row, bindparam, func, or_, select, update

from gm.store.prepared import Query, Statement
from gm.store.rows import campaigns, library, tables

_PLAYABLE = ("lobby", "playing", "paused")
_SUMMARY = tables.c["id", "game", "status", "arrangement", "campaign_id", "created_at", "updated_at"]

_NOW = bindparam("now", type_=tables.c.due_at.type)
_FREE_AND_DUE = tables.c.due_at <= _NOW, or_(tables.c.lease_until.is_(None), tables.c.lease_until < _NOW)
_FIRST_DUE = select(*tables.c["id", "due_at"]).where(*_FREE_AND_DUE).order_by(tables.c.due_at).limit(bindparam("most"))
_DUE, _CLAIM_DUE = Query(_FIRST_DUE), Query(_FIRST_DUE.with_for_update(skip_locked=True))
_CHANGE = update(tables).where(tables.c.id == bindparam("table"))
_LEASE = Statement(_CHANGE)
_IF_HELD = Statement(_CHANGE.where(tables.c.lease_holder == bindparam("holder")).values(pulse=tables.c.pulse + 1))


def listed(db: Connection, offset: int, most: int, *among: tuple[str, Collection[str]]) -> Sequence[Row[Any]]:
    """Newest first: those whose value in each of these columns is among those given."""
    query = select(*_SUMMARY).where(*(tables.c[column].in_(values) for column, values in among))
    return db.execute(query.order_by(tables.c.created_at.desc(), tables.c.id).offset(offset).limit(most)).all()


def last_played(db: Connection, offset: int, most: int) -> Sequence[Row[Any]]:
    query = select(*_SUMMARY).order_by(tables.c.updated_at.desc(), tables.c.id)
    return db.execute(query.offset(offset).limit(most)).all()


def count(db: Connection, column: str, value: str) -> int:
    return db.execute(select(func.count()).where(tables.c[column] == value)).scalar_one()


def lock_campaigns_tables(db: Connection, campaign_id: str) -> Sequence[str]:
    query = select(tables.c.id).where(tables.c.campaign_id == campaign_id).order_by(tables.c.id)
    return db.scalars(query.with_for_update()).all()


def playable_in_campaign(db: Connection, campaign_id: str) -> Sequence[str]:
    playable = select(tables.c.id).where(tables.c.campaign_id == campaign_id, tables.c.status.in_(_PLAYABLE))
    return db.scalars(playable.order_by(tables.c.id)).all()


def playable_in(db: Connection, family: str) -> Sequence[str]:
    playable = select(tables.c.id).where(tables.c.family == family, tables.c.status.in_(_PLAYABLE))
    return db.scalars(playable.order_by(tables.c.id)).all()


def family_can_be_played(db: Connection, family: str) -> bool:
    return bool(playable_in(db, family))


def pulses(db: Connection, ids: Collection[str]) -> dict[str, int]:
    return {row.id: row.pulse for row in db.execute(select(tables.c.id, tables.c.pulse).where(tables.c.id.in_(ids)))}


def longest_overdue(db: Connection) -> float | None:
    """Seconds for which some table has been waiting for any worker to take it up."""
    first = _DUE.first(db, now=(now := time.time()), most=1)
    return None if first is None else now - float(first.due_at)


def claim(db: Connection, holder: str, seconds: float, most: int) -> Sequence[str]:
    ids = [row.id for row in _CLAIM_DUE.all(db, now=time.time(), most=most)]
    # A draft that is still there was being written by a worker that died.
    lease = {"lease_holder": holder, "lease_until": time.time() + seconds, "draft": None}
    _LEASE.run(db, *({"table": table_id, **lease} for table_id in ids))
    return ids


def renew(db: Connection, holder: str, seconds: float, ids: Collection[str]) -> None:
    """A row that is being written to is passed over until the next time, so that this never waits or deadlocks."""
    held = select(tables.c.id).where(tables.c.id.in_(ids), tables.c.lease_holder == holder)
    free = db.scalars(held.with_for_update(skip_locked=True)).all()
    db.execute(update(tables).where(tables.c.id.in_(free)), {"lease_until": time.time() + seconds})


def release(db: Connection, holder: str, table_id: str, rest: float = 0) -> None:
    """Nobody takes the table up again for `rest` seconds."""
    until = time.time() + rest if rest else None
    _IF_HELD.run(db, {"table": table_id, "holder": holder, "lease_holder": None, "lease_until": until, "draft": None})


def write_draft(db: Connection, holder: str, table_id: str, draft: str) -> None:
    _IF_HELD.run(db, {"table": table_id, "holder": holder, "draft": draft})


def adopt(db: Connection, heir: str, besides: Collection[str]) -> tuple[int, int]:
    """Gives `heir` all that other owners have, and counts the tables and the campaigns."""
    db.execute(update(library).where(library.c.owner.not_in([heir, *besides])), {"owner": heir})
    moved = (
        db.execute(update(part).where(part.c.owner.not_in([heir, *besides])), {"owner": heir}).rowcount
        for part in (tables, campaigns)
    )
    return next(moved), next(moved)
