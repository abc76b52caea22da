"""What a game needs from a terminal."""

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Protocol

from gm.story import Board, Sheet, ToldEvent


class Terminal(Protocol):
    def title(self, title: str, notes: Sequence[str]) -> None: ...

    def event(self, event: ToldEvent) -> None: ...

    def say(self, text: str) -> None:
        """A reply from the table, which is no part of the story."""

    def show(self, reference: Sheet | Board) -> None: ...

    def waiting(self, what: str) -> AbstractContextManager[Callable[[str], None]]:
        """Shows what is being waited for, and yields a function that shows each sentence as it arrives."""

    def busy(self, what: str) -> AbstractContextManager[None]:
        """For a wait that is usually short: shown only where it can be erased afterwards."""

    def ask(self, board: Board, question: str, name: str) -> str:
        """Raises EOFError at the end of input."""

    def echo(self, line: str) -> None:
        """Keeps a typed line in view, when no event will repeat it."""


def open_terminal() -> Terminal:
    if sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb":
        from api.terminal.drawn import DrawnTerminal

        return DrawnTerminal()
    from api.terminal.plain import PlainTerminal

    return PlainTerminal()
