"""Checks that a pack for Unbroken can be played to its end, and that each effect is one its card can have."""

from collections.abc import Iterator
from dataclasses import fields

from content.checks import Checks, at_least, exactly
from content.faults import Fault, unknown
from content.loader import PackFormat
from rules.unbroken import numbers
from rules.unbroken import pack as cards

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


def _own_faults(part: object, pack: cards.Pack) -> Iterator[Fault]:
    match part:
        case cards.Effect():
            yield from _effect_faults(part, pack)
        case cards.Action():
            yield from _fits(part.effect, part.when)
        case cards.Character():
            for at in (at for at, ability in enumerate(part.abilities) if ability.effect.uses):
                yield Fault("an ability cannot give ability uses", "Remove 'uses'.", ("abilities", at, "effect"))
        case cards.Skill() if bool(part.traits) == bool(part.effect):
            yield Fault("it needs either traits or an effect", "Give it just one of the two.")
        case cards.Skill() if part.effect:
            yield from _fits(part.effect, part.when)
        case cards.Condition() if "bleed" in part.traits and not part.rounds:
            yield Fault("only a condition with rounds can bleed", "Add 'rounds: 2'.")
        case cards.Encounter():
            yield from _encounter_faults(part, pack)
        case cards.Blow() if part.effect != cards.NOTHING:
            yield from _fits(part.effect, "monster")
        case cards.Weapon():
            yield from _weapon_faults(part, pack)
        case cards.Monster():
            yield from _monster_faults(part, pack)
        case cards.House():
            yield from exactly(len(numbers.RANKS), part.ranks, "ranks")
        case cards.Pack():
            yield from _count_faults(part)


def _fits(effect: cards.Effect, holder: str, field: str = "effect") -> Iterator[Fault]:
    used = {each.name for each in fields(effect) if getattr(effect, each.name)}
    fix = f"Use any of: {', '.join(sorted(_ALLOWED[holder]))}."
    for name in sorted(used - _ALLOWED[holder]):
        yield Fault(f"it has no meaning in any {holder} effect", fix, (field, name))
    if not used:
        yield Fault("it does nothing", fix, (field,))
    if effect.otherwise:
        yield from (fault.at(field) for fault in _fits(effect.otherwise, holder, "otherwise"))


def _effect_faults(effect: cards.Effect, pack: cards.Pack) -> Iterator[Fault]:
    known = [card.id for card in pack.conditions]
    if effect.condition and effect.condition not in known:
        yield unknown("condition", effect.condition, known).at("condition")
    if "time" in effect.gain:
        yield Fault("nothing may give time, or a level need never end", "Give something else.", ("gain", "time"))


def _waits(effect: cards.Effect, pack: cards.Pack) -> bool:
    return any(card.id == effect.condition and not card.rounds for card in pack.conditions)


def _encounter_faults(card: cards.Encounter, pack: cards.Pack) -> Iterator[Fault]:
    yield from _fits(card.effect, "encounter")
    if "time" in card.cost:
        yield Fault("time is no part of an encounter's cost", "Add it to 'time'.", ("cost", "time"))
    if _waits(card.effect, pack):
        yield Fault("an encounter can bring only a condition with rounds", "Pick another.", ("effect", "condition"))


def _weapon_faults(weapon: cards.Weapon, pack: cards.Pack) -> Iterator[Fault]:
    earlier = [card.id for card in pack.weapons[: pack.weapons.index(weapon)]]
    if set(weapon.made_from) - set(earlier) or bool(weapon.made_from) != bool(earlier):
        cause = "every weapon but the first must be made from ones that are listed before it"
        yield Fault(cause, f"Use any of: {', '.join(earlier[:25])}." if earlier else "Remove it.", ("made_from",))
    for at, attack in enumerate(weapon.attacks):
        yield from (fault.at("attacks", at) for fault in _fits(attack.effect, "weapon"))
        if not attack.cost or attack.cost.keys() - {"small", "medium", "large"}:
            yield Fault("it must be effort, and nothing else", "Use small, medium or large.", ("attacks", at, "cost"))
    cheap = [attack.effect for attack in weapon.attacks if attack.cost.keys() == {"small"}]
    if not (any(e.pierce for e in cheap) or (any(e.breaks for e in cheap) and any(e.wounds for e in cheap))):
        cause = "it needs a way to wound an armoured monster for small effort alone"
        yield Fault(cause, "Give such attacks 'pierce', or both 'breaks' and 'wounds'.", ("attacks",))


def _monster_faults(monster: cards.Monster, pack: cards.Pack) -> Iterator[Fault]:
    if sorted(face for blow in monster.blows for face in blow.on) != list(range(1, numbers.FACES + 1)):
        yield Fault(
            f"they must cover each face from 1 to {numbers.FACES} once", "Change what they are 'on'.", ("blows",)
        )
    if monster.level == numbers.LEVELS and monster.trick:
        yield Fault("a monster of the last level cannot be tricked", "Remove it.", ("trick",))
    if monster.weakness.when != "combat":
        yield Fault("a weakness must be a combat action", "Remove it.", ("weakness", "when"))
    # A condition that is already waiting is rerolled, and a modifier can pin the roll to either end.
    for at, blow in enumerate(monster.blows):
        if {1, numbers.FACES} & set(blow.on) and _waits(blow.effect, pack):
            cause = f"faces 1 and {numbers.FACES} cannot bring a condition for the next level"
            yield Fault(cause, "Move it to another face.", ("blows", at))


def _count_faults(pack: cards.Pack) -> Iterator[Fault]:
    yield from exactly(numbers.LEVELS, pack.levels, "levels")
    yield from at_least(FEWEST_ENCOUNTERS, pack.encounters, "encounters")
    yield from at_least(numbers.LEVELS * numbers.SKILLS_DRAWN, pack.skills, "skills")
    for level in range(1, numbers.LEVELS + 1):
        if (count := sum(monster.level == level for monster in pack.monsters)) < numbers.FACES:
            cause = f"level {level} needs {numbers.FACES}, one for each face of the die, and has {count}"
            yield Fault(cause, f"Add {numbers.FACES - count} more.", ("monsters",), about_a_lack=True)


FORMAT = PackFormat(
    cards.Pack,
    Checks(
        _own_faults,
        longest={"id": 24, "name": 24, "knack": 48},
        ranges={"traits": (-LARGEST_NUMBER, LARGEST_NUMBER), "level": (1, numbers.LEVELS)},
        range_otherwise=(1, LARGEST_NUMBER),
        ids_span_the_pack=True,
    ),
    trials=lambda pack: [{"difficulty": "easy"}, {}],
)
