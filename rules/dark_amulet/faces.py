"""Each card as a seat sees it, made once for all the views of a game."""

from rules.dark_amulet.pack import Cards
from rules.kernel.shapes import Choice
from rules.kernel.values import transient


@transient
class Card:
    id: str
    title: str
    text: str = ""


class Faces:
    def __init__(self, cards: Cards) -> None:
        self.solutions = {key: Card(key, card.text) for key, card in cards.solutions.items()}
        self.characters = {key: Card(key, card.name, card.text) for key, card in cards.characters.items()}
        # The Curses are places too.
        self.places = {key: Card(key, card.name, card.text) for key, card in cards.places.items()}
        self.solution_choices = {key: Choice(key, card.text) for key, card in cards.solutions.items()}
