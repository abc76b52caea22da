"""Takes struck words and old secrets out of what is shown. Only a record keeps them, since it must verify."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any

from gm.base.language import _
from gm.story.care.boundaries import distinctive_sentences
from gm.story.events import ToldEvent
from gm.table.asides import Struck

_GAP = "[…]"
# A later line may quote just the start of a sentence.
_QUOTED_AT_LEAST = 40


def redacted(passage: ToldEvent, later: Iterable[ToldEvent]) -> list[ToldEvent]:
    """The struck passage, and those later events that quote it, as they are shown from now on."""
    struck = distinctive_sentences(passage.passage)
    changed = [replace(passage, data={"struck": True}, text=_("(This passage was struck.)"), tone="bookkeeping")]
    for event in later:
        cleaned = replace(event, data=_without(struck, event.data), text=_without(struck, event.text))
        changed += [cleaned] if cleaned != event else []
    return changed


def for_another(secret: ToldEvent) -> ToldEvent:
    """A seat's secret, as it is shown once the seat has passed to someone else."""
    return replace(
        secret, data={"sealed": True}, text=_("(This was for whoever had the seat before.)"), tone="bookkeeping"
    )


def is_redacted(event: ToldEvent) -> bool:
    return event.data in ({"struck": True}, {"sealed": True})


def without_struck(events: Sequence[ToldEvent]) -> list[ToldEvent]:
    told = {event.seq: event for event in events}
    shown: dict[int, ToldEvent] = {}
    for event in events:
        if event.type == Struck.type:
            passage = told[event.data["replaces"]]
            later = [shown[seq] for seq in range(passage.seq + 1, event.seq)]
            shown |= {changed.seq: changed for changed in redacted(passage, later)}
        shown[event.seq] = event
    return list(shown.values())


def _without(struck: Sequence[str], value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without(struck, item) for key, item in value.items()}
    if isinstance(value, list):
        return [_without(struck, item) for item in value]
    for sentence in struck if isinstance(value, str) else ():
        while (start := value.find(sentence[:_QUOTED_AT_LEAST])) >= 0:
            alike = takewhile(lambda pair: pair[0] == pair[1], zip(value[start:], sentence, strict=False))
            value = value[:start] + _GAP + value[start + len(list(alike)) :]
    return value
