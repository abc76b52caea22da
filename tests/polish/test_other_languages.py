import asyncio
from contextlib import closing

import pytest

from gm.base.catalogues import own_folder
from gm.catalog.founding import Player, new_table
from gm.catalog.games import all_kits
from gm.keeper.duties import ToAnswer
from gm.keeper.keeper import decide
from gm.models.budget import Limits
from gm.models.caller import DecisionCaller
from gm.models.gateway import Gateway
from gm.store.store import Store
from gm.table.asides import Asked, Struck
from gm.testing import InventingModel, ScriptedModel
from tests.cli.command import tablekeeper
from tests.runner import Runner

# qaa is a code that is kept for private use.
MADE_UP = """\ufeffmsgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=1; plural=0;\\n"

msgid "The Dark Amulet"
msgstr "Ömbra Zul"

msgid "strike that|x|x card|xcard|retell|retell that"
msgstr "núk"

msgid "Problem {number} of {of}"
msgstr "Grok {number.__class__}"

msgid "Location {stage} of {of}: {name}"
msgstr "Vell {stage} {nowhere}"

msgid "The Living Curse: {name}"
msgstr "Mor {name"

msgid "{name}, the {character}"
msgstr "{character} ek {name}"
"""


def put(code, name, text):
    (own_folder() / code).mkdir(parents=True, exist_ok=True)
    (own_folder() / code / name).write_text(text, encoding="utf-8")


def test_a_language_is_added_with_files_and_its_mistakes_stop_nothing():
    put("qaa", "tablekeeper.po", MADE_UP)
    put("qaa", "patterns.toml", "asks_for_a_roll = 'bräk'\ncounted = '(unclosed'")
    played = tablekeeper(
        "play", "--language", "qaa", lines=["NUK", "strike that", "brak", "2 ropes got us safely down the cliff"]
    )

    assert played.stdout.startswith("ÖMBRA ZUL")
    assert " ek You" in played.stdout
    assert played.stdout.count("Someone struck a passage") == 2
    for english in ("Problem 1 of 9", "Location 1 of 3", "The Living Curse", "rolls by itself", "Is that 2 your pick"):
        assert english in played.stdout
    for cause in ("no {number.__class__}", "no {nowhere}", "unpaired", "'counted'"):
        assert cause in played.stderr


def test_a_damaged_catalogue_is_named_and_the_built_in_one_stands():
    put("pl", "tablekeeper.po", "msgid nonsense\nand more")
    played = tablekeeper("play", "--language", "pl")
    assert played.stdout.startswith("MROCZNY AMULET")
    assert "tablekeeper.po cannot be read" in played.stderr


def test_translate_starts_a_catalogue_and_keeps_what_is_in_it():
    put(
        "de", "tablekeeper.po", 'msgid "The Keeper"\nmsgstr "Der Hueter"\n\nmsgid "Problem {n}"\nmsgstr "Problem {x}"\n'
    )
    report = tablekeeper("translate", "German").stdout
    written = (own_folder() / "de" / "tablekeeper.po").read_text(encoding="utf-8")
    assert "2 of " in report
    assert "the English has no {x}" in report
    assert 'msgstr "Der Hueter"' in written
    assert 'msgctxt "to you"\nmsgid "{name} insisted."\nmsgstr ""' in written


@pytest.mark.parametrize("game", [kit.rules.id for kit in all_kits()])
def test_a_resumed_table_asks_for_its_language_in_every_prompt(game):
    async def play(runner):
        for _step in range(25):
            await runner.perform(runner.owed())
        runner.note(Struck(runner.table.arrangement.tellings[-1].seq))
        await runner.perform(runner.owed())
        runner.note(Asked(runner.table.seat_of(runner.table.founding.players[0]), "Was sehe ich?"))
        await runner.perform(ToAnswer(*runner.table.arrangement.unanswered[0]))

    table, model = new_table(game, [Player(played_by="keeper")], seed="seed", language="de"), InventingModel()
    with closing(Store("sqlite://")) as store:
        store.add(table)
        asyncio.run(play(Runner(store.load(table.id), store, model)))
    assert any(request.question.endswith("/question") for request in model.requests)
    assert [request.question for request in model.requests if "German" not in request.system + request.user] == []


ENGLISH, POLISH = "You come to the edge of a forest.", "Stajesz na skraju lasu, który chrapie."


@pytest.mark.parametrize("scenes", [(ENGLISH, POLISH), (ENGLISH, ENGLISH)])
def test_a_model_that_slips_into_english_is_asked_again_and_then_passed_over(scenes):
    stakes = "Nie da się go obejść."
    model = ScriptedModel(*({"card": 1, "scene": scene, "stakes": stakes} for scene in scenes))
    table = new_table("dark-amulet", [Player("Ada")], seed="las", language="pl")
    decided = asyncio.run(decide(table, *table.next_for_software(), DecisionCaller(Gateway(model, Limits()))))
    assert model.requests[0].user.endswith("Write all story text in Polish.")
    assert "write it in Polish, not in English" in model.requests[1].user
    assert (decided.by, POLISH in decided.decision.args["text"]) == (
        ("model", True) if POLISH in scenes else ("house", False)
    )


@pytest.mark.parametrize(
    ("language", "shown"), [("de", "Der Gang riecht nach Salz und nassem Stein."), ("en", ENGLISH)]
)
def test_an_english_sentence_is_never_shown_at_a_table_in_another_language(language, shown):
    model, released = ScriptedModel(ENGLISH, "Der Gang riecht nach Salz und nassem Stein."), []
    table = new_table("unbroken", [Player(played_by="bot")], seed="salz", language=language)
    while not model.requests:
        due = table.next_for_software()
        decided = asyncio.run(decide(table, *due, DecisionCaller(Gateway(model, Limits())), released.append))
        table.position = decided.work_out(table, *due).position
    assert "".join(released).strip() == shown
