"""Takes a deleted table's players' names out of the later tables that its campaign handed its memories to."""

import json
import re
from collections.abc import Sequence
from typing import get_args

from sqlalchemy import Connection, select, update

from gm.base.codec import codec, dumped
from gm.store import campaigns, damage, members, rows, served
from gm.story.care.rewording import reworded
from gm.story.events import ToldEvent
from rules.kernel.memory import GameMemoryKind


def forget_names(db: Connection, campaign_id: str, table_id: str, names: Sequence[str], instead: str) -> list[str]:
    """A member who has no link and sat nowhere else goes too. Returns the tables that it changed."""
    remembered = [each.memory for each in campaigns.remembered(db, campaign_id) if each.table_id == table_id]
    longest_first = sorted(filter(None, names), key=len, reverse=True)
    anyone = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'})(?!\w)")
    # Of what a game's rules are handed, only a fate has a player's name.
    told = [
        m.name if m.kind == "fate" else m.text
        for m in remembered
        if m.kind == "fate" or m.kind not in get_args(GameMemoryKind)
    ]
    changes = {text: new for text in told if (new := anyone.sub(lambda _name: instead, text)) != text}
    others = [each for each in served.lock_campaigns_tables(db, campaign_id) if each != table_id]
    linked, here = members.with_links(db, campaign_id), members.seated_at(db, table_id)
    for member in members.of(db, campaign_id):
        if member.id in here.keys() - linked and len(members.seats_of(db, member.id)) == 1:
            members.remove(db, member.id)
            changes[f"@{member.name}"] = f"@{instead}"
    return [other for other in others if changes and _rename(db, other, changes)]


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
        if reworded(event.data, changes) != event.data:
            body = reworded(dumped(event), changes)
            for old, new in changes.items():
                body["text"] = body["text"].replace(old, new)
            db.execute(update(events).where(events.c.table_id == table_id, events.c.seq == told.seq), {"body": body})
    return True
