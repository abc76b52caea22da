"""How long a light table waits beside heavy work on the same worker."""

import json
import statistics
import tempfile
import time
from base64 import b64encode
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import httpx

from benchmarks import serving
from gm.catalog.games import kit_for
from gm.models.encoders.loader import EncoderLoader
from gm.tools.packs import start_pack
from rules.kernel.shapes import Json

_LINES = ("who is with me?", "I tie the sheets into a rope and swing us over it", "what does a critical do?")
_BOTS = [{"played_by": "bot"}] * 2
BESIDE_BOTS, BESIDE_A_REQUEST = 0.3, 0.1


def report(seconds: float, games: int) -> None:
    """The larger campaign has so many `games`."""
    judge = EncoderLoader(None)
    print(f"Seconds for a request at a light table, {'with' if judge.on_disk else 'without'} the encoders")
    with (
        tempfile.TemporaryDirectory() as folder,
        serving.tablekeeper(
            Path(folder), f"sqlite:///{folder}/tables.db", encoder=judge.folder if judge.on_disk else "off"
        ) as server,
        httpx.Client(base_url=f"{server.url}/v1", timeout=600, trust_env=False) as http,
    ):

        def three_masters() -> None:
            body = {"game": "dark-rituals", "seats": _BOTS, "options": {"strength": "master"}}
            tables = [http.post("/tables", json=body).json() for _ in range(3)]
            time.sleep(seconds)
            for table in tables:
                http.patch(
                    f"/tables/{table['id']}", json={"status": "abandoned"}, headers=_bearing(table["host_token"])
                )

        _waits(http, lambda: time.sleep(seconds / 2))
        _print("alone", _waits(http, lambda: time.sleep(seconds)))
        _print("beside three master bots", _waits(http, three_masters), BESIDE_BOTS)
        for name, work in _large_requests(http, Path(folder), games):
            _print(f"beside {name}", _waits(http, work), BESIDE_A_REQUEST)


def _large_requests(http: httpx.Client, folder: Path, games: int) -> Iterator[tuple[str, Callable[[], object]]]:
    answers: list[httpx.Response] = []

    def posting(name: str, path: str, body: Json) -> tuple[str, Callable[[], None]]:
        # Encoded now, or it would hold up the light table's own client.
        content, headers = json.dumps(body).encode(), {"Content-Type": "application/json"}
        sent = partial(http.post, path, content=content, headers=headers | {"Idempotency-Key": name})
        return f"{name} ({len(content) / 1e6:.1f} MB)", lambda: answers.append(sent().raise_for_status())

    talk = [{"role": role, "content": "And then? " * 150} for role in ("user", "assistant")] * 2500
    chat = {"model": "dark-amulet", "messages": [*talk, {"role": "user", "content": "Hello"}]}
    # The first chat loads what all of them need.
    http.post("/chat/completions", json=chat | {"messages": talk[:1]}).raise_for_status()
    yield posting("a long chat", "/chat/completions", chat)
    start_pack(kit_for("antiquarian"), folder / "pack", "en", whole=True)
    files = {file.name: b64encode(file.read_bytes()).decode() for file in (folder / "pack").glob("*.yaml")}
    yield posting("an upload of a whole pack", "/packs", {"files": files})
    export = _a_campaign(http)
    yield posting("an import of 5 games", "/campaigns/import", export)
    longer = export | {"tables": list(islice(cycle(export["tables"]), games))}
    yield posting(f"an import of {games}", "/campaigns/import", longer)
    path, headers = f"/campaigns/{answers[-1].json()['id']}", _bearing(answers[-1].json()["token"])
    yield "their export", lambda: http.get(f"{path}/export", headers=headers).raise_for_status()
    yield "a backup", lambda: http.get("/operator/backup").raise_for_status()
    yield "their deletion", lambda: http.delete(path, headers=headers).raise_for_status()


def _waits(http: httpx.Client, work: Callable[[], object]) -> list[float]:
    """By turns a preview, which reads a line as a message would, and a hint, which has to be saved."""
    table = http.post("/tables", json={"game": "dark-amulet", "seats": [{"name": "Ada"}]}).json()
    path, headers, waits = f"/tables/{table['id']}", _bearing(table["seats"][0]["token"]), list[float]()
    while not http.get(path, headers=headers).json()["asks"]:
        time.sleep(0.05)
    with ThreadPoolExecutor(1) as pool:
        heavy = pool.submit(work)
        while not (waits and heavy.done()):
            line, started = f"{_LINES[len(waits) % len(_LINES)]} {time.time()}", time.perf_counter()
            route, text = ("messages", "hint") if len(waits) % 2 else ("previews", line)
            http.post(f"{path}/{route}", json={"text": text}, headers=headers).raise_for_status()
            waits.append(time.perf_counter() - started)
            time.sleep(0.02)
        heavy.result()
    return waits


def _print(name: str, waits: list[float], target: float | None = None) -> None:
    verdict = f"; target {target}: {serving.verdict(max(waits) <= target)}" if target else ""
    median = statistics.median(waits)
    print(f"  {name:<44} median {median:.3f}, longest {max(waits):.3f}, of {len(waits)}{verdict}", flush=True)


def _a_campaign(http: httpx.Client) -> Json:
    campaign = http.post("/campaigns", json={"name": "Thursdays"}).json()
    for _ in range(5):
        table = http.post("/tables", json={"game": "antiquarian", "seats": _BOTS, "campaign": campaign["id"]}).json()
        while http.get(f"/tables/{table['id']}", headers=_bearing(table["host_token"])).json()["status"] != "over":
            time.sleep(0.2)
    export = http.get(f"/campaigns/{campaign['id']}/export", headers=_bearing(campaign["token"]))
    kept: Json = export.raise_for_status().json()
    return kept


def _bearing(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"}
