"""A table's own row, and the pack that it is pinned to."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, Row, bindparam, delete, insert, select, update

from content.loader import PinnedPack, hash_of, pin
from gm.base.codec import codec
from gm.base.errors import Conflict, NotFound
from gm.base.language import _
from gm.base.text import is_id
from gm.catalog.games import kit_for
from gm.kit.parts import Kit
from gm.records.upgrading import upgraded
from gm.store import checkpoints, damage, recent, rows
from gm.store.damage import Unreadable
from gm.store.database import upsert
from gm.store.prepared import Query, Statement
from gm.store.rows import packs, tables
from gm.table.arrangement import Arrangement
from gm.table.history import Founding
from gm.table.position import Position
from gm.table.table import Table
from rules.kernel.shapes import Json

SNAPSHOT_FORMAT = 1
PACKS_KEPT = 16
_CHECKS_REMEMBERED = 100_000

# By the hash of their content, so none can go stale.
_pinned: dict[str, PinnedPack] = {}
_checked: set[str] = set()

_BY_ID = select(tables).where(tables.c.id == bindparam("table"))
_READ, _LOCK = Query(_BY_ID), Query(_BY_ID.with_for_update())
_UNCHANGED = tables.c.step == bindparam("since_step"), tables.c.seq == bindparam("since_seq")
_SAVE = Statement(update(tables).where(tables.c.id == bindparam("table"), *_UNCHANGED))


class MovedOn(Conflict):
    """Someone else changed the table first."""


@dataclass(frozen=True)
class Saved:
    id: str
    game: str
    status: str
    moves: int
    players: list[str]
    updated_at: datetime


def add(db: Connection, table: Table, **more: object) -> None:
    if not db.scalar(select(packs.c.hash).where(packs.c.hash == table.pack.hash)):
        pack = {"hash": table.pack.hash, "data": json.dumps(table.pack.data)}
        db.execute(upsert(db, packs).on_conflict_do_nothing(), pack)
        db.execute(upsert(db, rows.spares).on_conflict_do_nothing(), {"id": pack["hash"], "data": pack["data"]})
    founding = codec(Founding).dump_json(table.founding).decode()
    fixed = {"id": table.id, "game": table.founding.game, "founding": founding, "pack_hash": table.pack.hash}
    db.execute(insert(tables), fixed | _progress(table) | more)
    db.execute(insert(rows.spares), {"id": table.id, "data": founding})


def save(db: Connection, table: Table, since: Position, **more: object) -> None:
    progress = _progress(table)
    if _SAVE.run(db, {"table": table.id, "since_step": since.step, "since_seq": since.seq, **progress, **more}) != 1:
        message = _("Table {id} has been played on somewhere else. Resume it to catch up.", id=table.id)
        raise MovedOn("moved_on", message)
    if table.upgraded:
        refound(db, table.founding)
        table.upgraded = False
    checkpoints.keep(db, table, since)
    recent.saved(table, progress)


def refound(db: Connection, founding: Founding) -> None:
    text = codec(Founding).dump_json(founding).decode()
    db.execute(update(tables).where(tables.c.id == founding.id), {"founding": text})
    db.execute(update(rows.spares).where(rows.spares.c.id == founding.id), {"data": text})
    recent.forget(founding.id)


def row(db: Connection, table_id: str, *, lock: bool = False) -> Row[Any]:
    found = (_LOCK if lock else _READ).first(db, table=table_id) if is_id(table_id) else None
    if found is None:
        raise NotFound("no_such_table", _("There is no table '{id}'.", id=table_id[:60]))
    return found


def exists(db: Connection, table_id: str) -> bool:
    return db.scalar(select(tables.c.id).where(tables.c.id == table_id)) is not None


def load(db: Connection, row: Row[Any]) -> Table:
    if table := recent.find(row):
        return table
    if row.format > SNAPSHOT_FORMAT:
        raise _too_new(row)
    # Once, so that play does not go on after a damaged move and then have to be given up.
    if row.id not in _checked:
        damage.check(db, row)
    with reading(db, row.id):
        founding, kit = founding_of(row), kit_for(row.game)
        if founding.rules_version > kit.rules.rules_version:
            raise _too_new(row)
        pack = _pack(db, row.pack_hash, kit)
        arrangement = arrangement_of(row) if row.arrangement else Table(kit, founding, pack).arrangement
    try:
        state = codec(kit.state_type).validate_json(row.snapshot)
        table = Table(kit, founding, pack, Position(state, row.step, row.seq, arrangement))
        table.game.asks(state)
        table.view(None)
    except damage.SYMPTOMS:
        raise damage.damaged(row.id, _("its snapshot, in `tables`")) from None
    if founding.rules_version < kit.rules.rules_version:
        table = _upgraded(db, row, table)
    _note_checked(row.id)
    recent.loaded(table, row)
    return table


def founding_of(row: Row[Any]) -> Founding:
    return codec(Founding).validate_json(row.founding)


def arrangement_of(row: Row[Any]) -> Arrangement:
    return codec(Arrangement).validate_json(row.arrangement)


def pack_data(db: Connection, pack_hash: str) -> Json:
    data: Json = json.loads(db.scalar(select(packs.c.data).where(packs.c.hash == pack_hash)) or "")
    if hash_of(data) != pack_hash:
        raise ValueError("its pack has changed")
    return data


def saved(db: Connection) -> list[Saved]:
    """Most recently played first."""
    columns = tables.c["id", "game", "status", "step", "founding", "updated_at"]
    return [_saved(row) for row in db.execute(select(*columns).order_by(tables.c.updated_at.desc()))]


def last_played(db: Connection) -> str | None:
    last: str | None = db.scalar(select(tables.c.id).order_by(tables.c.updated_at.desc()).limit(1))
    return last


def named_by(db: Connection, start: str) -> str | None:
    """The table that has this id, or else the only one whose id starts with it."""
    if exists(db, start):
        return start
    found = db.scalars(select(tables.c.id).where(tables.c.id.startswith(start, autoescape=True)).limit(2)).all()
    return found[0] if start and len(found) == 1 else None


def remove(db: Connection, table_id: str) -> None:
    ways_in = (
        rows.tokens,
        rows.invitations,
        rows.bookmarks,
        rows.rooms,
        rows.seatings,
        rows.subscriptions,
        rows.notices,
    )
    for part in (rows.moves, rows.events, rows.calls, rows.checkpoints, rows.memories, rows.seen, *ways_in):
        db.execute(delete(part).where(part.c.table_id == table_id))
    db.execute(delete(rows.receipts).where(rows.receipts.c.about == table_id))
    db.execute(delete(rows.spares).where(rows.spares.c.id == table_id))
    db.execute(delete(tables).where(tables.c.id == table_id))
    recent.forget(table_id)


@contextmanager
def reading(db: Connection, table_id: str) -> Iterator[None]:
    """Names the damaged row, if that is why the reading failed."""
    try:
        yield
    except damage.SYMPTOMS:
        if found := _READ.first(db, table=table_id):
            damage.check(db, found)
        raise


def in_utc(at: datetime) -> datetime:
    """SQLite forgets the zone, and PostgreSQL answers in its own."""
    return at.astimezone(UTC) if at.tzinfo else at.replace(tzinfo=UTC)


def _upgraded(db: Connection, row: Row[Any], old: Table) -> Table:
    """Nothing is written until the table next changes."""
    damage.check(db, row)
    moves, events = damage.moves(db, row).in_order, damage.events(db, row).in_order
    founding, position = upgraded(
        Table(old.kit, replace(old.founding, carried=None), old.pack), moves, events, old.position
    )
    table = Table(old.kit, founding, old.pack, replace(position, arrangement=old.arrangement))
    table.upgraded = True
    return table


def _too_new(row: Row[Any]) -> Unreadable:
    return Unreadable("table_too_new", _("Table {id} was saved by a newer Tablekeeper. Upgrade to open it.", id=row.id))


def _note_checked(table_id: str) -> None:
    if len(_checked) >= _CHECKS_REMEMBERED:
        _checked.clear()
    _checked.add(table_id)


def _pack(db: Connection, pack_hash: str, kit: Kit) -> PinnedPack:
    if pack := _pinned.get(pack_hash):
        return pack
    # It was checked when it was stored, and a stricter check in a later release must strand no game.
    pack = pin(pack_data(db, pack_hash), kit.pack_format, checked=False)
    if len(_pinned) >= PACKS_KEPT:
        _pinned.clear()
    _pinned[pack_hash] = pack
    return pack


def _saved(row: Row[Any]) -> Saved:
    try:
        players = [seat.name or seat.played_by for seat in founding_of(row).players]
    except ValueError:
        players = []  # One damaged table must not hide the rest.
    return Saved(row.id, row.game, row.status, row.step, players, in_utc(row.updated_at))


def _progress(table: Table) -> Json:
    position = table.position
    return {
        "status": table.status,
        "format": SNAPSHOT_FORMAT,
        "snapshot": codec(table.kit.state_type).dump_json(position.state).decode(),
        "arrangement": codec(Arrangement).dump_json(position.arrangement).decode(),
        "step": position.step,
        "seq": position.seq,
        "updated_at": datetime.now(UTC),
    }
