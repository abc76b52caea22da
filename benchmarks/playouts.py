"""Steps of random play in a CPU-second for each game, beside OpenSpiel's games that are written in Python."""

import random
import statistics
import sys
import time
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from benchmarks.peers import installing
from benchmarks.peers.process import running
from gm.catalog.founding import Player, new_table
from rules.kernel.asks import Refusal
from rules.kernel.chance import Chance, T
from rules.kernel.game import AnyGame

TARGETS = {"dark-amulet": 0.5, "unbroken": 0.5, "dark-rituals": 0.2}
PLAYERS = {"dark-amulet": 4, "unbroken": 1, "antiquarian": 4, "project-amulet": 4, "dark-rituals": 2}
_SCRIPT = Path(__file__).parent / "peers" / "open_spiel_playouts.py"


class Speed(NamedTuple):
    """In a CPU-second. The target is held to moves alone, each with all the draws and rolls that follow from it."""

    moves: float
    draws: float


class Whim(Chance):
    """The players choose with `random`, as the peer's do. The table's own dice are the real ones."""

    def __init__(self, seed: str) -> None:
        self._random = random.Random(seed)

    def below(self, bound: int, purpose: str) -> int:
        return self._random.randrange(bound)

    def pick(self, items: Sequence[T], purpose: str) -> T:
        return self._random.choice(items)


def report(rounds: int, seconds: float, seeds: str = "playout") -> None:
    """In each round every game, ours and theirs, plays whole games for `seconds`."""
    print(f"Random playouts, beside OpenSpiel {installing.OPEN_SPIEL}'s Python games ({rounds} x {seconds} s each)")
    try:
        environment = {"PYTHONPATH": str(installing.open_spiel()), "OPENBLAS_NUM_THREADS": "1"}
    except installing.NoPeer as why:
        print(f"  NOT MEASURED: {why}.")
        return
    games = {name: new_table(name, [Player(played_by="bot")] * players).game for name, players in PLAYERS.items()}
    ours: list[dict[str, Speed]] = []
    theirs: list[dict[str, float]] = []
    # With -S it cannot see our packages, some of which would bring in more of its games.
    with running([sys.executable, "-S", str(_SCRIPT)], environment) as peer:
        for number in range(rounds):
            theirs.append(peer(seconds))
            ours.append({name: _speed(game, seconds, f"{seeds}-{number}") for name, game in games.items()})
    medians = [statistics.median(speeds.values()) for speeds in theirs]
    for name in theirs[0]:
        print(f"  {name:<34} {statistics.median(speeds[name] for speeds in theirs):>7,.0f} steps a CPU-second")
    print(f"  {'their median':<34} {statistics.median(medians):>7,.0f}")
    for name in games:
        rounds_played = list(zip((speeds[name] for speeds in ours), medians, strict=True))
        ratios = [speed.moves / median for speed, median in rounds_played]
        as_theirs = statistics.median((speed.moves + speed.draws) / median for speed, median in rounds_played)
        ratio = statistics.median(ratios)
        target = TARGETS.get(name)
        verdict = f"; target {target}: {'met' if ratio >= target else 'MISSED'}" if target else ""
        print(
            f"  {name:<34} {statistics.median(speeds[name].moves for speeds in ours):>7,.0f}",
            f"{ratio:.2f} of their median (rounds {min(ratios):.2f} to {max(ratios):.2f}){verdict};",
            f"{as_theirs:.2f} if draws and rolls are steps, as theirs are",
        )


def _speed(game: AnyGame, seconds: float, seeds: str) -> Speed:
    """Dealing is timed too."""
    chance, numbers = Whim(seeds), count()
    moves, draws, started = 0, 0, time.process_time()
    while (spent := time.process_time() - started) < seconds:
        state = game.setup(f"{seeds}-{next(numbers)}").state
        while asks := game.asks(state):
            outcome = game.apply(state, game.random_move(state, asks[0], asks[0].seats[0], chance))
            assert not isinstance(outcome, Refusal), outcome
            state, moves = outcome.state, moves + 1
        draws += sum(state.chance.counters.values())
    return Speed(moves / spent, draws / spent)
