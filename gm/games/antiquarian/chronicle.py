"""What the events of Antiquarian Adventures add to the ledger."""

from collections.abc import Iterable

from gm.kit import Known, ToldEvent, named_in, noted, sentences
from rules.antiquarian.context import PERIL
from rules.antiquarian.game import Antiquarian
from rules.antiquarian.state import State
from rules.antiquarian.telling import filled
from rules.kernel.ledger import Entry, EntryKind


def chronicle(game: Antiquarian, state: State, event: ToldEvent, known: Known) -> Iterable[Entry]:
    data, cards, factions = event.data, game.context.cards, game.context.cards.factions

    def told(text: str) -> str:
        return sentences(filled(game.context, state, text))[0]

    match event.type:
        case "prize" | "arrival" | "companion":
            kind: EntryKind = "thing" if event.type == "prize" else "place" if event.type == "arrival" else "person"
            return [Entry(data["name"], kind, sentences(data["text"])[0])]
        case "faction":
            leader = factions[state.sides[data["side"]].card].leader
            return [Entry(leader.name, "person", told(leader.text))]
        case "key":
            key, gone = (
                next(each for each in cards.keys.values() if each.name == data["name"]),
                data["change"] in ("lost", "taken"),
            )
            return [Entry(key.name, "thing", sentences(event.text)[0] if gone else told(key.found), gone)]
        case "resource" if data["status"] != "committed":
            card = next(
                each for each in factions[state.sides[data["side"]].card].resources if each.name == data["name"]
            )
            beaten = data["status"] == "lost"
            text = told(card.scene.won) if beaten else sentences(event.text)[0]
            return [Entry(card.name, "person" if card.kind == "character" else "thing", text, beaten)]
        case "died" if data["name"]:
            return [Entry(data["name"], "person", event.text, gone=True)]
        case "tally" if data["peril_destroyed"]:
            return [Entry(factions[state.sides[PERIL].card].leader.name, "person", event.text, gone=True)]
        case "backstory":
            return noted(data["text"], known())
        case "narration" if state.attempt and state.attempt.text and state.attempt.band not in (None, "failure"):
            # Who is beaten and which keys are held is for the rules to say, so a deed changes no entry of theirs.
            ledger = known()
            return [entry for entry in noted(state.attempt.text, ledger) if not named_in(ledger, entry.name)]
    return ()
