"""A client that knows only the API."""

import asyncio
import json
import ssl
import time
from contextlib import contextmanager

import httpx
from httpx_sse import connect_sse

from api.rest.problems import CODES
from gm.records.record import parse_record
from gm.records.replay import verify

PATIENCE = 60
NAMES = ["Ada", "Ben", "Cleo", "Dev"]

# Loading the system's certificates for each client would take longer than most tests.
_UNUSED_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def eventually(check, patience=PATIENCE, pause=0.01):
    """Waits for something that must come. How long it takes is not what is being tested."""
    deadline = time.monotonic() + patience
    while not (found := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(pause)
    return found


class Client:
    def __init__(self, url, token=None, http=None):
        self.url, self.token = url, token
        self.http = http or httpx.Client(timeout=PATIENCE, verify=_UNUSED_TLS, trust_env=False)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.http.close()

    def bearing(self, token):
        return type(self)(self.url, token, self.http)

    def send(self, method, path, body=None, *, key=None, headers=(), **more):
        own = {"Authorization": self.token and f"Bearer {self.token}", "Idempotency-Key": key}
        sent = {name: value for name, value in own.items() if value} | dict(headers)
        return self.http.request(method, self.url + path, json=body, headers=sent, **more)

    def ok(self, method, path, body=None, **more):
        response = self.send(method, path, body, **more)
        assert response.is_success, response.text
        return response.json() if response.headers.get("content-type") == "application/json" else response.text

    def get(self, path="", **params):
        return self.ok("GET", path, params=params or None)

    def post(self, path, body=None, **more):
        return self.ok("POST", path, body, **more)

    def patch(self, path="", **body):
        return self.ok("PATCH", path, body)

    def refusal(self, method, path="", body=None, **more):
        response = self.send(method, path, body, **more)
        assert response.headers.get("content-type") == "application/problem+json", response.text
        assert response.json()["status"] == response.status_code
        status, code = response.status_code, response.json()["code"]
        assert code in CODES.get(status, code).split(), "the OpenAPI page does not list this code"
        return status, code

    def table(self, seats=1, **body):
        seats = [{"name": name} for name in NAMES[:seats]] if isinstance(seats, int) else seats
        return Table(self, self.post("/v1/tables", {"game": "dark-amulet", "seats": seats, "seed": "seed"} | body))

    def at(self, table_id, token):
        return Viewer(f"{self.url}/v1/tables/{table_id}", token, self.http)

    def claim(self, code, **body):
        claimed = self.bearing(None).post("/v1/invitations/claim", {"code": code, **body})
        return self.at(claimed["table"], claimed["token"])


class Viewer(Client):
    """Someone at one table. Paths are beneath that table's."""

    def until(self, check):
        state, deadline = self.get(), time.monotonic() + PATIENCE
        while not check(state):
            assert time.monotonic() < deadline, f"stuck at {state['status']}, waiting for {state['waiting_for']}"
            state = self.get(after=state["version"], wait=5)
        return state

    def ask(self):
        return self.until(lambda state: state["asks"])["asks"][0]

    def move(self, kind=None, **args):
        return self.post("/moves", example(self.ask(), kind, **args))

    def say(self, text, **more):
        return self.post("/messages", {"text": text}, **more)

    def events(self, *types):
        return [event for event in self.get("/events")["events"] if not types or event["type"] in types]

    def event(self, check):
        return eventually(lambda: next(filter(check, self.events()), None))

    @contextmanager
    def stream(self, last=None):
        headers = {"Authorization": f"Bearer {self.token}"} | ({} if last is None else {"Last-Event-ID": str(last)})
        with connect_sse(self.http, "GET", f"{self.url}/events", headers=headers) as source:
            assert source.response.status_code == 200
            yield map(_parsed, source.iter_sse())


class Table:
    def __init__(self, client, made):
        self.made, self.id = made, made["id"]
        self.host = client.at(self.id, made["host_token"])
        self.seats = {seat["id"]: client.at(self.id, seat["token"]) for seat in made["seats"] if seat["token"]}

    def __getitem__(self, number):
        return self.seats[f"p{number}"]

    def settled(self):
        """The host's view, once the table is waiting for people alone."""

        def waits_for_people(state):
            return state["status"] != "playing" or set(state["waiting_for"]) & set(self.seats)

        return self.host.until(waits_for_people)

    def play(self, until=lambda state: False):
        """The seats that we hold send their first examples."""
        while (state := self.settled())["status"] == "playing" and not until(state):
            viewer = self.seats[next(seat for seat in state["waiting_for"] if seat in self.seats)]
            for ask in viewer.get()["asks"][:1]:
                assert viewer.send("POST", "/moves", example(ask)).status_code in (200, 409)
        return state

    def verified(self):
        """Ends the game if need be, and returns its record once the Keeper's every word has replayed."""
        if self.host.get()["status"] != "over":
            self.host.patch(status="abandoned")
        record = self.host.get("/record")
        result = asyncio.run(verify(parse_record(json.dumps(record), "record"), rerun_keeper=True))
        assert result.reworded_prompts == 0
        return record


def example(ask, kind=None, **args):
    option = next(option for option in ask["options"] if kind in (None, option["kind"]))
    return {"ask": ask["id"], "kind": option["kind"], "args": option["example"] | args}


def beaten(count):
    return lambda state: len(state["view"]["data"]["beaten"]) >= count


def up_to(items, check):
    """Reads a stream until an item passes."""
    read = []
    for item in items:
        read.append(item)
        if check(item):
            return read
    raise AssertionError(f"the stream ended after {read}")


def _parsed(sent):
    item = sent.json()
    assert sent.event == item["type"]
    assert "seq" not in item or sent.id == str(item["seq"])
    return item
