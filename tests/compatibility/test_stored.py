"""What each release stored opens whole, and plays on. `keeping.py` made these files."""

import asyncio
import gzip
import json
import random
import re
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, insert, select

from gm.catalog.games import kit_for
from gm.keeper.keeper import KEEPER_VERSION
from gm.records.record import parse_record
from gm.records.replay import verify
from gm.store.database import MIGRATIONS, open_engine
from gm.store.store import Store
from gm.tools.operating import import_record
from tests.chat.chatting import DEED, Chat, dice
from tests.compatibility.keeping import FIXTURES, KEY
from tests.databases import new_database, sql
from tests.discord.guild import SENTENCE, guild_with_the_bot, in_a_loop, play_to_the_end
from tests.positions import GAMES
from tests.rest.client import Table
from tests.rest.servers import in_a_thread

RELEASES = sorted(FIXTURES.glob("release-*"))
RECORDS = [path for release in RELEASES for path in sorted(release.glob("*.json.gz")) if path.name != "held.json.gz"]
every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


def unpacked(release):
    """A copy of its database, and what its users held."""
    Path("old.db").write_bytes(gzip.decompress((release / "tables.db.gz").read_bytes()))
    return f"sqlite:///{Path('old.db').resolve()}", json.loads(gzip.decompress((release / "held.json.gz").read_bytes()))


def holds(now, then):
    """Later releases may add fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def as_told(record):
    """Mechanics are worded afresh, and a character's introduction explains their abilities by today's rules."""
    return [
        replace(each, text=each.text.split("\n")[: 3 if each.type == "character" else None] * each.is_story)
        for each in record.events
    ]


def as_it_was_left(server, kept):
    """Wording may change, except for that of the story which has been told."""
    table, then = Table(server, kept["made"]), kept["state"]
    now = table[1].get()
    for key in ("status", "version", "seq", "seed_hash", "you", "seats", "waiting_for", "options", "care", "language"):
        assert holds(now[key], then[key]), key
    assert [ask["id"] for ask in now["asks"]] == [ask["id"] for ask in then["asks"]]
    assert holds(table[1].events(), kept["events"])
    assert table[1].get("/facts")["ledger"][-1]["name"] == "tin crown"
    return table


def finished(table):
    """Its people make a move or two, and then leave the rest to bots."""
    moves = iter(range(2))
    table.play(lambda _state: next(moves, None) is None)
    for seat in table.seats:
        table.host.patch(f"/seats/{seat}", played_by="bot")
    table.host.until(lambda state: state["status"] == "over")
    return asyncio.run(verify(parse_record(table.host.send("GET", "/record").text, "record"))).table.over


def test_the_first_release_kept_a_record_of_each_game():
    assert {path.name for path in RECORDS} >= {f"{game}.json.gz" for game in GAMES}


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: f"{path.parent.name} {path.name}")
def test_a_record_replays_and_imports(path):
    record = parse_record(gzip.decompress(path.read_bytes()).decode(), path.name)
    with closing(Store("sqlite://")) as store:
        imported = asyncio.run(import_record(store, record))
        assert (store.load(imported.id).over, as_told(store.record(imported.id))) == (True, as_told(record))
    # A Keeper that would decide otherwise must say so, by raising its version.
    if (record.keeper_version, record.rules_version) == (KEEPER_VERSION, kit_for(record.game).rules.rules_version):
        assert asyncio.run(verify(record, rerun_keeper=True)).keeper_calls == len(record.calls) > 0


@every_release
def test_every_served_table_is_as_it_was_left_and_plays_to_its_end(release):
    database, held = unpacked(release)
    with in_a_thread(database, api_keys=KEY) as server:
        campaign = server.bearing(held["campaign"]["token"])
        path = f"/v1/campaigns/{held['campaign']['id']}"
        assert holds(campaign.get(path)["memories"], held["campaign"]["memories"])
        for name, kept in held["tables"].items():
            assert finished(as_it_was_left(server, kept)), name
        assert campaign.get(path)["tales"] == 2
        assert server.claim(held["lobby"]["invitation"]["code"], name="Ben").ask()


@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda path: path.name)
def test_members_notices_uploads_and_an_exported_campaign_are_as_they_were_left(release):
    database, held = unpacked(release)
    (campaign, member, hook, export), (pack, files) = held["group"].values(), held["library"].values()
    with in_a_thread(database, api_keys=KEY) as server:
        owner, ada = server.bearing(KEY), server.bearing(member["token"])
        assert holds(owner.get(f"/v1/campaigns/{campaign['id']}"), campaign)
        assert [each["id"] for each in ada.get("/v1/webhooks")["webhooks"]] == [hook["id"]]
        copy = owner.get(f"/v1/campaigns/{owner.post('/v1/campaigns/import', export)['id']}")
        for part in ("notes", "chronicle"):
            assert [each["text"] for each in copy[part]] == [each["text"] for each in campaign[part]] != []
        assert holds(owner.get(f"/v1/packs/{pack['id']}"), pack)
        assert owner.post("/v1/packs", {"files": files})["status"] == pack["status"] == "ready"


def test_the_first_releases_campaign_gains_heroes_and_a_chronicle_and_loses_its_repeats():
    database, held = unpacked(FIXTURES / "release-0.1.0")
    lost = {
        "kind": "person",
        "name": "Captain Roake",
        "text": "Fell in the gorge.",
        "game": "dark-amulet",
        "gone": True,
    }
    again = lost | {"text": "Captain Roake: gone for good."}
    campaign, table = held["campaign"], held["campaign"]["memories"][0]["table"]
    for number, body in enumerate((lost, again), 90):
        values = f"'{campaign['id']}', 1, {number}, '{table}', '{json.dumps(body | {'tale': 1})}'"
        sql(database, f"INSERT INTO memories (campaign_id, tale, number, table_id, body) VALUES ({values})")
    with in_a_thread(database, api_keys=KEY) as server:
        organiser, path = server.bearing(campaign["token"]), f"/v1/campaigns/{campaign['id']}"
        as_it_was_left(server, held["tables"]["sequel"]).play()
        gained = organiser.get(path)
        assert [each["text"] for each in gained["memories"] if each["name"] == lost["name"]] == [lost["text"]]
        assert [each["tale"] for each in gained["chronicle"]] == [1, 2] and gained["threads"]
        third = server.bearing(KEY).table(campaign=campaign["id"], seed="third")
        third[1].ask()
        assert third[1].events("hero_returns")[0]["data"]["title"] == gained["members"][0]["hero"]["title"]


@every_release
def test_a_chat_goes_on_from_its_last_reply_and_branches_from_an_earlier_one(release):
    database, held = unpacked(release)
    with in_a_thread(database, api_keys=KEY) as server:
        chat = Chat(server.bearing(KEY), history=held["chat"])
        rolled = dice(chat.last)
        assert dice(chat.copy().regenerate()) == rolled
        assert "🎲" in chat.copy().edit("auto")
        while "**The end.**" not in chat.last:
            del chat.history[:-1]
            chat.say("auto")
            assert "tk-" in chat.last, chat.last
        assert DEED[2:] in chat.say("story")


@every_release
@in_a_loop
async def test_a_discord_room_plays_to_its_end(release):
    database, held = unpacked(release)
    async with guild_with_the_bot("sqlite:///spare.db") as guild:
        # Ids follow from the simulation's clock. Later ones repeat no interaction, but the room must move to them.
        await guild.env.advance_time(1)
        thread, people = await guild.gather("Ada", "Ben")
        room = held["room"]
        now = (thread.id, guild.channel.id, *(each.actor.id for each in people))
        ids = dict(zip(map(str, (room["thread"], room["channel"], *room["people"])), map(str, now), strict=True))
        ((body,),) = sql(database, "SELECT body FROM rooms")
        moved = re.sub("|".join(ids), lambda found: ids[found[0]], body)
        sql(database, f"UPDATE rooms SET id = '{thread.id}', body = '{moved}'")
        await guild.restart(database)
        await people[1].slash("act", text="pass")
        record = await play_to_the_end(thread, people, random.Random(1))
    first = next(move for move in record["moves"] if move["by"] == "person")
    assert (record["status"], first["args"]["text"]) == ("over", SENTENCE)


@every_release
def test_the_same_rows_on_postgresql_are_migrated_and_play_on(release, tmp_path):
    source, held = unpacked(release)
    with new_database("postgresql", tmp_path) as database:
        copy_with_its_schema(source, database)
        with in_a_thread(database, api_keys=KEY) as server:
            for kept in held["tables"].values():
                table = as_it_was_left(server, kept)
                assert table.seats[kept["state"]["waiting_for"][0]].move()["events"]


def copy_with_its_schema(source, target):
    old, new, schema, config = open_engine(source), open_engine(target), MetaData(), Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with old.connect() as reading, new.begin() as writing:
        config.attributes["connection"] = writing
        command.upgrade(config, reading.exec_driver_sql("SELECT version_num FROM alembic_version").scalar())
        schema.reflect(reading)
        for table in schema.sorted_tables:
            rows = [row._asdict() for row in reading.execute(select(table))]
            if rows and table.name != "alembic_version":
                writing.execute(insert(table), rows)
    old.dispose()
    new.dispose()
