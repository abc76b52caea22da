"""Decides which model plays, from the settings and from what Ollama has."""

import json
import os
import re
from contextlib import closing
from functools import partial
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from gm.base.errors import TablekeeperError
from gm.base.language import _
from gm.models.interface import Model
from gm.models.litellm_model import OLLAMA, LiteLLMModel
from gm.models.prices import runs_locally
from gm.settings import Settings

HOUSE = "house"
SMALL_BELOW_BILLIONS = 7.0
PROBE_SECONDS = 0.25

_OLLAMA_PORT = 11434
_WINDOW_SECONDS = 3.0
_NO_ANSWER = (OSError, HTTPException, ValueError, LookupError, TypeError, AttributeError)
_SIZE = re.compile(r"(?<![\w.])(?:(\d+)x)?e?(\d+(?:\.\d+)?)([bm])(?![a-z])", re.IGNORECASE)
_NOT_FOR_CHAT = re.compile(r"embed|bert|bge|minilm|rerank|guard|ocr", re.IGNORECASE)
_SPECIALIST = re.compile(r"code|math|sql|[:-]base\b|[:-]text\b", re.IGNORECASE)


class Installed(NamedTuple):
    name: str
    billions: float


def find_model(settings: Settings) -> LiteLLMModel | None:
    """None is the house Keeper. A paid provider is used only when it is named."""
    name, base = settings.model, _server_url(settings.api_base) if settings.api_base else None
    if name and name.lower() == HOUSE:
        return None
    if name and not re.match(r"ollama(_chat)?/|[^/]+:[^/]*$", name):
        # Servers of one's own often name models like Qwen/Qwen3-8B, and litellm's providers are in lower case.
        name = name if not base or re.match(r"[a-z_]+/", name) else f"openai/{name}"
        size = billions(name)
        # A server of one's own, with a model of unknown size, is taken for the weaker case.
        small = size < SMALL_BELOW_BILLIONS if size else base is not None
        return _model(settings, name, base, small=small)

    if name and base and base.endswith("/v1") and "/" not in name:
        return _model(settings, f"openai/{name}", base, small=billions(name) < SMALL_BELOW_BILLIONS)
    base = (base or ollama_url()).removesuffix("/v1")
    if name:
        tag = re.sub(r"^ollama(_chat)?/", "", name)
        size = billions(tag) or next((m.billions for m in chat_models(base) if m.name in (tag, f"{tag}:latest")), 0)
    elif installed := chat_models(base):
        tag, size = max(installed, key=lambda model: (not _SPECIALIST.search(model.name), model.billions))
    else:
        return None
    return _model(settings, OLLAMA + tag, base, small=size < SMALL_BELOW_BILLIONS)


def how_to_connect() -> str:
    return _("To connect a model, start Ollama or pass --model NAME.")


def ollama_url() -> str:
    if url := os.environ.get("OLLAMA_API_BASE"):
        return _server_url(url)
    host = os.environ.get("OLLAMA_HOST") or "127.0.0.1"
    # Ollama's own variable may be a bare host, and 0.0.0.0 there means "listen everywhere".
    if "://" not in host and not re.search(r":\d+$", host):
        host = f"{host}:{_OLLAMA_PORT}"
    return _server_url(re.sub(r"^(\w+://)?(0\.0\.0\.0)?(?=:\d)", r"\g<1>127.0.0.1", host))


def chat_models(base: str) -> list[Installed]:
    """Ollama's local chat models; none if it is not running. Its cloud models are paid for, so they are left out."""
    try:
        listed = _ask(base, "/api/tags")["models"]
        return [
            Installed(model["name"], billions(model.get("details", {}).get("parameter_size", "")))
            for model in listed
            if not _NOT_FOR_CHAT.search(f"{model['name']} {model.get('details', {}).get('family', '')}")
            and not (model.get("remote_host") or model["name"].endswith("cloud"))
        ]
    except _NO_ANSWER:
        return []


def window_of(name: str, base: str | None) -> int | None:
    """How many tokens a model on the operator's own server can take, if that server says."""
    if not (base and runs_locally(name, base)):
        return None
    tag = name.partition("/")[2]
    try:
        if name.startswith(OLLAMA):
            about = _ask(base, "/api/show", {"model": tag}, _WINDOW_SECONDS)["model_info"]
            return int(about[f"{about['general.architecture']}.context_length"])
        # vLLM says it here. A server that does not is believed when it refuses a prompt.
        listed = _ask(base, "/models", seconds=_WINDOW_SECONDS)["data"]
        return next((int(each["max_model_len"]) for each in listed if each["id"] == tag), None)
    except _NO_ANSWER:
        return None


def _ask(base: str, path: str, body: object = None, seconds: float = PROBE_SECONDS) -> Any:
    url = urlsplit(base)
    connect = HTTPSConnection if url.scheme == "https" else HTTPConnection
    with closing(connect(url.hostname or "", url.port, timeout=seconds)) as connection:
        connection.request("POST" if body else "GET", url.path + path, json.dumps(body) if body else None)
        return json.loads(connection.getresponse().read(1_000_000))


def billions(text: str) -> float:
    """The parameter count in a name such as `smollm2:135m` or `8x7B`, or 0."""
    found = _SIZE.search(text)
    return int(found[1] or 1) * float(found[2]) / (1000 if found[3].lower() == "m" else 1) if found else 0.0


def _model(settings: Settings, name: str, base: str | None, *, small: bool) -> LiteLLMModel:
    small = small if settings.small_model is None else settings.small_model
    price, window = (settings.prompt_price, settings.answer_price), partial(window_of, name, base)
    return LiteLLMModel(name, base, small=small, stated_price=price, most_context=settings.context, window=window)


def _server_url(typed: str) -> str:
    url = (typed if "://" in typed else f"http://{typed}").rstrip("/").removesuffix("/chat/completions")
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return url
    except ValueError:
        pass
    raise TablekeeperError(_("The model server's address is not a URL such as http://localhost:11434."))


def who_keeps(model: Model | None) -> str:
    return (
        _("The Keeper is {model}.", model=model.name) if model else f"{_('The house Keeper plays.')} {how_to_connect()}"
    )
