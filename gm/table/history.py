"""What a table remembers. The store and records hold exactly these."""

from dataclasses import KW_ONLY, dataclass
from typing import Annotated, Literal

from pydantic import Field

from gm.story.care import Care
from gm.story.care.withholding import NOTHING_WITHHELD, Withholding
from rules.kernel.asks import Move
from rules.kernel.episodes import Episode
from rules.kernel.ledger import Entry
from rules.kernel.memory import Memory
from rules.kernel.seats import Seat
from rules.kernel.shapes import Json

LONGEST_STYLE = 400
LONGEST_PREMISE = 6000
MOST_SEEN = 600
LONGEST_DEADLINE = 30 * 24 * 3600

Seconds = Annotated[int, Field(ge=1, le=LONGEST_DEADLINE)]
By = Literal["person", "model", "house", "bot"]
Status = Literal["lobby", "playing", "paused", "over", "abandoned"]
# A point in a table's history: how many moves, and how many events, had been made by then.
Moment = tuple[int, int]
# The table has already heard the reason for this fallback, and is not told it again.
ToldBefore = Annotated[bool, Field(exclude_if=lambda told: not told)]
# What the Keeper adds to the ledger along with its words.
Notes = Annotated[tuple[Entry, ...], Field(max_length=12, exclude_if=lambda notes: not notes)]


@dataclass(frozen=True)
class Carried:
    """A stretch of history that older rules allowed and today's do not, and where it left the table."""

    rules_version: int
    since: Moment
    until: Moment
    state: Json
    arrangement: Json
    # No snapshot was to be had, so the state is as near as the events allow.
    rebuilt: bool = False
    # If the game had ended.
    result: Json | None = None

    def holds(self, moment: Moment) -> bool:
        """Nothing can say how the game stood then."""
        return self.since < moment < self.until


@dataclass(frozen=True)
class Founding:
    """All that is fixed when a table is opened, besides its pack."""

    id: str
    game: str
    rules_version: int
    seed: str
    seed_chosen: bool
    players: tuple[Seat, ...]
    options: Json
    language: str
    _: KW_ONLY
    # With any of these, the table starts as a lobby.
    open_seats: tuple[str, ...] = ()
    care: Care = Care()
    withheld: Annotated[Withholding, Field(exclude_if=lambda withheld: withheld == NOTHING_WITHHELD)] = NOTHING_WITHHELD
    deadline_seconds: Seconds | None = None
    # A copy of its campaign's, so that the record stands alone.
    memories: tuple[Memory, ...] = ()
    # What its voice asks of the model, in full, so that editing the voice changes no saved game.
    manner: Annotated[str, Field(max_length=1000)] = ""
    # How its host wants the story told, in their own words.
    style: Annotated[str, Field(max_length=LONGEST_STYLE, exclude_if=lambda style: not style)] = ""
    # The world that its host asked for, and why no pack was drafted for it, if none was.
    premise: Annotated[str, Field(max_length=LONGEST_PREMISE, exclude_if=lambda premise: not premise)] = ""
    undrafted: Annotated[str, Field(max_length=40, exclude_if=lambda why: not why)] = ""
    # What its campaign's season hands it, and its organiser's notes for the Keeper alone.
    episode: Annotated[Episode | None, Field(exclude_if=lambda episode: not episode)] = None
    secrets: Annotated[tuple[str, ...], Field(exclude_if=lambda secrets: not secrets)] = ()
    # The ids of cards that its players met in earlier games, the latest last.
    seen: Annotated[tuple[str, ...], Field(max_length=MOST_SEEN, exclude_if=lambda seen: not seen)] = ()
    carried: Annotated[Carried | None, Field(exclude_if=lambda carried: not carried)] = None


@dataclass(frozen=True)
class PlayedMove:
    seat: str
    ask: str
    kind: str
    args: Json
    by: By = "person"
    # Why the house Keeper answered in the model's place.
    fallback: str | None = None
    calls: tuple[int, ...] = ()
    # Set when the table moved on while software was deciding, so that a replay can show it the same view.
    decided_at: Moment | None = None
    told_before: ToldBefore = False
    # What a person typed, if a model read it as this move.
    line: Annotated[str, Field(exclude_if=lambda line: not line)] = ""
    notes: Notes = ()

    @property
    def move(self) -> Move:
        return Move(self.seat, self.ask, self.kind, self.args)
