"""What a server in use loses to each fault, and how soon it is over it. It needs Linux."""

import asyncio
import tempfile
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from benchmarks import faults_kinds as kinds
from benchmarks import serving
from benchmarks.faults_rig import CLEANLY, IMMEDIATELY, FickleModel, own_postgres, postgres_programs, small_disk
from benchmarks.faults_trial import Fault, on_trial

PACE = 2.0
SECONDS_OF_FAULT = 3.0
MODEL_SECONDS = 0.2
# Both are shortened, or the run would be mostly waiting. The lease is as it ships.
PATIENCE = {"timeout": 5, "send_timeout": 3}


def report(tables: int = 20) -> None:
    print(f"Faults, with {tables} tables, a stream each, and a move each after every {PACE:g} s")
    print(f"  {'':<38}acknowledged  lost  doubled  stranded  recovery, s  peak, MB  log lines")
    with FickleModel(MODEL_SECONDS) as model:
        if programs := postgres_programs():
            with own_postgres(programs) as postgres:
                print("  Two workers on PostgreSQL")
                faults: dict[str, Fault] = {
                    "no fault": kinds.nothing,
                    "database restarted cleanly": partial(kinds.database_stopped, postgres=postgres, how=CLEANLY),
                    "database shut down at once": partial(kinds.database_stopped, postgres=postgres, how=IMMEDIATELY),
                    "one worker killed": kinds.worker_killed,
                    "database and both workers lost": partial(kinds.everything_crashed, postgres=postgres),
                }
                _try(postgres.url, 2, model, tables, faults)
        else:
            print("  NOT RUN: the faults on PostgreSQL, which is not installed.")
        with small_disk() as disk:
            print("  One worker on SQLite")
            faults = {
                "disk full" if disk.mounted else "files may not grow": partial(kinds.disk_filled, disk=disk),
                "model hangs": partial(kinds.model_failing, model=model, reason="timed_out"),
                "model rate-limits": partial(kinds.model_failing, model=model, reason="rate_limited"),
                "model drops streams": partial(kinds.model_failing, model=model, reason="dropped"),
                f"{4 * tables} clients never read": kinds.clients_not_reading,
            }
            _try(f"sqlite:///{disk.folder}/tables.db", 1, model, tables, faults)


def _try(database: str, workers: int, model: FickleModel, tables: int, faults: Mapping[str, Fault]) -> None:
    async def one_after_another(server: serving.Server) -> None:
        async with on_trial(server, database, tables, PACE) as trial:
            for name, fault in faults.items():
                seen = await trial.suffer(fault, SECONDS_OF_FAULT)
                counts = f"{seen.acknowledged:>12}{seen.lost:>6}{seen.doubled:>9}{seen.stranded:>10}"
                costs = f"{seen.seconds_to_recover:>13.1f}{seen.peak_megabytes:>10.0f}{seen.logged.total():>11}"
                print(f"    {name:<36}{counts}{costs}", flush=True)
            unfinished, (lost, doubled) = await trial.crowd.finish(), await trial.crowd.audit(database)
            tally, refusals = trial.crowd.tally, trial.crowd.refusals
            counts = f"{len(tally.acknowledged):>12}{lost:>6}{doubled:>9}{unfinished:>10}"
            print(f"    {'in all, with every game played out':<36}{counts}")
            print(f"    Refusals: {dict(refusals)}. Gaps or repeats in streams: {tally.errors['stream out of order']}.")

    with (
        tempfile.TemporaryDirectory() as folder,
        serving.tablekeeper(
            Path(folder), database, workers=workers, **model.settings | PATIENCE, model_calls=tables
        ) as server,
    ):
        asyncio.run(one_after_another(server))


if __name__ == "__main__":
    report()
