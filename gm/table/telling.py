"""Puts a table's events into words, and keeps track of what those words have established."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Protocol
from zlib import crc32

from gm.base.language import speaking
from gm.kit.parts import Kit, Wording
from gm.models.interface import OUT_OF_MONEY
from gm.story.display import Passage
from gm.story.events import ToldEvent
from gm.story.ledger import entries
from gm.table import aside_wording, casting, levers, seasons, table_wording, world
from gm.table.arrangement import LINES_REMEMBERED, Arrangement, Telling
from gm.table.history import Founding
from gm.table.position import Position
from rules.kernel.asks import Event
from rules.kernel.game import AnyGame
from rules.kernel.ledger import Entry
from rules.kernel.memory import Memory


class Teller(Protocol):
    """As much of a table as its words depend on."""

    kit: Kit
    founding: Founding
    game: AnyGame

    @cached_property
    def wording(self) -> Wording: ...

    @property
    def memories(self) -> tuple[Memory, ...]: ...


def worded(table: Teller, event: Event, now: Arrangement) -> Passage:
    with speaking(table.founding.language):
        if event.type in levers.EVENTS:
            return levers.event(event, now, table.kit.levers())
        if event.type in casting.EVENTS:
            return casting.event(event, now, table.wording)
        if event.type in seasons.EVENTS:
            return seasons.event(event, now, table.kit.levers())
        if event.type == world.WORLD:
            return world.passage(event.data, has_a_plain_pack=table.kit.pack_format.plain is not None)
        if now.narrated and table.kit.outline:
            if not (spared := table.kit.outline.beside_a_telling(event)):
                return Passage("bookkeeping", table.wording.event(event).text)
            event = spared
        passage = table_wording.event(event) or aside_wording.event(event, now)
        return aside_wording.with_fallback(passage or table.wording.event(event), event.data)


def told(table: Teller, events: list[Event], after: Position) -> list[ToldEvent]:
    passages = [worded(table, event, after.arrangement) for event in events]
    return [
        ToldEvent(seq, after.step, event.type, event.data, event.seats, text, tone)
        for seq, (event, (tone, text)) in enumerate(zip(events, passages, strict=True), after.seq + 1)
    ]


def passages(table: Teller, events: list[ToldEvent]) -> Iterator[Telling]:
    """Those that a player may strike."""
    for event in events:
        if event.type in table.kit.passages and event.seats is None:
            kept = {key: event.data[key] for key in table.kit.passages[event.type] if key in event.data}
            yield Telling(event.seq, event.step, event.type, event.data["text"], kept)


def checksum(line: str) -> int:
    return crc32(line.encode())


def with_notes(position: Position, notes: Sequence[Entry], events: Sequence[ToldEvent]) -> Position:
    """Each belongs to the passage that names it, so that striking the one takes out the other."""
    passages = [event for event in events if event.is_story]
    if not (notes and passages):
        return position

    def stamped(note: Entry) -> Entry:
        seq = next((each for each in passages if entries.named_in([note], each.text)), passages[0]).seq
        return replace(note, seq=seq, seats=None, corrected=False, noted=True)

    ledger = entries.added(position.arrangement.ledger, map(stamped, notes))
    return replace(position, arrangement=replace(position.arrangement, ledger=ledger))


def chronicled(table: Teller, position: Position, events: Sequence[ToldEvent]) -> Position:
    """With what the events add to the ledger."""
    ledger = before = position.arrangement.ledger
    with speaking(table.founding.language):
        for event in events:
            if event.type == "recap":
                more: Iterable[Entry] = entries.from_memories(table.memories)
            else:
                more = table.kit.chronicle(table.game, position.state, event, partial(entries.current, ledger, None))
            if stamped := [replace(entry, seq=event.seq, seats=event.seats) for entry in more]:
                ledger = entries.added(ledger, stamped)
    return position if ledger is before else replace(position, arrangement=replace(position.arrangement, ledger=ledger))


def noting(table: Teller, position: Position, events: list[ToldEvent]) -> Position:
    """With that, and with what the table need not be told again."""
    if said := [
        checksum(e.data["text"])
        for e in events
        if e.tone == "speech" and e.data.get("by") == "house" and "text" in e.data
    ]:
        lines_said = (*position.arrangement.lines_said, *said)[-LINES_REMEMBERED:]
        position = replace(position, arrangement=replace(position.arrangement, lines_said=lines_said))
    reasons = (event.data.get(key) for event in events for key in ("reason", "fallback"))
    if reason := next((each for each in reasons if each in OUT_OF_MONEY), None):
        position = replace(position, arrangement=replace(position.arrangement, out_of_money=reason))
    return chronicled(table, position, events)


def reworded(table: Teller, position: Position, old: Telling, new: str) -> Position:
    if old.step is None:
        return position
    state = position.state.copy()
    table.game.replace_passage(state, old.text, new)
    return replace(position, state=state)
