"""Models that need no server."""

import json
import os
import re
from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from typing import Any

from gm.models.interface import Model, ModelError, Request, Usage
from gm.models.real_model import BLOCK_SWITCH

Scripted = str | dict[str, Any] | ModelError


class ScriptedModel(Model):
    """Gives its answers in order, and then the last one for ever. An answer may be a function of the request."""

    name = "scripted"

    def __init__(self, *answers: Scripted | Callable[[Request], Scripted], small: bool = False) -> None:
        if not answers:
            raise ValueError("a script needs at least one answer")
        self.small = small
        self.requests: list[Request] = []
        self._answers = answers

    async def answer(self, request: Request) -> AsyncGenerator[str | Usage, None]:
        scripted = self._answers[min(len(self.requests), len(self._answers) - 1)]
        self.requests.append(request)
        answer = scripted(request) if callable(scripted) else scripted
        if isinstance(answer, ModelError):
            raise answer
        for piece in in_pieces(answer if isinstance(answer, str) else json.dumps(answer)):
            yield piece


class InventingModel(ScriptedModel):
    """Needs no script: it invents a valid answer to any question, and always the same one."""

    name = "inventing"

    def __init__(self, *, small: bool = False) -> None:
        super().__init__(lambda request: invent(request.user, request.schema), small=small)


@contextmanager
def block_real_calls() -> Iterator[None]:
    """Makes any call to a real model raise RealCallBlocked, here and in child processes."""
    before = os.environ.get(BLOCK_SWITCH)
    os.environ[BLOCK_SWITCH] = "1"
    try:
        yield
    finally:
        if before is None:
            os.environ.pop(BLOCK_SWITCH, None)
        else:
            os.environ[BLOCK_SWITCH] = before


def invent(prompt: str, schema: dict[str, Any] | None) -> str:
    # It has to read as story, or the checks would stop it. The marks keep it from being taken for a repeat.
    mark = sha256(prompt.encode()).hexdigest()
    prose = f"Rain falls on {mark[:6]} and {mark[6:12]}. A crow then lands on {mark[12:18]} {mark[18:24]}."
    if schema is None:
        parts = re.findall(r"(?m)^\[part \d+\]$", prompt)
        return "\n".join([prose, *(f"{part}\n{invent(mark + part, None)}" for part in parts[1:])])
    return json.dumps(_plainest(schema, prose))


def _plainest(schema: dict[str, Any], prose: str) -> object:
    if "enum" in schema:
        return schema["enum"][0]
    if schema["type"] == "object":
        return {name: _plainest(field, prose) for name, field in schema["properties"].items()}
    return {"string": prose, "integer": 0, "number": 0, "boolean": False, "array": []}[schema["type"]]


def in_pieces(text: str) -> list[str]:
    return re.findall(r"\s*\S+|\s+", text)
