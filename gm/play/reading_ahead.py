"""While a player types, has a slow model read as much of the next prompt as is already known."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace

from gm.base.language import speaking
from gm.keeper.briefing import story_of
from gm.models.caller import DecisionCaller
from gm.play.interpret import Typed, listening, ruling_wanted
from gm.reading import by_model
from gm.table.table import Table
from prompts.quoting import quote

PAUSE_SECONDS = 4.0
# It stands for whatever they will type, and is never sent.
_ANY_DEED = "I try something of my own, with what I have to hand."


async def read_ahead(table: Table, caller: DecisionCaller, has_moved_on: Callable[[], Awaitable[bool]]) -> None:
    assert caller.gateway
    waited_for = (seat for ask in table.asks()[:1] for seat in ask.seats)
    if not (seat := next((seat for seat in waited_for if table.arrangement.chair(seat).played_by == "person"), None)):
        return
    with speaking(table.founding.language):
        at = listening(Typed(table, seat, _ANY_DEED))[0]
        # The model is taken to be the judge, since finding out could start its trial.
        ruling = await ruling_wanted(replace(caller, judges=None), at, _ANY_DEED) if at.situation else None
        request = await by_model.request_for(at, _ANY_DEED, caller, ruling, story_of(table))
    started = time.monotonic()
    await caller.gateway.read_ahead(replace(request, user="".join(request.story)), caller)
    # The rest is of use only if they type in their own words. It would hold up someone who picks from the list.
    await asyncio.sleep(started + PAUSE_SECONDS - time.monotonic())
    if await caller.model_reads() and not await has_moved_on():
        await caller.gateway.read_ahead(replace(request, user=request.user.rpartition(quote(_ANY_DEED))[0]), caller)
