import asyncio
import os
import subprocess
import sys

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlmodel import SQLModel

from content import checks
from content.faults import PackError
from content.loader import pin
from gm.base.errors import TablekeeperError
from gm.catalog.founding import Player, new_table
from gm.keeper.keeper import decide_alone
from gm.models.budget import Limits, Spend
from gm.store.database import HEAD, MIGRATIONS
from gm.store.store import Store
from gm.testing import InventingModel
from gm.tools.operating import import_record
from tests import databases
from tests.runner import Runner


@pytest.fixture
def runner(store):
    table = new_table("dark-amulet", [Player(played_by="keeper")], seed="s")
    store.add(table)
    return Runner(table, store)


def step(runner):
    return asyncio.run(runner.perform(runner.owed()))


def sql(statement):
    return databases.sql(os.environ["TABLEKEEPER_DB"], statement)


def test_the_migrations_build_the_schema_that_the_code_expects(store):
    assert ScriptDirectory(str(MIGRATIONS)).get_current_head() == HEAD
    with store.transaction() as db:
        assert compare_metadata(MigrationContext.configure(db), SQLModel.metadata) == []


def test_sqlite_syncs_every_commit():
    assert [sql(f"PRAGMA {name}")[0][0] for name in ("journal_mode", "synchronous")] == ["wal", 2]


def test_several_machines_can_start_on_one_empty_database_at_once(database):
    start = [sys.executable, "-c", f"from gm.store.store import Store; Store({database!r}).check()"]
    assert [process.wait() for process in [subprocess.Popen(start) for _ in range(3)]] == [0, 0, 0]


def test_a_budget_outlasts_a_restart(runner, store):
    limits = Limits(for_a_table=Spend(1000, 1))
    for _ in range(8):
        step(Runner(store.load(runner.table.id), store, InventingModel(small=True), limits))
    record = store.record(runner.table.id)
    assert 0 < Spend.on(record.calls).tokens <= 1000
    assert "over_budget" in [move.fallback for move in record.moves]


def test_every_move_is_saved_before_it_is_shown(runner, store):
    for _ in range(12):
        shown = step(runner)
        assert store.load(runner.table.id).position == runner.table.position
        assert store.record(runner.table.id).events[-len(shown) :] == shown


def test_a_move_from_a_stale_copy_is_refused(runner, store):
    stale = Runner(store.load(runner.table.id), store)
    duty = stale.owed()
    played = decide_alone(stale.table, duty.ask, duty.seat).played(duty.ask, duty.seat)
    step(runner)
    assert stale.submit(played.move).code == "ask_closed"
    assert len(store.record(runner.table.id).moves) == 1


def test_a_write_that_fails_halfway_leaves_nothing(runner, store):
    before = runner.table.position
    databases.break_inserts_into(os.environ["TABLEKEEPER_DB"], "events")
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
    monkeypatch.setattr("content.loader.parse_yaml", None)
    monkeypatch.setattr("gm.store.tables._pinned", {})
    assert store.load(runner.table.id).pack == runner.table.pack


def test_what_a_newer_release_saved_is_not_touched(runner, store):
    sql("UPDATE tables SET format = 99")
    with pytest.raises(TablekeeperError, match="newer Tablekeeper"):
        store.load(runner.table.id)
    sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(TablekeeperError, match="schema 9999"):
        Store(os.environ["TABLEKEEPER_DB"])


def test_a_stored_pack_opens_under_stricter_checks(runner, store, monkeypatch):
    monkeypatch.setattr("gm.store.tables._pinned", {})
    monkeypatch.setitem(runner.table.kit.pack_format.faults.longest, "solutions.text", 1)
    monkeypatch.setattr("content.checks._entry", checks._entry.__wrapped__)
    with pytest.raises(PackError):
        pin(runner.table.pack.data, runner.table.kit.pack_format)
    assert store.load(runner.table.id).pack == runner.table.pack
