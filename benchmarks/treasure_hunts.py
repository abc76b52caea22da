"""How games of Antiquarian Adventures end, and how long they take, for scripted players."""

import asyncio
import math
import re
import statistics
from collections import Counter
from functools import cache
from pathlib import Path
from typing import get_args

import yaml

from gm.catalog.founding import Player, new_table
from gm.keeper.keeper import Decided, decide
from gm.models.available import AvailableModels
from gm.models.budget import Limits, UnsavedAccount
from gm.models.encoders.loader import OFF, share_encoders
from gm.play import JudgeChooser
from gm.settings import Settings
from rules.antiquarian.bot import Turn
from rules.antiquarian.state import Ending
from rules.kernel.decision import Decision
from rules.kernel.shapes import Json, sample_args

_STOCK_DEEDS = yaml.safe_load(Path(__file__).with_name("stock_deeds.yaml").read_text("utf-8"))
_TABLES = (
    ("sensible", 1),
    ("sensible", 2),
    ("sensible", 4),
    ("sensible", 6),
    ("random", 1),
    ("random", 4),
    ("aimless", 1),
)
# Every deed is judged, which is slow.
_MOST_ONE_NOTE = 300


def play(style: str, players: int, seed: str, encoder: str | None = OFF) -> Json:
    return asyncio.run(_play(style, players, seed, _without_a_model(encoder)))


@cache
def _without_a_model(encoder: str | None) -> AvailableModels:
    return AvailableModels.of(None, Limits(), JudgeChooser(Settings(encoder=encoder)))


async def _play(style: str, players: int, seed: str, models: AvailableModels) -> Json:
    """The house Keeper runs it. `random` makes any legal move. The last two styles differ from `sensible` only in
    which roll they go for. `aimless` takes any of the scene's own. `one-note` types a stock deed for its best stat,
    and if that is turned down, it loses nothing: it picks as `sensible` would."""
    table = new_table("antiquarian", [Player(played_by="bot")] * players, seed=seed)
    turned_down = False
    while due := table.next_for_software():
        ask, seat = due
        decided = await decide(table, ask, seat, models.caller(UnsavedAccount()) if ask.key == "rule" else None)
        if style != "sensible" and table.seat(seat).played_by == "bot":
            turn = table.situation(ask, seat, 1)
            if style == "random":
                option = turn.chance.pick(turn.options, "option")
                decided = Decided(Decision(option.kind, sample_args(option.shapes, turn.chance)), "bot")
            elif style == "aimless" and decided.decision.kind == "try":
                decided = Decided(Decision("try", {"way": turn.chance.pick(turn.choices("try", "way"), "way")}), "bot")
            elif decided.decision.kind == "try" and not turned_down:
                decided = Decided(Decision("act", {"text": _for_the_best_stat(turn)}), "bot")
        if ask.key in ("rule", "act"):
            turned_down = ask.key == "rule" and decided.decision.kind != "roll"
        table.position = decided.work_out(table, ask, seat).position
    result = table.game.result(table.position.state)
    assert result
    return result


def _for_the_best_stat(turn: Turn) -> str:
    stats, facing = turn.view.heroes[turn.seat].stats, turn.view.facing
    assert facing
    thing = re.search(r"\bthe [a-z]+", f"{facing.goal} {facing.scene.text}")
    line: str = turn.chance.pick(_STOCK_DEEDS[max(stats, key=stats.__getitem__)], "deed")
    return line.format(thing=thing[0] if thing else "it")


def report(games: int, encoder: str | None = None) -> None:
    judged = "the embedded judge" if share_encoders(encoder).loaded(patience=None) else "words alone"
    print(f"Antiquarian Adventures ({games} games for each table, with deeds ruled on by {judged})")
    for style, players in _TABLES:
        results = [play(style, players, f"hunt {number}", encoder) for number in range(games)]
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
    seeds = [f"note {number}" for number in range(min(games, _MOST_ONE_NOTE))]
    wins = [
        [play(style, 1, seed, encoder)["ending"] == "triumph" for seed in seeds] for style in ("sensible", "one-note")
    ]
    gains = [ours - theirs for theirs, ours in zip(*wins, strict=True)]
    print(
        f"  one-note  1: won {statistics.fmean(wins[1]):.1%} of {len(seeds)}, against {statistics.fmean(wins[0]):.1%};",
        f"it gains {statistics.fmean(gains):.1%} (±{1.96 * statistics.stdev(gains) / math.sqrt(len(seeds)):.1%})",
    )
