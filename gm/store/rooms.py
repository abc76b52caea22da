"""A group's thread: who has joined it, and how much of its table has been posted there."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, delete, func, insert, select, update

from gm.base.codec import codec, dumped
from gm.reading.setting_up import SetUp
from gm.store.rows import rooms, tables

NOTHING_POSTED = -1


DISCORD_OWNER = "discord"


@dataclass(frozen=True)
class Member:
    user: str
    name: str
    role: str
    # None until the game begins.
    seat: str | None = None
    about: str = ""


@dataclass(frozen=True)
class Room:
    id: str
    channel: str
    game: str
    host: str
    set_up: SetUp
    # None leaves it to how many play, and 0 is no deadline.
    deadline_seconds: int | None
    members: tuple[Member, ...] = ()
    table_id: str | None = None

    def member(self, user: str) -> Member | None:
        return next((member for member in self.members if member.user == user), None)


@dataclass(frozen=True)
class Batch:
    """The messages that tell the events after one, and up to another."""

    after: int
    until: int
    messages: tuple[int, ...]


@dataclass(frozen=True)
class Posted:
    # The latest few, which a strike may yet change.
    batches: tuple[Batch, ...] = ()
    seq: int = 0
    # What stands at the foot of the thread, with the buttons.
    foot: str = ""
    foot_messages: tuple[int, ...] = ()
    farewell: bool = False


def add(db: Connection, owner: str, room: Room) -> None:
    new = {"id": room.id, "owner": owner, "body": dumped(room), "posted": dumped(Posted()), "pulse": NOTHING_POSTED}
    db.execute(insert(rooms), new)


def find(db: Connection, owner: str, room_id: str, *, lock: bool = False) -> Room | None:
    query = select(rooms.c.body).where(rooms.c.id == room_id, rooms.c.owner == owner)
    body = db.scalar(query.with_for_update() if lock else query)
    return codec(Room).validate_python(body) if body else None


def save(db: Connection, room: Room) -> None:
    db.execute(update(rooms).where(rooms.c.id == room.id), {"body": dumped(room), "table_id": room.table_id})


def remove(db: Connection, room_id: str) -> None:
    db.execute(delete(rooms).where(rooms.c.id == room_id))


def posted(db: Connection, room_id: str) -> Posted:
    return codec(Posted).validate_python(db.scalar(select(rooms.c.posted).where(rooms.c.id == room_id)))


def save_posted(db: Connection, room_id: str, now: Posted, **pulse: int | None) -> None:
    db.execute(update(rooms).where(rooms.c.id == room_id), {"posted": dumped(now), **pulse})


def behind(db: Connection, owner: str) -> Sequence[str]:
    """Those whose tables have changed since they were last posted, and lobbies that never have been."""
    changed = rooms.c.owner == owner, rooms.c.pulse.is_not(None), rooms.c.pulse != func.coalesce(tables.c.pulse, 0)
    return db.scalars(select(rooms.c.id).outerjoin(tables).where(*changed)).all()


def of_a_table(db: Connection, table_id: str) -> str | None:
    room: str | None = db.scalar(select(rooms.c.id).where(rooms.c.table_id == table_id))
    return room
