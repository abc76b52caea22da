"""Each card as a seat sees it, made once for all the views of a game."""

from rules.dark_amulet.pack import Cards, CharacterCard
from rules.kernel.shapes import Choice
from rules.kernel.values import transient

# The id of a Character that its player described.
OWN = "(own)"


@transient
class Card:
    id: str
    title: str
    text: str = ""


class Faces:
    def __init__(self, cards: Cards) -> None:
        self._cards = cards
        self.solutions = {key: Card(key, card.text) for key, card in cards.solutions.items()}
        self.characters = {key: Card(key, card.name, card.text) for key, card in cards.characters.items()}
        # The Curses are places too.
        self.places = {key: Card(key, card.name, card.text) for key, card in cards.places.items()}
        self.solution_choices = {key: Choice(key, card.text) for key, card in cards.solutions.items()}

    def behind(self, character: Card) -> CharacterCard:
        """A player's own has no ideas written for it, and borrows a Solution's."""
        if character.id != OWN:
            return self._cards.characters[character.id]
        ideas = next(iter(self._cards.solutions.values())).ideas
        return CharacterCard(OWN, character.title, character.text, ideas, (character.title,))
