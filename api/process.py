"""Sets our own process up: to waste little time on garbage, and to hold thousands of connections."""

import atexit
import gc
import sys
from contextlib import suppress

# Each stream and each model call is a file, and the usual soft limit is 1,024 or less.
_SPARE_FILES = 4096
# Python's defaults suit a short script. A busy server would spend a fifteenth of its time collecting.
_COLLECT_AFTER = (10_000, 5, 5)


def collect_garbage_seldom() -> None:
    gc.freeze()
    # A last collection would take a tenth of a short command's time, to free what the system is about to.
    atexit.register(gc.freeze)
    gc.set_threshold(*_COLLECT_AFTER)


def make_room(most_streams: int) -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = min(limit for limit in (most_streams + _SPARE_FILES, hard) if limit != resource.RLIM_INFINITY)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            # macOS has a lower ceiling than the one that it reports.
            with suppress(ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
