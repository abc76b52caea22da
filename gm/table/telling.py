"""Puts a table's events into words, and keeps track of what those words have established."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property, partial
from typing import Protocol

from gm.base.language import speaking
from gm.kit.parts import Kit, Wording
from gm.models.interface import OVER_BUDGET
from gm.story.events import ToldEvent
from gm.story.ledger import entries
from gm.table import aside_wording, table_wording
from gm.table.arrangement import Telling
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


def told(table: Teller, events: list[Event], after: Position) -> list[ToldEvent]:
    worded = []
    with speaking(table.founding.language):
        for seq, event in enumerate(events, after.seq + 1):
            passage = table_wording.event(event) or aside_wording.event(event, after.arrangement)
            tone, text = aside_wording.with_fallback(passage or table.wording.event(event), event.data)
            worded.append(ToldEvent(seq, after.step, event.type, event.data, event.seats, text, tone))
    return worded


def passages(table: Teller, events: list[ToldEvent]) -> Iterator[Telling]:
    """Those that a player may strike."""
    for event in events:
        if event.type in table.kit.passages and event.seats is None:
            kept = {key: event.data[key] for key in table.kit.passages[event.type] if key in event.data}
            yield Telling(event.seq, event.step, event.type, event.data["text"], kept)


def noting(table: Teller, position: Position, events: list[ToldEvent]) -> Position:
    """With what the events add to the ledger, and to what the table need not be told again."""
    if any(OVER_BUDGET in (event.data.get("reason"), event.data.get("fallback")) for event in events):
        position = replace(position, arrangement=replace(position.arrangement, over_budget=True))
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


def reworded(table: Teller, position: Position, old: Telling, new: str) -> Position:
    if old.step is None:
        return position
    state = position.state.copy()
    table.game.replace_passage(state, old.text, new)
    return replace(position, state=state)
