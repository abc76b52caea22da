"""Has a deed ruled on in the call that reads it, so that reading costs a turn no extra call."""

import json
from dataclasses import replace
from typing import Any

from gm.keeper import keeper
from gm.keeper.briefing import asker_for
from gm.kit.asking import Unusable, json_in
from gm.models.interface import CONTEXT_TOKENS, Listener, ModelError, Request, prompt_budget
from gm.table.history import PlayedMove
from gm.table.position import Change
from gm.table.table import Table


class RulingGiven:
    """Stands in for a model: it answers the Keeper once, with the ruling that came with a reading."""

    small = False
    has_model = True
    reworded_prompts = 0

    def __init__(self, reading: str = "") -> None:
        self._ruling = ruling_in(reading)
        self.asked: Request | None = None

    async def call(self, request: Request, listener: Listener | None = None) -> str:
        first, self.asked = self.asked is None, self.asked or request
        if not (first and self._ruling and request.schema):
            raise ModelError("not_recorded")
        return json.dumps(self._ruling)

    async def prompt_budget(self) -> int:
        return prompt_budget(CONTEXT_TOKENS, small=False)

    async def inspect(self, case: dict[str, Any]) -> str | None:
        return None

    async def model_judges(self) -> bool:
        return True

    async def model_reads(self) -> bool:
        return False

    async def embedded(self, case: dict[str, Any]) -> dict[str, Any] | None:
        return None


def ruling_in(reading: str) -> object:
    try:
        return json_in(reading).get("ruling")
    except Unusable:
        return None


async def question_about(table: Table, played: PlayedMove) -> Request | None:
    """What the Keeper would ask a model straight after this move, if that is a question with a typed answer."""
    caller = RulingGiven()
    await ruling_on(table, played, caller)
    return caller.asked if caller.asked and caller.asked.schema else None


async def ruling_on(table: Table, played: PlayedMove, caller: RulingGiven) -> PlayedMove | None:
    if not isinstance(change := table.work_out(played), Change):
        return None
    after = table.at(change.position)
    # What dice have shown must not come before the reading that decides whether they are rolled.
    if change.position.state.chance != table.position.state.chance or not (due := after.next_for_software()):
        return None
    ask, seat = due
    if after.arrangement.chair(seat).played_by != "keeper":
        return None
    situation = after.situation(ask, seat)
    asker = asker_for(after, caller, None, seat)
    try:
        # The reading shows the state already.
        decision = await after.keeper.consult(
            situation, replace(asker, story=asker.story and replace(asker.story, state=()))
        )
    except ModelError:
        return None
    return keeper.Decided(decision, "model").played(ask, seat) if decision else None
