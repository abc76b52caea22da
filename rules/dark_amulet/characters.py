"""Who each player is: a Character card, or someone of their own in its place."""

from rules.dark_amulet.context import Context
from rules.dark_amulet.faces import OWN, Card
from rules.dark_amulet.state import Play, State
from rules.kernel.casting import Casting, own_character
from rules.kernel.characters import OwnCharacter
from rules.kernel.shapes import Json


def character_of(context: Context, state: State, seat: str) -> Card:
    own = own_character(state, seat) if state.flow.cast else None
    if own and own.picks.get("card") != state.players[seat].character:
        return Card(OWN, own.title, own.text)
    return context.faces.characters[state.players[seat].character]


def introduce(play: Play, seat: str) -> None:
    character = character_of(play.context, play.state, seat)
    play.tell("character", seat=seat, name=character.title, text=character.text)


class AmuletCasting(Casting[Context, State]):
    def fits(self, context: Context, state: State, seat: str, picks: Json) -> bool:
        return True

    def settle(self, play: Play, seat: str, character: OwnCharacter | None) -> None:
        if character is None:
            introduce(play, seat)
