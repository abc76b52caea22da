"""Each provider's wire, on loopback. The shapes follow these sources, and no provider has been called.

- OpenAI and Azure: `types/chat/` and `lib/azure.py` in OpenAI's Python SDK 3.76.
- Anthropic: `types/` in its Python SDK 2.25.
- Gemini: `GenerateContentResponse` and its `promptFeedback`, in `types.py` of Google's `google-genai` 3.12.
- OpenRouter: https://openrouter.ai/docs/api/reference/errors-and-debugging
- DeepSeek: https://api-docs.deepseek.com/quick_start/error_codes
- LM Studio: https://github.com/lmstudio-ai/lmstudio-bug-tracker/issues/189
- llama.cpp: its server's `meta` for a model, and its error `exceed_context_size_error`.
- vLLM: `vllm/entrypoints/openai/protocol.py`.
- Ollama: `_types.py` in its Python client 0.6, and https://ollama.com/blog/thinking
"""

import json
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from gm.testing.fakes import in_pieces, invent

THOUGHT = "Let me look at the details first."
# For a provider that is told only to answer in JSON.
RULING = {"verdict": "sound", "own_character": True, "fact": 0, "helped": False, "challenge": False, "reason": ""}


class Sent(NamedTuple):
    path: str
    headers: dict
    body: dict


class Reply(NamedTuple):
    status: int
    body: object
    # How a list of chunks is framed.
    frame: str = ""


def error(status, message, /, **more):
    return Reply(status, {"error": {"message": message, **more}})


def text_for(prompt, schema, *, json_mode=False):
    return json.dumps(RULING) if json_mode and not schema else invent(prompt, schema)


@dataclass
class Provider:
    # The tokens that its model spends before it answers.
    thinks_for: int = 0
    # Given in place of every answer.
    failing: Reply | None = None
    sent: list = field(default_factory=list)
    url: str = ""

    def get(self, path):
        return Reply(404, {})

    def post(self, sent):
        self.sent.append(sent)
        return self.failing or self.refusal(sent.body) or self.answer(sent)

    def refusal(self, body):
        return None


@dataclass
class OpenAI(Provider):
    reasons: bool = False
    streams: bool = True
    listed: tuple = ()
    thought_field: str = ""

    def get(self, path):
        return Reply(200, {"object": "list", "data": self.listed}) if path == "/v1/models" else Reply(404, {})

    def refusal(self, body):
        refused = {"type": "invalid_request_error", "code": "unsupported_value"}
        if self.reasons and "max_tokens" in body:
            return error(400, "'max_tokens' is not supported with this model. Use 'max_completion_tokens'.", **refused)
        if self.reasons and body.get("temperature", 1) != 1:
            return error(400, "'temperature' does not support that value with this model.", **refused)
        if body.get("stream") and not self.streams:
            return error(400, "Your organization must be verified to stream this model.", param="stream", **refused)
        if self.listed and body["model"] not in [each["id"] for each in self.listed]:
            return error(404, f"The model `{body['model']}` does not exist.", type="NotFoundError", code=404)
        return None

    def answer(self, sent):
        body, wanted = sent.body, sent.body.get("response_format", {})
        prompt, cap = body["messages"][-1]["content"], body.get("max_tokens") or body["max_completion_tokens"]
        prompt = prompt if isinstance(prompt, str) else "".join(block["text"] for block in prompt)
        text = text_for(prompt, wanted.get("json_schema", {}).get("schema"), json_mode=bool(wanted))
        text, finish = ("", "length") if cap <= self.thinks_for else (text, "stop")
        spent = min(cap, self.thinks_for + 20)
        usage = {"prompt_tokens": 100, "completion_tokens": spent, "total_tokens": 100 + spent}
        thought = {self.thought_field: THOUGHT} if self.thought_field else {}
        about = {"id": "1", "created": 0, "model": body.get("model", "")}
        if not body.get("stream"):
            message = {"role": "assistant", "content": text, **thought}
            choice = {"index": 0, "message": message, "finish_reason": finish}
            return Reply(200, {**about, "object": "chat.completion", "choices": [choice], "usage": usage})
        deltas = [{"role": "assistant", **thought}, *({"content": piece} for piece in in_pieces(text))]
        choices = [[{"index": 0, "delta": delta}] for delta in deltas]
        choices += [[{"index": 0, "delta": {}, "finish_reason": finish}]]
        chunks = [{**about, "object": "chat.completion.chunk", "choices": each} for each in choices]
        return Reply(200, self.around([*chunks, chunks[0] | {"choices": [], "usage": usage}, "[DONE]"]), "data")

    def around(self, chunks):
        return chunks


class Azure(OpenAI):
    def around(self, chunks):
        """Its first chunk is only its filter's verdict on the prompt."""
        return [
            {"id": "", "object": "", "created": 0, "model": "", "choices": [], "prompt_filter_results": []},
            *chunks,
        ]


class DeepSeek(OpenAI):
    def refusal(self, body):
        if body.get("response_format", {}).get("type") == "json_schema":
            return error(400, "This response_format type is unavailable now", type="invalid_request_error")
        return None


class LMStudio(OpenAI):
    def refusal(self, body):
        if body.get("response_format", {}).get("type") == "json_object":
            return Reply(400, {"error": "'response_format.type' must be 'json_schema' or 'text'"})
        return super().refusal(body)


class LlamaCpp(OpenAI):
    def refusal(self, body):
        """It serves its one model by any name."""
        return


class Anthropic(Provider):
    def answer(self, sent):
        body = sent.body
        tool = next(iter(body.get("tools", ())), None)
        wanted = body.get("output_format") or body.get("output_config", {}).get("format") or {}
        prompt = "".join(block["text"] for block in body["messages"][-1]["content"])
        text = text_for(prompt, tool["input_schema"] if tool else wanted.get("schema"))
        usage = {"input_tokens": 100, "output_tokens": 20}
        message = {"id": "1", "type": "message", "role": "assistant", "model": body["model"], "usage": usage}
        if not body.get("stream"):
            used = tool and {"type": "tool_use", "id": "t", "name": tool["name"], "input": json.loads(text)}
            ended = {
                "content": [used or {"type": "text", "text": text}],
                "stop_reason": "tool_use" if tool else "end_turn",
            }
            return Reply(200, message | ended)
        deltas = ({"type": "text_delta", "text": piece} for piece in in_pieces(text))
        events = [
            {"type": "message_start", "message": message | {"content": [], "stop_reason": None}},
            {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}},
            *({"type": "content_block_delta", "index": 0, "delta": delta} for delta in deltas),
            {"type": "content_block_stop", "index": 0},
            {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"output_tokens": 20}},
            {"type": "message_stop"},
        ]
        return Reply(200, events, "event")


@dataclass
class Gemini(Provider):
    blocks: bool = False

    def answer(self, sent):
        config, streamed = sent.body["generationConfig"], "streamGenerateContent" in sent.path
        schema = config.get("response_json_schema") or config.get("response_schema")
        text = text_for(sent.body["contents"][-1]["parts"][0]["text"], schema)
        text, finish = ("", "MAX_TOKENS") if config["max_output_tokens"] <= self.thinks_for else (text, "STOP")
        counts = {"promptTokenCount": 100, "candidatesTokenCount": 20, "thoughtsTokenCount": self.thinks_for}
        usage = {"usageMetadata": counts | {"totalTokenCount": sum(counts.values())}}
        whole = {"candidates": [{"content": {"role": "model", "parts": [{"text": text}]}, "finishReason": finish}]}
        if self.blocks:
            whole = {"promptFeedback": {"blockReason": "SAFETY"}}
        return Reply(200, [whole | usage], "data") if streamed else Reply(200, whole | usage)


@dataclass
class Ollama(Provider):
    # What it reports having spent on each prompt.
    reads_for: int = 0

    def post(self, sent):
        if sent.path != "/api/show":
            return super().post(sent)
        about = {"general.architecture": "qwen3", "qwen3.context_length": 40_960}
        return Reply(200, {"model_info": about, "capabilities": ["completion", *["thinking"] * bool(self.thinks_for)]})

    def refusal(self, body):
        if body.get("think") and not self.thinks_for:
            return Reply(400, {"error": f'"{body["model"]}" does not support thinking'})
        return None

    def answer(self, sent):
        body = sent.body
        text = text_for(body["messages"][-1]["content"], body.get("format"))
        fits, thought = body["options"]["num_predict"] > self.thinks_for, THOUGHT * bool(self.thinks_for)
        if self.thinks_for and body.get("think") is False:
            # It thinks all the same, in its answer, with no opening tag.
            thought, text = "", f"{THOUGHT} " + f"</think>{text}" * fits
        elif not fits:
            text = ""
        said = {"model": body["model"], "message": {"role": "assistant", "content": text, "thinking": thought}}
        done = {"done": True, "done_reason": "stop" if fits else "length", "prompt_eval_count": 100, "eval_count": 20}
        done["prompt_eval_duration"] = self.reads_for * 10**9
        if not body["stream"]:
            return Reply(200, said | done)
        last = {"model": body["model"], "message": {"role": "assistant", "content": ""}}
        thinking = last | {"message": last["message"] | {"thinking": thought}, "done": False}
        words = [last | {"message": last["message"] | {"content": piece}, "done": False} for piece in in_pieces(text)]
        return Reply(200, [*[thinking] * bool(thought), *words, last | done], "lines")


@contextmanager
def serving(provider):
    server = ThreadingHTTPServer(("127.0.0.1", 0), type("Handler", (_Handler,), {"provider": provider}))
    provider.url = f"http://127.0.0.1:{server.server_port}"
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    try:
        yield provider
    finally:
        server.shutdown()
        server.server_close()


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *arguments):
        pass

    def do_GET(self):
        self._send(self.provider.get(self.path))

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self._send(self.provider.post(Sent(self.path, {k.lower(): v for k, v in self.headers.items()}, body)))

    def _send(self, reply):
        def framed(chunk):
            data = chunk if isinstance(chunk, str) else json.dumps(chunk)
            name = f"event: {chunk['type']}\n" if reply.frame == "event" else ""
            return f"{data}\n" if reply.frame == "lines" else f"{name}data: {data}\n\n"

        content = ("".join(map(framed, reply.body)) if reply.frame else json.dumps(reply.body)).encode()
        with suppress(ConnectionError):
            self.send_response(reply.status)
            self.send_header("Content-Type", "text/event-stream" if reply.frame else "application/json")
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.wfile.write(content)
