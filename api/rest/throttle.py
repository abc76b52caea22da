"""How fast one caller may ask, and how many requests may be held open. Each worker counts for itself."""

import math
import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from api.rest import metrics
from gm.base.errors import TooFast
from gm.base.language import _
from gm.server import hashed

WINDOW_SECONDS = 10
LINES_FOR_A_TOKEN = 32
_CREDENTIALS_REMEMBERED = 50_000


@dataclass
class _Window:
    closes: float
    requests: int = 0


class Throttle:
    def __init__(self, per_second: int, most_lines: int) -> None:
        self._most_requests = per_second * WINDOW_SECONDS
        # For each caller, in the order that they close. The `limits` library sweeps its own on a new thread each time.
        self._windows: OrderedDict[str, _Window] = OrderedDict()
        self._proven: OrderedDict[str, None] = OrderedDict()
        self._most_lines = most_lines
        self._lines: Counter[tuple[str, str]] = Counter()
        self._all_lines = 0

    def admit(self, authorization: str, address: str) -> None:
        """Until a credential has worked it counts against its address, so inventing new ones gains nothing."""
        credential = _credential(authorization)
        caller, now = credential if credential in self._proven else address, time.monotonic()
        while self._windows and next(iter(self._windows.values())).closes <= now:
            self._windows.popitem(last=False)
        window = self._windows.setdefault(caller, _Window(now + WINDOW_SECONDS))
        window.requests += 1
        if window.requests > self._most_requests:
            message = _(
                "The limit is {n} requests in {seconds} seconds.", n=self._most_requests, seconds=WINDOW_SECONDS
            )
            raise TooFast("too_fast", message, min(math.ceil(window.closes - now), WINDOW_SECONDS))

    def prove(self, authorization: str) -> None:
        credential = _credential(authorization)
        self._proven[credential] = None
        self._proven.move_to_end(credential)
        if len(self._proven) > _CREDENTIALS_REMEMBERED:
            self._proven.popitem(last=False)

    @contextmanager
    def line(self, secret: str, table_id: str) -> Iterator[None]:
        """For a stream, or a request that waits."""
        holder = hashed(secret), table_id
        if self._lines[holder] >= LINES_FOR_A_TOKEN:
            message = _("One token may hold {n} streams and waiting requests open.", n=LINES_FOR_A_TOKEN)
            raise TooFast("too_many_streams", message, 5)
        if self._all_lines >= self._most_lines:
            raise TooFast("too_many_streams", _("The server has all the open streams that it can take."), 5)
        self._lines[holder] += 1
        self._all_lines += 1
        try:
            with metrics.LINES.track_inprogress():
                yield
        finally:
            self._all_lines -= 1
            self._lines[holder] -= 1
            if not self._lines[holder]:
                del self._lines[holder]


def _credential(authorization: str) -> str:
    """However its scheme is spelled or spaced."""
    return hashed(authorization.strip().rpartition(" ")[2])
