"""Until a request reaches a table, which has a language of its own, it is answered in the one that it accepts."""

import re
from collections.abc import Sequence

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from api.rest.problems import speaks_openai
from gm.base.catalogues import ENGLISH, installed
from gm.base.language import speaking

_WISH = re.compile(r"\s*([\w-]+)\s*(?:;\s*q\s*=\s*([01](?:\.[0-9]*)?)\s*)?", re.IGNORECASE)
_LONGEST_HEADER = 500


def best_of(languages: Sequence[str], accepted: str) -> str:
    """`accepted` is as an Accept-Language header has it. English is always among the languages."""
    offered = {code.lower(): code for code in (ENGLISH, *languages)}
    wishes = [wish.groups("1") for part in accepted[:_LONGEST_HEADER].split(",") if (wish := _WISH.fullmatch(part))]
    for tag, weight in sorted(wishes, key=lambda wish: -float(wish[1])):
        code = tag.lower().replace("-", "_")
        if float(weight) and (found := offered.get(code) or offered.get(code.partition("_")[0])):
            return found
    return ENGLISH


class AcceptedLanguage:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        accepted = Headers(scope=scope).get("accept-language") if scope["type"] == "http" else None
        # A chat's language is the one that is typed in it.
        with speaking(best_of(installed(), accepted) if accepted and not speaks_openai(scope) else ENGLISH):
            await self._app(scope, receive, send)
