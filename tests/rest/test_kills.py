import asyncio
import json
import random
import threading
import time
from base64 import b64encode
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from itertools import count

import httpx
from sqlalchemy import func, select, update

from gm.models.connection import connection_file, saved_connection
from gm.records.replay import verify
from gm.store.rows import notices
from gm.store.store import Store
from gm.testing import StubServer
from gm.testing.stub_server import valid_answer
from tests.rest.client import Client, eventually, example
from tests.rest.servers import Worker
from tests.webhooks import receiving

PLAYERS = 3
# An owner may have no more packs.
ROUNDS = 100


class SlowModel:
    def __init__(self):
        self.answering = 0

    def __call__(self, body):
        self.answering += 1
        time.sleep(0.02)
        self.answering -= 1
        return valid_answer(body)


class Player:
    """Plays solo games one after another, sending each request until it is answered."""

    def __init__(self, url, name, hook):
        self.url, self.name, self.hook = url, name, hook
        self.tables, self.acknowledged, self.turns = [], [], set()

    def play(self, enough):
        with Client(self.url) as client:
            for number in count():
                wanted = {"game": "dark-amulet", "seats": [{"name": self.name}], "seed": f"{self.name} {number}"}
                made = insist(client, "POST", "/v1/tables", wanted, f"{self.name} {number}")
                self.tables.append(made["id"])
                token = made["seats"][0]["token"]
                insist(client.bearing(token), "POST", "/v1/webhooks", {"url": self.hook}, "hook")
                if not self._play_out(client.at(made["id"], token), enough):
                    return

    def _play_out(self, seat, enough):
        version = 0
        while (state := insist(seat, "GET", f"?after={version}&wait=1"))["status"] != "over":
            if enough.is_set():
                return False
            assert state["version"] >= version
            version = state["version"]
            self.turns |= {(state["id"], ask["id"]) for ask in state["asks"] if ask["required"]}
            for move in map(example, state["asks"]):
                answer = insist(seat, "POST", "/moves", move, move["ask"])
                self.acknowledged.append((state["id"], move, answer["events"]))
        return True


class Organiser:
    """Meanwhile starts campaigns, uploads packs, asks for drafts and saves the model's settings, as insistently."""

    def __init__(self, url, model):
        self.url, self.campaigns, self.packs = url, [], []
        self.model, self.key = {"provider": "ollama", "model": "stub:70b", "address": model}, None

    def work(self, enough):
        with Client(self.url) as server:
            for number in range(ROUNDS):
                campaign = insist(server, "POST", "/v1/campaigns", {"name": "Unnamed"}, f"campaign {number}")
                keeper, path = server.bearing(campaign["token"]), f"/v1/campaigns/{campaign['id']}"
                insist(keeper, "POST", f"{path}/notes", {"text": f"Note {number}."}, f"note {number}")
                insist(keeper, "POST", f"{path}/members", {"name": "Ada"}, f"member {number}")
                insist(keeper, "PATCH", path, {"name": f"Season {number}"})
                self.campaigns.append(campaign)
                file = b64encode(f"game: dark-amulet\nsolutions: [Rope {number}]".encode()).decode()
                drafted = {"game": "dark-amulet", "premise": f"Thieves on canal {number}"}
                wanted = {"files": {"mine.yaml": file}} if number % 4 else drafted
                self.packs.append(insist(server, "POST", "/v1/packs", wanted, f"pack {number}")["id"])
                assert number == 0 or saved_connection().key == self.key
                self.key = f"key-{number}"
                insist(server, "POST", "/v1/operator/keeper", self.model | {"key": self.key})
                if enough.wait(0.5):
                    return

    def check(self):
        assert saved_connection().key == self.key
        assert [file.name for file in connection_file().parent.iterdir() if "key-" in file.read_text()] == [
            "connection.json"
        ]
        with Client(self.url) as server:
            eventually(lambda: all(each["status"] != "drafting" for each in server.get("/v1/packs")["packs"]))
            assert sorted(each["id"] for each in server.get("/v1/packs")["packs"]) == sorted(self.packs)
            assert len(server.get("/v1/campaigns")["campaigns"]) == len(self.campaigns) > 1
            for number, campaign in enumerate(self.campaigns):
                kept = server.bearing(campaign["token"]).get(f"/v1/campaigns/{campaign['id']}")
                assert (kept["name"], len(kept["members"])) == (f"Season {number}", 1)
                assert [note["text"] for note in kept["notes"]] == [f"Note {number}."]


def insist(client, method, path, body=None, key=None):
    def attempt():
        try:
            return client.ok(method, path, body, key=key)
        except httpx.TransportError:
            return None

    return eventually(attempt)


def hurry_the_notices(store):
    """Those that a dead worker was sending would wait ten seconds. Returns how many are still to be sent."""
    with store.transaction(writes=True) as db:
        db.execute(update(notices).where(notices.c.due_at < time.time() + 9), {"due_at": 0})
        return db.scalar(select(func.count()).select_from(notices))


def test_killed_again_and_again_it_loses_no_move_and_every_table_goes_on_by_itself(database, long_run):
    kills = 200 if long_run else 12
    chance, model, enough, during_calls = random.Random(1), SlowModel(), threading.Event(), 0
    with (
        StubServer(model) as stub,
        receiving() as hook,
        ExitStack() as running,
        closing(Store(database)) as store,
        ThreadPoolExecutor(PLAYERS + 1) as threads,
    ):
        settings = {"model": "ollama_chat/stub:70b", "api_base": stub.url, "lease": 0.15, "model_calls": 8}
        settings |= {"private_notices": True}
        workers = [running.enter_context(Worker(database, **settings)) for _ in range(1 + ("postgres" in database))]
        players = [
            Player(workers[number % len(workers)].url, f"Player {number}", hook.url) for number in range(PLAYERS)
        ]
        organiser = Organiser(workers[0].url, stub.url)
        playing = [threads.submit(organiser.work, enough), *(threads.submit(player.play, enough) for player in players)]

        def moves_made():
            return sum(len(player.acknowledged) for player in players)

        try:
            for kill in range(kills):
                # Play must have picked up again by itself before the next blow falls.
                before = moves_made()
                eventually(lambda before=before: moves_made() > before)
                time.sleep(chance.uniform(0, 0.15))
                if kill % 3 == 0:
                    eventually(lambda: model.answering)
                during_calls += model.answering > 0
                (worker := chance.choice(workers)).kill()
                if kill == kills - 1:
                    enough.set()
                worker.start()
        finally:
            enough.set()
        for each in playing:
            each.result()

        # From here on nobody calls on the tables, and only the database is read.
        tables = [table for player in players for table in player.tables]
        eventually(lambda: not any(store.load(table).next_for_software() for table in tables))
        assert sorted(saved.id for saved in store.saved()) == sorted(tables)
        organiser.check()
        eventually(lambda: not hurry_the_notices(store))
        turns = {(table, ask.id) for table in tables for ask in store.load(table).asks()[:1]}
        records = {table: store.record(table) for table in tables}

    acknowledged = [each for player in players for each in player.acknowledged]
    kept = [
        (table, {"ask": move.ask, "kind": move.kind, "args": move.args})
        for table, record in records.items()
        for move in record.moves
        if move.by == "person"
    ]
    assert kept == [(table, move) for table, move, _events in acknowledged]
    for table, _move, events in acknowledged:
        told = [(event.type, event.text) for event in records[table].events]
        assert all((event["type"], event["text"]) in told for event in events)
    # One that was on its way at a kill comes again, under the same id.
    noticed = {headers["webhook-id"]: json.loads(body)["data"]["table"] for headers, body in hook.got if body}
    turns = turns.union(*(player.turns for player in players))
    assert Counter(noticed.values()) == Counter(table for table, _ask in turns)
    for record in records.values():
        asyncio.run(verify(record, rerun_keeper=True))
    print(f"{len(kept)} moves at {len(tables)} tables; {during_calls} kills came during a model call")
    print(f"{len(organiser.campaigns)} campaigns, and as many packs and saved settings")
    print(f"{len(noticed)} notices, and {len(hook.got) - len(noticed)} repeats of them")
    assert len(kept) >= kills and during_calls >= kills // 10
