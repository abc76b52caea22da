"""How strong and how quick the bots of Dark Rituals are, and whether its Encounters are fair."""

import argparse
import math
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import partial

from content.dark_rituals.checks import FORMAT
from content.loader import built_in
from rules.dark_rituals.bot.player import Bot
from rules.dark_rituals.bot.reflexes import Turn
from rules.dark_rituals.choices import legal_orders
from rules.dark_rituals.context import EITHER, GAME, KEEPER
from rules.dark_rituals.game import DarkRituals
from rules.kernel.asks import Move, Refusal
from rules.kernel.chance import Chance
from rules.kernel.decision import Decision, Situation
from rules.kernel.seats import Seat
from rules.kernel.shapes import Json, sample_args

# Those that the duels go round.
ENCOUNTERS = ("harrowmere", "red-vs-white", "stolen-treasures")
DUELS = (("adept", "random"), ("master", "novice"), ("master", "adept"))

# Seconds of CPU for each searched decision, by strength.
Timings = defaultdict[str, list[float]]


def play(encounter: str, styles: Sequence[str], seed: str, timings: Timings, **options: object) -> Json:
    """`styles` are in the order of the Encounter's Forces."""
    pack = built_in(GAME, FORMAT).content
    first = next(each for each in pack.encounters if each.id == encounter).forces[0].id
    seats = [Seat(f"p{number}", "", EITHER, "bot") for number in (1, 2)]
    game = DarkRituals(pack, seats, {"encounter": encounter, "side": first, **options})
    style_of = {seat.id: style for seat, style in zip(seats, styles, strict=True)}
    bots = {style: Bot(game.context, style) for style in styles if style != "random"}
    state, chance = game.setup(seed).state, Chance.from_seed(seed, "players")
    while asks := game.asks(state):
        ask, seat = asks[0], asks[0].seats[0]
        decision = Decision("tell", {"text": "..."})
        if seat != KEEPER:
            style, redeal = style_of[seat], partial(game.redeal, state, seat)
            turn = Situation(seat, ask, game.options(state, ask, seat), game.view(state, seat), chance, (), redeal)
            started = time.process_time()
            decision = bots[style].decide(turn) if style in bots else at_random(game, turn)
            if ask.key == "order":
                timings[style].append(time.process_time() - started)
        outcome = game.apply(state, Move(seat, ask.id, decision.kind, decision.args))
        assert not isinstance(outcome, Refusal), outcome
        state = outcome.state
    result = game.result(state)
    assert result
    return result


def at_random(game: DarkRituals, turn: Turn) -> Decision:
    """Any legal Action, and no passing while there is one. Picking among the options instead would mostly pass."""
    if turn.ask.key == "order" and (orders := legal_orders(game.context, turn.imagine())):
        order = turn.chance.pick(orders, "order")
        return Decision("order", {"order": order.written(game.context.fields[turn.view.encounter])})
    for_good = ("standing", "always_defend", "never_luck", "always_keep")
    option = turn.chance.pick([each for each in turn.options if each.kind not in for_good], "option")
    return Decision(option.kind, sample_args(option.shapes, turn.chance))


def report_balance(encounter: str, games: int, seed: str, timings: Timings) -> None:
    results = [play(encounter, ("adept", "adept"), f"{seed} {encounter} {n}", timings) for n in range(games)]
    wins, ends = Counter(each["winner"] for each in results), Counter(each["why"] for each in results)
    print(
        f"  {encounter}, adept against adept:",
        ", ".join(f"{force} {_share(wins[force], games)}" for force in results[0]["tokens"]) + ";",
        f"{ends['limit']} at the round limit; median {statistics.median(each['rounds'] for each in results)} rounds",
        flush=True,
    )


def report_duel(styles: tuple[str, str], games: int, seed: str, timings: Timings) -> None:
    """Through every Encounter in turn, from each side in turn."""
    won = 0
    for number in range(games):
        side = number // len(ENCOUNTERS) % 2
        seated = styles[::-1] if side else styles
        result = play(ENCOUNTERS[number % len(ENCOUNTERS)], seated, f"{seed} {' '.join(styles)} {number}", timings)
        won += result["seat"] == f"p{side + 1}"
    print(f"  {styles[0]} beats {styles[1]}: {won} of {games}, {_share(won, games)}", flush=True)


def report_timings(timings: Mapping[str, list[float]]) -> None:
    for style, seconds in timings.items():
        if style != "random":
            ms = sorted(1000 * each for each in seconds)
            spread = f"95th percentile {ms[len(ms) * 95 // 100]:.0f}, slowest {ms[-1]:.0f}"
            print(f"  {style}: {statistics.mean(ms):.0f} ms of CPU for an order ({spread}; {len(ms)} orders)")


def report(games: int, seed: str = "battle") -> None:
    """With no games, one quick game shows that it still runs."""
    print(f"Dark Rituals ({games or 1} games for each pairing)")
    timings: Timings = defaultdict(list)
    for encounter in built_in(GAME, FORMAT).content.encounters if games else ():
        report_balance(encounter.id, games, seed, timings)
    for styles in DUELS if games else DUELS[:1]:
        report_duel(styles, games or 1, seed, timings)
    report_timings(timings)


def _share(count: int, games: int) -> str:
    """With Wilson's 95% interval, which stays honest near 100%."""
    share, z2 = count / games, 1.96**2 / games
    middle, half = (share + z2 / 2) / (1 + z2), math.sqrt(z2 * share * (1 - share) + z2**2 / 4) / (1 + z2)
    return f"{share:.0%} ({abs(middle - half):.0%} to {middle + half:.0%})"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=102)
    parser.add_argument("--seed", default="battle")
    report(**vars(parser.parse_args()))
