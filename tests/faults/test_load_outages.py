"""What a worker does about a database that fails, one case at a time."""

import asyncio
import logging
import os
import socket
import threading
from contextlib import closing

import pytest
from sqlalchemy import text

from api.app import for_a_worker
from api.rest import logs
from api.rest.plan import PLAN_VARIABLE
from gm.store import database as opening
from gm.store import served, thread_queue
from gm.store.failures import StoreFailed
from gm.store.store import Store
from gm.testing import InventingModel
from tests.databases import break_inserts_into, mend_inserts_into, new_database
from tests.rest.client import eventually
from tests.rest.servers import in_a_thread, plan_for

HELLO = {"role": "user", "content": "hello"}


@pytest.mark.parametrize("rows", ["calls", "moves"])
def test_an_answer_that_cannot_be_saved_yet_is_kept_and_not_paid_for_again(rows, caplog):
    database, model = os.environ["TABLEKEEPER_DB"], InventingModel()
    with in_a_thread(database, model) as server:
        break_inserts_into(database, rows)
        table = server.table()
        eventually(lambda: "database failed" in caplog.messages)
        mend_inserts_into(database, rows)
        table[1].ask()
        record = table.verified()
    assert len(model.requests) == len(record["calls"]) == sum(len(move["calls"]) for move in record["moves"]) > 0


def test_a_worker_starts_without_its_database_and_says_so():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        away = f"postgresql://keeper:secret@127.0.0.1:{unused.getsockname()[1]}/games"
        os.environ[PLAN_VARIABLE] = plan_for(away, "http://127.0.0.1").model_dump_json()
        with in_a_thread(away, around=lambda app: for_a_worker()) as server:
            assert server.refusal("GET", "/healthz") == (503, "database_failed")
            chat = server.send("POST", "/v1/chat/completions", {"model": "dark-amulet", "messages": [HELLO]})
    assert (chat.status_code, chat.headers["Retry-After"]) == (503, "1")
    assert chat.json()["error"]["message"] == "The database is not answering. Try again."


def test_a_fault_of_our_own_does_not_end_the_taking_up_of_tables(monkeypatch):
    claim = served.claim

    def failing_once(*arguments):
        monkeypatch.setattr(served, "claim", claim)
        raise ZeroDivisionError

    monkeypatch.setattr(served, "claim", failing_once)
    with in_a_thread(os.environ["TABLEKEEPER_DB"]) as server:
        assert server.table()[1].ask()
    assert served.claim is claim


def test_a_frozen_database_gathers_no_line_and_serves_again_when_it_thaws(monkeypatch):
    waiting, thawed, begun = thread_queue.ThreadQueue(2, "somewhere"), threading.Event(), threading.Semaphore(0)

    async def freeze_and_thaw():
        stuck = [asyncio.create_task(waiting.run(lambda: begun.release() or thawed.wait())) for _ in range(2)]
        await asyncio.to_thread(lambda: begun.acquire() and begun.acquire())
        with monkeypatch.context() as hasty:
            hasty.setattr(thread_queue, "LONGEST_WAIT", 0.05)
            with pytest.raises(StoreFailed, match="has not answered"):
                await waiting.run(begun.release)
            # From now on nothing even joins the line.
            hasty.setattr(waiting, "_pool", None)
            with pytest.raises(StoreFailed, match="has not answered"):
                await waiting.run(begun.release)
        thawed.set()
        await asyncio.gather(*stuck)
        return await waiting.run(lambda: "served")

    try:
        assert asyncio.run(freeze_and_thaw()) == "served"
    finally:
        thawed.set()
        waiting.close()
    assert not begun.acquire(blocking=False), "work that was refused was done"


def test_a_lock_that_a_dead_machine_holds_is_not_waited_for_and_is_taken_from_it(tmp_path, monkeypatch):
    def lock(db):
        db.execute(text("LOCK TABLE spend"))

    async def tried(store):
        try:
            await store.write(lock)
        except StoreFailed as failure:
            return failure.in_public
        return "locked"

    with new_database("postgresql", tmp_path) as url, closing(Store(url)) as dead:
        monkeypatch.setattr(opening, "BUSY_SECONDS", 0.05)
        with closing(Store(url)) as living:
            with dead.transaction(writes=True) as db:
                lock(db)
                assert "too busy" in asyncio.run(tried(living))
            monkeypatch.setattr(opening, "_SECONDS_IDLE_IN_A_TRANSACTION", 0.2)
            dead.engine.dispose()
            with pytest.raises(StoreFailed), dead.transaction(writes=True) as db:
                lock(db)
                eventually(lambda: asyncio.run(tried(living)) == "locked")


def test_one_trouble_is_logged_once_in_ten_seconds_with_a_count_and_hides_no_other():
    troubles = [(0, "full"), (1, "full"), (2, "gone"), (9, "full"), (10, "full"), (11, "full")]
    records = [
        logging.makeLogRecord({"msg": "failed", "levelno": logging.ERROR, "cause": cause, "created": 1000 + second})
        for second, cause in troubles
    ]
    logged = [(record.cause, record.repeats) for record in filter(logs.Calm().filter, records)]
    assert logged == [("full", None), ("gone", None), ("full", 2)]
