"""What a table remembers. The store and records hold exactly these."""

from dataclasses import dataclass
from typing import Literal

from gm.display import Tone
from rules.kernel.asks import Move
from rules.kernel.seats import Seat
from rules.kernel.shapes import Json

By = Literal["person", "model", "house", "bot"]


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

    @property
    def move(self) -> Move:
        return Move(self.seat, self.ask, self.kind, self.args)


@dataclass(frozen=True)
class Asked:
    seat: str
    text: str


@dataclass(frozen=True)
class Answer:
    text: str
    by: By
    fallback: str | None = None
    calls: tuple[int, ...] = ()


# Talk between moves, by its event type. It is part of the story, and changes nothing.
ASIDES: dict[str, type[Asked | Answer]] = {"question": Asked, "answer": Answer}


@dataclass(frozen=True)
class ToldEvent:
    seq: int
    # The move that it followed, counted from 1. The set-up is step 0.
    step: int
    type: str
    data: Json
    seats: tuple[str, ...] | None
    text: str
    tone: Tone

    def visible_to(self, seat: str | None) -> bool:
        return self.seats is None or seat in self.seats


@dataclass(frozen=True)
class Call:
    """One request to a model, whatever came of it. It holds no key, address or server's own error text."""

    number: int
    question: str
    model: str
    small: bool
    # Above 1, this repeats the call before it.
    attempt: int
    system: str
    user: str
    format: str
    answer: str
    error: str | None
    prompt_tokens: int
    answer_tokens: int
    tokens_estimated: bool
    cost: float
    seconds: float
