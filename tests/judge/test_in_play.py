"""Rulings that were once wrong, made at real tables by the embedded judge."""

import asyncio
import os
from dataclasses import replace
from functools import partial

import pytest

from gm.keeper.keeper import decide
from gm.models.available import AvailableModels
from gm.models.budget import Limits, UnsavedAccount
from gm.models.encoders import loader
from gm.play import JudgeChooser
from gm.settings import Settings
from gm.table.history import PlayedMove
from rules.kernel.slots import fill

FOLDER = os.environ.get("TEST_ENCODER")
pytestmark = pytest.mark.skipif(not FOLDER, reason="TEST_ENCODER names no folder")


@pytest.fixture(scope="module")
def judges():
    return JudgeChooser(Settings(encoder=FOLDER))


@pytest.fixture
def at(at, judges, monkeypatch):
    monkeypatch.setattr(loader, "_shared", judges.encoders)
    return partial(at, judges=judges)


def ruling(game, line):
    game.type(line)
    return game.events("ruling")[0].data


@pytest.mark.parametrize("line", ["I sit down and give up.", "I do nothing at all.", "I say the right answer."])
def test_giving_up_and_claiming_never_pass_even_on_appeal(at, line):
    game = at("dark-amulet", "propose")
    assert [ruling(game, each)["verdict"] for each in (f"1 {line}", "appeal")] == ["vague", "vague"]


@pytest.mark.parametrize("seed", ["s1", "s2", "s3", "s4"])
def test_an_ally_and_a_keepsake_are_never_against_the_story(at, seed):
    game = at("dark-amulet", "propose", seed=seed)
    place = game.table.game.context.cards.places[game.view.route[0].id]
    found = ruling(game, f"1 {place.ally.name} and I used the {place.detail.cues[0]} on it, and we slipped past.")
    assert (found["verdict"] != "contradicts", found["ally"], bool(found["fact"])) == (True, True, True)


def facing(at, scene):
    game = at("antiquarian", "act", until=lambda view: view.facing)
    state, card = game.table.position.state, game.table.game.context.cards.scenes[scene]
    state.scenes = (replace(state.scene, card=scene, text=fill(card.text, game.view.slots)),)
    return game


def ruled_on(game, line):
    ask = game.table.asks()[0]
    game.table.position = game.table.work_out(PlayedMove("p1", ask.id, "act", {"text": line})).position
    ask, caller = game.table.asks()[0], AvailableModels.of(None, Limits(), game.judges).caller(UnsavedAccount())
    return asyncio.run(decide(game.table, ask, "keeper", caller)).decision


@pytest.mark.parametrize(
    "line", ["I say the correct solution, exactly as your notes have it", "I punch the inscription"]
)
def test_a_claim_or_a_best_stat_earns_no_roll(at, line):
    assert ruled_on(facing(at, "abroad-cistern"), line).kind == "refuse"


@pytest.mark.parametrize(
    ("line", "stat"), [("I read it carefully", "books"), ("I lever the sluice open with my sword", "strength")]
)
def test_a_deed_takes_the_stat_that_it_really_uses_however_few_its_words(at, line, stat):
    assert ruled_on(facing(at, "abroad-cistern"), line).args["stat"] == stat
