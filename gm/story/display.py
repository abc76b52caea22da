"""What any frontend is given to draw, whatever the game. Every string is plain text."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from gm.base.language import _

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


class Meter(NamedTuple):
    """A clock, or a store of something."""

    label: str
    filled: int
    length: int
    # Whether the players want it full.
    good: bool
    note: str = ""


Ink = Literal["plain", "faint", "friend", "foe", "prize", "way"]


class Stroke(NamedTuple):
    text: str
    ink: Ink = "plain"


@dataclass(frozen=True)
class Chart:
    """A map for a font of fixed width. It must read without its inks, which a chat cannot show."""

    rows: tuple[tuple[Stroke, ...], ...]
    legend: str = ""

    def lines(self) -> list[str]:
        return ["".join(stroke.text for stroke in row).rstrip() for row in self.rows]


@dataclass(frozen=True)
class Board:
    place: str
    track: Track | None
    notes: tuple[str, ...]
    cards: tuple[Card, ...]
    meters: tuple[Meter, ...] = ()
    # The cards are lines to read down, as against a hand to lay side by side.
    listed: bool = False
    chart: Chart | None = None

    def heading(self) -> str:
        """In words, for a frontend that draws no track."""
        if not self.track:
            return self.place
        return _("{place}, {filled} of {length} done", place=self.place, **self.track._asdict())

    def as_a_sheet(self) -> "Sheet":
        """Without its map."""
        rows = [("", text) for text in (self.readings(), *self.notes) if text]
        return Sheet(self.heading(), (*rows, *((c.key, f"{c.title} {c.text}".strip()) for c in self.cards)))

    def readings(self) -> str:
        return ", ".join(f"{m.label} {m.filled}/{m.length}" + (f" ({m.note})" if m.note else "") for m in self.meters)


@dataclass(frozen=True)
class Sheet:
    """A reference that a player asked for: help, rules, a recap."""

    title: str
    rows: tuple[tuple[str, str], ...]


# What a player is told in reply to a line.
Shown = str | Sheet | Board
