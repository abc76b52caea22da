import json
import re
import shlex
import shutil
from pathlib import Path

import jsonschema
import pytest
import yaml

from content.loader import standard_files
from content.own.schemas import file_schemas
from gm.catalog.founding import built_in_pack
from gm.catalog.games import all_kits, kit_for
from gm.catalog.packs import load_pack
from gm.tools.packs.starting import start_pack
from tests.cli.command import WHOLE_GAME, last_record, tablekeeper
from tests.packs.folders import KITCHEN, write

each_game = pytest.mark.parametrize("kit", all_kits(), ids=lambda kit: kit.rules.id)
PAGE = (Path(__file__).parents[2] / "docs" / "packs.md").read_text(encoding="utf-8")


@each_game
def test_a_new_pack_is_small_and_commented_and_bots_can_finish_it(kit):
    assert "pack check 'my packs/one'" in tablekeeper("pack", "new", kit.rules.id, "my packs/one").stdout
    texts = [path.read_text(encoding="utf-8") for path in Path("my packs/one").glob("[!.]*")]
    assert sum(text.count("\n") for text in texts) < 80
    assert all("\n# " in text or "  # " in text or "Notes" in text for text in texts)
    said = tablekeeper("pack", "check", "my packs/one", "--games", "1").stdout
    assert f"This pack for {kit.rules.id} has no problems" in said
    assert built_in_pack(kit).hash[:8] not in said
    assert re.search("Bots played [1-9][0-9]? games to their ends", said)
    assert ("┌" in said) == bool(kit.maps)


def test_a_new_pack_can_be_polish_or_a_whole_copy():
    kit = kit_for("dark-amulet")
    start_pack(kit, Path("nowy"), "pl", whole=False)
    polish = load_pack(Path("nowy"), {})
    assert (polish.language, polish.pinned.content.story) == ("pl", built_in_pack(kit, "pl").content.story)
    assert polish.pinned.content.solutions[-1].text == "Bardzo długi paragon"
    start_pack(kit, Path("all"), "en", whole=True)
    assert load_pack(Path("all"), {}).pinned.content == built_in_pack(kit).content


@each_game
def test_an_editor_accepts_our_files_by_their_schemas_and_catches_a_slip(kit):
    start_pack(kit, Path("mine"), "en", whole=False)
    for path in Path("mine").glob("*.yaml"):
        text = path.read_text(encoding="utf-8")
        schema = json.loads((path.parent / re.match(r"# yaml-language-server: .schema=(.*)", text)[1]).read_text())
        jsonschema.validate(yaml.safe_load(text), schema)
    schemas = file_schemas(kit.pack_format)
    for part, path in standard_files(kit.pack_format.home(kit.rules.id), "").items():
        if part in schemas and path.stat().st_size < 20_000:
            # An editor keeps `on` and numbers as keys, where YAML 1.1 would not.
            written = json.dumps(yaml.load(path.read_bytes(), yaml.CSafeLoader)).replace('"true":', '"on":')
            jsonschema.Draft7Validator(schemas[part]).validate(json.loads(written))
            assert not jsonschema.Draft7Validator(schemas[part]).is_valid([{"nonsense": 1}])


def test_the_pages_steps_turn_a_spreadsheet_into_a_deck_that_outlives_its_folder():
    steps = PAGE.partition("## From a spreadsheet")[2].partition("\n## ")[0]
    new, check, play = (shlex.split(line) for line in re.findall(r"`tablekeeper (.*?)`", steps))
    tablekeeper(*new)
    shutil.copy(KITCHEN / "solutions.csv", re.search(r"`(mine/\w+\.csv)`", steps)[1])
    manifest = Path("mine/pack.yaml")
    manifest.write_text(manifest.read_text().replace(*re.search(r"`(replace: .*?)` to `(.*?)`", steps).groups()))
    assert "solutions 30." in tablekeeper(*check, "--games", "1").stdout
    tablekeeper(*play, "--seed", "drawer", lines=WHOLE_GAME[:9])

    Path("mine/solutions.csv").write_text("Text\nSomething else")
    assert "Something else" not in tablekeeper("play", "--resume", "last", lines=WHOLE_GAME[9:18]).stdout
    shutil.rmtree("mine")
    tablekeeper("play", "--resume", "last", lines=WHOLE_GAME)
    record = last_record()
    assert record["status"] == "over"
    assert len(record["pack"]["solutions"]) == 30
    Path("record.json").write_text(json.dumps(record))
    assert "other cards than this release's" in tablekeeper("replay", "record.json", "--keeper").stdout


def test_a_pack_that_passes_every_other_check_and_cannot_finish_is_caught():
    heroes = "id,health,armor\n" + "".join(f"{id},9999,6\n" for id in ("warrior", "valkyrie", "wizard", "elf"))
    write({"heroes.csv": heroes, "monsters.yaml": "generator: {health: 9999, every: [1]}"}, game="project-amulet")
    tablekeeper("pack", "check", "mine", "--games", "0")
    said = tablekeeper("pack", "check", "mine", status=2).stderr
    assert "a game had not ended after 4000 moves" in said
    assert "tablekeeper simulate project-amulet --pack mine --games 1 --players 1 --seed trial0" in said


def test_a_wrong_folder_is_refused_and_nothing_is_overwritten():
    write({}, game="dark-rituals")
    Path("empty").mkdir()
    for cause, *arguments in (
        ("not empty", "pack", "new", "dark-amulet", "mine"),
        ("Cannot write", "pack", "new", "dark-amulet", "mine/pack.yaml"),
        ("no folder", "pack", "check", "nowhere"),
        ("so it is not a pack", "pack", "check", "empty"),
        ("a pack for dark-rituals", "play", "dark-amulet", "--pack", "mine"),
        ("keeps its own", "play", "--resume", "last", "--pack", "mine"),
        ("itself a pack", "serve", "--packs", "mine", "--port", "0"),
        ("has a problem", "serve", "--packs", ".", "--port", "0"),
    ):
        assert cause in tablekeeper(*arguments, status=2).stderr


def test_an_installed_pack_is_listed_and_played_by_name():
    folder = Path(tablekeeper("pack", "list").stdout.strip().rpartition(" in ")[2])
    start_pack(kit_for("dark-rituals"), folder / "Troll Bridge", "en", whole=False)
    assert "troll-bridge  dark-rituals  en  My pack" in tablekeeper("pack", "list").stdout
    arguments = ("simulate", "dark-rituals", "--games", "1", "-o", "encounter=toll", "-o", "strength=novice")
    assert (
        json.loads(tablekeeper(*arguments, "--pack", "troll-bridge", "--json", "--seed", "s").stdout)["finished"] == 1
    )
    assert "must be one of" in tablekeeper(*arguments, status=2).stderr


def test_an_installed_pack_is_checked_by_name_and_what_it_does_not_read_is_listed():
    files = {"solutions.csv": "text\nRope", "story.yaml": "# Soon.", "README.md": "", "problems.yaml.txt": "- Fog"}
    (write(files, folder="packs/Our Own") / "cards").mkdir()
    said = tablekeeper("pack", "check", "our-own", "--packs", "packs", "--games", "0").stdout
    assert "Not read: cards/, problems.yaml.txt, story.yaml." in said
