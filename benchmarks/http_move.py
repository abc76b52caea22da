"""A move over HTTP, durably committed, beside bare routes that commit one row."""

import asyncio
import random
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from benchmarks import serving
from benchmarks.crowd import gathered

TARGET = 1.5
MOVE = "A Dark Amulet move"
PEERS = {
    "SQLModel, a session for each request": "/sqlmodel",
    "sqlite3, one open connection": "/sqlite3",
    "sqlite3, on the event loop": "/sqlite3-on-the-loop",
}


def report(moves: int) -> None:
    print(
        f"A move over HTTP beside a bare FastAPI route, milliseconds (median of {moves}; target: within {TARGET} times)"
    )
    with tempfile.TemporaryDirectory() as name:
        folder, port = Path(name), serving.free_port()
        bare = [sys.executable, str(Path(__file__).with_name("bare_routes.py")), str(port)]
        ours = serving.tablekeeper(folder, f"sqlite:///{folder}/tables.db")
        with serving.together(ours, serving.running(bare, folder, port, {})) as (server, peer):
            seconds = asyncio.run(_take_turns(server.url, peer.url, moves + moves // 10))
    # The first few warm both servers up.
    medians = {label: 1000 * statistics.median(taken[-moves:]) for label, taken in seconds.items()}
    print(f"  {MOVE:<38} {medians[MOVE]:.2f}")
    for label in PEERS:
        ratio = medians[MOVE] / medians[label]
        print(
            f"  {label:<38} {medians[label]:.2f}   a move takes {ratio:.2f} times: {serving.verdict(ratio <= TARGET)}"
        )


async def _take_turns(url: str, peer_url: str, moves: int) -> dict[str, list[float]]:
    """Each move is also sent to each bare route, in a shuffled order, and only while the Keeper is idle."""
    seconds: dict[str, list[float]] = defaultdict(list)
    chance = random.Random(0)
    async with gathered(url) as crowd, gathered(peer_url) as others:
        while len(seconds[MOVE]) < moves:
            sitting = await crowd.sit_down(seed=f"http {len(crowd.sittings)}")
            following = await crowd.next_move(sitting, chance)
            while (move := following) and len(seconds[MOVE]) < moves:
                for label in chance.sample([MOVE, *PEERS], 1 + len(PEERS)):
                    await asyncio.sleep(serving.SECONDS_TO_SETTLE)
                    started = time.perf_counter()
                    await (
                        crowd.move(sitting, move) if label == MOVE else others.call("POST", PEERS[label], None, move)
                    )
                    seconds[label].append(time.perf_counter() - started)
                    if label == MOVE:
                        following = await crowd.next_move(sitting, chance)
    return seconds
