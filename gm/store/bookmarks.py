"""Each reply that a chat has had. Only the hash of its marker is kept, so a copy of the database opens no game."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Connection, select, update

from gm.base.codec import codec, dumped
from gm.kit.readings import UnfinishedLine
from gm.store.database import upsert
from gm.store.rows import bookmarks, tables
from gm.store.tokens import hashed
from gm.table.history import Moment


@dataclass(frozen=True)
class ChatTurn:
    # The model that the chat had picked, which a game that was carried in need not be.
    model: str
    # The reply tells the table's events after this one. None tells none.
    since: int | None
    # Markdown, for a line that was no move.
    note: str = ""
    unfinished: UnfinishedLine | None = None
    # Checksums of what came beside the player's line, and may be the frontend's own prompts.
    beside: tuple[int, ...] = ()


@dataclass(frozen=True)
class Bookmark:
    table_id: str
    seat: str
    turn: ChatTurn
    told: bool = False
    left_at: Moment | None = None


def add(db: Connection, marker: str, mark: Bookmark) -> None:
    left_at = mark.left_at and _as_text(mark.left_at)
    row = {"table_id": mark.table_id, "seat": mark.seat, "body": dumped(mark.turn), "told": mark.told}
    db.execute(upsert(db, bookmarks).on_conflict_do_nothing(), row | {"hash": hashed(marker), "left_at": left_at})


def find(db: Connection, marker: str, owners: Collection[str]) -> Bookmark | None:
    """Another owner's is as good as none."""
    query = select(bookmarks).join(tables).where(bookmarks.c.hash == hashed(marker), tables.c.owner.in_(owners))
    if (row := db.execute(query).first()) is None:
        return None
    step, _space, seq = (row.left_at or "").partition(" ")
    left_at = (int(step), int(seq)) if row.left_at else None
    return Bookmark(row.table_id, row.seat, codec(ChatTurn).validate_python(row.body), row.told, left_at)


def mark_told(db: Connection, marker: str) -> None:
    db.execute(update(bookmarks).where(bookmarks.c.hash == hashed(marker)), {"told": True})


def leave_behind(db: Connection, table_id: str, moment: Moment) -> None:
    """The table is moving on, so whoever goes on from any reply so far will need a branch."""
    standing = update(bookmarks).where(bookmarks.c.table_id == table_id, bookmarks.c.left_at.is_(None))
    db.execute(standing, {"left_at": _as_text(moment)})


def bring_back(db: Connection, table_id: str, moment: Moment) -> None:
    """The table has gone back to this moment, so a reply from beyond it now leads on from here."""
    for row in db.execute(select(bookmarks).where(bookmarks.c.table_id == table_id)).all():
        if not row.left_at or tuple(map(int, row.left_at.split())) > moment:
            changed = {"left_at": None, "body": row.body | {"since": None}}
            db.execute(update(bookmarks).where(bookmarks.c.hash == row.hash), changed)


def _as_text(moment: Moment) -> str:
    return " ".join(map(str, moment))
