"""What every route needs: who is calling, and the hall to call on."""

import json
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from hashlib import sha256
from typing import Annotated, TypeVar

from fastapi import Depends, Header, Path, Query, Request
from fastapi.security import HTTPBearer

from api.rest.bodies import LARGEST_NUMBER
from api.rest.large_bodies import LARGE
from api.rest.origins import is_from_this_machine
from api.rest.throttle import Throttle
from gm.base.errors import Unauthorised
from gm.base.language import _
from gm.server import A, Caller, GameService, Idempotent, RequestContext, on_a_spare_thread

T = TypeVar("T")

TableId = Annotated[str, Path(alias="id", description="The table's id.")]
Offset = Annotated[int, Query(ge=0, le=LARGEST_NUMBER)]
Limit = Annotated[int, Query(ge=1, le=1000)]
IdempotencyKey = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        max_length=255,
        description="Any random text. For two days, a repeat with the same key gets the first answer and does nothing.",
    ),
]


@dataclass(frozen=True)
class Client:
    request: Request
    caller: Caller

    @property
    def service(self) -> GameService:
        service: GameService = self.request.app.state.service
        return service

    async def read(self, work: Callable[[RequestContext], T], *, brief: bool = False) -> T:
        return await self.service.read(self.caller, work, brief=brief)

    async def write(self, work: Callable[[RequestContext], T]) -> T:
        return await self.service.write(self.caller, work)

    async def write_once(
        self, key: str | None, answer_type: type[A], work: Callable[[RequestContext], A], *, brief: bool = False
    ) -> A:
        return await self.service.write_once(self.caller, await self.once(key, answer_type), work, brief=brief)

    async def once(self, key: str | None, answer_type: type[A], credential: str | None = None) -> Idempotent[A] | None:
        if not key:
            return None
        if len(sent := await self.request.body()) > LARGE:
            body = await on_a_spare_thread(lambda: sha256(sent).hexdigest())
        else:
            body = json.dumps(json.loads(sent or "{}"), sort_keys=True)
        return Idempotent(key, credential or self.caller.secret or "", self.request.scope["path"], body, answer_type)

    def holding_a_connection(self, table_id: str) -> AbstractContextManager[None]:
        throttle: Throttle = self.request.app.state.throttle
        return throttle.line(self.caller.secret or "", table_id)


async def _nobody(request: Request) -> Client:
    return Client(request, Caller(None))


class _Bearer(HTTPBearer):
    """One dependency and not a chain of them, since FastAPI works through each link at every request."""

    def __init__(self, *, always: bool) -> None:
        described = "An API key, or a host's, seat's, spectator's or campaign's token."
        super().__init__(auto_error=False, scheme_name="bearer", description=described)
        self._always = always

    async def __call__(self, request: Request) -> Client:  # type: ignore[override]
        bearer = await super().__call__(request)
        secret = bearer.credentials.strip() if bearer else None
        state = request.app.state
        caller = Caller.bearing(secret, state.owners, local=is_from_this_machine(request.headers), public=state.public)
        if not (caller.secret or caller.needs_no_key):
            raise Unauthorised("token_needed", _("That takes a key or token, as `Authorization: Bearer TOKEN`."))
        if self._always and not caller.secret:
            raise Unauthorised("token_needed", _("That takes a token, as `Authorization: Bearer TOKEN`."))
        request.state.checks_credentials = True
        return Client(request, caller)


Public = Annotated[Client, Depends(_nobody)]
# On a server with no keys, a caller on the same machine needs nothing.
WithKey = Annotated[Client, Depends(_Bearer(always=False))]
WithToken = Annotated[Client, Depends(_Bearer(always=True))]
