"""What is booked for a call, against mocked providers."""

import asyncio
import json
from dataclasses import replace

import pytest

from gm.catalog.founding import Player, new_table
from gm.models.budget import Limits, Spend, UnsavedAccount
from gm.models.caller import DecisionCaller
from gm.models.gateway import Gateway
from gm.models.interface import Model
from gm.models.litellm_model import LiteLLMModel
from gm.models.prices import CAUTIOUS, runs_locally
from gm.records.replay import verify
from gm.store.store import Store
from gm.testing import InventingModel
from tests.models.test_gateway import PROSE, TYPED, Line
from tests.models.test_hosted import completion
from tests.runner import Runner

UNLISTED = "openrouter/somebody/unlisted"


@pytest.fixture
def provider(mocked, monkeypatch):
    for name in ("OPENROUTER_API_KEY", "DASHSCOPE_API_KEY"):
        monkeypatch.setenv(name, "not-a-real-key")

    def answering(name, request=TYPED, price=(None, None), **usage):
        body = completion('{"n": 1}')
        body["usage"] |= usage
        route = mocked.post("/chat/completions")
        if request.schema:
            route.respond(json=body)
        else:
            words = {"choices": [{"index": 0, "delta": {"content": "Fine."}}], "usage": None}
            end = {"choices": [{"index": 0, "delta": {}, "finish_reason": "stop"}], "usage": None}
            chunks = [body | {"object": "chat.completion.chunk"} | each for each in (words, end, {"choices": []})]
            text = "".join(f"data: {json.dumps(chunk)}\n\n" for chunk in chunks) + "data: [DONE]\n\n"
            route.respond(text=text, content_type="text/event-stream")
        return Line(LiteLLMModel(name, mocked.url, stated_price=price), for_a_table=Spend(10**6, 0.03))

    return answering


@pytest.mark.parametrize("request_", [PROSE, TYPED], ids=["prose", "typed"])
@pytest.mark.parametrize("name", [UNLISTED, "openai/behind-a-proxy", "gpt-4o"])
@pytest.mark.parametrize("cost", [0.0123, 0])
def test_the_replys_own_cost_is_booked(provider, name, request_, cost):
    line = provider(name, request_, cost=cost)
    line.call(request_)
    assert Spend.on(line.calls) == (1100, cost)


def test_a_hosted_model_of_unknown_price_is_dear_and_stops_at_the_budget(provider):
    line = provider(UNLISTED)
    line.call(TYPED), line.call(TYPED)
    assert line.calls[0].cost == pytest.approx(1000 * 15e-6 + 100 * 75e-6)
    assert line.failure(TYPED) == "over_budget"


@pytest.mark.parametrize(
    ("name", "price", "cost"),
    [
        ("dashscope/qwen-flash", (None, None), 1000 * 5e-8 + 100 * 4e-7),
        ("openai/on-this-machine", (None, None), 0),
        (UNLISTED, (1, 2), 1000 * 1e-6 + 100 * 2e-6),
    ],
    ids=["tiered", "local", "stated"],
)
def test_other_prices(provider, name, price, cost):
    line = provider(name, price=price)
    line.call(TYPED)
    assert line.calls[0].cost == pytest.approx(cost)


def test_reasoning_that_shows_only_in_the_total_is_booked(provider):
    line = provider("gpt-4o", total_tokens=1900)
    line.call(TYPED)
    assert line.calls[0].answer_tokens == 900


@pytest.mark.parametrize(
    ("name", "address", "local"),
    [
        ("ollama_chat/llama3", "http://127.0.0.1:11434", True),
        ("ollama_chat/llama3", "http://ollama:11434", True),
        ("openai/any", "http://192.168.1.20:8080/v1", True),
        ("openai/any", "http://[::1]:8080/v1", True),
        ("openai/any", "https://models.example.com/v1", False),
        ("openai/any", None, False),
        ("ollama_chat/llama3", "https://ollama.example.com", False),
        ("ollama_chat/gpt-oss:120b-cloud", "http://127.0.0.1:11434", False),
        (UNLISTED, "http://127.0.0.1:4000", False),
    ],
)
def test_only_a_server_of_ones_own_is_local(name, address, local):
    assert runs_locally(name, address) is local


def test_a_listed_price_of_nothing_is_not_believed_of_a_provider(provider):
    assert LiteLLMModel("gemini/gemma-4-31b-it").rates() == CAUTIOUS


def heard_only_in_part(model):
    async def call():
        try:
            await DecisionCaller(Gateway(model, Limits()), account).call(replace(PROSE, max_tokens=1500), enough)
        finally:
            await model.close()

    account = UnsavedAccount()
    asyncio.run(call())
    return account.calls[0]


async def enough(piece):
    return False


def test_a_stream_that_is_closed_early_is_booked_by_its_counts(provider):
    call = heard_only_in_part(provider(UNLISTED, PROSE, cost=0.01).gateway.model)
    assert (call.prompt_tokens, call.answer_tokens, call.cost) == (1000, 100, 0.01)


def test_a_stream_that_does_not_end_is_booked_at_all_that_it_was_allowed():
    class Endless(Model):
        async def answer(self, request):
            while True:
                yield "On. "

    call = heard_only_in_part(Endless())
    assert (call.answer, call.answer_tokens, call.tokens_estimated) == ("On. ", 1500, True)


def test_a_spent_budget_is_announced_once():
    table, store = new_table("dark-amulet", [Player(played_by="keeper")], seed="poor"), Store("sqlite://")
    store.add(table)
    runner = Runner(table, store, InventingModel(), Limits(for_a_table=Spend(3000, 1)))

    async def play():
        while duty := runner.owed():
            await runner.perform(duty)
        return await verify(store.record(table.id), rerun_keeper=True)

    told = [event for event in asyncio.run(play()).events if "budget" in event.text]
    assert sum(move.fallback == "over_budget" for move in store.record(table.id).moves) > 10 and len(told) == 1
