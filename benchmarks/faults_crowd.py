"""A crowd that plays on through faults, and then checks the database against what it was told."""

import asyncio
import math
import random
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress
from itertools import count
from typing import NamedTuple

import aiohttp

from benchmarks.crowd import Acknowledged, Crowd, Sitting
from gm.store import history
from gm.store.store import Store

# For what must happen. How long it takes is measured, and never judged.
PATIENCE = 120.0

_TRIES = 10_000


class Audit(NamedTuple):
    lost: int
    doubled: int


class Regulars(Crowd):
    """Each plays one game after another with a stream open, and repeats a request until it is answered."""

    def __init__(self, session: aiohttp.ClientSession, refusals: Counter[str], pace: float) -> None:
        super().__init__(session, "dark-amulet", _TRIES)
        # By code, for a 503 that is a problem and says when to come back. Any other is spelled out.
        self.refusals = refusals
        # For each player: odd while they think over a move, and even while they wait for the server.
        self._steps: list[int] = []
        self._pace = pace
        self._sent: list[Acknowledged] = []
        self._playing: list[asyncio.Task[None]] = []
        self._last_game = False

    def __len__(self) -> int:
        return len(self._steps)

    def arrive(self, players: int) -> None:
        self._steps = [0] * players
        self._playing = [asyncio.create_task(self._play_on(player)) for player in range(players)]

    def turns(self, more: int) -> list[int]:
        """Where each player will be once they are asked to move, if they are not now, and then that many `more`."""
        return [(step | 1) + 2 * more for step in self._steps]

    async def short_of(self, turns: list[int]) -> int:
        """Waits for those turns, and returns how many players never reached theirs."""

        def behind() -> int:
            return sum(step < turn for step, turn in zip(self._steps, turns, strict=True))

        with suppress(TimeoutError):
            await until(lambda: not behind())
        return behind()

    async def pass_by(self) -> None:
        """Someone else asks once for a table, and does not play at it."""
        with suppress(aiohttp.ClientError):
            response = await self._session.post("/v1/tables", json={"game": self._game, "seats": [{"name": "Ben"}]})
            response.release()

    async def finish(self) -> int:
        """Plays every game out, and returns how many could not be."""
        self._pace, self._last_game = 0, True
        heard = -1
        while heard < (heard := len(self.tally.acknowledged)) and not all(task.done() for task in self._playing):
            await asyncio.wait(self._playing, timeout=PATIENCE)
        return sum(not task.done() or bool(task.result()) for task in self._playing)

    async def leave(self) -> None:
        for task in self._playing:
            task.cancel()
        await asyncio.gather(*self._playing, return_exceptions=True)

    async def audit(self, database: str) -> Audit:
        """Play goes on meanwhile. So what was acknowledged is counted before reading, and what was sent after."""
        acknowledged, opened = Counter(self.tally.acknowledged), {sitting.table for sitting in self.sittings}
        names, moves = await asyncio.to_thread(_kept, database)
        lost = (acknowledged - moves).total() + len(opened - set(names))
        return Audit(lost, (moves - Counter(self._sent)).total() + len(names) - len(set(names.values())))

    async def _play_on(self, player: int) -> None:
        chance, games = random.Random(player), count()
        await asyncio.sleep(chance.uniform(0, self._pace))
        while not self._last_game:
            name = f"Player {player} {next(games)}"
            opened = await self.call("POST", "/v1/tables", None, {"game": self._game, "seats": [{"name": name}]})
            self.sittings.append(sitting := Sitting(opened["id"], opened["seats"][0]["token"], opened["host_token"]))
            # The group ends only when the stream has carried the game's last event.
            async with asyncio.TaskGroup() as group:
                group.create_task(self._follow(sitting, own=True))
                while move := await self.next_move(sitting, chance, math.inf):
                    self._steps[player] += 1
                    await asyncio.sleep(self._pace)
                    self._steps[player] += 1
                    self._sent.append(Acknowledged(sitting.table, move["ask"], move["kind"]))
                    await self.move(sitting, move)


@asynccontextmanager
async def regulars(url: str, players: int, pace: float) -> AsyncIterator[Regulars]:
    refusals: Counter[str] = Counter()

    async def noting(request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType) -> aiohttp.ClientResponse:
        response = await send(request)
        if not response.ok:
            clear = response.content_type == "application/problem+json" and "Retry-After" in response.headers
            unclear = f"{response.status} {await response.text()}"
            refusals[(await response.json())["code"] if clear and response.status == 503 else unclear] += 1
        return response

    patience, connector = aiohttp.ClientTimeout(sock_read=PATIENCE), aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(url, connector=connector, timeout=patience, middlewares=[noting]) as session:
        crowd = Regulars(session, refusals, pace)
        crowd.arrive(players)
        try:
            yield crowd
        finally:
            await crowd.leave()


async def until(check: Callable[[], object]) -> None:
    async with asyncio.timeout(PATIENCE):
        while not check():  # noqa: ASYNC110
            await asyncio.sleep(0.05)


def _kept(database: str) -> tuple[dict[str, str], Counter[Acknowledged]]:
    """The crowd's tables with their players' names, and the moves that people made at them."""
    with closing(Store(database)) as store:
        names = {each.id: each.players[0] for each in store.saved() if each.players[0].startswith("Player ")}
        with store.transaction() as db:
            played = [(table, move) for table in names for move in history.moves(db, table) if move.by == "person"]
    return names, Counter(Acknowledged(table, move.ask, move.kind) for table, move in played)
