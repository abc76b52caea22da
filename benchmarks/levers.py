"""Balance under a Keeper that pulls every lever as soon as it can, for bots that take every bargain."""

import statistics
from collections.abc import Callable

from gm.catalog.founding import Player, new_table
from gm.keeper.keeper import decide_alone
from gm.table.history import PlayedMove
from gm.table.position import Change
from gm.table.table import Table
from gm.tools.evaluation.rates import Rate
from rules.dark_amulet.pack import BEST_FATE, WORST_FATE
from rules.kernel.levers import LEVERS, TERMS
from rules.kernel.seating import KEEPER
from rules.kernel.shapes import Json

# What counts as a win for the first seat, and the range that each game's page publishes.
WINS: dict[str, tuple[Callable[[Json], bool], str]] = {
    "antiquarian": (lambda result: result["ending"] == "triumph", "45 to 70%"),
    "unbroken": (lambda result: result["won"], "25 to 50%"),
    "project-amulet": (lambda result: result["ending"] == "won", "40 to 70%"),
    "dark-rituals": (lambda result: result["seat"] == "p1", "35 to 65%"),
}


def play(game: str, seed: str, *, generous: bool) -> tuple[Json, int]:
    """The result, and how many levers were pulled."""
    table = new_table(game, [Player(played_by="bot")], seed=seed)
    while due := table.next_for_software():
        if generous and due[1] == "p1" and (ready := table.levers_ready()):
            _play(table, PlayedMove(KEEPER, LEVERS.id, ready[0].kind, {"to": "p1", "text": "Yes."}))
            for terms in (ask for ask in table.asks() if ask.key == TERMS):
                _play(table, PlayedMove(terms.seats[0], terms.id, "take", {}))
        else:
            table.position = decide_alone(table, *due).work_out(table, *due).position
    result = table.game.result(table.position.state)
    assert result
    return result, len(table.position.state.flow.pulled)


def _play(table: Table, move: PlayedMove) -> None:
    change = table.work_out(move)
    assert isinstance(change, Change), change
    table.position = change.position


def report(games: int, battles: int) -> None:
    print("One bot under the house Keeper, with no levers and then with all of them, on the same seeds")
    for game in ("dark-amulet", *WINS):
        for generous in (False, True):
            count = battles if game == "dark-rituals" else games
            if not (played := [play(game, f"levers-{number}", generous=generous) for number in range(count)]):
                continue
            pulled, results = statistics.mean(levers for _result, levers in played), [each for each, _levers in played]
            if game in WINS:
                outcome = f"won {Rate.among(map(WINS[game][0], results))}; the range is {WINS[game][1]}"
            else:
                fates = [result["fates"][0]["result"] for result in results]
                worst, best = (Rate.among(fate == end for fate in fates) for end in (WORST_FATE, BEST_FATE))
                outcome = f"mean Epilogue {statistics.mean(fates):.1f}, worst {worst}, best {best}"
            print(f"  {game:<15} {pulled:.1f} levers: {outcome}", flush=True)
