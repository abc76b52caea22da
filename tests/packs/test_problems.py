import os

import pytest

from tests.packs.folders import loaded, problems, report, write


def test_every_problem_is_reported_at_once_with_its_line_and_a_fix():
    files = {
        "challenges.yaml": "- text: Sing: loudly",
        "locatons.csv": "name\nThe Moon",
        "problems.yaml": (
            "- id: fog\n  text: Fog\n  kind: trubble\n  scene: Fog fills {wya}.\n  text: Mist\n"
            "- id: bog\n  txet: Bog\n  setbacks: []\n"
        ),
        "solutions.csv": "text,number\nRope,25",
    }
    assert report(files, "remove: [house-kees]").splitlines() == [
        "mine has 9 problems.",
        "challenges.yaml, line 1: it is not valid YAML: mapping values are not allowed in this context.",
        "    Put the whole text in quotes if it holds ': ' or ' #', or starts with a mark such as { [ * & ! @ or %.",
        "locatons.csv: no part of this game has that name.",
        "    Rename it. Did you mean 'locations.csv'?",
        "pack.yaml, line 2: the pack that this one extends has no 'house-kees'.",
        "    Did you mean 'house-keys'?",
        "problems.yaml, line 3: fog.kind: 'trubble' is not one of its choices.",
        "    Did you mean 'trouble'?",
        "problems.yaml, line 4: fog.scene: nothing fills {wya}.",
        "    Did you mean '{way}'?",
        "problems.yaml, line 5: the key 'text' appears twice.",
        "    Keep either this one or the one on line 2.",
        "problems.yaml, line 7: bog: there is no field 'txet'.",
        "    Did you mean 'text'?",
        "problems.yaml, line 8: bog.setbacks: it is empty.",
        "    Give it at least one entry.",
        "solutions.csv, row 2: rope.number: it must be from 1 to 20, not 25.",
        "    It picks an Epilogue, so cards may share one. Leave it out to have one chosen.",
    ]


@pytest.mark.parametrize(
    ("files", "manifest", "game", "told"),
    [
        ({"solutions.csv": "Card,Number\nRope,1\nHat,2"}, "", "dark-amulet", "'Card'.\n    Did you mean 'text'?"),
        ({}, "replace:[solutions]\ntitle: Ours", "dark-amulet", "line 2: it is not valid YAML"),
        ({"story.yaml": "prologue: You land on {planet}."}, "", "dark-amulet", "nothing fills {planet}"),
        ({"problems.csv": "text\n" + "Fog\n" * 11}, "extends: nothing", "dark-amulet", "such as story.yaml"),
        ({"monsters.yaml": "- id: geese"}, "", "project-amulet", "Put it under one of: 'swarms:'"),
        (
            {"solutions.csv": "text,number\n" + "".join(f"Rope,{n}\n" for n in range(1, 25))},
            "",
            "dark-amulet",
            "not 21.\n    The same at rows 23, 24, 25.",
        ),
    ],
)
def test_one_slip_is_told_once(files, manifest, game, told):
    said = report(files, manifest, game)
    assert told in said
    assert sum(not line.startswith(" ") for line in said.splitlines()[1:]) == 1


@pytest.mark.parametrize(
    ("written", "found"),
    [
        ("- The #1 fan", ["line 1: the text stops at 'The', since ' #' starts a comment."]),
        ("- Fog\n- text: Żółty room # 5", ["line 2: the text stops at 'Żółty room', since ' #' starts a comment."]),
        ("- Wolves\n  - Bears\n  - A troll", ["line 2: this entry would join the text above it."]),
    ],
)
def test_yaml_that_would_be_read_as_something_else_is_an_error_at_its_line(written, found):
    assert problems({"problems.yaml": written}) == [f"problems.yaml, {problem}" for problem in found]


def test_comments_dashes_and_quoted_marks_are_read_as_meant():
    written = "- Fog # a spare\n- 'The #1 fan'\n- Wolves - three of them\n- Bears\n  and a troll\n- C#"
    texts = [card.text for card in loaded({"problems.yaml": written}).content.problems[-5:]]
    assert texts == ["Fog", "The #1 fan", "Wolves - three of them", "Bears and a troll", "C#"]


def test_a_misspelt_id_adds_no_card_and_a_new_one_that_is_merely_alike_does():
    assert "there is no card 'bakr' to change.\n    Did you mean 'baker'?" in report(
        {"characters.yaml": "- id: bakr\n  name: Pastry Cook"}
    )
    alike = "- {id: banker, name: Banker}\n- {id: baker-2, name: Pastry Cook}"
    assert [card.id for card in loaded({"characters.yaml": alike}).content.characters[-2:]] == ["banker", "baker-2"]


def test_a_file_that_cannot_be_read_causes_no_complaints_about_what_it_holds():
    files = {"cards.yaml": "spells: [{id: itch", "characters.yaml": "- {id: pekka, spell: itch}"}
    assert len(problems(files, "replace: [cards.spells]", "dark-rituals")) == 1


def test_a_place_must_have_the_scenery_that_problems_name():
    files = {"locations.yaml": "- name: The Moon\n  scenery: {way: the dust, folk: the hares}"}
    assert problems(files) == [
        "locations.yaml, line 2: the-moon.scenery: it has no 'landmark', which a Problem set here would need."
    ]


def test_a_case_must_be_one_of_the_languages_own():
    files = {"problems.yaml": "- {text: Mgła, scene: 'Mgła na {way:lok}.'}", "forms.yaml": "names: {mgła: [mgły]}"}
    assert [line.split(": ", 2)[2] for line in problems(files, "language: pl")] == [
        "there must be 5, not 1.",
        "there is no grammatical case 'lok'.",
    ]


LAUGHS = "a0: &a0 [ha, ha, ha, ha]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 50}]\n" for n in range(9))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("story.yaml", LAUGHS, "limit of 50,000 values or 2,000,000 characters, counting all that each alias"),
        ("story.yaml", f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 30}]", "2,000,000 characters"),
        ("story.yaml", "[" * 1_000_000, "nested deeper than the limit of 12"),
        ("story.yaml", "a: &a [[[[[[[x]]]]]]]\nb: [[[[[[[*a]]]]]]]", "nested deeper than the limit of 12"),
        ("story.yaml", "prologue: &a [*a]", "no anchor '&a' comes before this alias"),
        ("story.yaml", "x" * 2_000_001, "larger than the limit of 2,000,000 bytes"),
        ("story.yaml", "prologue: !!python/object/apply:os.mkdir [ran]", "a pack is only data"),
        ("story.yaml", "prologue: a\n---\nprologue: b", "line 3: a second YAML document"),
        ("story.yaml", "prologue: a\nPrologue: b", "line 2: the key 'Prologue' appears twice"),
        ("story.yaml", "finale: a\nprologue: \x1b[31m", "line 2: it holds a control character"),
        ("story.yaml", "finale: 'a\n\nprologue: b", "line 1: it is not valid YAML"),
        ("story.csv", "prologue\nHello", "cannot be a spreadsheet"),
        ("solutions.xlsx", "PK", "cannot be read as a workbook"),
        ("solutions.csv", "text\n" + "Rope\n" * 60_000, "limit of 50,000 cells"),
        ("solutions.csv", "text\n" + "Rope\n" * 4000, "the limit is 3,000"),
        ("solutions.csv", "text,number\nDice,1000000000", "from 1 to 20, not 1000000000"),
    ],
    ids=range(16),
)
def test_what_is_not_plain_data_within_the_limits_is_refused(name, content, cause):
    assert cause in report({name: content})
    assert not os.path.lexists("ran")


@pytest.mark.parametrize("setbacks", ["No, " * 40_000, f"'{'{text}' * 300}', " * 100], ids=["values", "characters"])
def test_defaults_cannot_multiply_a_small_pack_into_a_huge_one(setbacks):
    files = {
        "defaults.yaml": f"problems: {{setbacks: [{setbacks}]}}",
        "problems.csv": "text\n" + f"{'x' * 99}\n" * 2000,
    }
    assert "defaults.yaml, line 1: what the defaults fill in passes the limit" in report(files)


def test_a_pipe_is_not_waited_for():
    os.mkfifo(write({}) / "story.yaml")
    assert problems({}) == ["story.yaml: it is not an ordinary file."]
