"""Runs a bot's search where it holds up no other table: off the event loop, and outside any transaction."""

import asyncio
import sys
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from functools import partial
from typing import Any, TypeVar

T = TypeVar("T")

# A request lets go of the interpreter dozens of times, and would wait Python's usual 5 ms for it each time.
_SECONDS_BETWEEN_SWITCHES = 0.0002

# One thread, since each one more would take another share of the interpreter from the event loop.
_searcher = ThreadPoolExecutor(1, thread_name_prefix="search")
_found: ContextVar[dict[Hashable, Any] | None] = ContextVar("found", default=None)


async def on_a_thread(search: Callable[[], T]) -> T:
    return await asyncio.wrap_future(_searcher.submit(copy_context().run, partial(_giving_way, search)))


class NotYet(Exception):
    """Undoes a transaction that needs a search. It can be run again once the search has been made."""

    def __init__(self, key: Hashable, search: Callable[[], object]) -> None:
        self.key = key
        self.search = partial(copy_context().run, search)


@contextmanager
def knowing(found: dict[Hashable, Any]) -> Iterator[None]:
    """Whoever runs a transaction in this must be ready for NotYet."""
    token = _found.set(found)
    try:
        yield
    finally:
        _found.reset(token)


def beforehand(key: Hashable, search: Callable[[], T]) -> T:
    """`key` must change whenever the result could."""
    if (found := _found.get()) is None:
        return search()
    if key not in found:
        raise NotYet(key, search)
    result: T = found[key]
    return result


def _giving_way(search: Callable[[], T]) -> T:
    usual = sys.getswitchinterval()
    sys.setswitchinterval(_SECONDS_BETWEEN_SWITCHES)
    try:
        return search()
    finally:
        sys.setswitchinterval(usual)
