"""How games of Project: Amulet end, and how many decisions they take, for bots and for random play."""

import argparse
import math
import statistics
import time
from collections import Counter
from dataclasses import dataclass

from content.loader import built_in
from content.project_amulet import FORMAT
from rules.kernel.asks import Move, Refusal
from rules.kernel.chance import Chance
from rules.kernel.decision import Decision, Situation
from rules.kernel.seats import Seat
from rules.kernel.shapes import Json
from rules.project_amulet import bot
from rules.project_amulet.context import GAME, HERO, KEEPER, MOST_PLAYERS
from rules.project_amulet.game import ProjectAmulet
from rules.project_amulet.level import Level
from rules.project_amulet.puppeteer import choose_prey, rule_on_ruse

_UNTOLD = Decision("tell", {"text": "..."})


@dataclass(frozen=True)
class Race:
    result: Json
    # Of the player who made the most.
    decisions: int
    levels: int
    treasure_levels: int
    impassable_levels: int


def seated(players: int, **options: object) -> ProjectAmulet:
    seats = [Seat(f"p{number}", "", HERO, "bot") for number in range(1, players + 1)]
    return ProjectAmulet(built_in(GAME, FORMAT).content, seats, options)


def passable(level: Level, start: int) -> bool:
    """Whether a Stair, or a room that is still to be rolled, can be reached without going through a murder hole."""
    seen, ahead = set(), {start}
    while ahead:
        seen.add(slot := ahead.pop())
        if slot not in level.rooms or level.rooms[slot].stair:
            return True
        ahead |= {way.to for way in level.rooms[slot].exits if way.kind != "hole"} - seen
    return False


def play(game: ProjectAmulet, style: str, seed: str) -> Race:
    """The house Keeper picks the monsters' prey. Nothing is worded, since words change no roll."""
    state, chance = game.setup(seed).state, Chance.from_seed(seed, "players")
    decisions, levels, treasure_levels, impassable = Counter[str](), 0, 0, set()
    while asks := game.asks(state):
        ask, seat = asks[0], asks[0].seats[0]
        decisions[seat] += seat != KEEPER
        if ask.key == "narrate":
            move = Move(seat, ask.id, _UNTOLD.kind, _UNTOLD.args)
            levels += ask.data["beat"] == "level"
            treasure_levels += ask.data["beat"] == "level" and state.level.closes is not None
            if ask.data["beat"] in ("level", "room") and not passable(state.level, ask.data["room"]):
                impassable.add(levels)
        elif style == "random" and seat != KEEPER:
            move = game.random_move(state, ask, seat, chance)
        else:
            turn = Situation(seat, ask, game.options(state, ask, seat), game.view(state, seat), chance)
            if seat != KEEPER:
                decision = bot.decide(game.context, turn)
            else:
                decision = rule_on_ruse(game.context, turn) if ask.key == "ruse" else choose_prey(turn)
            move = Move(seat, ask.id, decision.kind, decision.args)
        outcome = game.apply(state, move)
        assert not isinstance(outcome, Refusal), (seed, move, outcome)
        state = outcome.state
    result = game.result(state)
    assert result
    return Race(result, max(decisions.values()), levels, treasure_levels, len(impassable))


def report(games: int, seeds: str = "race") -> None:
    print(f"Project: Amulet ({games} games for each table)")
    for style in ("bots", "random"):
        for players in range(1, MOST_PLAYERS + 1):
            game, started = seated(players), time.process_time()
            races = [play(game, style, f"{seeds} {players} {number}") for number in range(games)]
            seconds = (time.process_time() - started) / games
            won = sum(race.result["ending"] == "won" for race in races) / games
            decisions = [race.decisions for race in races]
            print(
                f"  {style:<6} {players}: won {won:.1%} (±{1.96 * math.sqrt(won * (1 - won) / games):.1%});",
                f"decisions median {statistics.median(decisions):.0f}, most {max(decisions)},",
                f"{sum(count < 150 for count in decisions) / games:.1%} under 150;",
                f"{sum(race.impassable_levels for race in races)} of {sum(race.levels for race in races)}",
                f"levels impassable ({sum(race.treasure_levels for race in races)} were treasure levels);",
                f"{seconds:.3f} s a game",
            )
            if (style, players) == ("bots", 1):
                print("    by hero:", _by_hero(races))


def _by_hero(races: list[Race]) -> str:
    played = Counter(race.result["scores"][0]["hero"] for race in races)
    won = Counter(race.result["scores"][0]["hero"] for race in races if race.result["ending"] == "won")
    return ", ".join(f"{hero} {won[hero] / count:.0%} of {count}" for hero, count in sorted(played.items()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seeds", default="race", help="the family of seeds")
    arguments = parser.parse_args()
    report(arguments.games, arguments.seeds)
