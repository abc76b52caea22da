"""What makes a move cheap must never change what it does."""

import asyncio
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from api.rest import throttle
from gm.base.errors import TooFast
from gm.catalog.founding import Player, new_table
from gm.keeper.keeper import decide_alone
from gm.store import recent, tables
from gm.store.failures import StoreFailed
from gm.store.prepared import Statement
from gm.store.rows import spend
from gm.store.store import Store
from tests.databases import sql

ADD_A_DAY = Statement(spend.insert())


def add_day(number):
    return lambda db: ADD_A_DAY.run(db, {"owner": "ada", "day": number, "tokens": 1, "cost": 0.5})


def days(database):
    return [day for (day,) in sql(database, "SELECT day FROM spend ORDER BY day")]


def after_a_move(table):
    ask = table.asks()[0]
    return table.at(decide_alone(table, ask, ask.seats[0]).work_out(table, ask, ask.seats[0]).position)


@pytest.fixture
def store(database):
    with closing(Store(database)) as store:
        yield store


@pytest.fixture
def table(store):
    store.add(table := new_table("dark-amulet", [Player("Ada")], {}, seed="kept"))
    return store.load(table.id)


def test_a_move_that_was_rolled_back_is_not_remembered(store, table):
    with pytest.raises(ZeroDivisionError), store.transaction(writes=True) as db:
        tables.save(db, after_a_move(table), table.position)
        raise ZeroDivisionError
    assert store.load(table.id).position == table.position


def test_a_row_with_the_same_version_and_other_words_is_read_afresh(store, table, database):
    assert store.load(table.id).position.state is table.position.state
    sql(database, "UPDATE tables SET arrangement = replace(arrangement, 'Ada', 'Eve')")
    assert store.load(table.id).seat("p1").name == "Eve"
    sql(database, "UPDATE tables SET founding = replace(founding, 'kept', 'restored')")
    assert store.load(table.id).founding.seed == "restored"


def test_a_loaded_table_is_the_callers_own_and_only_so_many_are_kept(store, table, monkeypatch):
    start, table.position = table.position, after_a_move(table).position
    assert store.load(table.id).position is start

    monkeypatch.setattr(recent, "TABLES_KEPT", 1)
    store.add(other := new_table("dark-amulet", [Player("Ben")], {}))
    store.load(other.id)
    rebuilt = store.load(table.id).position
    assert rebuilt == start and rebuilt is not start


def test_a_brief_write_that_fails_names_the_cause_and_leaves_nothing(store, database):
    async def write():
        with pytest.raises(StoreFailed, match=r"(?i)unique"):
            await store.write(lambda db: add_day(1)(db) + add_day(1)(db), brief=True)
        await store.write(add_day(2), brief=True)

    asyncio.run(write())
    assert days(database) == [2]


def test_brief_writes_wait_for_another_process_without_stopping_the_loop_and_are_fully_synced(tmp_path):
    database = f"sqlite:///{tmp_path}/locked.db"

    async def write(store, other):
        other.execute("BEGIN IMMEDIATE")
        writes = asyncio.gather(*(store.write(add_day(number), brief=True) for number in range(5)))
        for _turn in range(10):
            assert await store.read(lambda db: db.exec_driver_sql("PRAGMA synchronous").scalar(), brief=True) == 2
        assert not writes.done()
        other.commit()
        assert await writes == [1] * 5

    with closing(Store(database)) as store, closing(sqlite3.connect(tmp_path / "locked.db")) as other:
        asyncio.run(write(store, other))
    assert days(database) == [0, 1, 2, 3, 4]


def test_a_callers_allowance_comes_back_when_their_own_window_closes(monkeypatch):
    limit = throttle.Throttle(per_second=1, most_lines=1)

    def allowed(address, at):
        with monkeypatch.context() as patch:
            patch.setattr(throttle.time, "monotonic", lambda: at)
            for admitted in range(100):
                try:
                    limit.admit("", address)
                except TooFast:
                    return admitted
        return 100

    visits = [("ada", 0), ("ben", 6), ("ada", 9), ("ada", 10), ("ben", 10), ("ben", 16)]
    assert [allowed(*visit) for visit in visits] == [10, 10, 0, 10, 0, 10]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit")
def test_a_worker_may_open_a_file_for_every_stream():
    script = """
import os, resource
from api.process import make_room
resource.setrlimit(resource.RLIMIT_NOFILE, (64, 1000))
make_room(2000)
print(len([os.open(os.devnull, os.O_RDONLY) for _file in range(900)]))
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "900\n"
