"""A slow model on the player's own machine reads the next prompt while they type."""

import asyncio
import json
import subprocess
from dataclasses import replace

import pytest

from gm.models.budget import Limits
from gm.models.caller import DecisionCaller
from gm.models.gateway import Gateway
from gm.models.interface import READING, READING_AHEAD
from gm.models.ollama_model import OllamaModel
from gm.play import reading_ahead
from gm.testing import InventingModel, ModelError, ScriptedModel, StubServer
from prompts.shared.questions import ReadLine
from tests.cli.command import COMMAND, last_record
from tests.models.providers import Ollama, serving
from tests.models.test_gateway import PROSE, TYPED, Line
from tests.rest.client import PATIENCE, eventually
from tests.rest.servers import in_a_thread

DEED = "I sang a lullaby until everything went quiet, and we tiptoed past"


class Slow(InventingModel):
    reads_slowly = True

    def asked(self, question):
        return [request for request in self.requests if request.question == question]


@pytest.mark.parametrize("game", ["dark-amulet", "antiquarian"])
def test_only_the_line_is_left_to_read(game, database, monkeypatch):
    monkeypatch.setattr(reading_ahead, "PAUSE_SECONDS", 0)
    with in_a_thread(database, model := Slow(), judge="model") as server:
        table = server.table(game=game)
        table.play(lambda _state: {"play", "act"} & {option["kind"] for option in table[1].ask()["options"]})
        eventually(lambda: model.requests[-1].user.endswith("Their line: "))
        ahead = model.requests[-1]
        table[1].say(DEED)
        record = table.verified()
    (read,) = model.asked(READING)
    assert (ahead.system, ahead.max_tokens, "ruling" in read.schema["properties"]) == (read.system, 1, True)
    assert read.user.removeprefix(ahead.user) == f'"{DEED}"\n\nRead this line, and answer in JSON.'
    assert {call["prompt_tokens"] for call in record["calls"] if call["question"] == READING_AHEAD} == {0}


def test_a_real_call_does_not_wait_for_it(database):
    class Stuck(Slow):
        async def answer(self, request):
            async for piece in super().answer(request):
                await asyncio.sleep(3600 if request.question == READING_AHEAD else 0)
                yield piece

    with in_a_thread(database, model := Stuck(), model_calls=1) as server:
        table = server.table()
        eventually(lambda: model.asked(READING_AHEAD))
        table[1].say(DEED)
        calls = table.verified()["calls"]
    assert next(call["error"] for call in calls if call["question"] == READING_AHEAD) == "interrupted"
    assert {call["error"] for call in calls if call["question"] == READING} == {None}


@pytest.mark.parametrize(
    ("reads_for", "how", "wanted"),
    [(2, {}, True), (0, {}, False), (2, {"small": True}, False), (2, {"stated_price": (1, 1)}, False)],
    ids=["slow", "quick", "small", "paid for"],
)
def test_it_is_only_for_a_model_that_is_slow_capable_and_free(reads_for, how, wanted, own_servers):
    with serving(Ollama(reads_for=reads_for)) as ollama:
        line = Line(OllamaModel("ollama_chat/stub", ollama.url, **how))
        line.call()
    assert line.gateway.wants_to_read_ahead == wanted


def test_at_the_terminal(own_servers):
    with serving(Ollama(reads_for=2)) as ollama:
        command = [COMMAND, "play", "--model", "qwen3:14b", "--api-base", ollama.url]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
            eventually(lambda: any(sent.body["options"]["num_predict"] == 1 for sent in ollama.sent))
            assert "Saved." in game.communicate(f"{DEED}\n", PATIENCE)[0]
    assert [call["question"] for call in last_record()["calls"]][1:3] == [READING_AHEAD, READING]


@pytest.mark.parametrize(("kind", "is_whole"), [("speech", False), ("move", True), ("question", True)])
def test_a_slow_reading_stops_once_nothing_more_can_matter(kind, is_whole, own_servers):
    whole = json.dumps({"kind": kind, "options": [1], "topic": "rule"})
    with StubServer(lambda _body: whole) as server:
        (model := OllamaModel("ollama_chat/stub", server.url)).reads_slowly = True
        answer = Line(model).call(replace(TYPED, enough=lambda start: ReadLine.is_settled_by(None, start)))
    assert answer == (whole if is_whole else '{"kind": "speech",')


def test_being_cancelled_at_any_moment_does_not_stop_the_next():
    async def cancelled_after(ticks):
        caller = DecisionCaller(gateway := Gateway(model := Slow(), Limits()))
        first = asyncio.create_task(gateway.read_ahead(PROSE, caller))
        for _tick in range(ticks):
            await asyncio.sleep(0)
        first.cancel()
        await asyncio.wait([first])
        await gateway.read_ahead(replace(PROSE, user="Later."), caller)
        return model.requests[-1].user

    assert {asyncio.run(cancelled_after(ticks)) for ticks in range(12)} == {"Later."}


def test_a_resting_model_is_left_alone():
    line = Line(model := ScriptedModel(ModelError("rate_limited", retry_after=600)))
    line.failure()
    asyncio.run(line.gateway.read_ahead(PROSE, DecisionCaller(line.gateway)))
    assert len(model.requests) == 1
