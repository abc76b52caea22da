"""Downloading, from a hub of the test's own."""

import hashlib
import json
import re
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from gm.base.errors import TablekeeperError
from gm.models.encoders.fetching import fetch
from gm.models.encoders.sources import DOWNLOAD_BYTES, Source


def safetensors(rows):
    words, size = bytes(range(4 * rows)), 4 * rows
    tensors = {
        "after": {"data_offsets": [size, size + 4], "dtype": "F32", "shape": [1]},
        "words": {"data_offsets": [0, size], "dtype": "F32", "shape": [rows, 1]},
    }
    header = json.dumps(tensors).encode()
    header += b" " * (-len(header) % 8)
    return len(header).to_bytes(8, "little") + header + words + b"last"


SERVED = {"tokenizer.json": b'{"a tokenizer": true}', "model.safetensors": safetensors(50)}
WANTED = (SERVED["tokenizer.json"], safetensors(10))
REVISION = "1" * 40
SOURCE = Source(
    "tiny",
    "us/tiny",
    REVISION,
    "words",
    10,
    tuple(map(len, WANTED)),
    tuple(hashlib.sha256(w).hexdigest() for w in WANTED),
)


@pytest.fixture
def hub(monkeypatch):
    class Hub(BaseHTTPRequestHandler):
        def do_GET(self):
            if "/resolve/" not in self.path:
                self.do_POST()
                return
            start, end = map(int, re.findall(r"\d+", self.headers["Range"]))
            body = SERVED[self.path.partition(f"/resolve/{REVISION}/")[2]][start : end + 1]
            refused = server.refusals and body == b"last"
            server.refusals -= bool(refused)
            server.sent += [] if refused else [len(body)]
            self.answer(403 if refused else 206, body)

        def do_POST(self):
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            files = [{"type": "file", "path": name, "size": len(body), "oid": "0"} for name, body in SERVED.items()]
            lists = "/tree/" in self.path or "/paths-info/" in self.path
            self.answer(server.status, json.dumps(files if lists else {"id": "us/tiny"}).encode())

        def answer(self, status, body):
            self.send_response(status)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.status, server.refusals, server.sent = 200, 0, []
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield server
        server.shutdown()


def test_only_the_kept_vocabulary_is_fetched_and_a_cut_download_resumes(hub, tmp_path):
    hub.refusals = 1
    with pytest.raises(TablekeeperError, match="answered 403"):
        fetch(tmp_path, (SOURCE,))
    fetch(tmp_path, (SOURCE,))
    assert (tmp_path / "tiny" / "model.safetensors").read_bytes() == WANTED[1]
    assert (hub.sent.count(40), hub.sent[-1], max(hub.sent) < 200) == (1, 4, True)
    assert DOWNLOAD_BYTES < 437_000_000


def test_a_file_that_has_changed_is_not_kept(hub, tmp_path):
    with pytest.raises(TablekeeperError, match="not the file"):
        fetch(tmp_path, (replace(SOURCE, hashes=(SOURCE.hashes[0], "another")),))
    assert [path.name for path in (tmp_path / "tiny").iterdir()] == ["tokenizer.json"]


def test_a_refusal_is_named(hub, tmp_path):
    hub.status = 403
    with pytest.raises(TablekeeperError, match="answered 403"):
        fetch(tmp_path, (SOURCE,))
