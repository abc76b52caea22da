"""A model server on loopback that speaks OpenAI's and Ollama's chat protocols, well or badly."""

import json
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self

from gm.testing.fakes import in_pieces, invent
from rules.kernel.shapes import Json

_PROMPT_TOKENS, _ANSWER_TOKENS = 100, 20


@dataclass(frozen=True)
class StubReply:
    """With a status other than 200, `text` is the error message."""

    text: str = ""
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)
    delay: float = 0.0
    # Closes the connection after the text, without ending the answer.
    drop: bool = False


def valid_answer(body: Json) -> str:
    ollama_format = body.get("format") if isinstance(body.get("format"), dict) else None
    schema = body.get("response_format", {}).get("json_schema", {}).get("schema") or ollama_format
    return invent(body["messages"][-1]["content"], schema)


class StubServer:
    """`reply` is given each chat request's JSON body. The default invents valid answers."""

    def __init__(
        self,
        reply: Callable[[Json], str | StubReply] = valid_answer,
        tags: Sequence[Json] = (),
        window: int | None = None,
    ) -> None:
        self.reply = reply
        self.window = window
        self.tags = list(tags)
        self.requests: list[Json] = []
        self.closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), type("Handler", (_Handler,), {"stub": self}))
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_exception: object) -> None:
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    stub: StubServer

    def handle(self) -> None:
        # Clients hang up on purpose, once they have heard enough or waited too long.
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def do_GET(self) -> None:
        found = self.path == "/api/tags"
        self._send(StubReply(status=200 if found else 404), [json.dumps({"models": self.stub.tags} if found else {})])

    def do_POST(self) -> None:
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        ollama = self.path == "/api/chat"
        if self.path == "/api/show" and self.stub.window:
            about = {"general.architecture": "llama", "llama.context_length": self.stub.window}
            self._send(StubReply(), [json.dumps({"model_info": about})])
            return
        if not ollama and not self.path.endswith("/chat/completions"):
            self._send(StubReply(status=404), ["{}"])
            return
        self.stub.requests.append(body)
        answer = self.stub.reply(body)
        reply = StubReply(answer) if isinstance(answer, str) else answer
        self.stub.closing.wait(reply.delay)
        if reply.status != 200:
            self._send(reply, [json.dumps({"error": reply.text if ollama else {"message": reply.text}})])
        elif ollama:
            self._send(reply, list(_ollama(reply, body["stream"])))
        elif body.get("stream"):
            self._send(reply, [f"data: {chunk}\n\n" for chunk in _openai_chunks(reply)], "text/event-stream")
        else:
            message = {"role": "assistant", "content": reply.text}
            self._send(reply, [_openai("chat.completion", {"message": message, "finish_reason": "stop"}, usage=True)])

    def _send(self, reply: StubReply, parts: list[str], content_type: str = "application/json") -> None:
        self.send_response(reply.status)
        for name, value in {"Content-Type": content_type, "Transfer-Encoding": "chunked", **reply.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        for part in [*parts] if reply.drop else [*parts, ""]:
            self.wfile.write(b"%x\r\n%s\r\n" % (len(part.encode()), part.encode()))
        if reply.drop:
            # Lets the client read what was sent before it sees the connection go.
            self.stub.closing.wait(0.1)
            self.close_connection = True


def _ollama(reply: StubReply, stream: bool) -> Iterator[str]:
    def line(text: str, **more: object) -> str:
        return json.dumps({"model": "stub", "message": {"role": "assistant", "content": text}, **more}) + "\n"

    yield from (line(piece, done=False) for piece in in_pieces(reply.text) if stream)
    if not reply.drop:
        counts = {"prompt_eval_count": _PROMPT_TOKENS, "eval_count": _ANSWER_TOKENS}
        yield line("" if stream else reply.text, done=True, done_reason="stop", **counts)


def _openai_chunks(reply: StubReply) -> Iterator[str]:
    kind = "chat.completion.chunk"
    yield from (_openai(kind, {"delta": {"role": "assistant", "content": piece}}) for piece in in_pieces(reply.text))
    if not reply.drop:
        yield from (_openai(kind, {"delta": {}, "finish_reason": "stop"}, usage=True), "[DONE]")


def _openai(kind: str, choice: Json, *, usage: bool = False) -> str:
    body: Json = {"id": "stub", "object": kind, "created": 0, "model": "stub", "choices": [{"index": 0, **choice}]}
    if usage:
        total = _PROMPT_TOKENS + _ANSWER_TOKENS
        body["usage"] = {"prompt_tokens": _PROMPT_TOKENS, "completion_tokens": _ANSWER_TOKENS, "total_tokens": total}
    return json.dumps(body)
