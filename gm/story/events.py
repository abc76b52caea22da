"""An event, with its number and its words."""

from dataclasses import dataclass

from gm.story.display import Tone
from rules.kernel.shapes import Json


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

    @property
    def is_story(self) -> bool:
        return self.seats is None and self.tone in ("scene", "problem", "story", "speech")

    @property
    def passage(self) -> str:
        """The words that go if it is struck: a teller's own, or else all that the rules put together."""
        told_by_someone = "by" in self.data and "text" in self.data
        return self.data["text"] if told_by_someone else " ".join(self.text.split())
