"""How the people in a pack talk. No rule reads it."""

from dataclasses import dataclass, field
from typing import Literal

# What a line is an answer to.
Subject = Literal["greeting", "self", "wants", "place", "quest", "advice", "mood", "kindness", "threat", "request"]


@dataclass(frozen=True)
class Speaker:
    name: str
    # The id of the card that brings them into the story.
    card: str = ""
    manner: str = ""
    wants: str = ""
    says: dict[Subject, str] = field(default_factory=dict)
