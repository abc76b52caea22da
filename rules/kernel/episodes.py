"""What a campaign hands to one of its games, and what that game hands back. All of it is public, and all of it ours."""

from dataclasses import dataclass, field
from typing import Literal

from rules.kernel.seats import Seat
from rules.kernel.shapes import Json

ThreadKind = Literal["debt", "promise", "grudge", "spared"]
MarkKind = Literal["keepsake", "scar", "bond"]
Result = Literal["bad", "mixed", "good"]
Standing = Literal["behind", "even", "ahead"]
SeasonEnding = Literal["defeat", "escape", "costly", "triumph"]
Purpose = Literal["hunt", "thread", "rest"]

# How far a game moves the adversary's clock.
STEPS: dict[Result, int] = {"good": 1, "mixed": 2, "bad": 3}


@dataclass(frozen=True, slots=True)
class Mark:
    kind: MarkKind
    # A scar has none.
    name: str
    text: str


@dataclass(frozen=True, slots=True)
class Hero:
    """With no `about`, whoever this player turns out to be has its marks."""

    # Their player's name after an @, which keeps it apart from any other text when it is forgotten.
    player: str
    about: str = ""
    title: str = ""
    text: str = ""
    # For this game. Another's mean nothing here.
    picks: Json = field(default_factory=dict)
    marks: tuple[Mark, ...] = ()
    games: int = 0

    def sits_in(self, seat: Seat) -> bool:
        return f"@{seat.name}".casefold() == self.player.casefold() and self.about in ("", seat.about)


@dataclass(frozen=True, slots=True)
class Thread:
    kind: ThreadKind
    who: str
    text: str
    id: str = ""


@dataclass(frozen=True, slots=True)
class Season:
    number: int
    # Counted from 1.
    game: int
    length: int
    clock: int
    adversary: str
    about: str
    # The id of the adversary's script.
    script: str

    @property
    def is_last(self) -> bool:
        return self.game >= self.length

    @property
    def size(self) -> int:
        """Of the clock. Only the worst result in every game before the last would fill it."""
        return STEPS["bad"] * (self.length - 1)

    @property
    def standing(self) -> Standing:
        played = self.game - 1
        if self.clock < played * STEPS["good"]:
            return "ahead"
        return "behind" if played and self.clock >= played * STEPS["mixed"] else "even"


@dataclass(frozen=True, slots=True)
class Heading:
    """Where the players go next, and why."""

    purpose: Purpose
    # A place's card and name, if the game has any to offer.
    card: str = ""
    place: str = ""
    # The adversary, or whoever the thread is with.
    who: str = ""


@dataclass(frozen=True, slots=True)
class Episode:
    campaign: str
    # Which of the campaign's games it is.
    number: int
    # Of the last few, the oldest first.
    recaps: tuple[str, ...] = ()
    heroes: tuple[Hero, ...] = ()
    # Those that are open. The first comes back in this game.
    threads: tuple[Thread, ...] = ()
    notes: tuple[str, ...] = ()
    season: Season | None = None
    heading: Heading | None = None
    growth: bool = True
    # The passages that were picked for it, so that a record needs no other file. A blank one is left untold.
    script: dict[str, str] = field(default_factory=dict)

    def hero_in(self, seat: Seat) -> Hero | None:
        return next((hero for hero in self.heroes if hero.sits_in(seat)), None)

    def passages(self) -> list[str]:
        """All that might cross a line."""
        named = [text for each in self.threads for text in (each.who, each.text)]
        named += [text for hero in self.heroes for mark in hero.marks for text in (mark.name, mark.text)]
        named += [self.season.about] if self.season else []
        return [text for text in (*self.recaps, *self.notes, *self.script.values(), *named) if text]


@dataclass(frozen=True, slots=True)
class Chronicle:
    """What mattered in a game."""

    text: str = ""
    threads: tuple[Thread, ...] = ()
    # By seat.
    marks: dict[str, tuple[Mark, ...]] = field(default_factory=dict)
    # The ids of older threads that the story itself has closed.
    closed: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Legacy:
    """How far a game has got with its episode."""

    interludes: int = 0
    # A seat for each keepsake that has helped.
    helped: tuple[str, ...] = ()
    thread: Literal["waiting", "back", "settled", "put_off"] = "waiting"
    answered_by: str = ""
    # The game's own steps have all been played.
    closing: bool = False
    clock: int = 0
    ending: SeasonEnding | None = None
    chronicle: Chronicle = Chronicle()
    headings: tuple[Heading, ...] = ()
    votes: tuple[Purpose, ...] = ()
    heading: Heading | None = None
