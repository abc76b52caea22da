"""Keeps what this release stores, for every later one to open: `python -m tests.compatibility.keeping`."""

import asyncio
import gzip
import json
import shutil
import sqlite3
import sys
from base64 import b64encode
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from gm.catalog.games import kit_for
from gm.testing import InventingModel, block_real_calls, play_game
from tests.chat.chatting import DEED, Chat
from tests.discord.guild import SENTENCE, guild_with_the_bot
from tests.positions import GAMES
from tests.rest.servers import in_a_thread

FIXTURES = Path(__file__).parents[1] / "fixtures"
# It opens nothing but these fixtures.
KEY = "fixture-key"
# Games that are soon over, since every test run plays them out.
SHORT = {"dark-rituals": {"strength": "novice"}, "project-amulet": {"depth": 1}}
OWN_PACK = {
    "pack.yaml": """game: dark-amulet
title: The Night Ferry
setting: A ferry crosses a lake that has no other side.
order: written
problems: [{id: fog, text: Fog that asks for tickets}, The oars have gone on strike, A passenger who never boarded]
""",
    "subjects.yaml": "problems.fog: [ghosts]",
    "solutions.csv": "Text\nA lantern on a pole\nYesterday's timetable\n",
}


def keep(folder):
    with TemporaryDirectory() as scratch, block_real_calls():
        path, packs = Path(scratch, "tables.db"), Path(scratch, "packs")
        shutil.copytree(FIXTURES / "format-1-pack", packs / "drawer")
        with in_a_thread(f"sqlite:///{path}", InventingModel(), api_keys=KEY, packs=str(packs)) as server:
            held = _served(server.bearing(KEY))
        held["room"] = asyncio.run(_room(f"sqlite:///{path}"))
        with closing(sqlite3.connect(path)) as db:
            db.execute("VACUUM")
        files = {"tables.db": path.read_bytes(), "held.json": json.dumps(held).encode()}
        for game in GAMES:
            record = play_game(game, InventingModel(), players=_players(game), seed="kept", options=SHORT.get(game))
            files[f"{game}.json"] = json.dumps(record).encode()
    folder.mkdir()
    for name, content in files.items():
        (folder / f"{name}.gz").write_bytes(gzip.compress(content, mtime=0))


def _players(game):
    return 1 if game == "dark-rituals" else min(2, kit_for(game).rules.max_players)


def _served(server):
    """What the server's users hold, and what they were last shown."""
    campaign = server.post("/v1/campaigns", {"name": "Thursdays", "care": {"lines": ["spiders"]}})
    earlier = server.table([{"played_by": "bot"}], campaign=campaign["id"])
    earlier.host.until(lambda state: state["status"] == "over")
    tables = {game: server.table(_players(game), game=game, options=SHORT.get(game, {})) for game in GAMES}
    tables["own pack"] = server.table(pack="drawer", voice="bedtime")
    tables["polish"] = server.table(language="pl")
    tables["sequel"] = server.table(campaign=campaign["id"], seed="sequel")
    files = {name: b64encode(text.encode()).decode() for name, text in OWN_PACK.items()}
    uploaded = server.post("/v1/packs", {"files": files})
    tables["uploaded pack"] = server.table(pack=uploaded["id"])
    lobby = server.table([{"name": "Ada"}, {"open": True}])
    chat = Chat(server).begin()
    chat.say(DEED)
    return {
        "tables": {name: _in_mid_play(table) for name, table in tables.items()},
        "campaign": campaign | {"memories": server.get(f"/v1/campaigns/{campaign['id']}")["memories"]},
        "lobby": lobby.made,
        "chat": chat.history,
        "library": {"pack": uploaded, "files": files},
        "group": _group(server),
    }


def _group(server):
    """A campaign with a member who wants notices, a note and a game behind it, and its export."""
    campaign = server.post("/v1/campaigns", {"name": "Sundays"})
    path = f"/v1/campaigns/{campaign['id']}"
    server.post(f"{path}/notes", {"text": "Salt is money here."})
    member = server.post(f"{path}/members", {"name": "Ada"})
    server.table(campaign=campaign["id"]).play()
    # Nobody is waited for, so nothing is ever sent there.
    hook = server.bearing(member["token"]).post("/v1/webhooks", {"url": "https://example.invalid/turns"})
    return {"campaign": server.get(path), "member": member, "hook": hook, "export": server.get(f"{path}/export")}


def _in_mid_play(table):
    moves = iter(range(6))
    table.play(lambda _state: next(moves, None) is None)
    ada = table[1]
    ada.say("// Is there any tea?")
    ada.say("What is that smell?")
    ada.post("/facts", {"name": "tin crown", "text": "The tin crown is lost."})
    ada.post("/strikes")
    ada.event(lambda event: "replaces" in event["data"] and event["type"] != "struck")
    assert table.settled()["status"] == "playing"
    return {"made": table.made, "state": ada.get(), "events": ada.events()}


async def _room(database):
    async with guild_with_the_bot(database) as guild:
        thread, people = await guild.game("Ada", "Ben")
        await people[0].slash("act", text=f"1 {SENTENCE}")
        return {"thread": thread.id, "channel": guild.channel.id, "people": [each.actor.id for each in people]}


if __name__ == "__main__":
    target = FIXTURES / f"release-{version('tablekeeper')}"
    if target.exists():
        sys.exit(f"{target} is already there. What a release stored is never made again.")
    keep(target)
    print(f"Kept {target}.")
