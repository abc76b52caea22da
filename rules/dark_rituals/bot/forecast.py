"""Tries an order out on a copy. A few evenly spread rolls stand in for all that the dice might do."""

from collections import Counter
from dataclasses import dataclass
from functools import cache

from rules.dark_rituals.actions import carry_out
from rules.dark_rituals.context import Context
from rules.dark_rituals.game import STEPS
from rules.dark_rituals.numbers import ATTACK_DIE, DEFENCE_DIE
from rules.dark_rituals.order import Order
from rules.dark_rituals.state import Play, Standing, State
from rules.kernel.chance import Chance
from rules.kernel.steps import AskStep, Flow

# How high the Attack and the Defence fall among their possible totals. The first pair is an ordinary roll.
FORTUNES = ((0.5, 0.5), (0.1, 0.7), (0.3, 0.1), (0.7, 0.9), (0.9, 0.3))
ORDINARY = FORTUNES[0]
HARMLESS = (0.0, 1.0)

Fortune = tuple[float, float]

_UNASKED = Standing("always", "never", "never")
_AUTOMATIC = {name: step for name, step in STEPS.items() if not isinstance(step, AskStep)}


@dataclass(slots=True)
class LoadedDice(Chance):
    fortune: Fortune = ORDINARY

    def copy(self) -> "LoadedDice":
        return LoadedDice(self.key, self.counters.copy(), self.fortune)

    def roll(self, count: int, sides: int, purpose: str) -> list[int]:
        attack, defence = self.fortune
        return _faces(ATTACK_DIE, count, attack) if purpose == "attack" else _faces(DEFENCE_DIE, count, defence)


def sandbox(redealt: State) -> State:
    """Makes a redealt copy into one where nothing is pending, everyone defends and nobody uses Luck."""
    redealt.chance, redealt.flow = LoadedDice(redealt.chance.key), Flow()
    for side in redealt.sides:
        side.standing = _UNASKED
    return redealt


def after(context: Context, state: State, order: Order, fortune: Fortune = ORDINARY) -> State:
    """Every other Reaction is declined."""
    play = Play(context, state.copy())
    play.state.chance = LoadedDice(state.chance.key, play.state.chance.counters, fortune)
    carry_out(play, order)
    stack = play.state.flow.stack
    while stack:
        frame = stack.pop()
        if step := _AUTOMATIC.get(frame.step):
            step(play, frame)
    return play.state


@cache
def totals(die: tuple[int, ...], count: int) -> dict[int, float]:
    """The chance of each total."""
    if not count:
        return {0: 1.0}
    ways = Counter[int]()
    for total, chance in totals(die, count - 1).items():
        for face in die:
            ways[total + face] += round(chance * len(die) ** (count - 1))
    return {total: ways[total] / len(die) ** count for total in sorted(ways)}


@cache
def expected_wounds(dice: int, defence: int, extra: int = 0) -> float:
    hits, blocks = totals(ATTACK_DIE, dice), totals(DEFENCE_DIE, defence)
    return sum(p * q * max(0, hit + extra - block) for hit, p in hits.items() for block, q in blocks.items())


@cache
def _faces(die: tuple[int, ...], count: int, quantile: float) -> list[int]:
    chances = totals(die, count)
    total = next(t for t in chances if sum(p for other, p in chances.items() if other <= t) >= quantile - 1e-9)
    return [die.index((total + nth) // count) + 1 for nth in range(count)]
