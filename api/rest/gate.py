"""What every request passes through: its origin, rate and size are checked, and its outcome is logged."""

import asyncio
import logging
import time
from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from api.rest import metrics
from api.rest.large_bodies import LARGE, PARSED, parsed
from api.rest.origins import Origins, is_from_this_machine
from api.rest.problems import problem, refusal, speaks_openai
from api.rest.throttle import Throttle
from gm.base.errors import Refused
from gm.base.language import _
from gm.base.text import is_id
from gm.server import Caller, on_a_spare_thread


class Size(NamedTuple):
    largest: int
    deepest: int


BODY = Size(64 * 1024, 16)
# A chat sends its whole history each time, with any pictures in it, and the schemas of its tools.
CHAT_BODY = Size(8 * 1024 * 1024, 64)
# Files come as base64.
UPLOADS = {"/v1/packs": Size(8 * 1024 * 1024, 16), "/v1/character-cards": Size(16 * 1024 * 1024, 2)}
# Only whoever may import a campaign is read that far.
IMPORTS, AN_EXPORT = "/v1/campaigns/import", Size(64 * 1024 * 1024, 32)
SECONDS_FOR_A_BODY = 30

_METHODS = ("GET", "HEAD", "POST", "PATCH", "DELETE", "OPTIONS")

log = logging.getLogger("tablekeeper")


class Gate:
    def __init__(self, app: ASGIApp, origins: Origins, throttle: Throttle, owners: Mapping[str, str]) -> None:
        self._owners = owners
        self._app = app
        self._origins = origins
        self._throttle = throttle

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        started, answered, headers = time.perf_counter(), False, Headers(scope=scope)

        async def sending(message: Message) -> None:
            nonlocal answered
            if message["type"] == "http.response.start":
                answered = True
                outgoing = MutableHeaders(scope=message)
                outgoing["X-Content-Type-Options"] = "nosniff"
                if scope["path"].startswith("/v1/"):
                    outgoing["Cache-Control"] = "no-store"
                # The caller need not wait for the log.
                outcome = message["status"], time.perf_counter() - started
                asyncio.get_running_loop().call_soon(self._account_for, scope, headers, *outcome)
            await send(message)

        try:
            admitted = await self._admit(scope, headers, receive)
            if isinstance(admitted, Response):
                await admitted(scope, receive, sending)
            else:
                await self._app(scope, _replaying(admitted, receive), sending)
        except Exception:
            log.exception("request failed", extra={"route": _route(scope)})
            if not answered:
                await problem(500, "our_fault", _("Something went wrong, and has been logged."))(
                    scope, receive, sending
                )

    async def _admit(self, scope: Scope, headers: Headers, receive: Receive) -> bytes | Response:
        """The body, or a refusal."""
        # A load balancer asks often, and by address.
        if scope["path"] != "/healthz":
            try:
                self._origins.check(headers)
                self._throttle.admit(headers.get("authorization", ""), (scope.get("client") or ("",))[0])
            except Refused as refused:
                return refusal(refused)
        size = CHAT_BODY if speaks_openai(scope) else UPLOADS.get("/".join(scope["path"].split("/")[:3]), BODY)
        if scope["path"] == IMPORTS:
            secret = headers.get("authorization", "").partition(" ")[2].strip()
            caller = Caller.bearing(secret, self._owners, local=is_from_this_machine(headers))
            size = AN_EXPORT if caller.owner or caller.needs_no_key else size._replace(deepest=AN_EXPORT.deepest)
        try:
            async with asyncio.timeout(SECONDS_FOR_A_BODY):
                body = await _read(headers, receive, size.largest)
        except TimeoutError:
            return problem(408, "too_slow", _("A body must arrive within {n} seconds.", n=SECONDS_FOR_A_BODY))
        if body is None:
            return problem(413, "too_large", _("A body may have {n:,} bytes.", n=size.largest))
        if not (body and scope["method"] in ("POST", "PATCH")):
            return body
        parse = partial(_parse, scope, body, headers, size.deepest)
        return (await on_a_spare_thread(parse) if len(body) > LARGE else parse()) or body

    def _account_for(self, scope: Scope, headers: Headers, status: int, seconds: float) -> None:
        if status < 400 and "authorization" in headers and scope.get("state", {}).get("checks_credentials"):
            self._throttle.prove(headers["authorization"])
        method, route = scope["method"] if scope["method"] in _METHODS else "other", _route(scope)
        metrics.REQUESTS.labels(method, route, status).observe(seconds)
        table = scope.get("path_params", {}).get("id", "") if route.startswith("/v1/tables") and status < 400 else ""
        if route != "/healthz" or status != 200:
            outcome = {"status": status, "ms": round(seconds * 1000, 1), "table": table if is_id(table) else None}
            log.info("request", extra={"method": method, "route": route, **outcome})


def _route(scope: Scope) -> str:
    """Its pattern, since the path itself is whatever the caller typed."""
    return str(getattr(scope.get("route"), "path", "none"))


async def _read(headers: Headers, receive: Receive, largest: int) -> bytes | None:
    """None as soon as it is known to be too large."""
    if int(headers.get("content-length", 0)) > largest:
        return None
    body, more = bytearray(), True
    while more and len(body) <= largest:
        message = await receive()
        body += message.get("body", b"")
        more = message.get("more_body", False)
    return bytes(body) if len(body) <= largest else None


def _parse(scope: Scope, body: bytes, headers: Headers, deepest: int) -> Response | None:
    """Leaves it in the scope, or returns a refusal."""
    # A page can post a form to any address without asking first. It cannot post JSON.
    if headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        return problem(415, "not_json", _("Send the body with `Content-Type: application/json`."))
    try:
        scope[PARSED] = parsed(body)
    except RecursionError:
        return _too_deep(deepest)
    except ValueError as error:
        return problem(422, "malformed", _("The body is not valid JSON: {error}.", error=error))
    level = [scope[PARSED]]
    for _depth in range(deepest + 1):
        holders = [each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list)]
        if not holders:
            return None
        level = [item for holder in holders for item in holder]
    return _too_deep(deepest)


def _too_deep(deepest: int) -> Response:
    return problem(413, "too_deep", _("A body may be nested {n} levels deep.", n=deepest))


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body, "more_body": False}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay
