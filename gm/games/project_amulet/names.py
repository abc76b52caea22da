"""What things are called. Heroes go by their class, so no line or prompt needs a player's name."""

from gm.kit import _, listed, ngettext
from rules.project_amulet.context import Context
from rules.project_amulet.pack import GENERATOR, Find, HeroCard, MonsterCard, RoomCard
from rules.project_amulet.ruses import TRUCE


def side(key: str) -> str:
    return {"north": _("north"), "east": _("east"), "south": _("south"), "west": _("west")}[key]


def exit_kind(kind: str) -> str:
    return {
        "arch": _("archway"),
        "choke": _("choke point"),
        "locked": _("locked door"),
        "secret": _("hollow wall"),
        "hole": _("murder hole"),
    }[kind]


def hero(context: Context, card: str) -> str:
    return context.heroes[card].name


def player(context: Context, seat: str, card: str) -> str:
    """With the player's name, where there is more than one of them."""
    return (
        _("{hero} ({name})", hero=hero(context, card), name=context.names[seat])
        if context.players[1:]
        else hero(context, card)
    )


def foe(context: Context, card: str) -> str:
    return context.pack.monsters.generator.name if card == GENERATOR else context.monsters[card].name


def room(card: str) -> str:
    return _("the {room}", room=room_title(card))


def room_title(card: str) -> str:
    """Its word on the map, unless that alone would be taken for a person."""
    return {"mason": _("Mason's Yard")}.get(card) or card.capitalize()


def bare(find: Find) -> str:
    """Its one word, unless it has been given another name."""
    return find.id if find.id in find.name.lower() else find.name.removeprefix("the ")


def thing(context: Context, key: str) -> str:
    """A find, or the look of one that is still disguised."""
    return context.finds[key].name if key in context.finds else _("the {thing}", thing=key)


def lives(count: int) -> str:
    return ngettext("{n} spare life", "{n} spare lives", count)


def hero_scores(card: HeroCard) -> str:
    return _(
        "Health {health}, Armor {armor}, Melee d{melee}, Shot d{shot}, Magic d{magic}, Speed {speed}", **vars(card)
    )


def tactic(card: MonsterCard) -> str:
    return {
        "all": _("everyone"),
        "one": _("one hero"),
        "cunning": _("any hero"),
        "nearest": _("the nearest"),
        "weakest": _("the weakest"),
        "provoker": _("whoever touched it, or the next nearest"),
    }[card.tactic]


def monster_scores(card: MonsterCard) -> str:
    shot = (
        [_("Shot {dice}", dice=_("{n}d{die}", n=card.shots if card.shots > 1 else "", die=card.shot))]
        if card.shot
        else []
    )
    stance = [_("defensive")] if card.stance == "defensive" else []
    return ", ".join([*stance, _("Melee d{melee}", melee=card.melee), *shot, _("Speed {speed}", speed=card.speed)])


def monster_traits(card: MonsterCard) -> list[str]:
    attacks = {"melee": _("Melee"), "shot": _("shots"), "magic": _("potions"), None: ""}
    traits = {
        _("half damage from {attack}", attack=attacks[card.resists]): card.resists,
        _("weak to {attack}", attack=attacks[card.weak_to]): card.weak_to,
        _("regrows {n} a round", n=card.regrows): card.regrows,
        _("steals {n} gold a hit", n=card.steals): card.steals,
        _("Melee costs you {n} Health", n=card.thorns): card.thorns,
        _("bursts for d{n}", n=card.bursts): card.bursts,
        _("runs at {n}% Health", n=card.flees_at): card.flees_at,
        _("ignores Armor"): card.pierces,
        _("closes in by {n} a round", n=card.closes): card.closes != 1,
    }
    return [said for said, has in traits.items() if has]


def room_traits(card: RoomCard) -> list[str]:
    traits = {
        _("Speed {n:+}", n=card.speed): card.speed,
        _("Armor {n:+}", n=card.armor): card.armor,
        _("Melee {n:+}", n=card.melee): card.melee,
        _("shots {n:+}", n=card.shot): card.shot,
        _("potion dice {n:+}", n=card.magic): card.magic,
        _("ruses {n:+}", n=card.ruses): card.ruses,
    }
    return [said for said, has in traits.items() if has]


def ruses() -> dict[str, str]:
    return {
        "talk": _("parley with them"),
        "bribe": _("offer a bribe"),
        "feed": _("throw scraps of food"),
        "scare": _("scare them"),
        "hide": _("hide"),
        "other": _("try an idea"),
    }


def gains() -> dict[str, str]:
    return {
        "unseen": _("one hero is left alone for {n} rounds", n=TRUCE),
        "truce": _("everyone is left alone for {n} rounds", n=TRUCE),
        "rout": _("the foe runs for good"),
    }


def passing_attacks() -> dict[str, str]:
    return {"best": _("whichever is best"), "melee": _("Melee"), "shot": _("Shot"), "none": _("no attack")}


def castle(kind: str) -> str:
    return {
        "walled": _("walled in: shots only"),
        "against_hole": _("against the murder hole"),
        "in_range": _("in range of the murder hole"),
        "out_of_range": _("out of range of the murder hole"),
    }.get(kind, "")


def effect(context: Context, find: Find) -> str:
    said = {
        "health": _("{amount:+} Health", amount=find.amount),
        "gold": _("{amount} gold", amount=find.amount),
        "key": _("opens one lock"),
        "potion": _("blasts a room, or destroys a wraith"),
        "mimic": _("a monster"),
        "trap": _("a d{amount} trap", amount=find.amount),
        "ward": _("+{amount} Armor for this level", amount=find.amount),
        "amulet": _("opens the last Stair"),
    }[find.effect]
    return _("{bane}; 1 in 4 is {boon}", bane=said, boon=bare(context.finds[find.boon])) if find.boon else said


def possibilities(context: Context, look: str) -> str:
    *others, last = map(bare, context.could_be[look])
    return _("{others} or {last}", others=", ".join(others), last=last)


def belongings(keys: int, potions: int) -> str:
    held = [ngettext("{n} key", "{n} keys", keys)] if keys else []
    held += [ngettext("{n} potion", "{n} potions", potions)] if potions else []
    return listed(held) if held else ""
