"""What a `Worker`'s processes run. Its imports are paid for once, before any of them is forked."""

import asyncio
import os

import uvicorn

from api.rest.app import build
from gm.models.discovery import find_model
from gm.models.gateway import Gateway, Limits
from gm.models.litellm_model import BLOCK_SWITCH, LiteLLMModel
from gm.testing import Request, StubServer, play_game
from tests.rest.servers import config_for, plan_for


def live(plan, listener):
    uvicorn.Server(config_for(build(plan, find_model(plan.settings)))).run([listener])


async def _warm_up(url):
    """litellm leaves most of its importing until the first call."""
    model = LiteLLMModel("ollama_chat/stub", url)
    for schema in (None, {"type": "object", "properties": {}}):
        await Gateway(model, Limits()).errand().call(Request("test", "Hello.", "Hello.", 50, 0.5, schema))
    await model.close()


# Every model that these processes are given is a stub that the test started.
os.environ.pop(BLOCK_SWITCH, None)
with StubServer() as stub:
    asyncio.run(_warm_up(stub.url))
play_game("dark-amulet")
build(plan_for("sqlite://", "http://127.0.0.1"), None)
