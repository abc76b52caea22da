"""A game whose database has failed: a person's waits for it, and a script's ends, saying how to go on."""

import math
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from api.terminal.terminal import Terminal
from gm.base.errors import TablekeeperError
from gm.base.language import _
from gm.play import NO_RETRIES, Retrying, StoreFailed


def retrying_at(terminal: Terminal) -> Retrying:
    def tell(failure: StoreFailed) -> None:
        waiting = _("Play goes on by itself once that is mended. Ctrl-C leaves, and loses only this last step.")
        terminal.say(f"{failure} {waiting}")

    return Retrying(tell=tell, seconds=math.inf) if sys.stdin.isatty() else NO_RETRIES


@contextmanager
def resumable_by(command: str) -> Iterator[None]:
    try:
        yield
    except StoreFailed as failure:
        advice = _("All that was played before that is saved. To carry on: {command}", command=command)
        raise TablekeeperError(f"{failure} {advice}") from None
