"""What the games' wordings have in common."""

from collections.abc import Callable
from typing import Generic, TypeVar

from gm.base.language import _
from gm.kit.books import Topic
from gm.story.display import Passage
from rules.kernel.asks import Event
from rules.kernel.seats import Seat
from rules.kernel.shapes import Json

C = TypeVar("C")


class WordsByEvent(Generic[C]):
    """Each method is named for the event that it words, and takes that event's data."""

    def __init__(self, context: C) -> None:
        self.context = context

    def __call__(self, event: Event) -> Passage:
        worded: Callable[[Json], Passage] = getattr(self, event.type)
        return worded(event.data)

    def narration(self, data: Json) -> Passage:
        return Passage("story", data["text"])


def with_the_rule(answer: str, topic: Topic | None) -> str:
    """A model may garble a rule, so the rule itself follows its answer."""
    return _("{answer} (The rule: {rule})", answer=answer, rule=topic.text) if topic else answer


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def seat_name(seat: Seat) -> str:
    return seat.name or _("The Keeper")


def spoken_by(name: str, speech: str) -> str:
    """It is shown under their name, so it needs neither that nor quotation marks round the whole of it."""
    said = speech.removeprefix(f"{name}:").strip()
    whole = said[:1] in '"“' and said[-1:] in '"”' and not set(said[1:-1]) & set('"“”')
    return (said[1:-1] if whole else said) or speech
