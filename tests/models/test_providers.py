"""A real turn with each provider, through litellm's own transport, and what was on the wire."""

import asyncio
import socket
from dataclasses import replace

import pytest

from gm.models.budget import Limits
from gm.models.discovery import Named, find_model, model_for
from gm.models.gateway import Gateway
from gm.models.interface import ModelError
from gm.play.rehearsal import rehearse
from gm.reading.trial import READING
from gm.settings import Settings
from gm.testing import ScriptedModel
from tests.models.providers import (
    THOUGHT,
    Anthropic,
    Azure,
    DeepSeek,
    Gemini,
    LlamaCpp,
    LMStudio,
    Ollama,
    OpenAI,
    Reply,
    error,
    serving,
)
from tests.models.test_gateway import PROSE, TYPED, Line

pytestmark = pytest.mark.usefixtures("own_servers")
KEY = "sk-not-a-real-key-123456"


@pytest.fixture(autouse=True)
def nobody_else_is_contacted(monkeypatch):
    looked_up, resolve = [], socket.getaddrinfo

    def only_loopback(host, *more, **named):
        if host not in ("127.0.0.1", b"127.0.0.1"):
            looked_up.append(host)
            raise socket.gaierror
        return resolve(host, *more, **named)

    monkeypatch.setattr(socket, "getaddrinfo", only_loopback)
    yield
    assert looked_up == []


def a_turn(provider, name, path=""):
    """The model, and its last request for a ruling and for a telling."""

    async def play(model):
        try:
            return await rehearse(Gateway(model, Limits(first_backoff=0)))
        finally:
            await model.close()

    with serving(provider):
        model = model_for(Named(name, provider.url + path, KEY), Settings())
        played = asyncio.run(play(model))
    assert (played.failure, played.detail) == (None, "")
    assert played.passage.startswith("Rain falls on")
    assert THOUGHT not in played.passage
    assert not any(call.tokens_estimated for call in played.calls if not call.error)
    answered = [sent for sent, call in zip(provider.sent, played.calls, strict=True) if not call.error]
    return model, answered[0], answered[-1]


def test_openai():
    model, ruling, telling = a_turn(OpenAI(), "gpt-4o", "/v1")
    assert (model.small, model.local, telling.headers["authorization"]) == (False, False, f"Bearer {KEY}")
    assert ruling.body["response_format"]["json_schema"]["strict"]
    assert (telling.body["stream_options"], "reasoning_effort" in telling.body) == ({"include_usage": True}, False)


def test_an_openai_model_that_reasons_is_asked_for_little_of_it_and_given_room():
    _model, ruling, telling = a_turn(provider := OpenAI(thinks_for=2000, reasons=True), "gpt-5-mini", "/v1")
    assert [each.body["reasoning_effort"] for each in (ruling, telling)] == ["low", "low"]
    assert ruling.body["max_completion_tokens"] > 2000
    assert len(provider.sent) == 3, "only the first call ran out"


def test_an_organisation_that_may_not_stream_is_told_the_story_whole():
    _model, _ruling, telling = a_turn(OpenAI(streams=False), "gpt-4o", "/v1")
    assert not telling.body.get("stream")


def test_anthropic():
    model, _ruling, telling = a_turn(Anthropic(), "anthropic/claude-sonnet-4-5")
    assert (model.small, telling.path, telling.headers["x-api-key"]) == (False, "/v1/messages", KEY)
    assert (telling.body["system"][0]["cache_control"], "thinking" in telling.body) == ({"type": "ephemeral"}, False)


def test_gemini():
    _model, ruling, telling = a_turn(Gemini(thinks_for=2000), "gemini/gemini-2.5-flash")
    assert "models/gemini-2.5-flash:streamGenerateContent" in telling.path
    assert (telling.headers["x-goog-api-key"], KEY in telling.path) == (KEY, False)
    assert 0 < ruling.body["generationConfig"]["thinkingConfig"]["thinkingBudget"] <= 1024


def test_openrouter():
    name = "anthropic/claude-sonnet-4.5"
    model, _ruling, telling = a_turn(OpenAI(thought_field="reasoning"), f"openrouter/{name}", "/api/v1")
    assert (model.small, telling.path, telling.body["model"]) == (False, "/api/v1/chat/completions", name)
    assert "cache_control" in telling.body["messages"][0]["content"][0]


def test_deepseek():
    _model, ruling, telling = a_turn(DeepSeek(thought_field="reasoning_content"), "deepseek/deepseek-reasoner")
    assert (ruling.body["response_format"], telling.body["model"]) == ({"type": "json_object"}, "deepseek-reasoner")


def test_azure_with_a_deployment_whose_name_says_nothing():
    model, _ruling, telling = a_turn(Azure(reasons=True), "azure/keeper")
    assert (model.small, model.local, telling.headers["api-key"]) == (False, False, KEY)
    assert telling.path.startswith("/openai/deployments/keeper/chat/completions?api-version=")
    assert ("max_completion_tokens" in telling.body, "temperature" in telling.body) == (True, False)


@pytest.mark.parametrize("name", ["google/gemma-3-12b", "openai/gpt-oss-20b"])
def test_lm_studio_by_the_name_that_it_lists(name):
    model, _ruling, telling = a_turn(LMStudio(listed=({"id": name}, {"id": "other"})), name, "/v1")
    assert (telling.body["model"], model.small, model.local, model.rates().prompt) == (name, False, True, 0)


def test_llama_cpp_is_sized_by_what_it_says():
    served = {"id": "model.gguf", "meta": {"n_params": 14_768_307_200, "n_ctx_train": 32_768}}
    model, _ruling, telling = a_turn(LlamaCpp(listed=(served,), thought_field="reasoning_content"), "local", "/v1")
    assert (model.small, telling.body["model"]) == (False, "local")


def test_vllm_is_given_no_more_than_its_window():
    name = "Qwen/Qwen3-32B"
    model, _ruling, telling = a_turn(OpenAI(listed=({"id": name, "max_model_len": 16_384},)), name, "/v1")
    assert (model.context(), telling.body["model"]) == (16_384, name)


def test_ollama():
    model, ruling, telling = a_turn(Ollama(), "llama3.2:3b")
    assert (model.small, ruling.body["format"]["type"], "think" in telling.body) == (True, "object", False)
    assert (telling.path, telling.body["options"]["num_ctx"]) == ("/api/chat", 4096)


@pytest.mark.parametrize("name", ["qwen3:4b", "qwen3:14b"])
def test_ollama_thinks_in_a_field_of_its_own(name):
    _model, ruling, telling = a_turn(Ollama(thinks_for=2000), name)
    assert (ruling.body["think"], telling.body["think"]) == (True, True)


OPENAI, CLAUDE, GEMINI = "gpt-4o", "anthropic/claude-sonnet-4-5", "gemini/gemini-2.5-flash"
LOW_BALANCE = {"type": "invalid_request_error", "message": "Your credit balance is too low to access the API."}
TOO_LONG = "the request exceeds the available context size"


@pytest.mark.parametrize("request_", [PROSE, TYPED], ids=["prose", "typed"])
@pytest.mark.parametrize(
    ("name", "provider", "reason"),
    [
        (OPENAI, OpenAI(failing=error(429, "You exceeded your quota.", code="insufficient_quota")), "no_credit"),
        (CLAUDE, Anthropic(failing=Reply(400, {"type": "error", "error": LOW_BALANCE})), "no_credit"),
        ("openrouter/x/y", OpenAI(failing=error(402, "Add more credits.", code=402)), "no_credit"),
        ("deepseek/deepseek-chat", OpenAI(failing=error(402, "Insufficient Balance")), "no_credit"),
        ("openrouter/x/y", OpenAI(failing=error(403, "y requires moderation. Your input was flagged.")), "blocked"),
        ("azure/keeper", Azure(failing=error(400, "The prompt was filtered.", code="content_filter")), "blocked"),
        (GEMINI, Gemini(blocks=True), "blocked"),
        ("local", OpenAI(failing=error(400, TOO_LONG, code=400, type="exceed_context_size_error")), "too_long"),
    ],
)
def test_the_true_cause_is_named_and_nothing_is_tried_again(name, provider, reason, request_):
    with serving(provider := replace(provider, sent=[])):
        line = Line(model_for(Named(name, provider.url, KEY), Settings()))
        assert (line.failure(request_), len(provider.sent)) == (reason, 1)
        # With no credit it is left alone. One table's flagged words are no reason to keep it from the others.
        assert [line.failure(request_), line.failure(request_)] == [reason, reason]
        assert len(provider.sent) == (1 if reason == "no_credit" else 3)


def test_geminis_wait_is_read_from_its_body():
    wait = {"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": "37s"}
    limited = error(429, "You exceeded your current quota.", code=429, status="RESOURCE_EXHAUSTED", details=[wait])
    with serving(Gemini(failing=limited)) as provider:
        line = Line(model_for(Named(GEMINI, provider.url, KEY), Settings()))
        with pytest.raises(ModelError, match="rate_limited") as raised:
            line.call()
        assert (raised.value.retry_after, line.failure(), len(provider.sent)) == (37, "resting", 1)


@pytest.mark.parametrize(
    ("name", "base", "expected"),
    [
        ("ft:gpt-4o-mini-2024-07-18:us::abc", None, "ft:gpt-4o-mini-2024-07-18:us::abc"),
        ("us.anthropic.claude-sonnet-4-5-20250929-v1:0", None, "bedrock/us.anthropic.claude-sonnet-4-5-20250929-v1:0"),
        ("claude-sonnet-4-5", "/v1", "openai/claude-sonnet-4-5"),
    ],
)
def test_a_hosted_model_is_large_and_paid_for_by_any_name_or_gateway(name, base, expected):
    with serving(OpenAI()) as gateway:
        model = find_model(Settings(model=name, api_base=base and gateway.url + base))
    assert (model.name, model.small, model.local, 0 < model.rates().prompt < 15) == (expected, False, False, True)


def test_a_model_that_only_ran_out_of_room_has_not_failed_its_trial():
    gateway = Gateway(model := ScriptedModel(ModelError("cut_off"), small=True), Limits())
    with pytest.raises(ModelError):
        asyncio.run(READING.result_for(gateway))
    assert READING.kept(model) is None


def test_litellm_keeps_no_books(monkeypatch):
    """Its logging is patched, so this fails if an upgrade moves what is patched."""
    a_turn(OpenAI(), "gpt-4o", "/v1")
    import litellm

    priced = []
    monkeypatch.setattr("litellm.cost_calculator.completion_cost", lambda *given, **more: priced.append(more))
    monkeypatch.setattr(litellm, "success_callback", [lambda *given: priced.append(given)])
    a_turn(OpenAI(), "gpt-4o", "/v1")
    assert priced == []
