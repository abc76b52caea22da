"""How often scripted players get out of Unbroken's mine. It calls the rules directly, with no wording."""

import argparse
import math
import statistics
from collections import Counter
from dataclasses import replace
from functools import cache

from content.loader import built_in
from content.unbroken import FORMAT
from rules.kernel.asks import Move, Refusal
from rules.kernel.chance import Chance
from rules.kernel.decision import Situation
from rules.kernel.seats import Seat
from rules.kernel.shapes import Json
from rules.unbroken.bot import Survivor
from rules.unbroken.context import GAME, KEEPER, SURVIVOR
from rules.unbroken.game import Unbroken

DIFFICULTIES = ("easy", "normal", "hard")


@cache
def _seated(difficulty: str) -> tuple[Unbroken, Survivor]:
    game = Unbroken(built_in(GAME, FORMAT).content, [Seat("p1", "Bot", SURVIVOR, "bot")], {"difficulty": difficulty})
    return game, Survivor(game.context)


def play(style: str, difficulty: str, seed: str, character: str = "") -> Json:
    """`random` makes any legal move. `blind` is the `bot`, kept from every choice that would scout the monster."""
    game, bot = _seated(difficulty)
    state, chance, moves = game.setup(seed).state, Chance.from_seed(seed, "player"), 0
    while asks := game.asks(state):
        ask, seat = asks[0], asks[0].seats[0]
        moves += seat != KEEPER
        if seat == KEEPER or style == "random":
            move = game.random_move(state, ask, seat, Chance.from_seed("prose") if seat == KEEPER else chance)
        elif ask.key == "character" and character:
            move = Move(seat, ask.id, f"play:{character}")
        else:
            view = game.view(state, seat)
            if style == "blind":
                view = replace(view, deals=tuple(deal for deal in view.deals if not deal.effect.reveal))
            move = Move(seat, ask.id, bot.choose(Situation(seat, ask, (), view, chance)).kind)
        outcome = game.apply(state, move)
        assert not isinstance(outcome, Refusal)
        state = outcome.state
    result = game.result(state)
    assert result
    return result | {"moves": moves}


def report(games: int, seeds: str = "escape") -> None:
    print(f"Unbroken ({games} games for each row, on seeds '{seeds} 0' and up)")
    rows = [("bot", difficulty, "") for difficulty in DIFFICULTIES]
    rows += [("bot", "normal", character) for character in _seated("normal")[0].context.characters]
    rows += [("blind", "normal", ""), *(("random", difficulty, "") for difficulty in DIFFICULTIES)]
    for style, difficulty, character in rows:
        results = [play(style, difficulty, f"{seeds} {number}", character) for number in range(games)]
        scores = [result["score"] for result in results if result["won"]]
        won, fell = len(scores) / games, Counter(result["level"] for result in results if not result["won"])
        print(
            f"  {style:<6} {difficulty:<6} {character or 'anyone':<11}",
            f"won {won:5.1%} (±{1.96 * math.sqrt(won * (1 - won) / games):.1%});",
            f"fell on I to IV: {', '.join(str(fell[level]) for level in (1, 2, 3, 4))};",
            f"median {statistics.median(result['moves'] for result in results):g} moves",
            *([f"and score {statistics.median(scores):g}"] if scores else []),
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seeds", default="escape")
    report(**vars(parser.parse_args()))
