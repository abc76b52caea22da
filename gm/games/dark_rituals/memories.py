"""What a campaign keeps of a finished game, and what its events add to the ledger."""

from collections.abc import Iterable

from gm.kit import Known, ToldEvent, _, capital
from rules.dark_rituals.context import GAME, RIVAL, Context
from rules.dark_rituals.game import DarkRituals
from rules.dark_rituals.order import BAMPF
from rules.dark_rituals.state import State
from rules.dark_rituals.view import View
from rules.kernel.episodes import Chronicle, Mark
from rules.kernel.ledger import Entry
from rules.kernel.memory import Memory


def memories_of(context: Context, view: View) -> list[Memory]:
    assert view.outcome and view.scene
    field, winner, place = context.fields[view.encounter], view.outcome.winner, view.scene.map.name
    if winner is None:
        ending = _("The battle of {place} settled nothing.", place=place)
    else:
        told = {"winner": field.titles[winner], "loser": field.titles[1 - winner], "place": place}
        ending = capital(_("{winner} beat {loser} at {place}.", **told))
    memories = [Memory("ending", field.encounter.name, ending, GAME, view.encounter)]
    for witch in (each for each in view.scene.figures if each.card.kind == "witch" and each.down):
        text = _("{name} was left burning at {place}.", name=witch.name, place=place)
        memories.append(Memory("person", witch.name, text, GAME, witch.card.id))
    if view.bampf_spent:
        memories.append(Memory("deed", _("Bampf"), _("The Bampf card has been played."), GAME, BAMPF))
    return memories


def chronicle(game: DarkRituals, state: State, event: ToldEvent, known: Known) -> Iterable[Entry]:
    """Minions, Creatures and Serfs come in numbers, and a name would not tell one from another."""
    field, data = game.context.field_of(state.encounter), event.data
    if not field:
        return ()
    named = {each.name: each for each in field.figures if each.card.kind in ("witch", "hero", "demon")}
    match event.type:
        case "encounter":
            people = [Entry(name, "person", each.card.text) for name, each in named.items() if each.starts >= 0]
            return [Entry(field.map.name, "place", field.encounter.summary + "."), *people]
        case "bampf" | "summoned" | "saved" | "revived" if (who := data.get("target", data["who"])) in named:
            return [Entry(who, "person", event.text)]
        case "defeated" if data["who"] in named:
            return [Entry(data["who"], "person", event.text, gone=data["fate"] == "banished")]
        case "took" | "dropped" | "delivered":
            return [Entry(data["treasure"], "thing", event.text)]
    return ()


def chronicle_of(context: Context, view: View) -> Chronicle:
    assert view.scene
    ending, *rest = memories_of(context, view)
    token = Mark("keepsake", _("ash from {place}", place=view.scene.map.name), ending.text)
    story = " ".join([ending.text, *(each.text for each in rest if each.kind == "person")])
    return Chronicle(story, marks={side.seat: (token,) for side in view.sides if side.seat != RIVAL})
