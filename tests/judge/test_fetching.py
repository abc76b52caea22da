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
SOURCE = Source(
    "tiny", "us/tiny", "words", 10, tuple(map(len, WANTED)), tuple(hashlib.sha256(w).hexdigest() for w in WANTED)
)


@pytest.fixture
def hub(monkeypatch):
    class Hub(BaseHTTPRequestHandler):
        def do_GET(self):
            start, end = map(int, re.findall(r"\d+", self.headers["Range"]))
            body = SERVED[self.path.rpartition("/")[2]][start : end + 1]
            cut = server.cuts and len(body) == 40
            server.cuts -= bool(cut)
            server.sent.append(len(body))
            self.send_response(server.status)
            self.end_headers()
            self.wfile.write(body[:25] if cut else body)

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.status, server.cuts, server.sent = 206, 0, []
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield server
        server.shutdown()


def test_only_the_kept_vocabulary_is_fetched_and_a_cut_download_resumes(hub, tmp_path):
    hub.cuts = 1
    with pytest.raises(TablekeeperError, match="connection was cut"):
        fetch(tmp_path, (SOURCE,))
    fetch(tmp_path, (SOURCE,))
    assert (tmp_path / "tiny" / "model.safetensors").read_bytes() == WANTED[1]
    assert hub.sent[-2:] == [15, 4]
    assert DOWNLOAD_BYTES < 500_000_000


def test_a_file_that_has_changed_is_not_kept(hub, tmp_path):
    with pytest.raises(TablekeeperError, match="not the file"):
        fetch(tmp_path, (replace(SOURCE, hashes=(SOURCE.hashes[0], "another")),))
    assert [path.name for path in (tmp_path / "tiny").iterdir()] == ["tokenizer.json"]


def test_a_refusal_is_named(hub, tmp_path):
    hub.status = 403
    with pytest.raises(TablekeeperError, match="answered 403"):
        fetch(tmp_path, (SOURCE,))
