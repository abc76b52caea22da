"""The packs that a server keeps for their owners, and the drafts that it owes them."""

import json
import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from sqlalchemy import Connection, Row, delete, or_, select, update

from gm.base.codec import codec, dumped
from gm.base.text import is_id
from gm.drafting import Progress, Wanted
from gm.models.calls import Call
from gm.store.database import upsert
from gm.store.rows import library
from rules.kernel.shapes import Json

# An undrafted one still opens a table, as its premise would with no model.
Status = Literal["drafting", "ready", "faulty", "undrafted"]

_SMALL = library.c["id", "owner", "status", "body", "updated_at"]


@dataclass(frozen=True)
class Flaw:
    path: str
    cause: str
    fix: str


@dataclass(frozen=True)
class Shelved:
    id: str
    owner: str
    game: str
    status: Status
    # Rises with each change to its document.
    version: int = 0
    title: str = ""
    about: str = ""
    language: str = "en"
    faults: tuple[Flaw, ...] = ()
    showing_through: tuple[str, ...] = ()
    # Anyone with a key and its id may play it.
    shared: bool = False
    # A draft that nobody has worked on makes way for newer ones.
    kept: bool = True
    wanted: Wanted | None = None
    progress: Progress = field(default_factory=Progress)
    undrafted: str = ""
    times_taken_up: int = 0
    # In a chat, the line that asked for it, which also says how its game is to be set up.
    asked_in: str = ""
    updated_at: float = 0


def add(db: Connection, pack: Shelved, document: Json) -> bool:
    """False if it is there already."""
    new = {"id": pack.id, "owner": pack.owner, "document": json.dumps(document), "calls": "[]", **_columns(pack)}
    return db.scalar(upsert(db, library).on_conflict_do_nothing().returning(library.c.id), new) is not None


def save(db: Connection, pack: Shelved, document: Json | None = None, calls: Sequence[Call] | None = None) -> None:
    """A new document ends any drafting that is in hand."""
    changes = _columns(pack) | ({} if calls is None else {"calls": json.dumps(list(map(dumped, calls)))})
    if document is not None:
        changes |= {"document": json.dumps(document), "lease_holder": None, "lease_until": None}
    db.execute(update(library).where(library.c.id == pack.id), changes)


def find(db: Connection, pack_id: str, *, lock: bool = False, held_by: str | None = None) -> Shelved | None:
    query = select(*_SMALL).where(library.c.id == pack_id, *([library.c.lease_holder == held_by] if held_by else []))
    found = db.execute(query.with_for_update() if lock else query).first() if is_id(pack_id) else None
    return _shelved(found) if found else None


def document(db: Connection, pack_id: str) -> Json:
    return dict(json.loads(db.scalar(select(library.c.document).where(library.c.id == pack_id)) or "{}"))


def take_calls(db: Connection, pack_id: str) -> list[Call]:
    calls = json.loads(db.scalar(select(library.c.calls).where(library.c.id == pack_id).with_for_update()) or "[]")
    db.execute(update(library).where(library.c.id == pack_id), {"calls": "[]"})
    return list(map(codec(Call).validate_python, calls))


def owned_by(db: Connection, owners: Sequence[str]) -> list[Shelved]:
    """The latest changed first."""
    query = select(*_SMALL).where(library.c.owner.in_(owners)).order_by(library.c.updated_at.desc(), library.c.id)
    return list(map(_shelved, db.execute(query)))


def remove(db: Connection, ids: Collection[str]) -> None:
    db.execute(delete(library).where(library.c.id.in_(ids)))


def unattended(db: Connection) -> Sequence[str]:
    free = or_(library.c.lease_until.is_(None), library.c.lease_until < time.time())
    return db.scalars(select(library.c.id).where(library.c.status == "drafting", free).limit(20)).all()


def claim(db: Connection, pack_id: str, holder: str, seconds: float) -> Shelved | None:
    if not (pack := find(db, pack_id, lock=True)) or pack_id not in unattended(db):
        return None
    save(db, pack := replace(pack, times_taken_up=pack.times_taken_up + 1))
    lease = {"lease_holder": holder, "lease_until": time.time() + seconds}
    db.execute(update(library).where(library.c.id == pack_id), lease)
    return pack


def renew(db: Connection, holders: Collection[str], seconds: float) -> None:
    db.execute(update(library).where(library.c.lease_holder.in_(holders)), {"lease_until": time.time() + seconds})


def _columns(pack: Shelved) -> Json:
    return {"status": pack.status, "body": dumped(pack), "updated_at": time.time()}


def _shelved(row: Row[Any]) -> Shelved:
    return replace(codec(Shelved).validate_python(row.body), owner=row.owner, updated_at=row.updated_at)
