"""What a story is made of: passages and events, the ledger, and lines and veils."""

from gm.story.care.topics import LONGEST_TOPIC, Care
from gm.story.display import Board, Card, Chart, Ink, Meter, Passage, Sheet, Shown, Track
from gm.story.events import ToldEvent
from gm.story.passages import joined

__all__ = [
    "LONGEST_TOPIC",
    "Board",
    "Card",
    "Care",
    "Chart",
    "Ink",
    "Meter",
    "Passage",
    "Sheet",
    "Shown",
    "ToldEvent",
    "Track",
    "joined",
]
