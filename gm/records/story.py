"""A record's tale, as Markdown."""

import re
from collections.abc import Iterable, Iterator

from gm.games import kit_for
from gm.history import ToldEvent
from gm.records.record import Record
from gm.text import printable

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&]|^[-+=]")


def public_story(events: Iterable[ToldEvent]) -> list[ToldEvent]:
    return [event for event in events if event.visible_to(None) and event.tone != "bookkeeping"]


def as_markdown(record: Record) -> str:
    kit = kit_for(record.game)
    blocks = [f"# {kit.title()}", *(block for event in public_story(record.events) for block in _blocks(event))]
    return "\n\n".join([*blocks, "---", _escaped(kit.credit())]) + "\n"


def _blocks(event: ToldEvent) -> Iterator[str]:
    first, *rest = [_escaped(line.strip()) for line in printable(event.text).split("\n") if line.strip()] or [""]
    if event.tone in ("scene", "problem"):
        yield f"{'##' if event.tone == 'scene' else '###'} {first}"
        yield from rest
    elif event.tone == "speech":
        yield f"> **{first}:** {' '.join(rest)}"
    elif event.tone == "story":
        yield from (first, *rest)
    else:
        yield f"*{' '.join((first, *rest))}*"


def _escaped(text: str) -> str:
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text))
