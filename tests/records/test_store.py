import asyncio
import os
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlmodel import SQLModel

from gm.errors import TablekeeperError
from gm.founding import Player, new_table
from gm.records.importing import import_record
from gm.runner import Runner
from gm.store.database import HEAD, MIGRATIONS, open_engine
from gm.store.store import MovedOn, Store


@pytest.fixture
def runner(store):
    table = new_table("dark-amulet", [Player(played_by="keeper")], seed="s")
    store.add(table)
    return Runner(table, store)


def step(runner):
    return asyncio.run(runner.play_for(*runner.table.next_for_software()))


def sql(statement):
    with closing(sqlite3.connect("tables.db")) as connection, connection:
        return connection.execute(statement).fetchall()


def test_the_migrations_build_the_schema_that_the_code_expects(store):
    assert ScriptDirectory(str(MIGRATIONS)).get_current_head() == HEAD
    engine = open_engine(os.environ["TABLEKEEPER_DB"])
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), SQLModel.metadata) == []
        pragmas = [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("journal_mode", "synchronous")]
    engine.dispose()
    assert pragmas == ["wal", 2]


def test_every_move_is_saved_before_it_is_shown(runner, store):
    for _ in range(12):
        shown = step(runner)
        assert store.load(runner.table.id).position == runner.table.position
        assert store.record(runner.table.id).events[-len(shown) :] == shown


def test_a_move_from_a_stale_copy_is_refused(runner, store):
    stale = Runner(store.load(runner.table.id), store)
    step(runner)
    with pytest.raises(MovedOn):
        step(stale)
    assert len(store.record(runner.table.id).moves) == 1


def test_a_write_that_fails_halfway_leaves_nothing(runner, store):
    before = runner.table.position
    sql("CREATE TRIGGER full BEFORE INSERT ON events BEGIN SELECT RAISE(FAIL, 'disk is full'); END")
    with pytest.raises(TablekeeperError, match="disk is full"):
        step(runner)
    assert runner.table.position == store.load(runner.table.id).position == before
    assert store.record(runner.table.id).moves == []


@pytest.mark.parametrize("damage", ["'{'", "'{}'", 'replace(snapshot, \'"step":"\', \'"step":"x\')'])
def test_a_damaged_table_is_named_left_alone_and_can_be_rebuilt(runner, store, damage):
    step(runner)
    sql(f"UPDATE tables SET snapshot = {damage}")
    before = sql("SELECT * FROM tables")
    with pytest.raises(TablekeeperError, match=f"Table {runner.table.id} is damaged"):
        store.load(runner.table.id)
    assert sql("SELECT * FROM tables") == before
    rebuilt = asyncio.run(import_record(store, store.record(runner.table.id)))
    assert store.load(rebuilt.id).position == runner.table.position


def test_a_table_keeps_its_own_pack(runner, store, monkeypatch):
    monkeypatch.setattr("content.loader.read_yaml", None)
    assert store.load(runner.table.id).pack == runner.table.pack


def test_what_a_newer_release_saved_is_not_touched(runner, store):
    sql("UPDATE tables SET format = 99")
    with pytest.raises(TablekeeperError, match="newer Tablekeeper"):
        store.load(runner.table.id)
    sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(TablekeeperError, match="schema 9999"):
        Store(os.environ["TABLEKEEPER_DB"])
