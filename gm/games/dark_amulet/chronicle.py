"""What The Dark Amulet's events add to the ledger. A Solution enters it only by succeeding."""

from collections.abc import Iterable

from gm.kit import Known, ToldEvent, noted
from rules.dark_amulet.game import DarkAmulet
from rules.dark_amulet.state import State
from rules.kernel.ledger import Entry


def chronicle(game: DarkAmulet, state: State, event: ToldEvent, known: Known) -> Iterable[Entry]:
    match event.type:
        case "arrival":
            place = next(place for place in game.context.cards.places.values() if place.name == event.data["name"])
            keepsakes = [Entry(name, "thing", place.detail.text) for name in place.detail.cues[:1]]
            return [
                Entry(place.name, "place", f"{place.text}."),
                Entry(place.ally.name, "person", place.ally.text),
                *keepsakes,
            ]
        case "solved":
            solution = next(fact for fact in reversed(state.facts) if fact.kind == "solution")
            return noted(solution.text, known())
    return ()
