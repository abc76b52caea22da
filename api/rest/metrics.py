"""What the server is doing, for Prometheus."""

import os
from pathlib import Path

from prometheus_client import REGISTRY, CollectorRegistry, Gauge, Histogram, generate_latest, multiprocess

# Names a folder in which several workers pool their counts. It must be set before they start.
POOL_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"

REQUESTS = Histogram(
    "tablekeeper_request_seconds",
    "Time to the start of each answer, waiting included.",
    ["method", "route", "status"],
    buckets=(0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30),
)
LINES = Gauge("tablekeeper_open_streams", "Streams and waiting requests.", multiprocess_mode="livesum")


def exposition() -> bytes:
    if POOL_VARIABLE not in os.environ:
        return generate_latest(REGISTRY)
    _forget_the_dead(Path(os.environ[POOL_VARIABLE]))
    pooled = CollectorRegistry()
    multiprocess.MultiProcessCollector(pooled)  # type: ignore[no-untyped-call]
    return generate_latest(pooled)


def _forget_the_dead(pool: Path) -> None:
    """Or the streams and tables of a worker that was killed would be counted for ever."""
    # On Windows, signal 0 is no mere question.
    for file in pool.glob("gauge_live*.db") if os.name == "posix" else ():
        try:
            os.kill(int(file.stem.rpartition("_")[2]), 0)
        except ProcessLookupError:
            file.unlink(missing_ok=True)
