"""What a line can turn out to be. Only a move changes the game."""

from dataclasses import dataclass
from typing import Literal

from gm.story.care import Care
from rules.kernel.asks import Move

Lookup = Literal["help", "rules", "recap", "facts", "board", "hint", "table", "characters", "ledger"]


@dataclass(frozen=True)
class Command:
    name: Lookup | Literal["stand_in", "quit"]


@dataclass(frozen=True)
class Strike:
    # Words in the passage. With none, it is the latest.
    holding: str = ""


@dataclass(frozen=True)
class Question:
    text: str


@dataclass(frozen=True)
class Correction:
    text: str
    name: str = ""
    # None leaves that to its words.
    gone: bool | None = None


@dataclass(frozen=True)
class UnfinishedLine:
    """What was left hanging, for the next line to finish: a card with no words, or a line that may be a question."""

    ask: str
    seat: str
    line: str
    needs: Literal["words", "confirmation"]


@dataclass(frozen=True)
class Reply:
    read_as: Literal["talk", "ambiguous", "unreadable", "illegal"]
    text: str
    draft: UnfinishedLine | None = None


class Illegal(str):
    """A grammar's own reply, to a line that was understood and is not allowed. A plain string asks what was meant."""


class Unreadable(str):
    """A grammar's own reply, to a line that was not understood."""


class Unclear(Exception):
    """Carries a grammar's reply out from deep in a line: an `Illegal`, an `Unreadable` or a plain question."""

    def __init__(self, reply: str) -> None:
        super().__init__(reply)
        self.reply = reply


Reading = Move | Command | Question | Correction | Strike | Care | Reply
