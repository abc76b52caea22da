"""What a game of Unbroken adds to the ledger, and hands on to a campaign."""

from collections.abc import Iterable

from gm.kit import Known, ToldEvent, _, sentences
from rules.kernel.characters import OwnCharacter
from rules.kernel.episodes import Chronicle, Mark, Thread
from rules.kernel.ledger import Entry
from rules.kernel.memory import Memory
from rules.unbroken import numbers
from rules.unbroken.context import GAME, Context
from rules.unbroken.game import Unbroken
from rules.unbroken.state import State
from rules.unbroken.view import View


def chronicle(game: Unbroken, state: State, event: ToldEvent, known: Known) -> Iterable[Entry]:
    context, data = game.context, event.data
    match event.type:
        case "monster":
            name = context.monsters[data["monster"]].name
            # A retelling must not bring it back to life.
            met = any(fate.monster == data["monster"] for fate in state.run.fates)
            return [] if met else [Entry(name, "person", sentences(data["text"])[0])]
        case "narration" if data["beat"] in ("slain", "tricked"):
            # Noted with the telling, since from then on no passage may treat a slain monster as still about.
            monster, slain = context.monsters[data["monster"]], data["beat"] == "slain"
            place = context.pack.levels[monster.level - 1].name
            text = _("Killed in {place}.", place=place) if slain else _("Tricked, and left in {place}.", place=place)
            return [Entry(monster.name, "person", text, gone=slain)]
        case "deal" if data["verb"] == "craft":
            return [Entry(data["name"].lower(), "thing", _("Made on level {n}.", n=state.run.level))]
    return ()


def memories_of(context: Context, view: View) -> list[Memory]:
    assert view.character
    run, who = view.run, view.character.name
    killer = view.foe if run.ending in ("killed", "exhausted") else None
    if killer:
        ending = _("{who} fell to {monster}, in {place}.", who=who, monster=killer.name, place=view.place)
    elif run.ending == "starved":
        ending = _("{who} starved in {place}.", who=who, place=view.place)
    else:
        rank = context.pack.house.ranks[numbers.rank(view.score)]
        ending = _("{who} climbed out of the salt mine, with a score of {n}: {rank}.", who=who, n=view.score, rank=rank)
    memories = [Memory("ending", who, ending, GAME, killer.id if killer else "")]
    for level in context.pack.levels[: run.level]:
        memories.append(Memory("place", level.name, _("{who} reached {place}.", who=who, place=level.name), GAME))
    for fate in run.fates:
        name, slain = context.monsters[fate.monster].name, fate.how == "slain"
        text = (
            _("{who} killed {name}.", who=who, name=name) if slain else _("{who} tricked {name}.", who=who, name=name)
        )
        memories.append(Memory("person", name, text, GAME, fate.monster, gone=slain))
    return memories


def hero_of(context: Context, view: View, seat: str, own: OwnCharacter | None) -> OwnCharacter | None:
    card = context.characters[view.run.character]
    known = own or OwnCharacter(seat, "", card.name, sentences(card.text)[0], {"character": card.id})
    return known if view.run.ending == "escaped" else None


def chronicle_of(context: Context, view: View) -> Chronicle:
    ending, *_rest = memories = memories_of(context, view)
    beaten = [memory for memory in memories if memory.kind == "person"]
    threads = tuple(Thread("grudge", each.name, each.text) for each in beaten if not each.gone)
    trophies = (Mark("keepsake", _("a trophy of {name}", name=each.name), each.text) for each in beaten[-1:])
    story = " ".join([*(each.text for each in beaten[-2:]), ending.text])
    return Chronicle(story, threads[-1:], {context.player: tuple(trophies)})
