"""What a frontend notes of its threads: which are rooms, and what has been posted in each."""

from collections.abc import Sequence

from gm.channels.rooms.gathering import with_a_draft
from gm.server.context import RequestContext
from gm.store import rooms
from gm.store.rooms import Posted, Room


def open_room(context: RequestContext, room: Room) -> None:
    rooms.add(context.db, context.owner(), with_a_draft(context, room))


def close_room(context: RequestContext, room_id: str) -> None:
    rooms.remove(context.db, room_id)


def room_if_any(context: RequestContext, room_id: str) -> Room | None:
    return rooms.find(context.db, context.owner(), room_id)


def room_of(context: RequestContext, table_id: str) -> str | None:
    return rooms.of_a_table(context.db, table_id)


def rooms_behind(context: RequestContext) -> Sequence[str]:
    """Those that have news to be posted."""
    return rooms.behind(context.db, context.owner())


def note_posted(context: RequestContext, room_id: str, posted: Posted, **pulse: int | None) -> None:
    rooms.save_posted(context.db, room_id, posted, **pulse)
