"""Asks a server of the operator's own what it serves: Ollama, or one that speaks as OpenAI does."""

import json
import os
import re
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from gm.base.errors import TablekeeperError
from gm.base.language import _

# For a server that nobody has named, and for one that somebody has.
PROBE_SECONDS, NAMED_SECONDS = 0.25, 3.0

_OLLAMA_PORT = 11434
_NO_ANSWER = (OSError, HTTPException, ValueError, LookupError, TypeError, AttributeError)
_SIZE = re.compile(r"(?<![\w.])(?:(\d+)x)?e?(\d+(?:\.\d+)?)([bm])(?![a-z])", re.IGNORECASE)
_NOT_FOR_CHAT = re.compile(r"embed|bert|bge|minilm|rerank|guard|ocr", re.IGNORECASE)


class Served(NamedTuple):
    """As much as its server says."""

    name: str = ""
    billions: float = 0
    # How many tokens it can take.
    window: int | None = None
    thinks: bool = False


def server_url(typed: str) -> str:
    url = (typed if "://" in typed else f"http://{typed}").rstrip("/")
    url = url.removesuffix("/chat/completions").removesuffix("/api/chat")
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return url
    raise TablekeeperError(_("The model server's address is not a URL such as http://localhost:11434."))


def ollama_url() -> str:
    if url := os.environ.get("OLLAMA_API_BASE"):
        return server_url(url)
    host = os.environ.get("OLLAMA_HOST") or "127.0.0.1"
    # Ollama's own variable may be a bare host, and 0.0.0.0 there means "listen everywhere".
    if "://" not in host and not re.search(r":\d+$", host):
        host = f"{host}:{_OLLAMA_PORT}"
    return server_url(re.sub(r"^(\w+://)?(0\.0\.0\.0)?(?=:\d)", r"\g<1>127.0.0.1", host))


def in_ollama(base: str) -> list[Served]:
    """Its local chat models; none if it is not running. Its cloud models are paid for, so they are left out."""
    try:
        return [
            Served(model["name"], billions(model.get("details", {}).get("parameter_size", "")))
            for model in _ask(base, "/api/tags", PROBE_SECONDS)["models"]
            if not _NOT_FOR_CHAT.search(f"{model['name']} {model.get('details', {}).get('family', '')}")
            and not (model.get("remote_host") or model["name"].endswith("cloud"))
        ]
    except _NO_ANSWER:
        return []


def shown_by_ollama(base: str, tag: str) -> Served:
    try:
        shown = _ask(base, "/api/show", NAMED_SECONDS, {"model": tag})
        about = shown.get("model_info", {})
        window = about.get(f"{about.get('general.architecture')}.context_length")
        return Served(tag, window=window and int(window), thinks="thinking" in shown.get("capabilities", ()))
    except _NO_ANSWER:
        return Served(tag)


def listed_at(base: str, key: str | None = None) -> list[Served]:
    """vLLM gives each model's window, and llama.cpp its size."""
    try:
        return [
            Served(
                str(each["id"]),
                float((each.get("meta") or {}).get("n_params", 0)) / 1e9,
                int(each.get("max_model_len") or 0) or None,
            )
            for each in _ask(base, "/models", NAMED_SECONDS, key=key)["data"]
            if not _NOT_FOR_CHAT.search(each["id"])
        ]
    except _NO_ANSWER:
        return []


def billions(text: str) -> float:
    """The parameter count in a name such as `smollm2:135m` or `8x7B`, or 0."""
    found = _SIZE.search(text)
    return int(found[1] or 1) * float(found[2]) / (1000 if found[3] in "mM" else 1) if found else 0.0


def _ask(base: str, path: str, seconds: float, body: object = None, key: str | None = None) -> Any:
    url = urlsplit(base)
    connect = HTTPSConnection if url.scheme == "https" else HTTPConnection
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    with closing(connect(url.hostname or "", url.port, timeout=seconds)) as connection:
        connection.request("POST" if body else "GET", url.path + path, json.dumps(body) if body else None, headers)
        return json.loads(connection.getresponse().read(1_000_000))
