"""Has a dead worker replaced at once."""

import time

from uvicorn.supervisors import multiprocess

_SECONDS_FOR_A_PING = 0.5


class Worker(multiprocess.Process):
    def is_alive(self, timeout: float = 5) -> bool:
        """uvicorn's own waits out the whole timeout for a worker that dies as it is being asked."""
        latest = time.monotonic() + timeout
        while self.process.is_alive() and time.monotonic() < latest:
            if self.ping(_SECONDS_FOR_A_PING):
                return True
        return False


def watch_closely() -> None:
    # Its supervisor cannot be given another class.
    multiprocess.Process = Worker  # type: ignore[misc]
