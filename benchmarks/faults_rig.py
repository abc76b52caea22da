"""What a server stands on, made so that it can be taken away: a PostgreSQL, a disk and a model."""

import os
import resource
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psutil
import psycopg

from benchmarks.serving import SECONDS_TO_START, free_port
from gm.testing import StubReply, StubServer
from gm.testing.stub_server import valid_answer
from rules.kernel.shapes import Json

CLEANLY, IMMEDIATELY = signal.SIGINT, signal.SIGQUIT

_DISK_MEGABYTES = 256
_NOBODY = 65534


class Postgres:
    """A server of its own, which nothing else uses."""

    def __init__(self, programs: Path, folder: Path, *, durable: bool) -> None:
        self._programs, self._folder, self._port = programs, folder, free_port()
        self._fsync = "on" if durable else "off"
        self.url = f"postgresql://postgres@127.0.0.1:{self._port}/postgres"
        # PostgreSQL refuses to run as root.
        self._user: dict[str, Any] = {"user": _NOBODY, "group": _NOBODY} if os.getuid() == 0 else {}
        if self._user:
            os.chown(folder, _NOBODY, _NOBODY)
        flags = ["--auth", "trust", "--username", "postgres", "--encoding", "UTF8", "--no-locale", "--no-sync"]
        subprocess.run([programs / "initdb", *flags, "data"], cwd=folder, capture_output=True, check=True, **self._user)
        self._process: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        flags = ["-D", "data", "-h", "127.0.0.1", "-p", str(self._port), "-k", "", "-c", f"fsync={self._fsync}"]
        with (self._folder / "log").open("ab") as log:
            command = [str(self._programs / "postgres"), *flags]
            self._process = subprocess.Popen(command, cwd=self._folder, stderr=log, **self._user)
        give_up = time.monotonic() + SECONDS_TO_START
        while self._process.poll() is None and time.monotonic() < give_up:
            with suppress(psycopg.OperationalError), psycopg.connect(self.url):
                return
            time.sleep(0.05)
        raise RuntimeError(f"PostgreSQL did not start:\n{(self._folder / 'log').read_text()[-2000:]}")

    def stop(self, how: signal.Signals) -> None:
        if self._process:
            self._process.send_signal(how)
            self._process.wait()


@contextmanager
def own_postgres(programs: Path, *, durable: bool = False) -> Iterator[Postgres]:
    """Only a crash of the machine needs it to be `durable`, and its recovery would then spend seconds on fsync."""
    with tempfile.TemporaryDirectory() as folder:
        postgres = Postgres(programs, Path(folder), durable=durable)
        try:
            postgres.start()
            yield postgres
        finally:
            postgres.stop(IMMEDIATELY)


def postgres_programs(beside: str | None = None) -> Path | None:
    """Those that are installed, or else those of the server on this machine that `beside` is the URL of."""
    found = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)]
    if beside and not any(found):
        with psycopg.connect(beside) as db:
            found += [
                Path(at) / "initdb" for (at,) in db.execute("SELECT setting FROM pg_config WHERE name = 'BINDIR'")
            ]
    return next((Path(each).resolve().parent for each in found if each and Path(each).exists()), None)


class Disk:
    """A small file system in memory where one may be mounted. Elsewhere, a limit on the size of a server's files."""

    def __init__(self, folder: Path, *, mounted: bool) -> None:
        self.folder, self.mounted = folder, mounted

    @contextmanager
    def full(self, writers: Sequence[psutil.Process]) -> Iterator[None]:
        with self._filled() if self.mounted else _limited(writers):
            yield

    @contextmanager
    def _filled(self) -> Iterator[None]:
        filler = self.folder / "filler"
        with filler.open("wb", buffering=0) as file, suppress(OSError):
            for _megabyte in range(_DISK_MEGABYTES + 1):
                file.write(bytes(1 << 20))
        try:
            yield
        finally:
            filler.unlink()


@contextmanager
def small_disk(*, may_mount: bool = True) -> Iterator[Disk]:
    with tempfile.TemporaryDirectory() as folder:
        command = ["mount", "-t", "tmpfs", "-o", f"size={_DISK_MEGABYTES}m", "tmpfs", folder]
        mounted = may_mount and subprocess.run(command, capture_output=True, check=False).returncode == 0
        try:
            yield Disk(Path(folder), mounted=mounted)
        finally:
            if mounted:
                subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def _limited(writers: Sequence[psutil.Process]) -> Iterator[None]:
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    for writer in writers:
        resource.prlimit(writer.pid, resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        for writer in writers:
            with suppress(ProcessLookupError):
                resource.prlimit(writer.pid, resource.RLIMIT_FSIZE, before)


class FickleModel(StubServer):
    """It answers well, in `seconds`, until it is given a `fault` to answer with."""

    def __init__(self, seconds: float) -> None:
        super().__init__(self._answer)
        self.fault: StubReply | None = None
        self.good_answers = 0
        self.settings: dict[str, Any] = {"model": "openai/stub", "api_base": f"{self.url}/v1", "judge": "model"}
        self._seconds = seconds

    def _answer(self, body: Json) -> StubReply:
        self.requests.clear()
        if self.fault:
            return self.fault
        self.good_answers += 1
        return StubReply(valid_answer(body), delay=self._seconds)
