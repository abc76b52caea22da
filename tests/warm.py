"""The parent of every process that `tests.forking` starts. Importing it pays once for all that is slow to load."""

import asyncio
import gc
import os
import pkgutil
from importlib import import_module

import api
from api.app import build
from gm.catalog.founding import built_in_pack
from gm.catalog.games import all_kits
from gm.models.budget import Limits
from gm.models.caller import DecisionCaller
from gm.models.gateway import Gateway
from gm.models.litellm_model import LiteLLMModel
from gm.models.real_model import BLOCK_SWITCH
from gm.store.store import Store
from gm.testing import InventingModel, Request, StubServer, play_game
from tests.rest.servers import plan_for


async def _call(name, url):
    """litellm leaves most of its importing until the first call."""
    model = LiteLLMModel(name, url)
    for schema in (None, {"type": "object", "properties": {}}):
        await DecisionCaller(Gateway(model, Limits())).call(Request("test", "Hello.", "Hello.", 50, 0.5, schema))
    await model.close()


for module in pkgutil.walk_packages(api.__path__, "api."):
    import_module(module.name)
for name in ("gm.models.encoders.judge", "psycopg", "pytest", "sqlalchemy.dialects.postgresql"):
    import_module(name)
for kit in all_kits():
    built_in_pack(kit)

os.environ.pop(BLOCK_SWITCH, None)
with StubServer() as stub:
    asyncio.run(_call("openai/stub", stub.url))
for model in (None, InventingModel()):
    play_game("dark-amulet", model)
Store("sqlite://").close()
build(plan_for("sqlite://", "http://127.0.0.1"), None)

# A child's collector would otherwise walk all of this, and so copy every page of it.
gc.collect()
gc.freeze()
