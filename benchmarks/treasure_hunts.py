"""How games of Antiquarian Adventures end, and how long they take, for scripted players."""

import math
import statistics
from collections import Counter
from typing import get_args

from gm.catalog.founding import Player, new_table
from gm.keeper.keeper import Decided, decide_alone
from rules.antiquarian.state import Ending
from rules.kernel.decision import Decision
from rules.kernel.shapes import Json, sample_args

_WITH_EACH_STAT = {
    "biff": "I punch it",
    "swordplay": "I slash at it",
    "bang": "I shoot it",
    "running": "I sprint past it",
    "strength": "I heave it",
    "negotiations": "I persuade them",
    "magic": "I chant at it",
    "espionage": "I sneak past it",
    "books": "I study it",
}
_TABLES = (
    ("sensible", 1),
    ("sensible", 2),
    ("sensible", 4),
    ("sensible", 6),
    ("random", 1),
    ("random", 4),
    ("aimless", 1),
    ("one-note", 1),
)


def play(style: str, players: int, seed: str) -> Json:
    """The house Keeper runs it. `random` makes any legal move. The last two styles differ from `sensible` only in
    which roll they go for: `aimless` any of the scene's own, and `one-note` always types a deed for its best stat."""
    table = new_table("antiquarian", [Player(played_by="bot")] * players, seed=seed)
    while due := table.next_for_software():
        ask, seat = due
        decided = decide_alone(table, ask, seat)
        if style != "sensible" and table.seat(seat).played_by == "bot":
            turn = table.situation(ask, seat, 1)
            if style == "random":
                option = turn.chance.pick(turn.options, "option")
                decided = Decided(Decision(option.kind, sample_args(option.shapes, turn.chance)), "bot")
            elif style == "aimless" and decided.decision.kind == "try":
                decided = Decided(Decision("try", {"way": turn.chance.pick(turn.choices("try", "way"), "way")}), "bot")
            elif decided.decision.kind == "try":
                stats = turn.view.heroes[seat].stats
                decided = Decided(Decision("act", {"text": _WITH_EACH_STAT[max(stats, key=stats.get)]}), "bot")
        table.position = decided.work_out(table, ask, seat).position
    result = table.game.result(table.position.state)
    assert result
    return result


def report(games: int) -> None:
    print(f"Antiquarian Adventures ({games} games for each table)")
    for style, players in _TABLES:
        results = [play(style, players, f"hunt {number}") for number in range(games)]
        endings = Counter(result["ending"] for result in results)
        won = endings["triumph"] / games
        rolls = [result["rolls"] + result["resistance_rolls"] for result in results]
        print(
            f"  {style:<9} {players}: won {won:.1%} (±{1.96 * math.sqrt(won * (1 - won) / games):.1%});",
            ", ".join(f"{ending} {endings[ending]}" for ending in get_args(Ending)[1:]),
            f"; median {statistics.median(rolls)} rolls,",
            f"{statistics.median(result['rolls'] for result in results)} without resisting;",
            f"{sum(25 <= count <= 45 for count in rolls) / games:.0%} take 25 to 45",
        )
