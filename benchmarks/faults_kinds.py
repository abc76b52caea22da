"""The faults. Each waits for proof that it has been felt, so none can pass by missing."""

import asyncio
import json
import signal
import socket
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, closing
from pathlib import Path

import psutil
from sqlalchemy import select

from benchmarks.faults_crowd import PATIENCE, until
from benchmarks.faults_rig import IMMEDIATELY, Disk, FickleModel, Postgres
from benchmarks.faults_trial import Mended, Trial
from gm.store.rows import tables
from gm.store.store import Store
from gm.testing import StubReply

# By the reason that a table is given for the house Keeper stepping in.
MODEL_FAULTS = {
    "timed_out": StubReply("Too late.", delay=600),
    "rate_limited": StubReply("Slow down.", 429, {"Retry-After": "0.2"}),
    "dropped": StubReply("The wind rises over the hill. Then the", drop=True),
}

_REFUSALS = 10
_SECONDS_FROZEN = 0.5


@asynccontextmanager
async def nothing(trial: Trial) -> AsyncIterator[Mended]:
    yield None


@asynccontextmanager
async def database_stopped(trial: Trial, postgres: Postgres, how: signal.Signals) -> AsyncIterator[Mended]:
    await asyncio.to_thread(postgres.stop, how)
    await _until_refused(trial, "database_failed")
    yield None
    await asyncio.to_thread(postgres.start)


@asynccontextmanager
async def everything_crashed(trial: Trial, postgres: Postgres) -> AsyncIterator[Mended]:
    """The workers that replace these must start with no database."""
    async with database_stopped(trial, postgres, IMMEDIATELY):
        for worker in trial.workers():
            worker.kill()
        await _until_refused(trial, "database_failed")
        yield None


@asynccontextmanager
async def worker_killed(trial: Trial) -> AsyncIterator[Mended]:
    """The workers are frozen in turn, until one is caught with a table in hand."""
    workers = trial.workers()
    with closing(Store(trial.database)) as store:
        async with asyncio.timeout(PATIENCE):
            while not await _frozen_holding_a_lease(workers[0], store):
                workers.reverse()
    workers[0].kill()
    yield lambda: until(lambda: len(set(trial.workers()) - {workers[0]}) == len(workers))


@asynccontextmanager
async def disk_filled(trial: Trial, disk: Disk) -> AsyncIterator[Mended]:
    with disk.full(trial.server.family()):
        await _until_refused(trial, "database_full")
        yield None


@asynccontextmanager
async def model_failing(trial: Trial, model: FickleModel, reason: str) -> AsyncIterator[Mended]:
    """Every table must play on while it lasts, and the model must be asked again afterwards."""
    crowd = trial.crowd
    told, turns = crowd.tally.fallbacks[reason], crowd.turns(1)
    model.fault = MODEL_FAULTS[reason]
    await until(lambda: crowd.tally.fallbacks[reason] > told)
    if waiting := await crowd.short_of(turns):
        raise RuntimeError(f"{waiting} tables waited for a model that had failed")
    good = model.good_answers
    yield lambda: until(lambda: model.good_answers > good)
    model.fault = None


@asynccontextmanager
async def clients_not_reading(trial: Trial) -> AsyncIterator[Mended]:
    """At every table: a stream, a long poll, a chat's stream and a large file. The server must hang up on them."""
    port, players = int(trial.server.url.rpartition(":")[2]), len(trial.crowd)
    chat = json.dumps({"model": "dark-amulet", "stream": True, "messages": [{"role": "user", "content": "begin"}]})
    requests = []
    for sitting in trial.crowd.sittings[-players:]:
        bearing = f"Authorization: Bearer {sitting.token}"
        requests += [
            (f"GET {sitting.path}/events", f"{bearing}\r\nAccept: text/event-stream", ""),
            (f"GET {sitting.path}?after={sitting.version}&wait=1", bearing, ""),
            ("POST /v1/chat/completions", "Content-Type: application/json", chat),
            ("GET /docs/assets/swagger-ui-bundle.js", "Accept: */*", ""),
        ]
    with ExitStack() as stack:
        deaf = set()
        for line, headers, body in requests:
            client = stack.enter_context(socket.socket())
            # As small as the kernel allows, so that a short answer is enough to fill it.
            client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
            client.connect(("127.0.0.1", port))
            head = f"{line} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\n{headers}\r\nContent-Length: {len(body)}"
            client.sendall(f"{head}\r\n\r\n{body}".encode())
            deaf.add(client.getsockname()[1])
        stuck: set[int] = set()

        def all_dropped() -> bool:
            stuck.update(now := deaf & _owed_bytes(port))
            # Streams and files are sure to be more than a client has room for.
            return len(stuck) >= 2 * players and not now

        await until(all_dropped)
        yield None


async def _until_refused(trial: Trial, code: str) -> None:
    """Every player may happen to be waiting for the Keeper, so passers-by ask for tables too."""
    enough = trial.crowd.refusals[code] + _REFUSALS
    async with asyncio.timeout(PATIENCE):
        while trial.crowd.refusals[code] < enough:
            await trial.crowd.pass_by()
            await asyncio.sleep(0.05)
    await trial.until_health_is(code)


async def _frozen_holding_a_lease(worker: psutil.Process, store: Store) -> bool:
    async def leases() -> set[tuple[object, ...]]:
        held = select(*tables.c["id", "lease_holder", "lease_until"]).where(tables.c.lease_holder.is_not(None))
        return await store.read(lambda db: set(map(tuple, db.execute(held))))

    while not await leases():  # noqa: ASYNC110
        await asyncio.sleep(0.005)
    worker.suspend()
    if held := await leases():
        # By then a worker that is running has done what it was doing.
        await asyncio.sleep(_SECONDS_FROZEN)
        if held & await leases():
            return True
    worker.resume()
    return False


def _owed_bytes(port: int) -> set[int]:
    """The ports of the clients that the server on `port` has bytes waiting for."""
    sockets = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()[1:]]
    return {
        int(remote[-4:], 16)
        for _number, local, remote, _state, queues, *_rest in sockets
        if int(local[-4:], 16) == port and int(queues.partition(":")[0], 16)
    }
