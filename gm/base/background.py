"""Runs slow work where it holds up no other table: off the event loop, and outside any transaction."""

import asyncio
import sys
import threading
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from functools import partial
from typing import Any, TypeVar

T = TypeVar("T")

# A request lets go of the interpreter dozens of times, and would wait Python's usual 5 ms for it each time.
_SECONDS_BETWEEN_SWITCHES = 0.0002
_USUAL_SECONDS = sys.getswitchinterval()

# Each thread takes a share of the interpreter from the event loop. With two, no line waits in a queue of bots.
_reader = ThreadPoolExecutor(1, thread_name_prefix="read")
_searcher = ThreadPoolExecutor(1, thread_name_prefix="search")
_at_work: list[object] = []
_counting = threading.Lock()
_found: ContextVar[dict[Hashable, Any] | None] = ContextVar("found", default=None)


async def on_a_thread(work: Callable[[], T], *, lengthy: bool = False) -> T:
    """What is `lengthy`, such as a bot's search, waits only for its own kind."""
    thread = _searcher if lengthy else _reader
    return await asyncio.wrap_future(thread.submit(copy_context().run, partial(_giving_way, work)))


async def on_a_spare_thread(work: Callable[[], T]) -> T:
    """For one caller's large piece of work, such as an import, which neither lines nor bots should queue behind."""
    return await asyncio.to_thread(_giving_way, work)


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


def _giving_way(work: Callable[[], T]) -> T:
    with _counting:
        _at_work.append(work)
        sys.setswitchinterval(_SECONDS_BETWEEN_SWITCHES)
    try:
        return work()
    finally:
        with _counting:
            _at_work.pop()
            if not _at_work:
                sys.setswitchinterval(_USUAL_SECONDS)
