"""What the ledger notes during a game, and what a campaign keeps of it."""

from collections.abc import Iterable

from gm.games.project_amulet import names
from gm.kit import Known, ToldEvent, _, capital
from rules.kernel.characters import OwnCharacter
from rules.kernel.episodes import Chronicle, Mark
from rules.kernel.ledger import Entry
from rules.kernel.memory import Memory
from rules.project_amulet.context import GAME, Context
from rules.project_amulet.game import ProjectAmulet
from rules.project_amulet.pack import AMULET
from rules.project_amulet.state import State
from rules.project_amulet.view import View


def chronicle(game: ProjectAmulet, state: State, event: ToldEvent, known: Known) -> Iterable[Entry]:
    """Only what has a name. Swarms and rooms come round again, so they are never gone for good."""
    context, data = game.context, event.data
    match event.type:
        case "level":
            stratum = context.strata[data["stratum"]]
            new = all(entry.name != stratum.name for entry in known())
            return [Entry(stratum.name, "place", _("A level of the dungeon."))] if new else []
        case "room":
            bosses = [context.monsters[each["foe"]] for each in data["foes"] if each["foe"] in context.bosses]
            return [Entry(boss.name, "person", _("Met in {room}.", room=names.room(data["card"]))) for boss in bosses]
        case "destroyed" if data["foe"] in context.bosses:
            text = _("Slain by the {hero}.", hero=names.hero(context, data["hero"]))
            return [Entry(names.foe(context, data["foe"]), "person", text, gone=True)]
        case "amulet":
            text = _("Taken by the {hero}.", hero=names.hero(context, data["hero"]))
            return [Entry(context.finds[AMULET].name, "thing", text)]
    return ()


def memories_of(context: Context, view: View) -> list[Memory]:
    place = context.strata[view.level.stratum].name
    told = {"depth": view.level.depth, "gold": view.gold, "place": place}
    ending = (
        _("A party carried the Amulet out of {place}, with {gold} gold.", **told)
        if view.ending == "won"
        else _("A party fell on level {depth} of the dungeon, in {place}, with {gold} gold.", **told)
    )
    memories = [Memory("ending", context.finds[AMULET].name, ending, GAME)]
    for card in view.slain:
        name = names.foe(context, card)
        text = _("{name} was slain in the dungeon.", name=capital(name))
        memories.append(Memory("person", name, text, GAME, card, gone=True))
    for seat, hero in view.heroes.items():
        fate = _("Came out with {gold} gold.", gold=hero.gold) if hero.status == "below" else _("Fell in the dungeon.")
        memories.append(Memory("fate", f"{context.names[seat]} ({names.hero(context, hero.card)})", fate, GAME))
    return memories


def hero_of(context: Context, view: View, seat: str, own: OwnCharacter | None) -> OwnCharacter:
    """In an arcade, whoever falls can always try again."""
    card = context.heroes[view.heroes[seat].card]
    return own or OwnCharacter(seat, "", card.name, card.text, {"hero": card.id})


def chronicle_of(context: Context, view: View) -> Chronicle:
    ending, *rest = memories_of(context, view)
    coin = _("a coin from {place}", place=context.strata[view.level.stratum].name)
    marks = {seat: (Mark("keepsake", coin, ending.text),) for seat, hero in view.heroes.items() if hero.gold}
    return Chronicle(" ".join([*(each.text for each in rest if each.gone), ending.text]), marks=dict(marks))
