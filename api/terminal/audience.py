"""The people who share a terminal."""

from collections import defaultdict
from collections.abc import Iterable

from api.terminal.terminal import Terminal
from gm.story import ToldEvent
from gm.table import Table


class Audience:
    """The people who share a screen. What is secret to one of them waits for their turn."""

    def __init__(self, table: Table, terminal: Terminal) -> None:
        self.people = {chair.seat: chair.name for chair in table.arrangement.chairs if chair.played_by == "person"}
        self.terminal = terminal
        self._secrets: defaultdict[str, list[str]] = defaultdict(list)

    def show(self, events: Iterable[ToldEvent]) -> None:
        for event in events:
            if event.tone == "bookkeeping":
                continue
            knowing = [seat for seat in self.people if event.visible_to(seat)]
            if event.seats is None or (knowing and len(knowing) == len(self.people)):
                self.terminal.event(event)
            else:
                for seat in knowing:
                    self._secrets[seat].append(event.text)

    def secrets_for(self, seat: str) -> list[str]:
        return self._secrets.pop(seat, [])
