"""While a player types, has a slow model read as much of the next prompt as is already known."""

import asyncio
from dataclasses import replace

from gm.base.language import speaking
from gm.keeper.briefing import story_of
from gm.models.caller import DecisionCaller
from gm.play.interpret import Typed, listening, ruling_wanted
from gm.reading import by_model
from gm.table.table import Table
from prompts.quoting import quote

SECONDS_TO_PICK = 4.0
# It stands for whatever they will type, and is never sent.
_ANY_DEED = "I try something of my own, with what I have to hand."


async def read_ahead(table: Table, caller: DecisionCaller) -> None:
    assert caller.gateway
    waited_for = (seat for ask in table.asks()[:1] for seat in ask.seats)
    if not (seat := next((seat for seat in waited_for if table.arrangement.chair(seat).played_by == "person"), None)):
        return
    with speaking(table.founding.language):
        at = listening(Typed(table, seat, _ANY_DEED))[0]
        ruling = await ruling_wanted(caller, at, _ANY_DEED) if at.situation else None
        request = await by_model.request_for(at, _ANY_DEED, caller, ruling, story_of(table))
    paused = asyncio.get_running_loop().time() + SECONDS_TO_PICK
    await caller.gateway.read_ahead(replace(request, user="".join(request.story)), caller)
    # The rest is of use only if they type in their own words. It would hold up someone who picks from the list.
    await asyncio.sleep(paused - asyncio.get_running_loop().time())
    await caller.gateway.read_ahead(replace(request, user=request.user.rpartition(quote(_ANY_DEED))[0]), caller)
