"""Checks that a pack for Unbroken can be played to its end, and that each effect is one its card can have."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import Any

from content.loader import PackFormat
from rules.kernel.shapes import UNPRINTABLE
from rules.unbroken import numbers
from rules.unbroken.pack import (
    NOTHING,
    Action,
    Blow,
    Character,
    Condition,
    Effect,
    Encounter,
    House,
    Monster,
    Pack,
    Skill,
    Weapon,
)

LONGEST_TEXT = 440
LONGEST = {"id": 24, "name": 24, "knack": 48}
LARGEST_NUMBER = 40
FEWEST_ENCOUNTERS = 12

_ANY_TIME = {"gain", "uses", "cure", "breaks", "pierce", "stun"}
_ALLOWED = {
    "general": _ANY_TIME,
    "travel": _ANY_TIME | {"reveal"},
    "combat": _ANY_TIME | {"wounds"},
    "reaction": {"soften", "lower", "reroll", "block"},
    "encounter": _ANY_TIME | {"reveal", "commit", "condition"},
    "weapon": {"breaks", "wounds", "pierce", "stun"},
    "monster": {"lose", "heal", "mend", "condition", "otherwise"},
}


def faults_in(pack: Pack) -> Iterator[str]:
    parts = list(_parts(pack, "pack", ""))
    for where, field, part in parts:
        yield from (f"{where}: {fault}" for fault in _own_faults(part, field, pack))
    ids = Counter(part for _where, field, part in parts if field == "id")
    yield from (f"the id '{id}' is used twice" for id, count in ids.items() if count > 1)


def _parts(part: Any, where: str, field: str) -> Iterator[tuple[str, str, Any]]:
    """Everything in the pack that was written out, with the card that it is on."""
    where = getattr(part, "id", where)
    yield where, field, part
    if isinstance(part, tuple):
        for item in part:
            yield from _parts(item, where, field)
    elif is_dataclass(part):
        for each in fields(part):
            if (value := getattr(part, each.name)) != each.default:
                yield from _parts(value, f"{where}.{each.name}", each.name)


def _own_faults(part: object, field: str, pack: Pack) -> Iterator[str]:
    match part:
        case str() if not 0 < len(part) <= LONGEST.get(field, LONGEST_TEXT) or UNPRINTABLE.search(part):
            yield f"it must be one line of 1 to {LONGEST.get(field, LONGEST_TEXT)} characters"
        case () if isinstance(part, tuple):
            yield "it is empty"
        case int() if not 1 <= part <= LARGEST_NUMBER:
            yield f"it must be from 1 to {LARGEST_NUMBER}"
        case dict() if any(not (field == "traits" or n > 0) or abs(n) > LARGEST_NUMBER for n in part.values()):
            yield f"each amount must be from 1 to {LARGEST_NUMBER}"
        case Effect():
            yield from _effect_faults(part, pack)
        case Action():
            yield from _fits(part.effect, part.when)
        case Character() if any(ability.effect.uses for ability in part.abilities):
            yield "an ability cannot give ability uses"
        case Skill() if bool(part.traits) == bool(part.effect):
            yield "it needs either traits or an effect"
        case Skill() if part.effect:
            yield from _fits(part.effect, part.when)
        case Condition() if "bleed" in part.traits and not part.rounds:
            yield "only a condition with rounds can bleed"
        case Encounter():
            yield from _encounter_faults(part, pack)
        case Blow() if part.effect != NOTHING:
            yield from _fits(part.effect, "monster")
        case Weapon():
            yield from _weapon_faults(part, pack)
        case Monster():
            yield from _monster_faults(part, pack)
        case House() if len(part.ranks) != len(numbers.RANKS):
            yield f"it needs {len(numbers.RANKS)} ranks"
        case Pack():
            yield from _count_faults(part)


def _fits(effect: Effect, holder: str) -> Iterator[str]:
    used = {each.name for each in fields(effect) if getattr(effect, each.name)}
    yield from (f"'{name}' has no meaning in a {holder} effect" for name in sorted(used - _ALLOWED[holder]))
    yield from () if used else ["its effect does nothing"]
    yield from _fits(effect.otherwise, holder) if effect.otherwise else ()


def _effect_faults(effect: Effect, pack: Pack) -> Iterator[str]:
    if effect.condition and all(effect.condition != card.id for card in pack.conditions):
        yield f"there is no condition '{effect.condition}'"
    if "time" in effect.gain:
        yield "nothing may give time, or a level need never end"


def _waits(effect: Effect, pack: Pack) -> bool:
    return any(card.id == effect.condition and not card.rounds for card in pack.conditions)


def _encounter_faults(card: Encounter, pack: Pack) -> Iterator[str]:
    yield from _fits(card.effect, "encounter")
    if "time" in card.cost:
        yield "its time goes in `time`, not in `cost`"
    if _waits(card.effect, pack):
        yield "an encounter can bring only a condition with rounds"


def _weapon_faults(weapon: Weapon, pack: Pack) -> Iterator[str]:
    earlier = [card.id for card in pack.weapons[: pack.weapons.index(weapon)]]
    if set(weapon.made_from) - set(earlier) or bool(weapon.made_from) != bool(earlier):
        yield "every weapon but the first must be made from ones that are listed before it"
    for attack in weapon.attacks:
        yield from _fits(attack.effect, "weapon")
        if not attack.cost or attack.cost.keys() - {"small", "medium", "large"}:
            yield f"{attack.id} must cost effort, and nothing else"
    cheap = [attack.effect for attack in weapon.attacks if attack.cost.keys() == {"small"}]
    if not (any(e.pierce for e in cheap) or (any(e.breaks for e in cheap) and any(e.wounds for e in cheap))):
        yield "it needs a way to wound an armoured monster for small effort alone"


def _monster_faults(monster: Monster, pack: Pack) -> Iterator[str]:
    if sorted(face for blow in monster.blows for face in blow.on) != list(range(1, numbers.FACES + 1)):
        yield f"its blows must cover each face from 1 to {numbers.FACES} once"
    if monster.level == numbers.LEVELS and monster.trick:
        yield "a monster of the last level cannot be tricked"
    if monster.weakness.when != "combat":
        yield "its weakness must be a combat action"
    # A condition that is already waiting is rerolled, and a modifier can pin the roll to either end.
    ends = [blow for blow in monster.blows if {1, numbers.FACES} & set(blow.on)]
    if any(_waits(blow.effect, pack) for blow in ends):
        yield f"faces 1 and {numbers.FACES} cannot bring a condition for the next level"


def _count_faults(pack: Pack) -> Iterator[str]:
    if len(pack.levels) != numbers.LEVELS:
        yield f"it needs {numbers.LEVELS} levels"
    wanted = dict.fromkeys(range(1, numbers.LEVELS + 1), numbers.FACES)
    if Counter(monster.level for monster in pack.monsters) != wanted:
        yield f"it needs {numbers.FACES} monsters on each of {numbers.LEVELS} levels"
    if len(pack.encounters) < FEWEST_ENCOUNTERS:
        yield f"it needs {FEWEST_ENCOUNTERS} encounters"
    if len(pack.skills) < numbers.LEVELS * numbers.SKILLS_DRAWN:
        yield f"it needs {numbers.LEVELS * numbers.SKILLS_DRAWN} skills"


FORMAT = PackFormat(Pack, faults_in)
