"""Random playouts of OpenSpiel's games that are written in Python. It runs as a script, with OpenSpiel on its path."""

import json
import random
import sys
import time
from importlib import import_module
from typing import Any

pyspiel = import_module("pyspiel")


def python_games() -> dict[str, Any]:
    """All that `open_spiel.python.games` registers, with their default parameters."""
    compiled = set(pyspiel.registered_names())
    import_module("open_spiel.python.games")
    return {name: pyspiel.load_game(name) for name in sorted(set(pyspiel.registered_names()) - compiled)}


def steps_a_second(game: Any, seconds: float, chance: random.Random) -> float:
    """Every action is a step, a chance node's too."""
    steps, started = 0, time.process_time()
    while (spent := time.process_time() - started) < seconds:
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                actions, odds = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(chance.choices(actions, odds)[0])
            elif state.is_simultaneous_node():
                # A player with nothing to do is given any action, which the game ignores.
                state.apply_actions([chance.choice(state.legal_actions(p) or [0]) for p in range(game.num_players())])
            else:
                state.apply_action(chance.choice(state.legal_actions()))
            steps += 1
    return steps / spent


if __name__ == "__main__":
    games, chance = python_games(), random.Random(0)
    for line in sys.stdin:
        speeds = {name: steps_a_second(game, json.loads(line), chance) for name, game in games.items()}
        print(json.dumps(speeds), flush=True)
