"""What one game hands on to the later games of a campaign."""

from dataclasses import dataclass
from typing import Literal

MemoryKind = Literal["ending", "fate", "person", "place", "thing", "deed"]


@dataclass(frozen=True, slots=True)
class Memory:
    """All of it was public at its table. Only `name` may hold a player's name, so `text` can go into a prompt."""

    kind: MemoryKind
    name: str
    text: str
    game: str
    # The card that it came from, which means something only to the same game.
    card: str = ""
    # Which of the campaign's tales it is from, counted from 1.
    tale: int = 0
    # Dead, destroyed or lost by the end of it.
    gone: bool = False
