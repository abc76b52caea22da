"""`simulate`."""

import json
import secrets

from gm.base.language import _
from gm.catalog import OwnPack, kit_for, typed_options
from gm.tools.simulation import simulate


def run_simulation(
    game: str, games: int, players: int, options: list[str], seed: str | None, pack: OwnPack | None, *, as_json: bool
) -> int:
    seed = seed or secrets.token_hex(4)
    kit = kit_for(game)
    result = simulate(game, games, players, typed_options(kit, options), seed, pack.pinned if pack else None)
    figures = vars(result) | {"seed": seed}
    summary = _("{finished} of {games} games finished: {moves} moves in {seconds} s, from seed {seed}.", **figures)
    print(json.dumps(figures) if as_json else summary)
    return 0 if result.finished == result.games else 1
