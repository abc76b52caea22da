"""Takes a deleted table's players' names out of the later tables that its campaign handed its memories to."""

import json
from collections.abc import Sequence

from sqlalchemy import Connection, select, update

from gm.base.codec import codec, dumped
from gm.store import campaigns, damage, rows, served
from gm.story.care.rewording import reworded
from gm.story.events import ToldEvent


def forget_names(db: Connection, campaign_id: str, table_id: str, names: Sequence[str], instead: str) -> list[str]:
    """Only a memory's `name` may hold a player's. Returns the tables that it changed."""
    remembered = [each.memory for each in campaigns.remembered(db, campaign_id) if each.table_id == table_id]
    changes = {
        memory.name: memory.name.replace(name, instead, 1)
        for memory in remembered
        for name in sorted(filter(None, names), key=len)
        if memory.kind == "fate" and memory.name.startswith(name)
    }
    others = [each for each in served.lock_campaigns_tables(db, campaign_id) if each != table_id] if changes else []
    return [other for other in others if _rename(db, other, changes)]


def _rename(db: Connection, table_id: str, changes: dict[str, str]) -> bool:
    """Everywhere alike, so that the table's record still verifies."""

    def renamed(text: str) -> str:
        return json.dumps(reworded(json.loads(text), changes))

    tables, checkpoints, events = rows.tables, rows.checkpoints, rows.events
    row = db.execute(select(tables).where(tables.c.id == table_id)).one()
    if any(damage.found(db, row)) or json.loads(renamed(row.founding)) == json.loads(row.founding):
        return False
    parts = {name: renamed(getattr(row, name)) for name in ("founding", "snapshot", "arrangement")}
    db.execute(update(tables).where(tables.c.id == table_id), parts)
    db.execute(update(rows.spares).where(rows.spares.c.id == table_id), {"data": parts["founding"]})
    for kept in db.execute(select(checkpoints).where(checkpoints.c.table_id == table_id)).all():
        one = checkpoints.c.table_id == table_id, checkpoints.c.step == kept.step
        db.execute(update(checkpoints).where(*one), {"snapshot": renamed(kept.snapshot)})
    for told in db.execute(select(events).where(events.c.table_id == table_id)).all():
        event = codec(ToldEvent).validate_python(told.body)
        if event.type == "recap":
            body = reworded(dumped(event), changes)
            for old, new in changes.items():
                body["text"] = body["text"].replace(old, new)
            db.execute(update(events).where(events.c.table_id == table_id, events.c.seq == told.seq), {"body": body})
    return True
