"""Stores a record as a table."""

from dataclasses import replace
from typing import NamedTuple

from gm.base.errors import TablekeeperError
from gm.catalog.founding import new_id
from gm.records.record import Record
from gm.records.replay import verify
from gm.store.store import Store


class Imported(NamedTuple):
    id: str
    new: bool


async def import_record(store: Store, record: Record) -> Imported:
    """The game is rebuilt from its moves, so only a record that verifies gets in. Nothing is overwritten."""
    verified = await verify(record)
    table, record = verified.table, replace(record, events=verified.events)
    if store.has(record.id):
        # A served table cannot be resumed in a terminal, so a copy of one is never a repeat.
        if not store.is_served(record.id) and _already_held(store, record):
            return Imported(record.id, new=False)
        table.founding = replace(table.founding, id=new_id())
    store.add(table, record)
    return Imported(table.id, new=True)


def _already_held(store: Store, record: Record) -> bool:
    try:
        store.load(record.id)
        held = store.record(record.id)
    except TablekeeperError:
        return False
    same_events = [(e.type, e.data) for e in held.events] == [(e.type, e.data) for e in record.events]
    return same_events and (held.seed, held.moves) == (record.seed, record.moves)
