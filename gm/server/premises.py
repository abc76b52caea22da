"""Waits for a premise's pack, on behalf of whoever wants a table in it."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import replace
from functools import partial

from gm.base.errors import Conflict
from gm.base.language import _
from gm.server import library, opening, schemas
from gm.server.context import Caller, RequestContext
from gm.server.idempotency import Idempotent
from gm.server.service import GameService

_SECONDS_BETWEEN_LOOKS = 1.0


async def watch_draft(service: GameService, caller: Caller, pack_id: str) -> AsyncGenerator[schemas.OwnPack, None]:
    """Until it is no longer being drafted, or the server closes."""
    look = partial(library.read_pack, pack_id=pack_id)
    async with aclosing(service.follow(caller, pack_id, look, every=_SECONDS_BETWEEN_LOOKS, brief=True)) as looks:
        async for pack in looks:
            yield pack
            if pack.status != "drafting":
                return


async def with_its_world(
    service: GameService, caller: Caller, plan: opening.Plan, once: Idempotent[schemas.NewTable] | None
) -> opening.Plan:
    """A repeat of the request waits for the same draft."""

    def start(context: RequestContext) -> str | None:
        if once and once.has_an_answer(context):
            return None
        return library.start_draft(context, opening.wanted_for(context, plan), once.fingerprint if once else "").id

    if not plan.needs_a_draft or not service.may_draft or not (pack_id := await service.write(caller, start)):
        return plan
    async for pack in watch_draft(service, caller, pack_id):
        if pack.status != "drafting":
            return replace(plan, pack=pack_id)
    raise Conflict("still_drafting", _("The server is stopping. Ask again, and the draft will be finished."))
