"""What a fight is likely to cost, counted in small effort. It reads only the public sheets, and rolls nothing."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rules.unbroken.context import Context, blow_on
from rules.unbroken.deals import focus_cost, with_weapon
from rules.unbroken.effects import ignored, lacking
from rules.unbroken.numbers import FACES, LEVELS
from rules.unbroken.pack import Action, Bundle, Effect, Monster, Resource
from rules.unbroken.state import Run

Prices = dict[Resource, float]

_EARLY: Prices = {
    "small": 1, "medium": 3.8, "large": 7.3, "cunning": 2.4, "food": 2.6, "wood": 1.5, "metal": 2, "treasure": 3,
    "time": 1.9,
}  # fmt: skip
# On the last level nothing is worth keeping for later.
_LAST: Prices = _EARLY | {"medium": 2, "large": 4, "cunning": 1, "wood": 0.7, "metal": 0.7, "treasure": 1}
USE = 1.2
CONDITION = 2.5
_A_POINT_OF_HARM = 1.5
# What it takes to come by one more of something before the fight, if there is this much time to look.
_TO_FIND, _TIME_TO_FIND = 3.5, 4


def prices(level: int) -> Prices:
    return _LAST if level == LEVELS else _EARLY


def priced(goods: Bundle, level: int) -> float:
    price = prices(level)
    return sum(n * price[resource] for resource, n in goods.items())


class Swing(NamedTuple):
    small: int
    medium: int
    large: int
    breaks: int
    wounds: int
    pierce: int
    stun: int


class Duel:
    """The cheapest way through a monster's armour and health with one weapon, if its every turn costs `threat`."""

    def __init__(self, swings: tuple[Swing, ...], threat: float, focus: int, level: int) -> None:
        self.swings = swings
        self.threat = threat
        self._made_in_battle = focus + threat
        self._medium, self._large = prices(level)["medium"], prices(level)["large"]
        self._known: dict[tuple[int, int, int, int], float] = {}

    def cost(self, armour: int, health: int, medium: int, large: int) -> float:
        """Each turn is charged for the monster's answer, so a dead monster gives one back."""
        if health <= 0:
            return -self.threat
        key = (armour, health, medium, large)
        if key not in self._known:
            self._known[key] = min(self._openings(*key))
        return self._known[key]

    def _openings(self, armour: int, health: int, medium: int, large: int) -> Iterator[float]:
        for swing in self.swings:
            left = max(0, armour - swing.breaks)
            harm = swing.pierce + (0 if left else swing.wounds)
            if not harm and left == armour:
                continue
            held_large = min(large, swing.large)
            wanted = swing.medium + 2 * (swing.large - held_large)
            held = min(medium, wanted)
            price = swing.small + held * self._medium + held_large * self._large
            price += (wanted - held) * self._made_in_battle + (swing.large - held_large) * self.threat
            answer = self.threat * (1 - swing.stun if health > harm else 1)
            yield price + answer + self.cost(left, health - harm, medium - held, large - held_large)


_duel = lru_cache(4096)(Duel)


class Forecast:
    def __init__(self, context: Context) -> None:
        self.context = context
        self._duels = lru_cache(4096)(self._duel_of)

    def duel(self, run: Run, monster: Monster) -> Duel:
        return self._duels(run.weapon, run.skills, tuple(run.conditions), monster.id)

    def fight(self, run: Run, monster: Monster) -> float:
        """With the weapon, and whichever abilities, skills and weakness would save more than they cost."""
        context, duel = self.context, self.duel(run, monster)
        armour = max(0, context.armour(run, monster) - run.broken)
        health = max(context.health(run, monster) - run.wounds, 1 if run.phase == "travel" else 0)
        medium, large, extras = min(run.stock["medium"], 5), min(run.stock["large"], 2), 0.0
        cost = duel.cost(armour, health, medium, large)
        for effect, price in self._extras(run, monster) if health else ():
            after = max(0, armour - effect.breaks), health - effect.wounds - effect.pierce
            price += duel.threat * (1 - effect.stun if after[1] > 0 else 1)
            if price + (rest := duel.cost(*after, medium, large)) < cost:
                (armour, health), cost, extras = after, rest, extras + price
        return cost + extras - run.stunned * duel.threat * (cost > 0 or extras > 0)

    def harm(self, run: Run, effect: Effect, level: int) -> float:
        """Of a monster's effect, whatever is held when it comes."""
        if ignored(self.context, run, effect):
            return 0
        own = priced(effect.lose, level) + _A_POINT_OF_HARM * (effect.heal + effect.mend)
        own += CONDITION if effect.condition else 0
        return (own + self.harm(run, effect.otherwise, level)) / 2 if effect.otherwise else own

    def _extras(self, run: Run, monster: Monster) -> Iterator[tuple[Effect, float]]:
        context = self.context
        once = [monster.weakness] if run.scouted else []
        once += [context.skill_actions[skill] for skill in run.skills if skill in context.skill_actions]
        for action in once:
            if action.id not in run.spent:
                yield from self._priced(run, action, 1, 0)
        for action in context.characters[run.character].abilities if run.uses else ():
            yield from self._priced(run, action, run.uses, USE)

    def _priced(self, run: Run, action: Action, times: int, use: float) -> Iterator[tuple[Effect, float]]:
        if action.when != "combat":
            return
        price = priced(action.cost, run.level) + use
        if short := lacking(run, action.cost):
            if run.phase == "travel" and run.stock["time"] >= _TIME_TO_FIND:
                yield action.effect, price + _TO_FIND * sum(short.values())
            return
        for _time in range(min([times, *(run.stock[resource] // n for resource, n in action.cost.items())])):
            yield action.effect, price

    def _duel_of(self, weapon: str, skills: tuple[str, ...], conditions: tuple[str, ...], card: str) -> Duel:
        context, monster = self.context, self.context.monsters[card]
        # What wears off in a round or two does not change how the whole fight should go.
        lasting = {name: 0 for name in conditions if not context.conditions[name].rounds}
        run = Run(weapon, skills=skills, conditions=lasting)
        swings = []
        for attack in context.weapons[weapon].attacks:
            cost, effect = with_weapon(context, run, attack, monster)
            paid = cost.get("small", 0), cost.get("medium", 0), cost.get("large", 0)
            swings.append(Swing(*paid, effect.breaks, effect.wounds, effect.pierce, effect.stun))
        shift = context.traits(run)["monster_roll"]
        faces = [min(FACES, max(1, face + shift)) for face in range(1, FACES + 1)]
        threat = sum(self.harm(run, blow_on(monster, face).effect, monster.level) for face in faces) / FACES
        return _duel(tuple(swings), round(threat, 1), focus_cost(context, run), monster.level)
