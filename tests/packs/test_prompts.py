from pathlib import Path

import pytest

from gm.base.errors import TablekeeperError
from gm.catalog.installation import install
from gm.settings import Settings
from gm.testing import InventingModel, play_game
from prompts.sandbox import Overrides
from tests.cli.command import tablekeeper


def own(**templates):
    for name, text in templates.items():
        path = Path("own", name.replace("__", "/").replace("dark_", "dark-") + ".j2")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    return install(Settings(prompts="own"))


def test_a_template_stands_in_for_ours_and_a_broken_one_costs_no_turn(caplog):
    own(dark_amulet__system="You keep a lighthouse at {{ scene.place }}.\n", shared__tell="{{ nonsense }}")
    record = play_game("dark-amulet", InventingModel())
    assert record["status"] == "over"
    assert not any(move["fallback"] for move in record["moves"])
    assert all(call["system"].startswith("You keep a lighthouse at ") for call in record["calls"])
    assert [message.partition(",")[0] for message in caplog.messages] == ["Your template shared/tell.j2 failed"]


@pytest.mark.parametrize(
    "template",
    [
        "{{ ''.__class__.__mro__ }}",
        "{{ quote.__globals__ }}",
        "{{ party.append(1) }}",
        "{% include '../pyproject.toml' %}",
        "{% include 'x.j2' %}",
        "{{ 'a' * 1000000000 }}",
        "{{ 9 ** 9 }}",
        "{% for a in range(9) %}{% endfor %}",
        "{% for a in 'a' * 9000 %}{% for b in 'b' * 9000 %}{{ b }}{% endfor %}{% endfor %}",
    ],
)
def test_a_template_cannot_leave_its_sandbox(template):
    overrides = Overrides({"x.j2": template, "fine.j2": "{{ quote(party[0]) }} {{ 2 * 3 }}"})
    inputs = {"quote": lambda text: text, "party": ["{{ 7*7 }}"]}
    assert overrides.rendered("x.j2", inputs) is None
    assert overrides.rendered("fine.j2", inputs) == "{{ 7*7 }} 6"


def test_misnamed_and_malformed_templates_are_refused_together():
    with pytest.raises(TablekeeperError) as refused:
        own(dark_amulet__jugde="", shared__care="\n{% if %}")
    assert "Did you mean 'dark-amulet/judge.j2'?" in str(refused.value)
    assert "care.j2, line 2: Expected an expression" in str(refused.value)


@pytest.mark.parametrize(
    ("voice", "cause"),
    [
        ("Arr. " * 99, "its text has 494 characters, and the limit is 400"),
        ("{% set veil = [] %}Arr.", "'veil' is nothing that a voice can set. Did you mean 'veils'"),
        ("{% set lines = 3 %}Arr.", "write its lines as"),
        ("", "it does not say how to narrate"),
    ],
)
def test_a_voice_that_cannot_be_used_says_why(voice, cause):
    with pytest.raises(TablekeeperError, match=f"voices/pirate.j2 cannot be used: {cause}"):
        own(voices__pirate=voice).check()


def test_one_topic_needs_no_list():
    assert own(voices__pirate='{% set lines = "spiders" %}Arr.').voices["pirate"].lines == ("spiders",)


@pytest.mark.parametrize("name", ["pirate.j2", "voices/pirate.txt", "voices/pirate.j2.txt"])
def test_a_misplaced_voice_is_shown_its_place(name):
    own(voices__monk="Hush.")
    Path("own", name).write_text("Arr.")
    with pytest.raises(TablekeeperError, match=r"A voice is named like voices/pirate\.j2"):
        own()


def test_the_check_finds_a_voice_that_no_table_could_use():
    own(voices__pirate='{% set games = ["dark-amulet", "unbrokn"] %}{% set options = {"violence": "lots"} %}Arr.')
    said = tablekeeper("prompts", "check", "own", status=2).stderr
    assert "Did you mean 'unbroken'?" in said
    assert "violence" in said


def test_copied_templates_pass_their_check_until_one_is_spoilt():
    tablekeeper("prompts", "new", "unbroken", "own")
    assert "The voices are: bedtime, grim, wry." in tablekeeper("prompts", "check", "own").stdout
    own(unbroken__narrate="{{ plot }}", unbroken__system="Be brief. " * 400)
    said = tablekeeper("prompts", "check", "own", status=2).stderr
    assert "narrate.j2: UndefinedError: 'plot' is undefined" in said
    assert "too long for a small model" in said


LOOPS = "{% set a = 'x' * 9999 %}" + "{% for b in a %}" * 3 + "{% endfor %}" * 3
CALLS = "{% macro m(n) %}{% if n %}{{ m(n - 1) }}{{ m(n - 1) }}{% endif %}{% endmacro %}{{ m(60) }}"
INCLUDES = "{% set n = n | default(0) + 1 %}{% if n < 60 %}" + "{% include 'own' %}" * 2 + "{% endif %}"
DOUBLING = "{% set a = 'xx' %}" + "{% set a = a ~ a %}" * 60


@pytest.mark.parametrize("template", [LOOPS, CALLS, INCLUDES, DOUBLING], ids=range(4))
def test_a_template_that_would_never_end_is_stopped(template):
    overrides = Overrides({"own": template})
    assert overrides.rendered("own", {}) is None
    assert "more than" in overrides.failures["own"]


def test_the_check_names_an_endless_template_or_voice():
    own(unbroken__narrate=LOOPS)
    assert "narrate.j2: SecurityError: it took more than" in tablekeeper("prompts", "check", "own", status=2).stderr
    with pytest.raises(TablekeeperError, match=r"pirate\.j2 cannot be used: it took more than"):
        own(voices__pirate=LOOPS).check()
