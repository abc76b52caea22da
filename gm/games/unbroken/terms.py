"""Words for resources, effects and traits. Every card is described from its data, so no card can misstate itself."""

from collections.abc import Iterable, Iterator, Mapping

from gm.kit import _, capital, ngettext, pgettext
from rules.unbroken.context import Context
from rules.unbroken.pack import Action, Condition, Effect, Resource, Skill, Trait, Traits, Weapon


def resources() -> dict[Resource, str]:
    return {
        "small": _("small"),
        "medium": _("medium"),
        "large": _("large"),
        "cunning": _("cunning"),
        "food": _("food"),
        "wood": _("wood"),
        "metal": _("metal"),
        "treasure": pgettext("after a number", "treasure"),
        "time": _("time"),
    }


def sentence(parts: Iterable[str]) -> str:
    text = "; ".join(filter(None, parts))
    return capital(text) + "." if text else ""


def goods(bundle: Mapping[Resource, int]) -> str:
    return ", ".join(f"{bundle[resource]} {name}" for resource, name in resources().items() if resource in bundle)


def uses(n: int) -> str:
    return ngettext("{n} ability use", "{n} ability uses", n)


def wounds(n: int) -> str:
    return ngettext("{n} wound", "{n} wounds", n)


def rounds(n: int) -> str:
    return ngettext("{n} round", "{n} rounds", n)


def misses(n: int) -> str:
    return ngettext("it misses {n} turn", "it misses {n} turns", n)


def price(cost: Mapping[Resource, int], *, use: bool = False) -> str:
    paid = ", ".join(filter(None, [goods(cost), _("1 use") if use else ""]))
    return _("pay {cost}", cost=paid) if paid else _("free")


def effect(context: Context, does: Effect, *, brief: bool = False) -> str:
    """`brief` uses the game's own terms, and does not explain them."""
    said = ", ".join(_clauses(context, does, brief)) or _("nothing")
    if does.otherwise:
        return _("{effect} (or else {otherwise})", effect=said, otherwise=effect(context, does.otherwise, brief=brief))
    return said


def action(context: Context, card: Action, *, use: bool = False) -> str:
    return f"{price(card.cost, use=use)}; {effect(context, card.effect)}"


def timed_action(context: Context, card: Action, *, use: bool = False) -> str:
    when = {
        "travel": _("travelling"),
        "combat": _("in battle"),
        "general": _("any time"),
        "reaction": _("after its roll"),
    }
    return f"{when[card.when]}: {action(context, card, use=use)}"


def attacks(context: Context, weapon: Weapon) -> str:
    return " / ".join(
        _("{name}, {cost}: {effect}", name=each.name, cost=goods(each.cost), effect=effect(context, each.effect))
        for each in weapon.attacks
    )


def skill(context: Context, card: Skill) -> str:
    if card.traits:
        return traits(card.traits)
    return _("once a level, {action}", action=timed_action(context, context.skill_actions[card.id]))


def condition(card: Condition) -> str:
    if card.rounds:
        return _("{traits}, for {rounds}", traits=traits(card.traits), rounds=rounds(card.rounds))
    return _("{traits}, on the next level", traits=traits(card.traits))


def traits(held: Traits) -> str:
    return ", ".join(_trait(trait, n) for trait, n in held.items())


def _trait(trait: Trait, n: int) -> str:
    return {
        "attack_cost": _("weapon attacks cost {n:+} small", n=n),
        "weapon_wounds": _("weapon attacks deal {n:+} wounds, but at least 1", n=n),
        "bleed": _("lose {n} small each round", n=n),
        "monster_roll": _("{n:+} to the monster's die", n=n),
        "monster_health": _("monsters have {n:+} health", n=n),
        "monster_armour": _("monsters have {n:+} armour", n=n),
        "cards": _("{n:+} card when you explore", n=n),
        "rest": _("{n:+} small from each rest", n=n),
        "meal": _("{n:+} small from each food eaten", n=n),
        "appetite": _("{n:+} food needed after a monster", n=n),
        "uses": _("{n:+} ability use a level", n=n),
        "time": _("{n:+} time a level", n=n),
        "focus_cost": _("Focus costs {n:+} small", n=n),
        "ignore_ambush": _("ambushes do nothing to you"),
        "ignore_theft": _("ignore blows that take your goods or cunning"),
        "ignore_conditions": _("ignore blows that bring a condition"),
        "ignore_recovery": _("ignore blows that heal a monster or mend its armour"),
    }[trait]


def _clauses(context: Context, does: Effect, brief: bool) -> Iterator[str]:
    if gained := ", ".join(filter(None, [goods(does.gain), uses(does.uses) if does.uses else ""])):
        yield _("get {goods}", goods=gained)
    if does.lose:
        yield _("lose {goods}", goods=goods(does.lose))
    if does.breaks:
        yield _("break {n} armour", n=does.breaks)
    if does.wounds:
        yield wounds(does.wounds)
    if does.pierce:
        yield _("{wounds} past armour", wounds=wounds(does.pierce))
    if does.stun:
        yield misses(does.stun)
    if does.heal:
        yield _("it heals {n}", n=does.heal)
    if does.mend:
        yield _("it mends {n} armour", n=does.mend)
    if does.soften:
        yield _("lose up to {n} small less", n=does.soften)
    if does.lower:
        yield _("lower its roll by {n}", n=does.lower)
    flags = {
        _("cure conditions"): does.cure,
        _("scout") if brief else _("see the monster and its weakness"): does.reveal,
        _("commit") if brief else _("commit to the next card"): does.commit,
        _("it rolls again"): does.reroll,
        _("the blow does nothing"): does.block,
    }
    yield from (words for words, applies in flags.items() if applies)
    if does.condition:
        card = context.conditions[does.condition]
        became = _("become {name}", name=card.name)
        yield became if brief else f"{became} ({condition(card)})"
