"""The Dark Amulet's moves in a CPU-second, with four seats' views after each, beside the same loop in boardgame.io."""

import statistics
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.peers import installing
from benchmarks.peers.process import running
from gm.catalog.founding import Player, new_table
from rules.dark_amulet.context import KEEPER, PROBLEMS
from rules.dark_amulet.game import DarkAmulet
from rules.dark_amulet.state import State
from rules.kernel.asks import Move, Refusal
from rules.kernel.shapes import Json

TARGET = 4
_SCRIPT = Path(__file__).parent / "peers" / "amulet_script.js"
_WORDS = "We lashed the ferryman's oars across the gap, and went over one at a time with the lantern held high."


class Run(NamedTuple):
    moves: int
    seconds: float


def report(rounds: int, games: int, seeds: str = "loop") -> None:
    """In each round both sides play `games`. As many rounds again come first, unmeasured, to warm the JIT."""
    print(f"The Dark Amulet's turn loop, beside boardgame.io {installing.BOARDGAME_IO} ({rounds} x {games} games)")
    try:
        environment = {"NODE_ENV": "production", "NODE_PATH": str(installing.boardgame_io())}
    except installing.NoPeer as why:
        print(f"  NOT MEASURED: {why}.")
        return
    game = new_table(DarkAmulet.id, [Player(played_by="bot")] * 4, {"not_so_simple": True}).game
    assert isinstance(game, DarkAmulet)
    pairs, unseen = [], []
    with running(["node", str(_SCRIPT)], environment) as peer:
        for number in range(-rounds, rounds):
            batch = [f"{seeds}-{number}-{each}" for each in range(games)]
            theirs = Run(**peer({"cards": _cards(game), "words": _WORDS, "seeds": batch}))
            if number >= 0:
                pairs.append((_play(game, batch), theirs))
                unseen.append(_speed(_play(game, batch, views=False)) / _speed(theirs))
    for name, runs in zip(("Tablekeeper", "boardgame.io"), zip(*pairs, strict=True), strict=True):
        speed, length = statistics.median(map(_speed, runs)), sum(run.moves for run in runs) / (rounds * games)
        print(f"  {name:<13} {speed:>7,.0f} moves a CPU-second; {length:.1f} moves a game")
    ratios = [_speed(ours) / _speed(theirs) for ours, theirs in pairs]
    ratio = statistics.median(ratios)
    print(
        f"  {ratio:.2f} times as many (rounds {min(ratios):.2f} to {max(ratios):.2f}); target {TARGET}:",
        "met" if ratio >= TARGET else "MISSED",
    )
    print(f"  {statistics.median(unseen):.2f} times as many if we build no views, and they still do")


def _play(game: DarkAmulet, seeds: Sequence[str], *, views: bool = True) -> Run:
    moves, started = 0, time.process_time()
    for seed in seeds:
        state = game.setup(seed).state
        while state.defeated < PROBLEMS:
            ask = game.asks(state)[0]
            seat = ask.seats[0]
            outcome = game.apply(state, Move(seat, ask.id, *_scripted(state, ask.key, seat)))
            assert not isinstance(outcome, Refusal), outcome
            state = outcome.state
            for solver in state.players if views else ():
                game.view(state, solver)
            moves += 1
    return Run(moves, time.process_time() - started)


def _scripted(state: State, step: str, seat: str) -> tuple[str, Json]:
    """Everyone plays their first card, and the Keeper doubts at each Location's last Problem."""
    match step:
        case "set_problem":
            return "set", {"card": state.drawn[0], "text": _WORDS}
        case "propose":
            return "play", {"card": state.players[seat].hand[0], "text": _WORDS}
        case "rule":
            return "accept", {"own_character": True}
        case "choose":
            return "choose", {"proposal": max(state.players, key=lambda solver: state.players[solver].passed_over)}
        case "doubt":
            return "doubt" if seat == KEEPER and state.defeated % 3 == 2 else "let_stand", {}
        case "reward":
            return "lift", {}
        case _:
            return "tell", {"text": _WORDS}


def _cards(game: DarkAmulet) -> Json:
    """Our own decks, for the peer to play with."""

    def shown(cards: Sequence[Any]) -> Json:
        return {c.id: {"id": c.id, "title": getattr(c, "name", c.text), "text": c.text} for c in cards}

    decks = ("characters", "solutions", "problems", "locations", "curses")
    return {deck: shown(getattr(game.context.pack, deck)) for deck in decks}


def _speed(run: Run) -> float:
    return run.moves / run.seconds
