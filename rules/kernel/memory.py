"""What one game hands on to the later games of a campaign."""

from dataclasses import dataclass
from typing import Literal

from rules.kernel.episodes import MarkKind, ThreadKind

# Those that a game's rules are handed. The others reach it in its episode.
GameMemoryKind = Literal["ending", "fate", "person", "place", "thing", "deed"]
MemoryKind = Literal[GameMemoryKind, ThreadKind, MarkKind, "recap", "note", "secret"]


@dataclass(frozen=True, slots=True)
class Memory:
    """All of it was public at its table, apart from an organiser's `secret`."""

    kind: MemoryKind
    name: str
    text: str
    game: str
    # The card that it came from, which means something only to the same game. For a mark, whose hero has it.
    card: str = ""
    # Which of the campaign's tales it is from, counted from 1.
    tale: int = 0
    # Dead, destroyed or lost by the end of it. A thread is closed, and a mark has been outgrown.
    gone: bool = False
