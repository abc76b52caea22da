"""The same lines, typed in the terminal, over REST, in a chat and on Discord, leave the same game in the database."""

import asyncio
import os
from contextlib import closing

import pytest

from gm.base.codec import dumped
from gm.models.real_model import BLOCK_SWITCH
from gm.store.store import Store
from gm.testing import InventingModel, StubServer
from tests.chat.chatting import Chat
from tests.cli.command import tablekeeper
from tests.discord.guild import guild_with_the_bot
from tests.rest.client import eventually
from tests.rest.servers import in_a_thread

SEED = "same"
OPTIONS = {"dark-rituals": {"strength": "novice"}}
# None of these is a move, in any game.
ASIDES = [
    *("hint", "hint", "help", "recap", "// back in five", "asdfgh", "99", "? What is that smell"),
    *("correct lantern: The lantern is lost.", "line: no spiders", "Are there any spiders here?", "strike that"),
]
SCRIPTS = {
    "dark-amulet": ["2", "I tied it to a pole and levered us over.", *ASIDES, "auto", "pass", "1 I waved it about."],
    "antiquarian": ["1", "I was in Cairo at the time.", *ASIDES, "1", "yes", "I climb the wall", "roll", "auto"],
    "unbroken": ["1", "1", *ASIDES, "the first one", "auto", "rest", "1"],
    "project-amulet": ["warrior", *ASIDES, "1", "auto", "attack", "go north", "auto"],
    "dark-rituals": ["1", "1", *ASIDES, "1", "auto", "auto", "end"],
}


def in_the_terminal(database, game, lines, model):
    options = [flag for name, value in OPTIONS.get(game, {}).items() for flag in ("--option", f"{name}={value}")]
    with StubServer() as stub:
        if model:
            os.environ["OPENAI_API_KEY"] = os.environ.pop(BLOCK_SWITCH)
            options += ["--model", "openai/stub", "--api-base", f"{stub.url}/v1", "--large-model"]
        tablekeeper("play", game, "--seed", SEED, "--player", "Ada", "--db", database, *options, lines=lines)


def over_rest(database, game, lines, model):
    with in_a_thread(database, model) as server, closing(Store(database)) as store:
        table = server.table(game=game, seed=SEED, options=OPTIONS.get(game, {}))
        (ada,) = table.seats.values()

        def waits_for_ada():
            now = store.load(table.id)
            return not (now.next_for_software() or now.arrangement.untold)

        for line in lines:
            eventually(waits_for_ada)
            assert ada.send("POST", "/messages", {"text": line}).status_code in (200, 409, 422)
        eventually(waits_for_ada)


def in_a_chat(database, game, lines, model):
    with in_a_thread(database, model) as server:
        chat = Chat(server, game).begin(_set_up(game))
        for line in lines:
            chat.say(line)


def on_discord(database, game, lines, model):
    async def play():
        async with guild_with_the_bot(database, model) as guild:
            # A channel is a campaign, and the other frontends' games are in no season.
            await guild.person("Mod", roles=[guild.moderators]).actor.slash(
                guild.channel, "campaign", change="length 0"
            )
            _thread, (ada,) = await guild.gather("Ada", game=game, options=_set_up(game))
            await ada.press("Begin")
            for line in lines:
                await ada.slash("act", text=line)

    asyncio.run(play())


def _set_up(game):
    return " ".join(f"{key}={value}" for key, value in ({"name": "Ada", "seed": SEED} | OPTIONS.get(game, {})).items())


def stored(frontend, folder, game, lines, model=None):
    database = f"sqlite:///{folder}/{frontend.__name__}.db"
    frontend(database, game, lines, model)
    with closing(Store(database)) as store:
        record = dumped(store.record(store.find("last")))
    return {part: record[part] for part in ("moves", "events", "status")}


@pytest.mark.parametrize("game", SCRIPTS)
def test_a_script_is_stored_alike_whatever_it_is_typed_into(game, tmp_path):
    usual = stored(over_rest, tmp_path, game, SCRIPTS[game])
    assert sum(move["by"] == "person" for move in usual["moves"]) >= 2
    assert {"question", "corrected", "care", "struck"} <= {event["type"] for event in usual["events"]}
    for frontend in (in_the_terminal, in_a_chat, on_discord):
        assert stored(frontend, tmp_path, game, SCRIPTS[game]) == usual, frontend.__name__


@pytest.mark.parametrize("frontend", [in_the_terminal, over_rest, in_a_chat, on_discord])
def test_auto_is_the_models_move_where_there_is_one(frontend, tmp_path):
    moves = stored(frontend, tmp_path, "dark-amulet", ["auto"], InventingModel())["moves"]
    played = next(move for move in moves if move["seat"] == "p1")
    assert (played["by"], bool(played["calls"])) == ("model", True)
