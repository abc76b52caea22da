import json
import re
from base64 import b64encode
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from gm.models.interface import ModelError
from gm.testing import InventingModel
from gm.testing.stub_server import StubServer, valid_answer
from tests.chat.chatting import Chat
from tests.cli.command import tablekeeper
from tests.databases import sql
from tests.discord.guild import guild_with_the_bot, in_a_loop, story
from tests.drafting.authors import PITCH, Author, venice
from tests.drafting.test_character_cards import V2, picture
from tests.drafting.test_light_packs import STATION
from tests.packs.folders import write
from tests.positions import GAMES
from tests.rest.client import eventually

VENICE = "a heist in a drowned Venice"


def sent(**files):
    return {"files": {name.replace("_", "."): b64encode(raw).decode() for name, raw in files.items()}}


def zipped(files):
    with ZipFile(raw := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return raw.getvalue()


def ready(server, pack):
    return eventually(lambda: (now := server.get(f"/v1/packs/{pack['id']}", wait=5))["status"] != "drafting" and now)


def test_one_sentence_opens_a_table_whose_record_holds_the_draft_and_a_repeat_pays_nothing(start):
    server, body = start(model := Author()), {"game": "dark-amulet", "seats": [{"name": "Ada"}], "premise": VENICE}
    assert server.post("/v1/tables", body, key="k") == server.post("/v1/tables", body, key="k")
    assert server.refusal("POST", "/v1/tables", body | {"options": {"x": 1}}) == (422, "bad_option")
    assert len(model.drafts) == 1
    table = server.table(premise=VENICE)
    assert "prison" not in json.dumps(table.play(until=lambda state: len(state["view"]["data"]["beaten"]) > 3))
    assert not [each for each in model.requests[2:] if "prison" in each.user]
    assert [each for each in model.requests if "The Doge opened the gates." in each.user]
    record = table.verified()
    assert (record["calls"][0]["question"], record["premise"]) == ("drafting/draft", VENICE)
    assert "Veiran" not in json.dumps(record)


@pytest.mark.parametrize(
    "model", [None, Author(ModelError("unauthorised")), InventingModel(small=True)], ids=["house", "refused", "small"]
)
def test_with_no_draft_the_table_says_so_and_plays_with_nothing_of_veiran(start, model):
    table = start(model).table(premise=VENICE)
    assert table.play()["status"] == "over"
    assert f"no pack was written for “{VENICE}”" in table[1].events("own_world")[0]["text"]
    assert "Veiran" not in json.dumps(table.verified())
    assert not model or [
        each for each in model.requests if each.question != "drafting/draft" and VENICE in each.user + each.system
    ]


@pytest.mark.parametrize("game", GAMES[1:])
def test_in_every_game_a_model_is_told_the_premise_in_place_of_our_setting(start, game):
    table = start(model := Author("no")).table(
        game=game, premise=VENICE, options={"strength": "novice"} if "rit" in game else {}
    )
    table.play(until=lambda state: any(each.question == "shared/tell" for each in model.requests))
    told = next(each for each in model.requests if each.question == "shared/tell")
    assert VENICE in told.user and "own " in told.system.partition("\n")[0]


def test_a_pitch_can_be_changed_and_the_pack_kept_shared_and_played_by_the_house(start):
    server = start(Author(venice(), venice(title="Frozen Venice")), api_keys="one,two")
    one, two = server.bearing("one"), server.bearing("two")
    pack = ready(two, two.post("/v1/packs", {"game": "dark-amulet", "premise": VENICE}))
    path, opening = f"/v1/packs/{pack['id']}", {"game": "dark-amulet", "seats": [{"name": "A"}], "pack": pack["id"]}
    assert (pack["title"], pack["about"]) == ("Drowned Venice", PITCH)
    assert ready(two, two.patch(path, change="make it winter"))["title"] == "Frozen Venice"

    assert one.get("/v1/packs")["packs"] == []
    for method, more in (("GET", ""), ("GET", "/file"), ("DELETE", "")):
        assert one.refusal(method, path + more) == (404, "no_such_pack")
    assert one.refusal("POST", "/v1/tables", opening) == (422, "no_such_pack")
    two.patch(path, shared=True)
    assert one.refusal("PATCH", path, {"document": {}}) == (404, "no_such_pack")
    assert "winter" not in json.dumps(one.table(pack=pack["id"]).verified())
    Path("kept.yaml").write_bytes(one.send("GET", f"{path}/file").content)
    assert "Frozen Venice" in tablekeeper("play", "--pack", "kept.yaml").stdout


def test_a_draft_whose_workers_keep_dying_is_given_up(start, database):
    pack = start().post("/v1/packs", {"game": "dark-amulet", "premise": VENICE})
    assert pack["undrafted"] == "There is no capable model here"
    ((body,),) = sql(database, "SELECT CAST(body AS TEXT) FROM library")
    body = json.dumps(json.loads(body) | {"status": "drafting", "times_taken_up": 3})
    sql(database, f"UPDATE library SET status = 'drafting', body = '{body}', lease_holder = 'dead', lease_until = 1")
    assert ready(start(), pack)["undrafted"] == "The model broke off"


def test_faults_are_placed_and_an_edit_is_playable_at_once_and_never_overwrites_another(start):
    server, document = start(), {"problems": ["Wolves", {"text": "Fog", "scene": "On {wya}."}]}
    pack = server.post("/v1/packs", {"game": "dark-amulet", "document": document})
    path, opening = f"/v1/packs/{pack['id']}", {"game": "dark-amulet", "seats": [{"name": "A"}], "pack": pack["id"]}
    assert [(each["path"], each["fix"]) for each in pack["faults"]] == [("problems.1.scene", "Did you mean '{way}'?")]
    assert server.refusal("POST", "/v1/tables", opening) == (422, "bad_pack")
    assert server.patch(path, document={"problems": ["Wolves"]}, version=pack["version"])["status"] == "ready"
    assert server.refusal("PATCH", path, {"document": {}, "version": pack["version"]}) == (409, "pack_changed")
    table = server.table(pack=pack["id"])
    server.ok("DELETE", path)
    assert "Wolves" in json.dumps(table.verified()["pack"])


def test_a_zip_a_sheet_and_one_file_are_all_taken(start):
    server, folder = start(), {"mine/pack.yaml": "game: dark-amulet", "mine/solutions.csv": "Text\r\nNo\r\n"}
    for body in (
        sent(mine_zip=zipped(folder | {"mine/.schemas/pack.json": "{}", "__MACOSX/._pack.yaml": "x"})),
        sent(solutions_csv=b"Text\nNo") | {"game": "dark-amulet"},
        sent(mine_yaml=b"game: dark-amulet\nsolutions: [No]"),
    ):
        pack = server.post("/v1/packs", body)
        assert (pack["status"], server.get(f"/v1/packs/{pack['id']}/document")["solutions"]) == (
            "ready",
            [{"text": "No"}],
        )
    again = server.post("/v1/packs", sent(again_yaml=server.send("GET", f"/v1/packs/{pack['id']}/file").content))
    assert server.get(f"/v1/packs/{again['id']}/document") == server.get(f"/v1/packs/{pack['id']}/document")


def test_an_upload_holds_only_data_within_its_limits(start):
    server, manifest = start(), {"pack.yaml": "game: dark-amulet"}
    for files, cause in (
        (manifest | {"judge.j2": "{{ 7*7 }}"}, "judge.j2: it is no part of a pack"),
        (manifest | {"../../evil.py": "1"}, "evil.py: it is no part of a pack"),
        (manifest | {"problems.yaml": "- !!python/object:os.system x"}, "only data"),
        (manifest | {"problems.yaml": "[" * 40}, "nested deeper"),
        (manifest | {"problems.yaml": " " * 60_000_000}, "5,000,000 bytes"),
        (manifest | {f"{n}.txt": "" for n in range(300)}, "200 files"),
    ):
        answer = server.send("POST", "/v1/packs", sent(mine_zip=zipped(files)))
        assert (answer.status_code, cause in answer.json()["detail"]) == (422, True), answer.text
    assert server.get("/v1/packs")["packs"] == []


def test_a_folder_is_installed_mended_and_removed_with_no_restart(start):
    Path("packs").mkdir()
    server = start(packs=str(Path("packs").resolve()))

    def offered():
        return {each["id"] for each in server.get("/v1/games")["games"][0]["packs"]}

    write({"problems.yaml": "- {scene: 1}"}, folder="packs/mine")
    assert "mine" not in offered()
    write({"pack.yaml": STATION, "problems.yaml": ""}, folder="packs/mine")
    assert "mine" in offered()
    assert server.table(pack="mine")[1].events("own_world")


def test_a_card_is_read_for_a_page(start):
    read = start().post("/v1/character-cards", {"file": b64encode(picture(chara=V2)).decode()})
    assert (read["name"], read["premise"][:10]) == ("Ilse Varga", "A fogbound")


def test_at_a_terminal_the_first_card_is_yours_and_the_next_goes_with_you():
    Path("ilse.png").write_bytes(picture(chara=V2))
    Path("bo.json").write_text(json.dumps({"name": "Bo", "description": "A mechanic."}))
    said = tablekeeper("play", "--card", "ilse.png", "--card", "bo.json", lines=["yes"]).stdout
    assert "Ilse Varga: Flies the night mail" in said and "Bo: Mechanic" in said and "A fogbound aerodrome." in said
    assert "none.png" in tablekeeper("play", "--card", "none.png", status=2).stderr
    assert "capable model" in tablekeeper("pack", "draft", "antiquarian", "new", "--premise", VENICE, status=2).stderr


@pytest.mark.usefixtures("own_servers")
def test_at_a_terminal_the_pitch_is_changed_and_the_draft_is_kept_for_the_house_keeper():
    drafts = [venice(), venice(title="Frozen Venice")]

    def reply(body):
        return json.dumps(drafts.pop(0)) if VENICE in json.dumps(body) and drafts else valid_answer(body)

    with StubServer(reply) as stub:
        model = ("--model", "openai/stub", "--api-base", stub.url, "--large-model")
        said = tablekeeper("play", "--premise", VENICE, *model, lines=["no", "make it winter", "yes"]).stdout
    assert said.index("Drowned Venice") < said.index("What should be different?") < said.index("Frozen Venice")
    assert any("make it winter" in json.dumps(body) for body in stub.requests)
    kept = re.findall(r"tablekeeper play --pack (\S+)", said)[-1]
    again = tablekeeper("play", "--pack", kept, "--model", "house").stdout
    assert "Frozen Venice" in again and "The bells ring under water." in again


def test_in_a_chat_the_pitch_is_shown_and_changed_before_play(start):
    chat = Chat(start(model := Author(venice(), venice(title="Frozen Venice"))), stream=True)
    chat.say("Hello")
    assert PITCH in chat.say(f"start as Ada premise: {VENICE}, with 2 bots")
    assert (PITCH in chat.regenerate(), len(model.drafts)) == (True, 1)
    assert "d20" in chat.say("rules")
    assert "Frozen Venice" in chat.say("make it winter")
    assert "make it winter" in model.drafts[1].user and "with 2 bots" in model.drafts[1].user
    assert "The bells ring under water." in chat.say("start about: a smuggler")
    assert "Ada: Smuggler" in chat.last


def test_a_frontends_card_persona_and_world_are_offered_and_used_only_if_wanted(start):
    system = [
        "Write Ilse's next reply in a fictional chat between Ilse and Ada.",
        "The aerodrome has been fogbound for a year.",
        "A customs officer, lately sacked.",
        "Ilse flies the night mail, and owes Ada money.",
        "Ilse is dry.",
        "[Start a new Chat]",
    ]
    chat = Chat(start(), history=[{"role": "system", "content": text} for text in system])
    assert "start with my card" in chat.say("Hello")
    assert "customs" not in chat.copy().say("start").lower()
    said = chat.say("start with my card")
    assert "Ada: Customs officer" in said and "owes Ada money. Ilse is dry." in said and "fogbound" in said


@in_a_loop
async def test_on_discord_the_lobby_shows_the_pitch_and_the_game_is_played_in_it(database):
    async with guild_with_the_bot(database, Author(venice(), venice(title="Frozen Venice"))) as guild:
        thread, (ada,) = await guild.gather("Ada", premise=VENICE, about="A smuggler.")
        await guild.until(lambda: "It is ready" in story(thread))
        assert PITCH in story(thread)
        await ada.slash("premise", text="make it winter")
        await guild.until(lambda: "Frozen Venice" in story(thread) and "It is ready" in story(thread))
        await ada.press("Begin")
        await guild.until(lambda: "Ada: Smuggler" in story(thread))
        assert "The bells ring under water." in story(thread)
