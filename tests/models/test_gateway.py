"""The gateway over litellm's production transport, against a server on loopback."""

import asyncio
import json
import socket
from dataclasses import replace
from functools import partial

import pytest
import respx

from gm.models import circuit_breaker
from gm.models.budget import Limits, Spend, UnsavedAccount
from gm.models.caller import DecisionCaller
from gm.models.gateway import Gateway
from gm.models.litellm_model import LiteLLMModel
from gm.models.ollama_model import OllamaModel
from gm.testing import ModelError, RealCallBlocked, Request, ScriptedModel, StubReply, StubServer, block_real_calls

pytestmark = pytest.mark.usefixtures("own_servers")

PROSE = Request("test", "Be brief.", "Tell it.", 50, 0.5)
TYPED = replace(PROSE, schema={"type": "object", "properties": {"n": {"type": "integer"}}})


class Line:
    def __init__(self, model, **limits):
        self.calls, self.heard = [], []
        self.gateway = Gateway(model, Limits(**{"first_backoff": 0} | limits))

    async def _hear(self, piece):
        self.heard.append(piece)
        return True

    def call(self, request=PROSE):
        async def once():
            try:
                caller = DecisionCaller(self.gateway, UnsavedAccount(self.calls))
                return await caller.call(request, None if request.schema else self._hear)
            finally:
                await self.gateway.model.close()

        return asyncio.run(once())

    def failure(self, request=PROSE):
        with pytest.raises(ModelError) as raised:
            self.call(request)
        return raised.value.reason


@pytest.fixture
def server():
    with StubServer() as stub:
        yield stub


REAL = [partial(LiteLLMModel, "openai/stub"), partial(OllamaModel, "ollama_chat/stub")]


@pytest.fixture(params=REAL, ids=["litellm", "ollama"])
def connect(request, server):
    def line(*replies, **limits):
        server.reply = lambda body: replies[min(len(server.requests), len(replies)) - 1]
        return Line(request.param(server.url, small=True), **limits)

    return line


def test_prose_streams_and_is_recorded_with_the_servers_counts(connect):
    line = connect("The gate swings open.")
    assert line.call() == "The gate swings open."
    assert len(line.heard) > 1
    (call,) = line.calls
    assert (call.user, call.answer, call.prompt_tokens, call.answer_tokens) == ("Tell it.", line.call(), 100, 20)


def test_a_typed_question_sends_its_schema(connect, server):
    assert connect('{"n": 1}').call(TYPED) == '{"n": 1}'
    (body,) = server.requests
    assert (body.get("format") or body["response_format"]["json_schema"]["schema"]) == TYPED.schema


def test_ollama_is_given_its_context_size_and_no_other_address_is_tried(server, monkeypatch):
    tried, connect = [], socket.socket.connect

    def only_the_stub(self, address):
        tried.append(address[1])
        assert server.url.endswith(f":{address[1]}")
        return connect(self, address)

    monkeypatch.setattr(socket.socket, "connect", only_the_stub)
    monkeypatch.setenv("HTTP_PROXY", "http://127.0.0.1:9")
    line = Line(OllamaModel("ollama_chat/never-seen", server.url, small=True))
    line.call(replace(PROSE, stop=("You:",))), line.call(TYPED)
    assert (server.requests[0]["options"]["num_ctx"], server.requests[0]["options"]["stop"]) == (4096, ["You:"])
    assert {f"http://127.0.0.1:{port}" for port in tried} == {server.url}


def test_ollamas_answer_is_read_whole_whatever_it_holds():
    said = {"message": {"content": "One\x85two."}, "done": True}
    with respx.mock() as mocked:
        mocked.post("http://127.0.0.1:1/api/chat").respond(307, headers={"Location": "/own/api/chat"})
        mocked.post("http://127.0.0.1:1/own/api/chat").respond(text="\n" + json.dumps(said, ensure_ascii=False))
        assert Line(OllamaModel("ollama_chat/stub", "http://127.0.0.1:1")).call() == "One\x85two."


@pytest.mark.parametrize("key", ["made-up-key-123456\r", "made-up-\nkey-123456"])
def test_ollamas_key_is_in_no_error(server, monkeypatch, key):
    monkeypatch.setenv("OLLAMA_API_KEY", key)
    server.reply = lambda body: StubReply(f"Who is {key.strip()}?", 401)
    (line := Line(OllamaModel("ollama_chat/stub", server.url))).failure()
    assert "123456" not in line.gateway.last_error.detail


def test_a_passing_fault_is_retried_and_each_attempt_recorded(connect):
    line = connect(StubReply(status=503), "Fine.")
    assert line.call() == "Fine."
    assert [(call.attempt, call.error) for call in line.calls] == [(1, "server_error"), (2, None)]


@pytest.mark.parametrize(
    ("status", "reason", "requests"),
    [(500, "server_error", 3), (429, "rate_limited", 3), (401, "unauthorised", 1), (404, "not_found", 1)],
)
@pytest.mark.parametrize("request_", [PROSE, TYPED], ids=["prose", "typed"])
def test_retries_do_not_multiply(connect, server, status, reason, requests, request_):
    assert connect(StubReply("No.", status)).failure(request_) == reason
    assert len(server.requests) == requests


def test_retry_after_is_honoured(server, monkeypatch):
    waits, sleep = [], asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda seconds, *more: waits.append(seconds) or sleep(0))
    server.reply = lambda body: StubReply(status=429, headers={"Retry-After": "7"}) if not waits.count(7) else "Fine."
    assert Line(LiteLLMModel("openai/stub", server.url)).call() == "Fine."
    assert len(server.requests) == 2


@pytest.mark.parametrize("model", REAL)
def test_a_long_retry_after_is_sat_out_by_the_house_keeper(server, model):
    server.reply = lambda body: StubReply(status=429, headers={"Retry-After": "600"})
    line = Line(model(server.url))
    assert [line.failure(), line.failure(), len(server.requests)] == ["rate_limited", "resting", 1]


def test_silence_times_out_and_is_not_retried(connect):
    line = connect(StubReply("Late.", delay=60), timeout=0.3)
    assert line.failure() == "timed_out"
    assert [call.error for call in line.calls] == ["timed_out"]


def test_a_stream_that_drops_is_not_restarted(connect, server):
    line = connect(StubReply("The gate opens. You", drop=True))
    assert line.failure() == "dropped"
    assert (line.calls[0].answer, len(server.requests)) == ("The gate opens. You", 1)


@pytest.mark.parametrize("model", REAL)
def test_a_server_that_is_down(model):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        assert Line(model(f"http://127.0.0.1:{unused.getsockname()[1]}")).failure() == "unreachable"


def test_it_steps_down_to_what_the_provider_takes_and_remembers(server):
    def fussy(body):
        if "temperature" in body:
            return StubReply("temperature is not supported", 400)
        return StubReply("unknown parameter", 400) if "response_format" in body else '{"n": 1}'

    server.reply = fussy
    line = Line(LiteLLMModel("openai/stub", server.url))
    line.call(TYPED), line.call(TYPED)
    assert [call.format for call in line.calls] == ["schema", "schema", "json", "text", "text"]


def test_a_failing_model_is_rested_and_then_tried_again():
    line = Line(ScriptedModel(ModelError("timed_out"), ModelError("timed_out"), "Back."))
    line.gateway.rest.now = lambda: 0
    assert [line.failure() for _ in range(3)] == ["timed_out", "timed_out", "resting"]
    line.gateway.rest.now = lambda: circuit_breaker.LONGEST_REST
    assert line.call() == "Back."


def test_the_token_budget_is_never_overrun(connect, server):
    line = connect("Fine.", for_a_table=Spend(250, 1))
    line.call(), line.call()
    assert (line.failure(), len(server.requests)) == ("over_budget", 2)


def test_tables_take_turns_at_a_capped_model():
    order, running = [], []

    class Slow(ScriptedModel):
        async def answer(self, request):
            running.append(request)
            order.append((request.user, len(running)))
            await asyncio.sleep(0.001)
            running.remove(request)
            yield "Fine."

    async def table(gateway, name, calls):
        for _ in range(calls):
            await DecisionCaller(gateway).call(replace(PROSE, user=name))

    async def together():
        gateway = Gateway(Slow(""), Limits(calls_at_once=1))
        await asyncio.gather(table(gateway, "greedy", 5), table(gateway, "b", 2), table(gateway, "c", 1))

    asyncio.run(together())
    assert order == [(name, 1) for name in ("greedy", "b", "c", "greedy", "b", "greedy", "greedy", "greedy")]


def test_one_tables_rejected_prompts_do_not_rest_the_model_for_the_others():
    line = Line(ScriptedModel(lambda request: ModelError("rejected") if request.user == "Rude." else "Fine."))
    assert [line.failure(replace(PROSE, user="Rude.")) for _ in range(3)] == ["rejected"] * 3
    assert line.call() == "Fine."


def test_one_switch_blocks_real_calls(connect, server):
    with block_real_calls(), pytest.raises(RealCallBlocked):
        connect("Fine.").call()
    assert server.requests == []
