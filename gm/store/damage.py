"""Reads a table's rows one by one, as text, to find those that are cut short or missing."""

import json
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from sqlalchemy import Column, Connection, Row, Text, cast, select

from content.loader import hash_of
from gm.base.codec import codec
from gm.base.errors import Refused
from gm.base.language import _
from gm.models.calls import Call
from gm.store import rows
from gm.story.events import ToldEvent
from gm.table.arrangement import Arrangement
from gm.table.history import Founding, PlayedMove
from rules.kernel.shapes import Json

T = TypeVar("T")

# What reading a damaged row can raise.
SYMPTOMS = (ValueError, LookupError, TypeError)


class Unreadable(Refused):
    """It is there, and this release cannot open it."""


class Sound(NamedTuple, Generic[T]):
    """The rows of one kind that can be read, by number, and how many there should be."""

    rows: dict[int, T]
    expected: int

    @property
    def in_order(self) -> list[T]:
        return [self.rows[number] for number in sorted(self.rows)]

    @property
    def lost(self) -> list[int]:
        return [number for number in range(1, self.expected + 1) if number not in self.rows]


def damaged(table_id: str, what: str) -> Unreadable:
    message = _(
        "Table {id} is damaged: {what} cannot be read. It has been left as it is. "
        "To take it back to its last good move, run: tablekeeper recover {id}",
        id=table_id,
        what=what,
    )
    return Unreadable("table_damaged", message)


def check(db: Connection, row: Row[Any]) -> None:
    """Raises Unreadable, naming the first damaged row."""
    if what := next(found(db, row), None):
        raise damaged(row.id, what) from None


def found(db: Connection, row: Row[Any]) -> Iterator[str]:
    if not parsed(Founding, row.founding):
        yield _("its founding, in `tables`")
    if not _is_a_sound_pack(
        db.scalar(select(rows.packs.c.data).where(rows.packs.c.hash == row.pack_hash)), row.pack_hash
    ):
        yield _("its pack, {hash} in `packs`", hash=row.pack_hash[:8])
    if row.arrangement and not parsed(Arrangement, row.arrangement):
        yield _("its arrangement, in `tables`")
    yield from (_("move {n}, in `moves`", n=number) for number in moves(db, row).lost)
    yield from (_("event {n}, in `events`", n=number) for number in events(db, row).lost)
    yield from (_("call {n}, in `calls`", n=number) for number in calls(db, row).lost)


def moves(db: Connection, row: Row[Any]) -> Sound[PlayedMove]:
    return _sound(db, row.id, rows.moves.c.step, row.step, lambda body: parsed(PlayedMove, body))


def events(db: Connection, row: Row[Any]) -> Sound[ToldEvent]:
    def read(body: str, seqs: str | None, shown: str | None) -> ToldEvent | None:
        numbers, shown_is_sound = (
            parsed(dict[str, int], seqs or "{}"),
            shown in (None, "null") or parsed(ToldEvent, shown) is not None,
        )
        return parsed(ToldEvent, body) if numbers is not None and shown_is_sound else None

    return _sound(db, row.id, rows.events.c.seq, row.seq, read, "seqs", "shown")


def calls(db: Connection, row: Row[Any]) -> Sound[Call]:
    return _sound(db, row.id, rows.calls.c.number, None, lambda body: parsed(Call, body))


def pack(text: str | None, pack_hash: str) -> Json | None:
    try:
        data: Json = json.loads(text or "")
    except ValueError:
        return None
    return data if hash_of(data) == pack_hash else None


# Most tables share a few packs, and hashing one takes longer than all the rest of a check.
@lru_cache(8)
def _is_a_sound_pack(text: str | None, pack_hash: str) -> bool:
    return bool(pack(text, pack_hash))


def parsed(kind: type[T], text: str | None) -> T | None:
    try:
        return codec(kind).validate_json(text or "")
    except ValueError:
        return None


def _sound(
    db: Connection, table_id: str, number: Column[int], count: int | None, read: Callable[..., T | None], *more: str
) -> Sound[T]:
    columns = [cast(number.table.c[name], Text) for name in ("body", *more)]
    stored = db.execute(select(number, *columns).where(number.table.c.table_id == table_id)).all()
    sound = {n: value for n, *texts in stored if (value := read(*texts))}
    return Sound(sound, max((each[0] for each in stored), default=0) if count is None else count)
