"""`tablekeeper serve` with a few people playing, through the faults that the benchmark puts a crowd through."""

import asyncio
import sys
from functools import partial

import pytest

from tests.databases import POSTGRES_URL

if sys.platform != "linux":
    pytest.skip("the faults are made with Linux's means", allow_module_level=True)

from benchmarks import faults_kinds as kinds
from benchmarks import serving
from benchmarks.faults_rig import CLEANLY, IMMEDIATELY, FickleModel, own_postgres, postgres_programs, small_disk
from benchmarks.faults_trial import on_trial

PLAYERS = 2
PACE = 0.2


async def survived(trial, fault, *refused_with):
    seen = await trial.suffer(fault)
    assert (seen.lost, seen.doubled, seen.stranded) == (0, 0, 0)
    assert set(seen.refusals) == set(refused_with)
    assert set(seen.logged) <= {"database failed", "model call failed", "worker died"}
    return seen


async def every_game_ends(trial):
    crowd = trial.crowd
    assert await crowd.finish() == 0
    assert await crowd.audit(trial.database) == (0, 0)
    assert crowd.tally.errors["stream out of order"] == 0
    await trial.until_idle()


async def the_audit_would_have_noticed(trial):
    """A move goes missing, and a table is opened twice."""
    crowd = trial.crowd
    crowd.tally.acknowledged.append(crowd.tally.acknowledged[0]._replace(ask="never kept"))
    await crowd.call("POST", "/v1/tables", None, {"game": "dark-amulet", "seats": [{"name": "Player 0 0"}]})
    assert await crowd.audit(trial.database) == (1, 1)


def test_two_workers_outlast_their_database_and_each_other(tmp_path):
    if not (programs := POSTGRES_URL and postgres_programs(POSTGRES_URL)):
        pytest.skip("TEST_POSTGRES_URL names no server whose programs are on this machine")

    async def faults():
        async with on_trial(server, postgres.url, PLAYERS, PACE) as trial:
            for how in (CLEANLY, IMMEDIATELY):
                await survived(trial, partial(kinds.database_stopped, postgres=postgres, how=how), "database_failed")
            assert (await survived(trial, kinds.worker_killed)).logged["worker died"] == 1
            await every_game_ends(trial)

    with own_postgres(programs) as postgres, serving.tablekeeper(tmp_path, postgres.url, workers=2, lease=1) as server:
        asyncio.run(faults())


def test_one_worker_outlasts_a_full_disk_a_failing_model_and_clients_that_never_read(tmp_path):
    async def faults():
        async with on_trial(server, database, PLAYERS, PACE) as trial:
            await survived(trial, partial(kinds.disk_filled, disk=disk), "database_full")
            for reason in kinds.MODEL_FAULTS:
                seen = await survived(trial, partial(kinds.model_failing, model=model, reason=reason))
                assert seen.logged["model call failed"]
            await survived(trial, kinds.clients_not_reading)
            await every_game_ends(trial)
            await the_audit_would_have_noticed(trial)

    with FickleModel(seconds=0) as model, small_disk() as disk:
        database = f"sqlite:///{disk.folder}/tables.db"
        with serving.tablekeeper(tmp_path, database, **model.settings, timeout=1, send_timeout=1) as server:
            asyncio.run(faults())
