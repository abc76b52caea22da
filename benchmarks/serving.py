"""A real server in a process of its own, and what it has used."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import psutil

PROGRAM = str(Path(sys.executable).parent / "tablekeeper")
SECONDS_TO_START = 120
SECONDS_TO_STOP = 20
# Before a timed request, so that it does not share the machine with what is left of the last.
SECONDS_TO_SETTLE = 0.002


@dataclass(frozen=True)
class Server:
    url: str
    process: psutil.Process
    log: Path

    def family(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)]

    def cpu_seconds(self) -> float:
        return cpu_seconds(self.family())

    def megabytes(self) -> float:
        """Resident now, in all of its processes."""
        return sum(each.memory_info().rss for each in self.family()) / 1e6


def cpu_seconds(processes: Sequence[psutil.Process]) -> float:
    return sum(sum(each.cpu_times()[:2]) for each in processes)


@contextmanager
def tablekeeper(
    folder: Path, database: str, *, workers: int = 1, port: int = 0, **settings: object
) -> Iterator[Server]:
    """`tablekeeper serve` with the house Keeper, unless `settings` name a model. It reads none of the user's own."""
    port = port or free_port()
    # The whole crowd comes from one address, and would be throttled as one caller.
    chosen = {"db": database, "model": "house", "encoder": "off", "rate_limit": 1_000_000} | settings
    (no_file := folder / "none.toml").touch()
    variables = {f"TABLEKEEPER_{name.upper()}": str(value) for name, value in (chosen | {"config": no_file}).items()}
    with running([PROGRAM, "serve", "--port", str(port), "--workers", str(workers)], folder, port, variables) as server:
        yield server


@contextmanager
def running(command: Sequence[str], folder: Path, port: int, variables: Mapping[str, str]) -> Iterator[Server]:
    """Yields once `/healthz` answers."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("TABLEKEEPER_")}
    log = folder / f"server-{port}.log"
    with log.open("ab") as output:
        child = subprocess.Popen(command, cwd=folder, env=inherited | dict(variables), stdout=output, stderr=output)
    server = Server(f"http://127.0.0.1:{port}", psutil.Process(child.pid), log)
    try:
        _wait_for(server, child)
        yield server
    finally:
        family = server.family() if child.poll() is None else []
        child.terminate()
        try:
            child.wait(SECONDS_TO_STOP)
        except subprocess.TimeoutExpired:
            for each in family:
                with suppress(psutil.NoSuchProcess):
                    each.kill()
            child.wait()


@contextmanager
def together(*servers: AbstractContextManager[Server]) -> Iterator[list[Server]]:
    """Starts them side by side."""
    with ExitStack() as stack:
        with ThreadPoolExecutor() as threads:
            started = list(threads.map(stack.enter_context, servers))
        yield started


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def _wait_for(server: Server, child: "subprocess.Popen[bytes]") -> None:
    direct, give_up = build_opener(ProxyHandler({})), time.monotonic() + SECONDS_TO_START
    while child.poll() is None and time.monotonic() < give_up:
        with suppress(OSError), direct.open(f"{server.url}/healthz", timeout=5):
            return
        time.sleep(0.05)
    raise RuntimeError(f"The server did not start:\n{server.log.read_text()[-2000:]}")
