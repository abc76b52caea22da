"""A cheaper model for reading and ruling, one to fall back on, and one whose size nobody knows."""

import asyncio

import pytest

from gm.models.available import AvailableModels
from gm.models.budget import Limits
from gm.models.gateway import Gateway
from gm.play.judge_chooser import JudgeChooser
from gm.play.local import LocalTable
from gm.reading.trial import READING
from gm.settings import Settings
from gm.testing import InventingModel, ModelError, ScriptedModel
from tests.keeper.narrators import narrator
from tests.reading.tables import DEED


def with_models(game, **models):
    gateways = {role: Gateway(model, Limits(first_backoff=0)) for role, model in models.items()}
    game.local = LocalTable(game.store, game.table, AvailableModels(**gateways))
    return game


def asked(model):
    return [request.question for request in model.requests]


def test_the_ruling_model_reads_and_rules_and_the_other_tells(at):
    teller, ruler = narrator(), narrator()
    game = with_models(at("dark-amulet", "propose"), gateway=teller, ruling=ruler)
    game.type("Good evening to you all.")
    game.type(f"1 {DEED}")
    assert (asked(ruler), asked(teller)) == (["shared/read", "dark_amulet/judge"], ["shared/reply", "shared/tell"])
    game.verified()


@pytest.mark.parametrize(("reason", "stands_in"), [("server_error", True), ("no_credit", True), ("blocked", False)])
def test_the_fallback_model_plays_while_the_provider_is_down(at, reason, stands_in):
    game = with_models(at("dark-amulet", "propose"), gateway=ScriptedModel(ModelError(reason)), fallback=narrator())
    game.type(f"1 {DEED}")
    told = game.events("narration")[0].data["by"]
    assert (told, bool(game.events("fallback"))) == (("model", False) if stands_in else ("house", True))
    game.verified()


def test_a_table_is_told_once_that_there_is_no_credit(at):
    game = with_models(at("dark-amulet", "propose"), gateway=(model := ScriptedModel(ModelError("no_credit"))))
    game.type(f"1 {DEED}")
    (notice,) = game.events("fallback")
    assert ("no credit" in notice.text, len(model.requests)) == (True, 1)


@pytest.mark.parametrize("passes", [True, False])
def test_a_model_of_unknown_size_is_capable_once_it_passes_the_trial(monkeypatch, passes):
    async def gets_right(case, caller):
        return passes

    monkeypatch.setitem(vars(READING), "gets_right", gets_right)
    settings, (model, later) = Settings(), (InventingModel(small=True) for _start in range(2))
    model.unsized = later.unsized = True
    models = AvailableModels.beside(model, settings, chooser := JudgeChooser(settings))
    assert not models.capable
    asyncio.run(chooser.model_reads(models.gateway))
    assert models.capable == AvailableModels.beside(later, settings, JudgeChooser(settings)).capable == passes
