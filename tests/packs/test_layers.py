from pathlib import Path

import pytest
import yaml

from content.loader import BUILT_IN
from gm.catalog.founding import built_in_pack
from gm.catalog.games import kit_for
from gm.catalog.packs import load_pack
from tests.packs.folders import KITCHEN, loaded, problems, report, write

STANDARD = built_in_pack(kit_for("dark-amulet"))


def by_id(deck):
    return {card.id: card for card in deck}


def test_a_pack_that_says_nothing_is_the_standard_one():
    assert loaded({"solutions.yaml": "# None yet.\n", "README.md": "Hello"}).hash == STANDARD.hash


def test_a_pack_adds_changes_removes_and_replaces():
    pack, usual = load_pack(KITCHEN, {}).pinned.content, STANDARD.content
    assert (len(pack.solutions), len(pack.problems), pack.locations) == (30, 111, usual.locations)
    assert set(by_id(usual.characters)) - set(by_id(pack.characters)) == {"plumber"}
    assert (pack.problems[0].setbacks, pack.problems[0].scene) == (
        ("She has your spoon now.",),
        usual.problems[0].scene,
    )
    assert ". The sink has opinions. " in pack.problems[-1].scene


def test_a_pack_builds_on_an_installed_one_and_takes_its_game():
    write({"solutions.csv": "id,text\nrope,Rope\ncord,Cord"}, folder="base")
    own = {"pack.yaml": "extends: Base\nremove: [cord]", "solutions.yaml": "- {id: rope, number: 20}"}
    rope = loaded(own, installed=["base"]).content.solutions[-1]
    assert (rope.text, rope.number) == ("Rope", 20)

    write({"solutions.csv": "text,number\nRope,0"}, folder="base")
    assert problems({"pack.yaml": "extends: base", "solutions.yaml": ""}, installed=["base"])[0].startswith("base/sol")


def test_a_pack_has_defaults_of_its_own():
    files = {"solutions.csv": "text\nRope\nOh no!", "defaults.yaml": "solutions: {ideas: {finale: 'I say {text}.'}}"}
    assert [card.ideas.finale for card in loaded(files).content.solutions[-2:]] == ["I say Rope.", "I say Oh no!"]
    assert "Did you mean 'ideas'?" in report({"defaults.yaml": "solutions: {idea: {finale: Boo.}}"})


@pytest.mark.parametrize("language", ["en", "pl"])
def test_a_bare_list_of_titles_fills_every_deck(language):
    titles = "".join(f"Tytuł {letter}\n" for letter in "abcdefghijkl")
    decks = {f"{deck}.csv": f"text\n{titles}" for deck in ("solutions", "problems", "challenges")}
    decks |= {f"{deck}.csv": f"name\n{titles.replace('Tytuł', deck)}" for deck in ("characters", "locations", "curses")}
    manifest = f"language: {language}\nreplace: [{', '.join(name.removesuffix('.csv') for name in decks)}]"
    pack = loaded(decks, manifest).content
    assert len(pack.problems) == len(pack.curses) == 12
    names = [name for place in pack.locations for name in (place.ally.name, *place.scenery.values())]
    names += [pack.problems[0].obstacle, pack.curses[0].heart, pack.curses[0].ally.name]
    assert all(name in pack.forms.names for name in names) == (language == "pl")


def test_aliases_and_merge_keys_are_followed():
    written = "- &rope {text: Rope, number: &ten 10}\n- {<<: *rope, text: Cord}\n- {text: Twine, number: *ten}"
    deck = loaded({"solutions.yaml": written}).content.solutions[-3:]
    assert [(card.text, card.number) for card in deck] == [("Rope", 10), ("Cord", 10), ("Twine", 10)]


@pytest.mark.parametrize(
    ("manifest", "problem"),
    [
        ("extends: ../elsewhere", "pack.yaml, line 2: there is no installed pack '../elsewhere'."),
        ("extends: mine", "pack.yaml, line 2: packs extend each other in a circle, or more than 8 deep."),
        ("extends: dungeon", "pack.yaml, line 1: the pack that this one extends is for project-amulet."),
        ("language: Elvish", "pack.yaml, line 2: there is no language 'Elvish'."),
        ("titel: Mine", "pack.yaml, line 2: there is no field 'titel'."),
        ("remove: [finale]", "pack.yaml, line 2: 'finale' could be several things."),
        ("replace: [curses]", "pack.yaml, line 2: curses: a game needs at least 1, and it has 0."),
        ("extends: nothing", "pack.yaml: it has no story, house or lexicon."),
    ],
)
def test_a_wrong_manifest_is_named(manifest, problem):
    write({}, game="project-amulet", folder="dungeon")
    assert problem in problems({}, manifest, installed=["mine", "dungeon"])


def test_a_pack_reads_nothing_outside_its_folder():
    Path("secret.yaml").write_text("- text: The secret")
    (write({}) / "solutions.yaml").symlink_to("../secret.yaml")
    assert problems({}) == ["solutions.yaml: it is a link, and a pack reads nothing outside its folder."]


def test_our_packs_are_read_where_pyyaml_has_no_libyaml():
    # Its own parser is stricter: it refuses a bare question mark between brackets.
    files = list(BUILT_IN.parent.rglob("*.yaml"))
    assert files
    for file in files:
        with file.open("rb") as stream:
            *_, last = yaml.parse(stream, yaml.BaseLoader)
        assert isinstance(last, yaml.StreamEndEvent)


@pytest.mark.parametrize("deck", ["- wolves", "problems:\n  - text: wolves"])
def test_a_card_may_be_its_title_alone_and_a_file_may_open_with_its_decks_name(deck):
    card = loaded({"problems.yaml": deck}).content.problems[-1]
    assert card.text == "wolves"
    assert ". Wolves. " in card.scene


def test_a_known_id_is_known_in_any_letter_case():
    pack = loaded({"heroes.csv": "Id,Health\nWarrior,48"}, game="project-amulet")
    assert [hero["health"] for hero in pack.data["heroes"] if hero["id"].lower() == "warrior"] == ["48"]


def test_a_title_that_opens_a_stock_line_has_a_capital():
    assert loaded({"curses.yaml": "- the Rust"}).content.curses[-1].threat.startswith("The Rust")


def test_whoever_rewrites_how_a_problem_is_overcome_gets_none_of_our_other_endings():
    usual = STANDARD.content.problems[0]
    own = loaded({"problems.yaml": f"problems:\n  - id: {usual.id}\n    overcome: It is over.\n"}).content.problems[0]
    assert (bool(usual.by_approach), own.by_approach, own.overcome) == (True, {}, "It is over.")
