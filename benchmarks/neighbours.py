"""How long a light table waits beside heavy work on the same worker."""

import statistics
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx

from benchmarks import serving
from gm.models.encoders.loader import EncoderLoader
from rules.kernel.shapes import Json

_LINES = ("who is with me?", "I tie the sheets into a rope and swing us over it", "what does a critical do?")
_BOTS = [{"played_by": "bot"}] * 2


def report(seconds: float) -> None:
    judge = EncoderLoader(None)
    print(f"Seconds for a typed line at a light table, {'with' if judge.on_disk else 'without'} the encoders")
    with (
        tempfile.TemporaryDirectory() as folder,
        serving.tablekeeper(
            Path(folder), f"sqlite:///{folder}/tables.db", encoder=judge.folder if judge.on_disk else "off"
        ) as server,
        httpx.Client(base_url=f"{server.url}/v1", timeout=120, trust_env=False) as http,
    ):
        kept = _a_campaign(http)

        def importing() -> None:
            http.post("/campaigns/import", json=kept).raise_for_status()

        def three_masters() -> None:
            body = {"game": "dark-rituals", "seats": _BOTS, "options": {"strength": "master"}}
            tables = [http.post("/tables", json=body).json() for _ in range(3)]
            time.sleep(seconds)
            for table in tables:
                http.patch(
                    f"/tables/{table['id']}", json={"status": "abandoned"}, headers=_bearing(table["host_token"])
                )

        _waits(http, lambda: time.sleep(seconds / 2))
        for name, work in {
            "alone": lambda: time.sleep(seconds),
            "beside three master bots": three_masters,
            "beside an import of five games": importing,
        }.items():
            waits = _waits(http, work)
            print(
                f"  {name:<32} median {statistics.median(waits):.3f}, longest {max(waits):.3f}, of {len(waits)}",
                flush=True,
            )


def _waits(http: httpx.Client, work: Callable[[], None]) -> list[float]:
    """Each is a preview, which reads the line as a message would, and leaves the table as it was."""
    table = http.post("/tables", json={"game": "dark-amulet", "seats": [{"name": "Ada"}]}).json()
    path, headers, waits = f"/tables/{table['id']}", _bearing(table["seats"][0]["token"]), list[float]()
    while not http.get(path, headers=headers).json()["asks"]:
        time.sleep(0.05)
    with ThreadPoolExecutor(1) as pool:
        heavy = pool.submit(work)
        while not (waits and heavy.done()):
            line, started = f"{_LINES[len(waits) % len(_LINES)]} {time.time()}", time.perf_counter()
            http.post(f"{path}/previews", json={"text": line}, headers=headers).raise_for_status()
            waits.append(time.perf_counter() - started)
            time.sleep(0.05)
        heavy.result()
    return waits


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
