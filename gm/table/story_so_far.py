"""The story as everyone has heard it: in its order, and without what was struck, taken back or said aside."""

from collections.abc import Sequence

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

_HOUSEKEEPING = {
    kind.type for kind in (Struck, Talk, DeadlineSet, Paused, Resumed, StoodIn, Returned, SeatOpened, TokenReissued)
} | {"resealed", "taken_back", Wished.type}


def public_story(shown: Sequence[ToldEvent]) -> list[ToldEvent]:
    """`shown` are a table's events from any one on, as they are shown now."""
    place = places(shown)
    told = [event for event in shown if event.visible_to(None) and event.tone != "bookkeeping"]
    for withdrawal in (event for event in shown if event.type == Withdrawn.type):
        gone = {each.seq for each in shown if each.seq < withdrawal.seq and each.step in withdrawal.data["steps"]}
        told = [event for event in told if place[event.seq] not in gone]
    return sorted((event for event in told if event.type not in _HOUSEKEEPING), key=lambda event: place[event.seq])


def places(events: Sequence[ToldEvent]) -> dict[int, int]:
    """What to sort by. A retelling stands where the passage that it replaces did, if that is among them."""
    place: dict[int, int] = {}
    for event in events:
        place[event.seq] = place.get(event.data["replaces"], event.seq) if is_retelling(event) else event.seq
    return place


def is_retelling(event: ToldEvent) -> bool:
    return "replaces" in event.data and event.type != Struck.type
