"""The terminal and the Discord bot, when their database fails."""

import asyncio
import os
import resource
import sys
from contextlib import closing

import pytest

from api.discord import publisher
from gm.catalog.founding import Player, new_table
from gm.store import rooms
from gm.store.failures import StoreFailed
from gm.store.retrying import Retrying
from gm.store.store import Store
from tests.cli.command import DEEDS, last_record, table_id, tablekeeper
from tests.cli.test_terminal import Terminal
from tests.databases import break_inserts_into, mend_inserts_into
from tests.discord.guild import SENTENCE, guild_with_the_bot, in_a_loop, public, story
from tests.runner import Runner

FULL = StoreFailed("somewhere", "database or disk is full", "SQLITE_FULL")


def words_played():
    return [move["args"].get("text") for move in last_record()["moves"] if move["by"] == "person"]


@pytest.mark.skipif(sys.platform != "linux", reason="it needs prlimit")
def test_a_terminal_whose_disk_fills_says_so_and_plays_the_same_words_once_there_is_room(request):
    terminal = Terminal()
    request.addfinalizer(terminal.process.kill)
    terminal.wait_for("\n>")
    room = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.prlimit(terminal.process.pid, resource.RLIMIT_FSIZE, (0, room[1]))
    terminal.type(f"1 {SENTENCE}")
    assert "its disk may be full. Play goes on by itself" in " ".join(terminal.wait_for("step.").split())
    resource.prlimit(terminal.process.pid, resource.RLIMIT_FSIZE, room)
    terminal.wait_for("What did you do?\n>")
    assert terminal.interrupt() == 0
    assert words_played() == [SENTENCE]


def test_a_script_whose_database_fails_is_told_how_to_carry_on():
    database, table = os.environ["TABLEKEEPER_DB"], table_id(tablekeeper("play", "--seed", "s").stdout)
    break_inserts_into(database, "events")
    failed = tablekeeper("play", "--resume", table, lines=DEEDS[:1], status=2).stderr
    assert "disk is full" in failed and f"play --resume {table}" in failed
    mend_inserts_into(database, "events")
    tablekeeper("play", "--resume", table, lines=DEEDS[:1])
    assert len(words_played()) == 1


def test_a_commit_that_worked_as_the_connection_went_is_not_taken_for_play_elsewhere():
    class Unlucky(Store):
        def commit(self, table, change):
            super().commit(table, change)
            raise StoreFailed(self.address, "the connection was closed")

    with closing(Unlucky(os.environ["TABLEKEEPER_DB"])) as store:
        store.add(table := new_table("dark-amulet", [Player("Ada")], seed="s"))
        runner = Runner(table, store, retrying=Retrying())
        assert asyncio.run(runner.perform(runner.owed()))
        assert table.position.step == len(store.record(table.id).moves) == 1


@in_a_loop
async def test_the_bot_names_a_full_disk_and_gives_a_players_words_back(monkeypatch):
    async def full(*arguments, **keywords):
        raise FULL

    async with guild_with_the_bot(os.environ["TABLEKEEPER_DB"]) as guild:
        thread, [ada] = await guild.game("Ada")
        with monkeypatch.context() as outage:
            outage.setattr(guild.service.store, "write", full)
            told = await ada.told("act", text=f"1 {SENTENCE}")
        assert "disk is full" in told and SENTENCE in told and "somewhere" not in told
        await ada.slash("act", text=f"1 {SENTENCE}")
        assert story(thread).count(SENTENCE) == 1


@in_a_loop
async def test_the_bot_does_not_post_again_what_it_could_not_note_as_posted(monkeypatch):
    save, send, failures, sent = rooms.save_posted, publisher._send, [FULL, FULL], []

    def failing(*arguments, **keywords):
        if failures:
            raise failures.pop()
        save(*arguments, **keywords)

    # Discord itself drops a repeat, but only for some minutes.
    monkeypatch.setattr(publisher, "_send", lambda to, words, **more: sent.append(words) or send(to, words, **more))
    async with guild_with_the_bot(os.environ["TABLEKEEPER_DB"]) as guild:
        thread, [ada] = await guild.game("Ada")
        monkeypatch.setattr(rooms, "save_posted", failing)
        await ada.slash("act", text=f"1 {SENTENCE}")
        await guild.until(lambda: not failures and "Waiting for Ada" in public(thread)[-1].content)
    assert "".join(sent).count(SENTENCE) == 1
