"""Hosted providers, mocked with respx."""

import json

import pytest

from gm.base.codec import dumped
from gm.models.budget import Spend
from gm.models.litellm_model import LiteLLMModel
from gm.testing import ModelError
from tests.models.test_gateway import TYPED, Line

KEY = "sk-not-a-real-key-123456"


def completion(text):
    choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": text}}
    usage = {"prompt_tokens": 1000, "completion_tokens": 100, "total_tokens": 1100}
    return {
        "id": "1",
        "object": "chat.completion",
        "created": 0,
        "model": "gpt-4o",
        "choices": [choice],
        "usage": usage,
    }


def test_openai_is_priced_and_stops_at_the_cost_budget(mocked):
    route = mocked.post("/chat/completions").respond(json=completion('{"n": 1}'))
    line = Line(LiteLLMModel("gpt-4o", mocked.url), for_a_table=Spend(10_000, 0.004))
    assert line.call(TYPED) == '{"n": 1}'
    assert line.calls[0].cost == pytest.approx(1000 * 2.5e-6 + 100 * 10e-6)
    assert route.calls[0].request.headers["authorization"] == f"Bearer {KEY}"
    assert (line.failure(TYPED), route.call_count) == ("over_budget", 1)


@pytest.mark.parametrize("count", [2**63, -5])
def test_a_servers_impossible_count_gives_way_to_our_estimate(mocked, count):
    usage = {"prompt_tokens": 9, "completion_tokens": count, "total_tokens": 9}
    mocked.post("/chat/completions").respond(json=completion('{"n": 1}') | {"usage": usage})
    line = Line(LiteLLMModel("gpt-4o", mocked.url))
    assert (line.call(TYPED), line.calls[0].tokens_estimated) == ('{"n": 1}', True)


def test_anthropic(mocked):
    message = {"id": "1", "type": "message", "role": "assistant", "model": "m", "stop_reason": "end_turn"}
    message |= {"content": [{"type": "text", "text": '{"n": 1}'}], "usage": {"input_tokens": 30, "output_tokens": 5}}
    route = mocked.post("/v1/messages").respond(json=message)
    line = Line(LiteLLMModel("anthropic/claude-haiku-4-5", mocked.url))
    assert (line.call(TYPED), line.calls[0].prompt_tokens) == ('{"n": 1}', 30)
    assert line.calls[0].cost > 0
    assert "Be brief." in json.dumps(json.loads(route.calls[0].request.content)["system"])


def test_a_key_that_a_provider_echoes_is_neither_recorded_nor_shown(mocked):
    mocked.post("/chat/completions").respond(401, json={"error": {"message": f"Incorrect API key: {KEY}"}})
    line = Line(LiteLLMModel("gpt-4o", mocked.url))
    with pytest.raises(ModelError, match="unauthorised") as raised:
        line.call(TYPED)
    assert "Incorrect API key" in raised.value.detail
    assert KEY not in raised.value.detail + json.dumps(dumped(line.calls[0]))


@pytest.mark.parametrize("body", ["<html>Bad gateway</html>", "{}", '{"choices": []}'])
def test_a_reply_that_is_no_completion_is_a_model_error(mocked, body):
    mocked.post("/chat/completions").respond(text=body)
    assert Line(LiteLLMModel("gpt-4o", mocked.url)).failure(TYPED) in ("server_error", "rejected")
