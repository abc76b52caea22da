"""Four people play a whole game over HTTP, knowing nothing of it but its `asks`.

    tablekeeper serve &
    python examples/four_players.py http://127.0.0.1:8000

If the server has API keys, put one in TABLEKEEPER_KEY. A second argument names another game.
"""

import json
import os
import random
import sys
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import httpx


def call(client: httpx.Client, method: str, path: str, body: object = None) -> Any:
    """Tries until it has an answer. With the same Idempotency-Key, a repeat can do no harm."""
    headers = {"Idempotency-Key": str(uuid.uuid4())}
    for _attempt in range(60):
        try:
            response = client.request(method, path, json=body, headers=headers)
        except httpx.TransportError:
            time.sleep(1)
            continue
        if response.status_code in (429, 503):
            time.sleep(int(response.headers["Retry-After"]))
        elif response.is_success or response.status_code == 409:
            return response.json()
        else:
            sys.exit(response.json()["detail"])
    sys.exit(f"There is no answer from {client.base_url}.")


def connect(server: str, token: str | None) -> httpx.Client:
    return httpx.Client(base_url=server, headers={"Authorization": f"Bearer {token}"} if token else {}, timeout=60)


def play(server: str, invitation: str, name: str) -> None:
    with connect(server, None) as guest:
        seat = call(guest, "POST", "/v1/invitations/claim", {"code": invitation, "name": name})
    path, version = f"/v1/tables/{seat['table']}", 0
    with connect(server, seat["token"]) as client:
        while True:
            table = call(client, "GET", f"{path}?after={version}&wait=30")
            version = table["version"]
            if table["status"] in ("over", "abandoned"):
                return
            for ask in table["asks"][:1]:
                # A real client shows table["view"]["text"] and ask["text"], and draws a form from option["schema"].
                option = random.choice(ask["options"])
                move = {"ask": ask["id"], "kind": option["kind"], "args": option["example"]}
                # A 409 means that someone else answered first, and so the table has changed either way.
                call(client, "POST", f"{path}/moves", move)


def print_story(server: str, table_id: str, token: str) -> None:
    seq = 0
    with connect(server, token) as client:
        while True:
            headers = {"Accept": "text/event-stream", "Last-Event-ID": str(seq)}
            try:
                with client.stream("GET", f"/v1/tables/{table_id}/events", headers=headers) as stream:
                    for line in stream.iter_lines():
                        event = json.loads(line.removeprefix("data:")) if line.startswith("data:") else {}
                        seq = event.get("seq", seq)
                        if "seq" in event and event["tone"] != "bookkeeping":
                            print(event["text"], end="\n\n", flush=True)
                        if event.get("type") in ("ended", "abandoned"):
                            return
            except httpx.TransportError:
                pass
            time.sleep(1)


def main(server: str = "http://127.0.0.1:8000", game: str = "dark-amulet") -> None:
    names = ["Ada", "Ben", "Cleo", "Dev"]
    with connect(server, os.environ.get("TABLEKEEPER_KEY")) as host:
        table = call(host, "POST", "/v1/tables", {"game": game, "seats": [{"open": True} for _name in names]})
    with ThreadPoolExecutor(len(names) + 1) as threads:
        jobs = [threads.submit(play, server, table["invitation"]["code"], name) for name in names]
        jobs.append(threads.submit(print_story, server, table["id"], table["host_token"]))
        for job in jobs:
            job.result()


if __name__ == "__main__":
    main(*sys.argv[1:])
