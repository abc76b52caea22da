"""What any frontend is given to draw, whatever the game. Every string is plain text."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

# `scene` and `problem` start with a title line, and `speech` with a line that says who speaks.
# `bookkeeping` repeats what the board shows, so a frontend that draws the board may leave it out.
Tone = Literal["scene", "problem", "story", "speech", "mechanic", "dice", "notice", "bookkeeping"]


class Passage(NamedTuple):
    tone: Tone
    text: str


class Card(NamedTuple):
    """`key` is what a player types to pick it."""

    key: str
    title: str
    text: str = ""


class Track(NamedTuple):
    filled: int
    length: int
    group: int


@dataclass(frozen=True)
class Board:
    place: str
    track: Track
    notes: tuple[str, ...]
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Sheet:
    """A reference that a player asked for: help, rules, a recap."""

    title: str
    rows: tuple[tuple[str, str], ...]
