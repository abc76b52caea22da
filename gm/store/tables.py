"""A table's own row, and the pack that it is pinned to."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, Row, bindparam, delete, insert, select, update

from content.faults import PackError
from content.loader import PinnedPack, pin
from gm.arrangement import Arrangement
from gm.codec import codec
from gm.errors import Conflict, NotFound, Refused
from gm.games import kit_for
from gm.history import Founding
from gm.kit import Kit
from gm.language import _
from gm.position import Position
from gm.store import checkpoints, recent, rows
from gm.store.database import upsert
from gm.store.prepared import Query, Statement
from gm.store.rows import packs, tables
from gm.table import Table
from gm.text import is_id
from rules.kernel.shapes import Json

SNAPSHOT_FORMAT = 1
PACKS_KEPT = 16

# By the hash of their content, so none can go stale.
_pinned: dict[str, PinnedPack] = {}

_BY_ID = select(tables).where(tables.c.id == bindparam("table"))
_READ, _LOCK = Query(_BY_ID), Query(_BY_ID.with_for_update())
_UNCHANGED = tables.c.step == bindparam("since_step"), tables.c.seq == bindparam("since_seq")
_SAVE = Statement(update(tables).where(tables.c.id == bindparam("table"), *_UNCHANGED))


class MovedOn(Conflict):
    """Someone else changed the table first."""


class Unreadable(Refused):
    """It is there, and this release cannot open it."""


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
    founding = codec(Founding).dump_json(table.founding).decode()
    fixed = {"id": table.id, "game": table.founding.game, "founding": founding, "pack_hash": table.pack.hash}
    db.execute(insert(tables), fixed | _progress(table) | more)


def save(db: Connection, table: Table, since: Position, **more: object) -> None:
    progress = _progress(table)
    if _SAVE.run(db, {"table": table.id, "since_step": since.step, "since_seq": since.seq, **progress, **more}) != 1:
        message = _("Table {id} has been played on somewhere else. Resume it to catch up.", id=table.id)
        raise MovedOn("moved_on", message)
    checkpoints.keep(db, table, since)
    recent.saved(table, progress)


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
    with reading(row.id):
        founding, kit = founding_of(row), kit_for(row.game)
        if row.format > SNAPSHOT_FORMAT or founding.rules_version > kit.rules.rules_version:
            message = _("Table {id} was saved by a newer Tablekeeper. Upgrade to open it.", id=row.id)
            raise Unreadable("table_too_new", message)
        pack = _pack(db, row.pack_hash, kit)
        arrangement = arrangement_of(row) if row.arrangement else Table(kit, founding, pack).arrangement
        state = codec(kit.state_type).validate_json(row.snapshot)
        table = Table(kit, founding, pack, Position(state, row.step, row.seq, arrangement))
        table.game.asks(state)
        table.view(None)
    recent.loaded(table, row)
    return table


def founding_of(row: Row[Any]) -> Founding:
    return codec(Founding).validate_json(row.founding)


def arrangement_of(row: Row[Any]) -> Arrangement:
    return codec(Arrangement).validate_json(row.arrangement)


def pack_data(db: Connection, pack_hash: str) -> Json:
    data: Json = json.loads(db.execute(select(packs.c.data).where(packs.c.hash == pack_hash)).scalar_one())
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
    ways_in = (rows.tokens, rows.invitations, rows.bookmarks, rows.rooms)
    for part in (rows.moves, rows.events, rows.calls, rows.checkpoints, rows.memories, *ways_in):
        db.execute(delete(part).where(part.c.table_id == table_id))
    db.execute(delete(rows.receipts).where(rows.receipts.c.about == table_id))
    db.execute(delete(tables).where(tables.c.id == table_id))
    recent.forget(table_id)


@contextmanager
def reading(table_id: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError, PackError) as error:
        message = _(
            "Table {id} is damaged ({cause}), and has been left as it is. "
            "`tablekeeper export {id}`, then `import`, may rebuild it from its moves.",
            id=table_id,
            cause=str(error).splitlines()[0],
        )
        raise Unreadable("table_damaged", message) from None


def in_utc(at: datetime) -> datetime:
    """SQLite forgets the zone, and PostgreSQL answers in its own."""
    return at.astimezone(UTC) if at.tzinfo else at.replace(tzinfo=UTC)


def _pack(db: Connection, pack_hash: str, kit: Kit) -> PinnedPack:
    if pack := _pinned.get(pack_hash):
        return pack
    # It was checked when it was stored, and a stricter check in a later release must strand no game.
    pack = pin(pack_data(db, pack_hash), kit.pack_format, checked=False)
    if pack.hash != pack_hash:
        raise ValueError("its pack has changed")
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
