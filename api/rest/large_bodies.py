"""A body of megabytes is parsed once, and off the event loop."""

import json
from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute

LARGE = 256 * 1024
# Where the gate leaves it, in a request's scope.
PARSED = "tablekeeper.parsed"


def parsed(body: bytes) -> object:
    # Without a hook written in Python, the parser would keep the interpreter to itself until it had finished.
    return json.loads(body, object_hook=(lambda found: found) if len(body) > LARGE else None)


class TakesLargeBodies(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def without_parsing(request: Request) -> Response:
            return await handle(_AlreadyParsed(request.scope, request.receive))

        return without_parsing


class _AlreadyParsed(Request):
    async def json(self) -> Any:
        return self.scope[PARSED] if PARSED in self.scope else await super().json()
