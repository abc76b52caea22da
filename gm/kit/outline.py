"""What a game tells a capable model, so that it can narrate from the pack's prose."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from rules.kernel.asks import Event


@dataclass(frozen=True)
class Outline:
    # Whether an event is prose that the model is to tell in its own words. If it has a title, it must have a `text`.
    drafts: Callable[[Event], bool]
    # What to tell, of an event that has no prose and calls for a telling all the same. Empty for any other.
    cue: Callable[[Event], str] = lambda event: ""
    # How much is asked for, unless the table asks otherwise.
    length: str = "30 to 70 words in all: a fight must stay quick"
    # The type of event whose scene the model may put its own in place of, by `Game.restage`.
    restaged: str | None = None
    # An event as it is to be worded when a model tells the story. None is one that need not be shown.
    beside_a_telling: Callable[[Event], Event | None] = lambda event: event


def after_each(event_type: str) -> Callable[[Event], str]:
    """A cue for a fight: an event of that type ends a round of it."""
    job = "Make a picture of what the rules have just settled: the blows that landed, and what threatens next."
    return lambda event: job if event.type == event_type else ""


class LeverWords(NamedTuple):
    """What a favour, a bargain and a season's burden do, each in a sentence."""

    favour: str = ""
    bargain: str = ""
    burden: str = ""
    # A season's easier start, where that is not a favour for each.
    head_start: str = ""
