"""How a record can fail to follow from its moves."""

import json

from pydantic import ValidationError

from gm.base.codec import codec
from gm.base.language import _
from gm.story.events import ToldEvent
from gm.table.asides import ASIDES, Aside, Retold
from gm.table.story_so_far import is_retelling


class Differs(Exception):
    def __init__(self, step: int, what: str, *, older: bool = False) -> None:
        super().__init__(_("Step {step} differs: {what}", step=step, what=what))
        self.step = step
        # The record was made under older rules, so a difference is no proof of tampering.
        self.older = older
        self.verified_so_far: list[ToldEvent] = []


def read_aside(event: ToldEvent) -> Aside | None:
    """None for an event that a move caused."""
    kind = Retold if is_retelling(event) else ASIDES.get(event.type)
    try:
        return codec(kind).validate_python(event.data) if kind else None
    except ValidationError:
        raise Differs(event.step, _("event {seq} is malformed.", seq=event.seq)) from None


def canonical(value: object) -> str:
    return json.dumps(value, sort_keys=True, ensure_ascii=False)
