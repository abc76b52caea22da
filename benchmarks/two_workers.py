"""How many moves one worker and two take on PostgreSQL, and where the machine's time goes."""

import asyncio
import os
import secrets
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psutil
import psycopg
from sqlalchemy import make_url

from benchmarks import serving
from benchmarks.crowd import gathered
from benchmarks.faults_rig import own_postgres, postgres_programs

TABLES = 32
CORES = os.cpu_count() or 1
# The share of a core, or of the machine, past which there is no more to be had.
_FULL = 0.85


class _Run(NamedTuple):
    moves: float
    errors: int
    # These are in cores.
    workers: list[float]
    database: float | None
    client: float
    idle: float

    def limit(self) -> str:
        ours, busy = sum(self.workers) + (self.database or 0) + self.client, CORES - self.idle
        if busy > _FULL * CORES:
            return "the machine's cores" if ours > 0.75 * busy else "other programs on the machine"
        return "a worker's one core" if max(self.workers) > _FULL else "waiting for the database"


def report(seconds: float, *, may_start_one: bool = True) -> None:
    """With `may_start_one`, and PostgreSQL installed, it needs no TEST_POSTGRES_URL."""
    print(f"Workers on PostgreSQL: {TABLES} tables that move as soon as the house Keeper lets them (no target)")
    with _postgres(may_start_one) as url:
        if url is None:
            print("  NOT RUN: set TEST_POSTGRES_URL, or install PostgreSQL.")
            return
        with psycopg.connect(url) as db:
            ((version, fsync),) = db.execute("SELECT current_setting('server_version'), current_setting('fsync')")
        print(f"  PostgreSQL {version}, with fsync {fsync}. CPU is in cores, of {CORES}.")
        one, two = (_measure(url, workers, seconds) for workers in (1, 2))
    for name, run in (("One worker", one), ("Two workers", two)):
        database = "elsewhere" if run.database is None else f"{run.database:.2f}"
        workers = " + ".join(f"{each:.2f}" for each in run.workers)
        print(f"  {name:<12} {run.moves:.0f} moves a second, {run.errors} errors; limited by {run.limit()}")
        print(f"  {'':<12} workers {workers}, database {database}, client {run.client:.2f}, idle {run.idle:.2f}")
    # On a busy machine, opening the tables can take all of a short run.
    print(f"  Two take {two.moves / one.moves:.2f} times as many" if one.moves else "  Too few moves to compare")


@contextmanager
def _postgres(may_start_one: bool) -> Iterator[str | None]:
    url = os.environ.get("TEST_POSTGRES_URL")
    if not url and may_start_one and (programs := postgres_programs()):
        with own_postgres(programs, durable=True) as postgres:
            yield postgres.url
    else:
        yield url or None


def _measure(url: str, workers: int, seconds: float) -> _Run:
    name = f"bench_{secrets.token_hex(6)}"
    own = make_url(url).update_query_dict({"options": f"-csearch_path={name}", "application_name": name})
    database = own.render_as_string(hide_password=False)
    with psycopg.connect(url, autocommit=True) as db, tempfile.TemporaryDirectory() as folder:
        db.execute(f"CREATE SCHEMA {name}")
        try:
            with serving.tablekeeper(Path(folder), database, workers=workers) as server:
                asyncio.run(_play(server, seconds / 4))
                return _watch(server, workers, _serving_processes(db, name), seconds)
        finally:
            db.execute(f"DROP SCHEMA {name} CASCADE")


def _watch(server: serving.Server, workers: int, database: list[psutil.Process], seconds: float) -> _Run:
    groups = [database, [psutil.Process()], *([each] for each in server.family())]

    def used() -> list[float]:
        return [psutil.cpu_times().idle, *map(serving.cpu_seconds, groups)]

    started, before = time.monotonic(), used()
    moves, errors = asyncio.run(_play(server, seconds))
    taken = time.monotonic() - started
    idle, by_database, by_client, *by_server = ((now - then) / taken for now, then in zip(used(), before, strict=True))
    # The rest of the server's processes only supervise.
    busiest = sorted(by_server, reverse=True)[:workers]
    return _Run(moves / taken, errors, busiest, by_database if database else None, by_client, idle)


async def _play(server: serving.Server, seconds: float) -> tuple[int, int]:
    async with gathered(server.url) as crowd:
        await crowd.play(TABLES, seconds)
    return len(crowd.tally.acknowledged), crowd.tally.errors.total()


def _serving_processes(db: psycopg.Connection, name: str) -> list[psutil.Process]:
    """PostgreSQL's own, and those that serve the workers. None of them, if it is on another machine."""
    query = "SELECT pid FROM pg_stat_activity WHERE application_name = %s OR datname IS NULL"
    found = []
    for (pid,) in db.execute(query, [name]) if db.info.hostaddr in ("", "127.0.0.1", "::1") else ():
        with suppress(psutil.Error):
            found += [process] if (process := psutil.Process(pid)).name() == "postgres" else []
    return found
