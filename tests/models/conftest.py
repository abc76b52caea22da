import asyncio

import pytest
import respx

from gm.models.litellm_model import LiteLLMModel
from gm.testing import StubServer
from tests.models.test_hosted import KEY


@pytest.fixture
def mocked(own_servers, monkeypatch):
    asyncio.run(LiteLLMModel("any").ready())
    import litellm

    # respx sees only httpx's own transport.
    monkeypatch.setattr(litellm, "disable_aiohttp_transport", True)
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
    litellm.in_memory_llm_clients_cache.flush_cache()
    # If the mock were ever bypassed, the request would reach only this stub.
    with StubServer() as host, respx.mock(base_url=host.url, assert_all_called=False) as router:
        router.url = host.url
        yield router
    litellm.in_memory_llm_clients_cache.flush_cache()
