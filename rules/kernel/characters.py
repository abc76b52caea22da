"""A character that a player described in their own words."""

from dataclasses import dataclass

from rules.kernel.shapes import Json

LONGEST_ABOUT = 2000
LONGEST_TITLE = 40
LONGEST_TEXT = 300


@dataclass(frozen=True, slots=True)
class OwnCharacter:
    seat: str
    # The player's words, which no rule reads.
    about: str
    title: str
    text: str
    # Its numbers follow from these alone, and every player may pick the same.
    picks: Json
