"""Spells: whom each can be cast on, and what its effects do."""

from collections.abc import Iterator

from rules.dark_rituals import combat, harm, movement, riding, stores
from rules.dark_rituals.field import ABSENT, NOBODY, NOWHERE, WILD, Field, Figure
from rules.dark_rituals.ground import as_the_crow_flies
from rules.dark_rituals.order import Order
from rules.dark_rituals.pack import Effect, Spell
from rules.dark_rituals.state import Play, State

# Between Witches, what is written for Heroes and Serfs falls on the Legion, on either side.
_IN_A_FEUD = {
    "hero": ("witch", "demon"),
    "serf": ("creature", "minion"),
    "witch": ("witch", "demon"),
    "minion": ("minion",),
}
ATTACKS = ("blast", "strike", "compel")
# Each of these needs a second choice, so a spell can have only one.
AIMED = ("strike", "compel", "hasten", "teleport", "portal", "summon")


def castings(field: Field, state: State, caster: Figure, spell: Spell, cost: int) -> Iterator[Order]:
    aimed = next((effect for effect in spell.effects if effect.do in AIMED), None)
    for target in _targets(field, state, caster, spell):
        if not any(_does_something(state, caster, target, effect) for effect in spell.effects):
            continue
        named = NOBODY if spell.target == "self" else target.index
        for victim, area in _aims(field, state, caster, target, aimed) if aimed else [(NOBODY, NOWHERE)]:
            yield Order(caster.index, "cast", cost, spell.id, named, victim, area)


def circles_for(field: Field, state: State, side: int) -> list[int]:
    """Where a side may Summon."""
    if not field.feud:
        return list(field.circles)
    held = {state.at[each.index] for each in field.sides[side] if not state.down[each.index]}
    return [circle for circle in field.circles if circle == field.homes[side] or circle in held]


def take_effect(play: Play, effect: Effect, caster: Figure, target: Figure, order: Order) -> None:
    state, field = play.state, play.context.fields[play.state.encounter]
    if not state.stands(target.index):
        return
    match effect.do:
        case "wound":
            harm.wound(play, target, effect.amount, caster, caster.side)
        case "heal":
            harm.heal(play, target, effect.amount)
        case "share_pain":
            if moved := harm.heal(play, caster, effect.amount):
                harm.wound(play, target, moved, caster, caster.side)
        case "exhaust" | "exhaust_all" if target.side != WILD:
            stores.exhaust(play, target.side, effect.amount or state.sides[target.side].ready)
        case "recover":
            if back := stores.recover(state.sides[caster.side], effect.amount):
                play.tell("recovered", side=field.titles[caster.side], amount=back)
        case "blast":
            combat.attack(play, caster, target, caster.side, dice=effect.amount)
        case "strike" | "compel":
            combat.attack(play, target, field.figures[order.victim], caster.side, bonus=effect.amount)
        case "hasten":
            play.tell("moved", who=target.name, to=field.areas[order.area], cost=0, evades=False)
            movement.arrive(play, target, order.area)
        case "teleport" | "portal":
            play.tell("teleported", who=target.name, to=field.areas[order.area])
            riding.unseat(play, target)
            movement.arrive(play, target, order.area)
        case "summon":
            creature = _creature(field, state, caster.side, effect)
            assert creature
            play.tell("appeared", who=creature.name, at=field.areas[order.area])
            movement.arrive(play, creature, order.area)


def _targets(field: Field, state: State, caster: Figure, spell: Spell) -> list[Figure]:
    if spell.target == "self":
        return [caster]
    kinds = _IN_A_FEUD[spell.target] if field.feud else (spell.target,)
    at, distance = state.at, field.ground(state.blockades).distance[state.at[caster.index]]
    return [
        each
        for each in field.figures
        if each.card.kind in kinds and state.stands(each.index) and distance[at[each.index]] <= spell.range
    ]


def _does_something(state: State, caster: Figure, target: Figure, effect: Effect) -> bool:
    match effect.do:
        case "heal":
            return state.wounds[target.index] > 0
        case "share_pain":
            return state.wounds[caster.index] > 0
        case "blast" | "compel":
            return target is not caster
    return True


def _aims(field: Field, state: State, caster: Figure, target: Figure, effect: Effect) -> list[tuple[int, int]]:
    """Each victim or Area that the effect could be aimed at."""
    here, areas = state.at[target.index], []
    match effect.do:
        case "strike" | "compel":
            others = (
                field.sides[target.side] if effect.do == "compel" else movement.enemies_of(field, state, target.side)
            )
            able = [each for each in others if each is not target and state.stands(each.index)]
            return [(each.index, NOWHERE) for each in able if combat.attack_dice(field, state, target, each)]
        case "hasten" if target.index != state.rider:
            areas = movement.walks(field, state, target, movement.enemies_of(field, state, target.side))[0]
        case "teleport":
            areas = [a for a in range(len(field.areas)) if 0 < as_the_crow_flies(field.map, here, a) <= effect.amount]
        case "portal":
            areas = [circle for circle in field.circles if circle != here]
        case "summon" if _creature(field, state, caster.side, effect):
            areas = circles_for(field, state, caster.side)
    return [(NOBODY, area) for area in areas]


def _creature(field: Field, state: State, side: int, effect: Effect) -> Figure | None:
    return next((f for f in field.sides[side] if f.card.id == effect.creature and state.at[f.index] == ABSENT), None)
