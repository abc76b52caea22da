"""A table's tale, as Markdown."""

from collections.abc import Sequence

from gm.base.language import speaking
from gm.keeper.retelling import places
from gm.kit.parts import Kit
from gm.story import markdown
from gm.story.display import Passage
from gm.story.events import ToldEvent
from gm.table.asides import (
    DeadlineSet,
    Paused,
    Resumed,
    Returned,
    SeatOpened,
    StoodIn,
    Struck,
    Talk,
    TokenReissued,
    Wished,
    Withdrawn,
)
from gm.table.redaction import without_struck

_HOUSEKEEPING = {
    kind.type for kind in (Struck, Talk, DeadlineSet, Paused, Resumed, StoodIn, Returned, SeatOpened, TokenReissued)
} | {"resealed", "taken_back", Wished.type}


def public_story(events: Sequence[ToldEvent]) -> list[ToldEvent]:
    place = places(events)
    told = [event for event in without_struck(events) if event.visible_to(None) and event.tone != "bookkeeping"]
    for withdrawal in (event for event in events if event.type == Withdrawn.type):
        gone = {each.seq for each in events[: withdrawal.seq] if each.step in withdrawal.data["steps"]}
        told = [event for event in told if place[event.seq] not in gone]
    return sorted((event for event in told if event.type not in _HOUSEKEEPING), key=lambda event: place[event.seq])


def as_markdown(
    kit: Kit, language: str, events: Sequence[ToldEvent], escape: markdown.Escape = markdown.escaped
) -> str:
    with speaking(language):
        title, credit = kit.title(), kit.credit()
    passages = [Passage(event.tone, event.text) for event in public_story(events)]
    blocks = [
        f"# {title}",
        *(block for passage in passages for block in markdown.passage_blocks(passage, escape)),
    ]
    return "\n\n".join([*blocks, "---", escape(credit)]) + "\n"
