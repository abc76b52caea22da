"""One number for how well a run is going, counted in small effort. The bot picks whatever raises it most."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from rules.unbroken.context import Context
from rules.unbroken.effects import plus
from rules.unbroken.forecast import CONDITION, USE, Forecast, priced, prices
from rules.unbroken.numbers import LEVELS, hunger, mean
from rules.unbroken.pack import Bundle, Monster, Resource, Skill, Trait
from rules.unbroken.state import Run

# What the card that runs the clock out tends to give.
LAST_CARD = 3.5
_KEPT: tuple[Resource, ...] = ("cunning", "wood", "metal", "treasure")
# More of one thing than this is hard to spend.
_PLENTY = 3
# Most cards ask for a little small effort, so the last of it is worth more.
_READY_MONEY = 0.3
_MISSING_MATERIAL = 5
_LATER_FIGHTS = 0.8
_NOT_YET_MADE = 0.7
_COMMITMENT = 2.0
# For one level.
_TRAITS: dict[Trait, float] = {
    "monster_roll": -3.5, "monster_health": -1.6, "monster_armour": -1.8, "cards": 3, "rest": 1.5, "meal": 2.5,
    "appetite": -3, "uses": 2.5, "time": 1.6, "focus_cost": -2, "ignore_ambush": 4, "ignore_theft": 1.5,
    "ignore_conditions": 2.5, "ignore_recovery": 1,
}  # fmt: skip


class Appraiser:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.forecast = Forecast(context)
        self._armoury = lru_cache(1024)(self._armoury_of)
        self._later = lru_cache(64)(self._later_fights)

    def worth(self, run: Run, *, hopeful: bool = True) -> float:
        """`hopeful` counts on a better weapon being made in time for this level's fight."""
        stock, price = run.stock, prices(run.level)
        total = stock["small"] + stock["medium"] * price["medium"] + stock["large"] * price["large"] + USE * run.uses
        total += sum(price[kept] * (stock[kept] + min(stock[kept], _PLENTY)) / 2 for kept in _KEPT)
        total += _READY_MONEY * min(stock["small"], _PLENTY) if run.phase == "travel" else 0
        total += self._larder(run) + self._clock(run) - _COMMITMENT * run.committed
        total -= sum(rounds or CONDITION for rounds in run.conditions.values()) + CONDITION * len(run.pending)
        total -= self._armoury(run.weapon, run.level, hopeful and run.phase == "travel", stock["wood"], stock["metal"])
        return total if run.phase == "aftermath" else total - self.fight(run)

    def fight(self, run: Run) -> float:
        monsters = self.suspects(run)
        return sum(self.forecast.fight(run, monster) for monster in monsters) / len(monsters)

    def suspects(self, run: Run) -> Sequence[Monster]:
        return (self.context.monsters[run.monster],) if run.monster else self.context.lairs[run.level]

    def ambush(self, run: Run) -> float:
        if self.context.traits(run)["ignore_ambush"]:
            return 0
        monsters = self.suspects(run)
        return sum(self.forecast.harm(run, m.ambush.effect, m.level) for m in monsters if m.ambush) / len(monsters)

    def skill(self, skill: Skill) -> float:
        if not (effect := skill.effect):
            return sum(_TRAITS.get(trait, 0) * n for trait, n in skill.traits.items())
        harm = 1.5 * (effect.wounds + effect.breaks) + 1.8 * effect.pierce + 2 * effect.stun
        turn = 2 if skill.when == "combat" else 0
        shelter = 0.8 * effect.soften + 4 * effect.block + 2 * effect.reroll + effect.lower
        return priced(effect.gain, 1) + harm + shelter + 5 * effect.reveal - priced(skill.cost, 1) - turn

    def _larder(self, run: Run) -> float:
        needed, food = self.context.food_needed(run), run.stock["food"]
        eaten, spare = min(food, needed), prices(run.level)["food"] if run.level < LEVELS else 0.5
        total = eaten * (1 + self.context.traits(run)["meal"]) + (food - eaten) * spare
        # While there is time to find some, an empty larder is not yet a famine.
        hope = min(1.0, run.stock["time"] / 10) if run.phase == "travel" else 0
        missing = needed - eaten
        return total - (1 - hope) * hunger(missing) - hope * min(hunger(missing), 2.2 * missing)

    def _clock(self, run: Run) -> float:
        time, price = run.stock["time"], prices(run.level)["time"]
        if run.phase != "travel":
            return time * price
        ambush = self.ambush(run)
        return max(0, LAST_CARD - ambush) + (time - 1) * price if time else -ambush

    def _armoury_of(self, weapon: str, level: int, hopeful: bool, wood: int, metal: int) -> float:
        """The cost of the fights to come with the best weapon in reach, and of getting it."""
        costs = []
        for made, bill in self._upgrades(weapon, {}):
            missing = max(0, bill.get("wood", 0) - wood) + max(0, bill.get("metal", 0) - metal)
            sooner = self._later(made, level - 1, level) - self._later(weapon, level - 1, level) if hopeful else 0
            later = _LATER_FIGHTS * self._later(made, level, LEVELS)
            costs.append(later + _NOT_YET_MADE * (sooner + priced(bill, level) + _MISSING_MATERIAL * missing))
        return min(costs)

    def _upgrades(self, weapon: str, bill: Bundle) -> Iterator[tuple[str, Bundle]]:
        yield weapon, bill
        for better in self.context.pack.weapons:
            if weapon in better.made_from:
                longer = bill
                for resource, n in better.cost.items():
                    longer = plus(longer, resource, n)
                yield from self._upgrades(better.id, longer)

    def _later_fights(self, weapon: str, after: int, through: int) -> float:
        run = Run(weapon)
        return sum(
            mean(self.forecast.duel(run, m).cost(m.armour, m.health, n - 1, 0) for m in self.context.lairs[n])
            for n in range(after + 1, through + 1)
        )
