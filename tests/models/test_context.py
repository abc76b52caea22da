"""How much of a model's window is used, and what a provider may cache of it."""

import asyncio
import json
from dataclasses import replace

import pytest

from gm.models.discovery import find_model
from gm.models.litellm_model import LiteLLMModel
from gm.settings import Settings
from gm.testing import StubReply, StubServer
from tests.models.test_gateway import PROSE, TYPED, Line
from tests.models.test_hosted import completion

STORY = replace(TYPED, story=("Once. ", "Twice. "), user="Once. Twice. Tell it.")


def budget(line):
    return asyncio.run(line.gateway.prompt_budget())


def test_claude_is_told_where_to_cache_and_a_cached_token_costs_less(mocked):
    usage = {"input_tokens": 100, "cache_read_input_tokens": 9000, "cache_creation_input_tokens": 400}
    message = {"id": "1", "type": "message", "role": "assistant", "model": "m", "stop_reason": "end_turn"}
    message |= {"content": [{"type": "text", "text": '{"n": 1}'}], "usage": usage | {"output_tokens": 10}}
    route = mocked.post("/v1/messages").respond(json=message)
    line = Line(LiteLLMModel("anthropic/claude-haiku-4-5", mocked.url))
    line.call(STORY)
    sent = json.loads(route.calls[0].request.content)
    blocks = [*sent["system"], *sent["messages"][0]["content"]]
    assert [each["text"] for each in blocks if "cache_control" in each] == ["Be brief.", "Twice. "]
    assert line.calls[0].prompt_tokens == 9500
    assert line.calls[0].cost == pytest.approx((100 * 1 + 9000 * 0.1 + 400 * 1.25 + 10 * 5) / 1e6)


def test_other_providers_get_plain_messages_and_a_record_gets_no_second_copy_of_the_story(mocked):
    route = mocked.post("/chat/completions").respond(json=completion('{"n": 1}'))
    line = Line(LiteLLMModel("gpt-4o", mocked.url))
    line.call(STORY)
    assert json.loads(route.calls[0].request.content)["messages"][1]["content"] == STORY.user
    assert (line.calls[0].user.endswith("Tell it."), "Twice" in line.calls[0].user) == (True, False)


@pytest.mark.parametrize(
    ("name", "most", "tokens"), [("gpt-4o", 32_000, 28_000), ("gpt-4", 32_000, 6144), ("gpt-4o", 100_000, 96_000)]
)
def test_a_listed_window_is_used_up_to_the_setting(name, most, tokens):
    assert budget(Line(LiteLLMModel(name, most_context=most))) == tokens


def test_ollama_is_asked_for_its_models_window_and_then_for_that_much_room(own_servers):
    with StubServer(window=16_384) as server:
        line = Line(find_model(Settings(model="ollama_chat/big:70b", api_base=server.url)))
        line.call()
    assert (budget(line), server.requests[0]["options"]["num_ctx"]) == (12_384, 16_384)


def test_a_server_that_refuses_a_long_prompt_gets_shorter_ones(own_servers):
    refusal = StubReply("This model's maximum context length is 12000 tokens.", 400)
    with StubServer(lambda body: refusal) as server:
        line = Line(LiteLLMModel("openai/stub", server.url))
        assert line.failure(replace(PROSE, user="word " * 12_000)) == "too_long"
    assert budget(line) < 12_000
