"""What the words for every event share. They are in the past tense, which suits "You" as well as a name."""

from gm.games.antiquarian import names
from gm.kit import Passage, WordsByEvent, _, capital
from rules.antiquarian.context import COMPANION, SIDES, Context
from rules.kernel.shapes import Json


class Words(WordsByEvent[Context]):
    def _name(self, data: Json) -> str:
        seat = data["seat"]
        if seat == COMPANION:
            return str(data["name"])
        return capital(names.sides()[seat]) if seat in SIDES else self.context.names[seat]

    def _within(self, data: Json) -> str:
        """For the middle of a sentence, where the lone player's "You" needs no capital."""
        return _("you") if self._name(data) == _("You") else self._name(data)


def mechanic(text: str) -> Passage:
    return Passage("mechanic", text)


def faces(data: Json) -> str:
    return ", ".join(map(str, data["dice"]["faces"]))
