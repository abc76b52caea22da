"""Words for characters and cards. What a card does is worded from its effects, so the two cannot disagree."""

from gm.kit import _, capital, listed, ngettext
from rules.dark_rituals.context import Context
from rules.dark_rituals.field import Field
from rules.dark_rituals.numbers import EXHAUST_LIMIT
from rules.dark_rituals.pack import Character, DemonCard, Effect, Spell


def dice(n: int) -> str:
    return ngettext("{n} die", "{n} dice", n)


def wounds(n: int) -> str:
    return ngettext("{n} Wound", "{n} Wounds", n)


def areas(n: int) -> str:
    return ngettext("{n} Area", "{n} Areas", n)


def stamina(n: int) -> str:
    return _("{n} Stamina", n=n) if n else _("free")


def kinds() -> dict[str, str]:
    return {
        "witch": _("Witch"),
        "demon": _("Demon"),
        "creature": _("Creature"),
        "minion": _("Minion"),
        "hero": _("Hero"),
        "serf": _("Serf"),
    }


def traits() -> dict[str, str]:
    return {"agile": _("Agile"), "relentless": _("Relentless"), "spectral": _("Spectral"), "mount": _("can be ridden")}


def standing_answers() -> dict[str, str]:
    return {
        "defend always": _("Always defend"),
        "defend never": _("Never defend"),
        "defend ask": _("Ask before defending"),
        "luck never": _("Never use Luck"),
        "luck ask": _("Ask about Luck"),
        "discard never": _("Always keep the hand"),
        "discard ask": _("Ask about discards"),
    }


def fighting(card: Character) -> str:
    parts = [_("{n} dice in melee", n=card.melee)] if card.melee else []
    parts += [_("shoots {n} dice up to {far} away", n=card.ranged, far=areas(card.range))] if card.ranged else []
    parts += [_("speed {n}", n=card.speed)] if card.speed > 1 else []
    return ", ".join([*parts, *(traits()[trait] for trait in card.traits)])


def profile(context: Context, card: Character) -> str:
    parts = [kinds()[card.kind], _("health {n}", n=card.health), fighting(card), _("defence {n}", n=card.defence)]
    costs = [_("attacks for {n}", n=card.attack_cost)] if card.melee or card.ranged else []
    costs += [_("defends for {n}", n=card.defence_cost)] if card.defence else []
    costs += [_("is Summoned for {n}", n=card.summon_cost)] if card.kind == "minion" else []
    told = [", ".join(filter(None, parts)) + ".", capital(listed(costs)) + "." if costs else ""]
    if card.spell:
        own = _("Favored Spell: {name}.", name=(name := context.spells[card.spell].name))
        told.append(own if card.kind == "witch" else _("Alchemy Book: {name}.", name=name))
    return " ".join(filter(None, told))


def card_name(context: Context, card: str) -> str:
    return (context.castable.get(card) or context.botanicals[card]).name


def effects(context: Context, card: str, *, feud: bool) -> str:
    """Of a spell or a Plague."""
    if plague := context.plagues.get(card):
        return _("locks {n} of the enemy's Stamina", n=plague.locks)
    spell = context.spells[card]
    does = listed(effect(context, each, feud=feud) for each in spell.effects)
    return _("{target} {does}", target=_target(spell, feud=feud), does=does)


def card_in_full(context: Context, card: str, *, feud: bool) -> str:
    held = context.castable[card]
    needs = ""
    if isinstance(held, Spell) and held.needs:
        needs = _(", needs Aura {n}", n=held.needs) if held.copies else _(", needs Alchemy {n}", n=held.needs)
    return f"{stamina(held.cost)}{needs}: {effects(context, card, feud=feud)}."


def effect(context: Context, each: Effect, *, feud: bool) -> str:
    n = each.amount
    extra = ngettext(" with {n} extra Hit", " with {n} extra Hits", n) if n else ""
    return {
        "wound": _("takes {wounds}", wounds=wounds(n)),
        "heal": _("heals {n}", n=n),
        "exhaust": _("exhausts {n} Stamina", n=n),
        "exhaust_all": _("exhausts {n} Stamina", n=EXHAUST_LIMIT) if feud else _("exhausts all its side's Stamina"),
        "recover": _("recovers {n} Stamina", n=n),
        "share_pain": _("takes over up to {n} of the caster's Wounds", n=n),
        "blast": _("is attacked with {dice}", dice=dice(n)),
        "strike": _("makes a free Attack") + extra,
        "compel": _("attacks one of its own side") + extra,
        "hasten": _("makes a free Move"),
        "teleport": _("Teleports up to {far}", far=areas(n)),
        "portal": _("Teleports to any Circle"),
        "summon": _("Summons {name}", name=context.characters[each.creature].name) if each.creature else "",
    }[each.do]


def demon_card(card: DemonCard) -> str:
    if card.control:
        return {
            "full": _("his Rider may make him move and attack"),
            "move": _("his Rider may only make him move"),
            "attack": _("his Rider may only make him attack"),
            "none": _("any Rider falls off, and he does nothing"),
        }[card.control]
    prey = {"heroes": _("Heroes"), "serfs": _("Serfs"), "legion": _("the Legion"), "anyone": _("anyone")}[card.prey]
    does = [_("Teleports {n}", n=card.move) if card.teleports else _("moves {n}", n=card.move)] if card.move else []
    does += [_("exhausts {n} Stamina", n=card.exhausts)] if card.exhausts else []
    does += [ngettext("attacks", "attacks {n} times", card.attacks)] if card.attacks else []
    told = [_("hunts {prey}: {does}", prey=prey, does=listed(does))] if does else []
    return "; ".join([_("heals {n}", n=card.heals)] * bool(card.heals) + told) or _("does nothing")


def goal(field: Field, side: int) -> str:
    if not field.legion[side]:
        witches = listed(each.name for each in field.sides[1 - side] if each.burns)
        return _("have {witches} burning at the same time", witches=witches)
    ways = [_("each enemy Witch or Demon that it defeats") if field.feud else _("each Serf who dies")]
    for piece in {each.treasure.id: each for each in field.pieces if each.side == side}.values():
        to = field.areas[piece.area] if piece.area >= 0 else field.figures[piece.owner].name
        ways.append(_("a Minion carrying {treasure} to {to}", treasure=piece.treasure.name, to=to))
    needed = field.encounter.forces[side].tokens
    return _("take {n} tokens, one for {ways}", n=needed, ways=_(", and one for ").join(ways))


def _target(spell: Spell, *, feud: bool) -> str:
    if spell.target == "self":
        return _("the caster")
    either = _("a Witch or Demon")
    whom = {
        "hero": either if feud else _("a Hero"),
        "serf": _("a Minion or Creature") if feud else _("a Serf"),
        "witch": either if feud else _("a Witch"),
        "minion": _("a Minion"),
    }[spell.target]
    return _("{whom} within {n}", whom=whom, n=spell.range) if spell.range else _("{whom} in this Area", whom=whom)
