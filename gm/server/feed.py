"""One viewer's events, by that viewer's own numbers, and the tale and record that they add up to."""

import time
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Connection, Row

from gm.base.codec import codec
from gm.base.errors import Conflict
from gm.base.language import _, speaking
from gm.catalog.games import kit_for
from gm.play.open_table import OpenTable, hosting_of
from gm.records.record import Record
from gm.records.story import as_markdown
from gm.server import schemas
from gm.server.context import Access, RequestContext
from gm.store import history, served, tables
from gm.story.events import ToldEvent
from gm.story.sentence_stream import without_reasoning
from gm.table.redaction import is_redacted
from gm.table.story_so_far import places
from prompts.quoting import quote

LONGEST_PAGE = 1000
# Counts that take in hidden calls and events, and struck words.
_FOR_THE_RECORD_ONLY = ("calls", "decided_at", "unwelcome")


@dataclass(frozen=True)
class Draft:
    """A public passage that is being written, and the type of the event that it will become."""

    type: str
    text: str


@dataclass(frozen=True)
class Page:
    events: list[schemas.Event]
    version: int
    draft: Draft | None
    # No more events are on their way.
    finished: bool
    trouble: str | None


def events_page(context: RequestContext, table_id: str, after: int, most: int = LONGEST_PAGE) -> Page:
    """It builds no game, so a stream can afford it at every change."""
    access = context.access(table_id, "watch")
    row, count = access.row, hosting_of(access.row).counts[access.viewer]
    new = history.seen_by(context.db, table_id, access.viewer, after, most) if after < count.seq else []
    if after + len(new) < count.seq and len(new) < most:
        raise LookupError("the latest events are missing")
    events = _events(context.db, access, new)
    caught_up = not events or events[-1].seq == count.seq
    draft = draft_of(row) if caught_up else None
    finished = caught_up and row.status in ("over", "abandoned") and row.due_at is None
    return Page(events, count.version, draft, finished, trouble(context, row))


def trouble(context: RequestContext, row: Row[Any]) -> str | None:
    """Why the Keeper owes the table something and is not getting on with it."""
    outage = context.outage(row.id)
    # After a fault, a worker lets go of the table and keeps the others off it for a while.
    resting = row.lease_holder is None and (row.lease_until or 0) > time.time()
    if not (outage or resting) or row.due_at is None or row.due_at > time.time():
        return None
    with speaking(tables.founding_of(row).language):
        if outage:
            return _("The Keeper cannot go on just now. {why}", why=outage.in_public)
        return _("The Keeper has run into a fault, which is in the server's log. It will try again shortly.")


def draft_of(row: Row[Any]) -> Draft | None:
    return codec(Draft).validate_json(row.draft) if row.draft else None


def at_rest(row: Row[Any]) -> bool:
    """Software owes it nothing until a person acts, or a deadline passes."""
    deadline = hosting_of(row).deadline
    return row.due_at is None or (deadline is not None and row.due_at == deadline.at)


def in_reading_order(db: Connection, row: Row[Any], seat: str | None, after: int, until: int) -> list[ToldEvent]:
    """For a frontend of our own, which never shows the table's numbers."""
    span = history.between(db, row.id, after, until)
    place = places([first for first, _shown in span])
    shown = [_seed_kept(db, row, event) for _first, event in span if event.visible_to(seat)]
    return sorted(shown, key=lambda event: place[event.seq])


def progress(context: RequestContext, table_id: str) -> tuple[int, str | None]:
    """The viewer's version, and any trouble."""
    access = context.access(table_id, "watch")
    return hosting_of(access.row).counts[access.viewer].version, trouble(context, access.row)


def saved_changes(context: RequestContext, opened: OpenTable, access: Access) -> schemas.Changed:
    """Saves the table, and gives what this viewer has gained since it was loaded."""
    gained = opened.unsaved(access.viewer)
    context.save(opened)
    events = _events(context.db, access, gained)
    return schemas.Changed(version=opened.hosting.counts[access.viewer].version, events=events)


def table_story(context: RequestContext, table_id: str) -> str:
    return story_of(context.db, context.access(table_id, "watch").row)


def story_of(db: Connection, row: Row[Any]) -> str:
    return as_markdown(kit_for(row.game), tables.founding_of(row).language, told(db, row))


def told(db: Connection, row: Row[Any]) -> list[ToldEvent]:
    return [_seed_kept(db, row, event) for event in history.told(db, row.id)]


def table_record(context: RequestContext, table_id: str) -> Record:
    return record_of(context.db, context.access(table_id, "watch").row)


def record_of(db: Connection, row: Row[Any]) -> Record:
    if served.family_can_be_played(db, row.family):
        with speaking(tables.founding_of(row).language):
            message = _("The record reveals the seed, so it waits until this table and its branches have all ended.")
        raise Conflict("record_sealed", message)
    return _without_the_keepers_notes(history.record(db, row))


def _without_the_keepers_notes(record: Record) -> Record:
    """They outlast the game, and any player may have its record. No rule reads them, so it still verifies."""
    calls = record.calls
    for note in map(quote, record.secrets):
        calls = [replace(call, user=call.user.replace(note, quote("…"))) for call in calls]
    if record.secrets:
        calls = [replace(call, answer=without_reasoning(call.answer)) for call in calls]
    return replace(record, secrets=(), calls=calls)


def _events(db: Connection, access: Access, numbered: list[history.Numbered]) -> list[schemas.Event]:
    shown = []
    for seq, stored in numbered:
        event = _seed_kept(db, access.row, stored)
        data = dict(event.data)
        if "replaces" in data:
            data["replaces"] = history.own_seq(db, access.row.id, access.viewer, data["replaces"])
        shown.append(as_sent(access.row.game, seq, replace(event, data=data)))
    return shown


def as_sent(game: str, seq: int, event: ToldEvent) -> schemas.Event:
    data = {key: value for key, value in event.data.items() if key not in _FOR_THE_RECORD_ONLY}
    text, tone = event.text, event.tone
    return schemas.Event(
        seq=seq, game=game, type=event.type, text=text, tone=tone, data=data, redacted=is_redacted(event)
    )


def _seed_kept(db: Connection, row: Row[Any], event: ToldEvent) -> ToldEvent:
    if event.type != "ended" or not served.family_can_be_played(db, row.family):
        return event
    with speaking(tables.founding_of(row).language):
        text = _("The game is over. Its seed stays secret while another table that shares it can be played.")
    return replace(event, data=event.data | {"seed": None}, text=text)
