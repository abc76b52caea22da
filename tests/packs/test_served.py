import shutil
from pathlib import Path

import pytest

from gm.testing import InventingModel
from tests.chat.chatting import Chat
from tests.databases import new_database
from tests.discord.guild import guild_with_the_bot, in_a_loop, story
from tests.packs.folders import write
from tests.rest.client import beaten
from tests.rest.servers import in_a_thread

MOON = {"story.yaml": "prologue: You wake on the Moon."}


@pytest.fixture
def database(isolated, tmp_path):
    with new_database("sqlite", tmp_path) as url:
        yield url


def test_a_server_offers_its_installed_packs_and_no_other_folder(database):
    write(MOON, "title: The Moon\ncredit: Ours", folder="packs/moon")
    write({}, "language: Polish", folder="packs/swojski")
    write(MOON, folder="elsewhere")
    with in_a_thread(database, packs="packs") as server:
        amulet, *others = server.get("/v1/games")["games"]
        assert amulet["packs"][0] == {
            "id": "moon",
            "title": "The Moon",
            "about": "",
            "credit": "Ours",
            "language": "en",
        }
        assert [pack["id"] for game in others for pack in game["packs"]] == ["last-post"]
        table = server.table(pack="Moon")
        assert server.table(pack="swojski").host.get()["language"] == "pl"
        assert "You wake on the Moon." in Chat(server).begin("pack=moon").last
        (chat := Chat(server)).say("Hello")
        assert "pack=moon" in chat.say("options")
        for game, pack in (
            ("dark-amulet", "../elsewhere"),
            ("dark-amulet", str(Path("elsewhere").resolve())),
            ("unbroken", "moon"),
        ):
            wanted = {"game": game, "seats": [{"name": "Ada"}], "pack": pack}
            assert server.refusal("POST", "/v1/tables", wanted) == (422, "no_such_pack")

    shutil.rmtree("packs")
    with in_a_thread(database) as server:
        table.host.url = table[1].url = f"{server.url}/v1/tables/{table.id}"
        table.host.http = table[1].http = server.http
        table.play(until=beaten(1))
        assert table.verified()["pack"]["story"]["prologue"] == "You wake on the Moon."


def test_a_voice_holds_for_the_whole_game_and_reaches_no_ruling(database):
    asked = (model := InventingModel()).requests
    Path("own/voices").mkdir(parents=True)
    Path("own/voices/pirate.j2").write_text("Talk like a {{ 'pirate' }}.")
    with in_a_thread(database, model, prompts="own", judge="model") as server:
        games = {game["id"]: [voice["id"] for voice in game["voices"]] for game in server.get("/v1/games")["games"]}
        assert (games["dark-amulet"], games["dark-rituals"]) == (
            ["bedtime", "grim", "pirate", "wry"],
            ["grim", "pirate", "wry"],
        )
        table = server.table(voice="pirate", language="de")
        Path("own/voices/pirate.j2").unlink()
        table.play(until=beaten(2))
        in_its_voice = {request.question.split("/")[1]: "like a pirate." in request.user for request in asked}
        assert in_its_voice.items() >= {("set_problem", True), ("tell", True), ("judge", False)}
        assert all("in German" in request.system + request.user for request in asked)
        table.verified()

        gentle = server.table(game="antiquarian", voice="bedtime").host.get()
        assert (gentle["options"]["deaths"], gentle["care"]["veils"]) == (False, ["blood", "corpses", "torture"])
        wanted = {"game": "dark-rituals", "seats": [{"name": "Ada"}], "voice": "bedtime"}
        assert server.refusal("POST", "/v1/tables", wanted) == (422, "no_such_voice")


def test_a_servers_own_voice_is_in_each_tables_language_and_bars_no_game(database):
    with in_a_thread(database, voice="bedtime") as server:
        assert server.table(language="pl").host.get()["care"]["veils"] == ["krew", "zwłoki", "tortury"]
        assert server.table(voice="usual").host.get()["care"]["veils"] == []
        assert server.table(game="unbroken").verified()["manner"] == ""


@in_a_loop
async def test_a_discord_game_takes_a_pack(database, tmp_path):
    write(MOON, folder=tmp_path / "config" / "tablekeeper" / "packs" / "moon")
    async with guild_with_the_bot(database) as guild:
        thread, _people = await guild.game("Ada", options="pack=moon")
        await guild.until(lambda: "You wake on the Moon." in story(thread))
