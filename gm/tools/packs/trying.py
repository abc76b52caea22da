"""Has bots play a pack, to find what no check of its cards can."""

import shlex
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import cycle, islice, product
from pathlib import Path

from content.faults import Fault
from gm.base.errors import Invalid
from gm.base.language import _
from gm.catalog.founding import Player, new_table
from gm.catalog.own_pack import OwnPack
from gm.tools.simulation import play_software

# Several times the longest game of any standard pack.
MOST_MOVES = 4000
# More than this only makes a game slower.
_LARGEST_PARTY = 4


@dataclass
class Trials:
    most_players: int
    played: int = 0
    faults: list[Fault] = field(default_factory=list)


def try_out(pack: OwnPack, folder: Path, games: int) -> Trials:
    """At least one game for each of the pack's trials, alone and in company. It stops at the first that fails."""
    trials = Trials(next((size for size in range(pack.kit.rules.max_players, 1, -1) if _seats(pack, size)), 1))
    sizes = sorted({1, min(trials.most_players, _LARGEST_PARTY)})
    kinds = list(product(pack.kit.pack_format.trials(pack.pinned.content), sizes))
    for number, (options, size) in enumerate(islice(cycle(kinds), games and max(games, len(kinds)))):
        trials.played += 1
        if cause := _trouble(pack, size, options, f"trial{number}"):
            flags = "".join(f" -o {shlex.quote(f'{name}={value}')}" for name, value in options.items())
            command = f"tablekeeper simulate {pack.kit.rules.id} --pack {shlex.quote(str(folder))}"
            again = f"{command} --games 1 --players {size} --seed trial{number}{flags}"
            fix = _(
                "Look for a card that costs nothing, or a foe that cannot lose. To play it again: {again}", again=again
            )
            trials.faults.append(Fault(cause, fix))
            break
    return trials


def _seats(pack: OwnPack, size: int) -> bool:
    try:
        new_table(pack.kit.rules.id, [Player(played_by="bot")] * size, pack=pack.pinned)
    except Invalid:
        return False
    return True


def _trouble(pack: OwnPack, size: int, options: Mapping[str, object], seed: str) -> str | None:
    table = None
    try:
        bots = [Player(played_by="bot")] * size
        table = new_table(pack.kit.rules.id, bots, options, seed=f"{seed}-0", language=pack.language, pack=pack.pinned)
        play_software(table, MOST_MOVES)
    # Whatever a pack can make the rules raise would have stranded a real table.
    except Exception as error:
        step = table.position.step + 1 if table else 0
        return _("a game broke down at move {n}: {error}", n=step, error=f"{type(error).__name__}: {error}"[:300])
    if table.over:
        return None
    last = next(iter(table.asks())).key
    return _("a game had not ended after {n} moves, and was still asking '{ask}'", n=table.position.step, ask=last)
