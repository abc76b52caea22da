"""Keeps a copy of a passage up to date while it is being written."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, Self

from gm.story.passages import joined


class DraftWriter:
    """Writes one at a time and in order. Sentences that arrive during a write share the next."""

    def __init__(self, write: Callable[[str], Coroutine[Any, Any, None]]) -> None:
        self._write = write
        self._sentences: list[str] = []
        self._writing: asyncio.Task[None] | None = None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_exception: object) -> None:
        # A late write would bring the draft back after the finished passage had cleared it.
        if self._writing:
            await self._writing

    def add(self, sentence: str) -> None:
        self._sentences.append(sentence)
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._catch_up())

    async def _catch_up(self) -> None:
        written = 0
        while written < len(self._sentences):
            written = len(self._sentences)
            await self._write(joined(self._sentences))
