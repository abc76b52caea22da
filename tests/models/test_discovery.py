import pytest

from gm.base.errors import TablekeeperError
from gm.models.discovery import find_model
from gm.models.own_servers import ollama_url
from gm.settings import Settings
from gm.testing import StubServer


def tag(name, size, **more):
    return {"name": name, "details": {"parameter_size": size, "family": "llama"}, **more}


def test_the_largest_local_chat_model_is_chosen(monkeypatch):
    tags = [
        tag("smollm2:135m", "134.5M"),
        tag("llama3:latest", "8.0B"),
        tag("big-embed:latest", "30B"),
        tag("qwen-coder:14b", "14B"),
        tag("huge:latest", "600B", remote_host="elsewhere"),
    ]
    with StubServer(tags=tags) as ollama:
        monkeypatch.setenv("OLLAMA_HOST", ollama.url.removeprefix("http://"))
        model = find_model(Settings(model=None))
        assert (model.name, model.api_base, model.small) == ("ollama_chat/llama3:latest", ollama.url, False)
        assert not find_model(Settings(model="ollama/llama3")).small


def test_a_providers_key_alone_never_starts_spending(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-anything")
    with StubServer() as empty:
        assert find_model(Settings(model=None, api_base=empty.url)) is None


@pytest.mark.parametrize(
    ("name", "base", "expected"),
    [
        ("gpt-4o", None, ("gpt-4o", None, False)),
        ("groq/llama-3.2-3b", None, ("groq/llama-3.2-3b", None, True)),
        ("local", "box:8080/v1/", ("openai/local", "http://box:8080/v1", True)),
        ("Qwen/Qwen3-32B", "http://box/v1", ("openai/Qwen/Qwen3-32B", "http://box/v1", False)),
        ("openai/mixtral-8x7b", "http://box/v1", ("openai/mixtral-8x7b", "http://box/v1", False)),
        ("smollm2:1.7b", "http://box:1", ("ollama_chat/smollm2:1.7b", "http://box:1", True)),
        ("smollm2:1.7b", "http://box:1/v1", ("openai/smollm2:1.7b", "http://box:1/v1", True)),
    ],
)
def test_named_models(name, base, expected):
    model = find_model(Settings(model=name, api_base=base))
    assert (model.name, model.api_base, model.small) == expected


@pytest.mark.parametrize(
    ("host", "url"),
    [("0.0.0.0", "http://127.0.0.1:11434"), (":99", "http://127.0.0.1:99"), ("https://box", "https://box")],
)
def test_ollamas_own_variable(monkeypatch, host, url):
    monkeypatch.setenv("OLLAMA_HOST", host)
    assert ollama_url() == url


def test_a_bad_address_is_refused():
    with pytest.raises(TablekeeperError, match="not a URL"):
        find_model(Settings(model="x", api_base="ftp://box:port"))
