"""Simulated people, playing alone or in pairs over HTTP, who note how the server treats them."""

import asyncio
import json
import math
import random
import time
import uuid
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import aiohttp

SECONDS_FOR_AN_ANSWER = 60
SECONDS_BETWEEN_TRIES = 0.2

_BROKEN = (aiohttp.ClientError, TimeoutError)


class Failed(Exception):
    """A request had no good answer, after every try."""


class Acknowledged(NamedTuple):
    table: str
    ask: str
    kind: str


@dataclass
class Tally:
    acknowledged: list[Acknowledged] = field(default_factory=list)
    # Every try that went wrong, whether or not a later one worked.
    errors: Counter[str] = field(default_factory=Counter)
    move_seconds: list[float] = field(default_factory=list)
    # From sending a move to the first narrated words after it, on the player's own stream.
    narration_seconds: list[float] = field(default_factory=list)
    # Why the house Keeper answered in a model's place, as the players' own streams told them.
    fallbacks: Counter[str] = field(default_factory=Counter)


@dataclass
class Sitting:
    table: str
    # Of the player who was last asked to move.
    token: str
    host_token: str
    # Every player's, by seat.
    tokens: dict[str, str] = field(default_factory=dict)
    version: int = 0
    # When the last move was sent, until its narration begins.
    moved_at: float | None = None

    @property
    def path(self) -> str:
        return f"/v1/tables/{self.table}"

    @property
    def onlooker(self) -> str:
        """The second player's token, or else the host's."""
        return [*list(self.tokens.values())[1:], self.host_token][0]


class Crowd:
    def __init__(self, session: aiohttp.ClientSession, game: str, tries: int, players: int = 1) -> None:
        self.tally = Tally()
        # Every table that was opened, finished ones too.
        self.sittings: list[Sitting] = []
        self.open_streams = 0
        self._session = session
        self._game = game
        self._tries = tries
        self._seats = [{"name": name} for name in ("Ada", "Ben")[:players]]

    async def play(self, tables: int, seconds: float, *, pace: float = 0, streams: int = 0) -> None:
        """Each table has a move every `pace` seconds, or as soon as it is asked. A finished game is replaced."""
        until = time.monotonic() + seconds
        await asyncio.gather(*(self.keep_playing(n / tables * pace, until, pace, streams) for n in range(tables)))

    async def keep_playing(self, delay: float, until: float, pace: float, streams: int) -> None:
        """A request that has begun is always seen through, so that the tally knows what became of it."""
        await asyncio.sleep(delay)
        due, chance = time.monotonic() + pace, random.Random(delay)
        while time.monotonic() < until:
            with suppress(Failed):
                sitting = await self.sit_down()
                async with self.following(sitting, streams):
                    while True:
                        await asyncio.sleep(min(due, until) - time.monotonic())
                        if due >= until:
                            return
                        if not (move := await self.next_move(sitting, chance, until)):
                            break
                        await self.move(sitting, move)
                        due += pace

    async def sit_down(self, seed: str | None = None) -> Sitting:
        wanted = {"game": self._game, "seats": self._seats, "seed": seed}
        opened = await self.call("POST", "/v1/tables", None, wanted)
        tokens = {seat["id"]: seat["token"] for seat in opened["seats"] if seat["token"]}
        self.sittings.append(Sitting(opened["id"], opened["seats"][0]["token"], opened["host_token"], tokens))
        return self.sittings[-1]

    async def next_move(
        self, sitting: Sitting, chance: random.Random, until: float = math.inf
    ) -> dict[str, Any] | None:
        """Waits to be asked. None if the game ends, or the time does."""
        while (left := until - time.monotonic()) > 0:
            wait = f"after={sitting.version}&wait={min(left, 30):.3f}"
            state = await self.call("GET", f"{sitting.path}?{wait}", sitting.token)
            sitting.version = state["version"]
            if state["status"] != "playing":
                break
            for ask in state["asks"]:
                if ask["required"]:
                    option = chance.choice(ask["options"])
                    return {"ask": ask["id"], "kind": option["kind"], "args": option["example"]}
            for seat in sitting.tokens.keys() & state["waiting_for"]:
                sitting.token, sitting.version = sitting.tokens[seat], 0
        return None

    async def move(self, sitting: Sitting, move: dict[str, Any]) -> None:
        sitting.moved_at = sent = time.perf_counter()
        changed = await self.call("POST", f"{sitting.path}/moves", sitting.token, move)
        self.tally.move_seconds.append(time.perf_counter() - sent)
        self.tally.acknowledged.append(Acknowledged(sitting.table, move["ask"], move["kind"]))
        # The move may have led straight to the next ask.
        sitting.version = changed["version"] - 1

    async def call(self, method: str, path: str, token: str | None, body: object = None) -> Any:
        """A crowd that tries again sends an Idempotency-Key, so that a repeat does no harm."""
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        if method == "POST" and self._tries > 1:
            headers["Idempotency-Key"] = uuid.uuid4().hex
        for _try in range(self._tries):
            try:
                async with self._session.request(method, path, json=body, headers=headers) as response:
                    answer = await response.read()
            except _BROKEN as error:
                self.tally.errors[f"{method} {type(error).__name__}"] += 1
            else:
                if response.ok:
                    return json.loads(answer)
                self.tally.errors[f"{method} {response.status}"] += 1
            await asyncio.sleep(SECONDS_BETWEEN_TRIES)
        raise Failed(f"{method} {path}: {dict(self.tally.errors)}")

    @asynccontextmanager
    async def following(self, sitting: Sitting, streams: int) -> AsyncIterator[None]:
        """The first stream is the player's, and the rest are the onlooker's."""
        tasks = [asyncio.create_task(self._follow(sitting, own=n == 0)) for n in range(streams)]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            for task in tasks:
                with suppress(asyncio.CancelledError):
                    await task

    async def _follow(self, sitting: Sitting, *, own: bool) -> None:
        """Reconnects until the game has ended. A gap or a repeat in the events' numbers is an error."""
        token, seq, ended = sitting.token if own else sitting.onlooker, 0, False
        while True:
            try:
                async for event in self._stream(sitting, token, seq):
                    if "seq" in event:
                        if event["seq"] != seq + 1:
                            self.tally.errors["stream out of order"] += 1
                        seq, ended = event["seq"], ended or event["type"] == "ended"
                    if own:
                        self._heard(sitting, event)
                if ended:
                    return
                self.tally.errors["stream closed early"] += 1
            except _BROKEN as error:
                self.tally.errors[f"stream {type(error).__name__}"] += 1
            await asyncio.sleep(SECONDS_BETWEEN_TRIES)

    async def _stream(self, sitting: Sitting, token: str, after: int) -> AsyncIterator[Any]:
        headers = {"Authorization": f"Bearer {token}", "Accept": "text/event-stream", "Last-Event-ID": str(after)}
        async with self._session.get(f"{sitting.path}/events", headers=headers, raise_for_status=True) as response:
            self.open_streams += 1
            try:
                async for line in response.content:
                    if line.startswith(b"data:"):
                        yield json.loads(line.removeprefix(b"data:"))
            finally:
                self.open_streams -= 1

    def _heard(self, sitting: Sitting, event: Any) -> None:
        if event["type"] == "fallback":
            self.tally.fallbacks[event["data"]["reason"]] += 1
        if event["type"] in ("narration", "narration.delta") and sitting.moved_at is not None:
            self.tally.narration_seconds.append(time.perf_counter() - sitting.moved_at)
            sitting.moved_at = None


@asynccontextmanager
async def gathered(url: str, *, game: str = "dark-amulet", tries: int = 1, players: int = 1) -> AsyncIterator[Crowd]:
    patience = aiohttp.ClientTimeout(sock_connect=SECONDS_FOR_AN_ANSWER, sock_read=SECONDS_FOR_AN_ANSWER)
    async with aiohttp.ClientSession(url, connector=aiohttp.TCPConnector(limit=0), timeout=patience) as session:
        yield Crowd(session, game, tries, players)
