"""What the story has established about someone or something. No rule reads it; Keepers and players do."""

from dataclasses import dataclass
from typing import Literal

EntryKind = Literal["person", "place", "thing"]


@dataclass(frozen=True, slots=True)
class Entry:
    name: str
    kind: EntryKind
    # The words that established it.
    text: str
    # Dead, destroyed, used up or lost.
    gone: bool = False
    # The event that established it, and the seats that know. None is everyone.
    seq: int = 0
    seats: tuple[str, ...] | None = None
    # A player set it right, which earns no bonus.
    corrected: bool = False
    # The Keeper noted it. Any other comes from the rules, or from a player's words.
    noted: bool = False
    # What else it is called, such as "the toll keeper" for Grubb.
    also: str = ""
