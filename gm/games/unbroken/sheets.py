"""The survivor's sheet and the monster's, as rows of words."""

from gm.games.unbroken import terms
from gm.kit import _, capital
from rules.unbroken.context import Context
from rules.unbroken.pack import Blow, Monster
from rules.unbroken.view import View

Row = tuple[str, str]


def survivor(context: Context, view: View) -> list[Row]:
    if not view.character:
        return [(card.name, abilities(context, card.id)) for card in context.pack.characters]
    run = view.run
    rows = [(view.character.name, _("{goods}; {uses} left.", goods=holdings(view), uses=terms.uses(run.uses)))]
    rows += [(each.name, terms.timed_action(context, each, use=True)) for each in view.character.abilities]
    rows.append((view.weapon.name, terms.attacks(context, view.weapon)))
    rows += [
        (skill.name, terms.skill(context, skill) + (_(" (used)") if skill.id in run.spent else ""))
        for skill in view.skills
    ]
    return rows + conditions(context, view)


def holdings(view: View) -> str:
    return terms.goods({r: n for r, n in view.run.stock.items() if (n or r == "small") and r != "time"})


def abilities(context: Context, character: str) -> str:
    cards = context.characters[character].abilities
    return " ".join(f"{each.name} ({terms.timed_action(context, each, use=True)})." for each in cards)


def conditions(context: Context, view: View) -> list[Row]:
    rows = []
    for name, rounds in view.run.conditions.items():
        card = context.conditions[name]
        lasts = _("{rounds} left", rounds=terms.rounds(rounds)) if rounds else _("all this level")
        rows.append((card.name, f"{terms.traits(card.traits)}, {lasts}"))
    return rows + [(card.name, terms.condition(card)) for card in map(context.conditions.__getitem__, view.run.pending)]


def crafting(context: Context, weapon: str) -> list[Row]:
    return [
        (_("Craft {weapon}", weapon=card.name), f"{terms.price(card.cost)}; {terms.attacks(context, card)}")
        for card in context.pack.weapons
        if weapon in card.made_from
    ]


def monster(context: Context, view: View) -> list[Row]:
    if not (foe := view.foe):
        return []
    card = context.monsters[foe.id]
    rows = [(capital(foe.name), build(card, foe.health_left, foe.armour_left))]
    rows += [(f"{faces(blow)} {blow.name}", terms.effect(context, blow.effect)) for blow in card.blows]
    rows += stakes(context, card)
    if foe.weakness:
        rows.append((_("Weakness"), f"{foe.weakness.name}: {terms.action(context, foe.weakness)}"))
    return rows


def build(card: Monster, health: int, armour: int) -> str:
    numbers = [_("health {n}", n=health), *([_("armour {n}", n=armour)] if armour else [])]
    surcharge = _("weapon attacks cost {n:+} small", n=card.surcharge) if card.surcharge else ""
    return terms.sentence([", ".join(numbers), surcharge])


def stakes(context: Context, card: Monster) -> list[Row]:
    return [
        (_("Ambush"), terms.effect(context, card.ambush.effect, brief=True) if card.ambush else _("none")),
        (_("Trick"), terms.price(card.trick.cost) if card.trick else _("impossible")),
        (_("Reward"), terms.goods(card.reward)),
    ]


def die(context: Context, card: Monster) -> str:
    rolls = (f"{faces(blow)} {terms.effect(context, blow.effect, brief=True)}" for blow in card.blows)
    return _("Its die: {rolls}.", rolls="; ".join(rolls))


def faces(blow: Blow) -> str:
    low, high = min(blow.on), max(blow.on)
    if high - low >= len(blow.on):
        return f"[{','.join(map(str, blow.on))}]"
    return f"[{low}-{high}]" if high > low else f"[{low}]"


def in_a_line(rows: list[Row]) -> str:
    return " ".join(f"{label}: {text.removesuffix('.')}." for label, text in rows)
