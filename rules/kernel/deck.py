"""A deck of card ids."""

from dataclasses import dataclass, field

from rules.kernel.chance import Chance


@dataclass(slots=True)
class Deck:
    """Cards are picked by chance as they are drawn, so a deck has no order that could leak."""

    name: str
    stock: list[str]
    face_up: list[str] = field(default_factory=list)
    face_down: list[str] = field(default_factory=list)
    out_of_play: list[str] = field(default_factory=list)

    def copy(self) -> "Deck":
        return Deck(self.name, self.stock.copy(), self.face_up.copy(), self.face_down.copy(), self.out_of_play.copy())

    def drawable(self) -> int:
        return len(self.stock) + len(self.face_up) + len(self.face_down)

    def cards(self) -> list[str]:
        return self.stock + self.face_up + self.face_down + self.out_of_play

    def draw(self, chance: Chance, count: int = 1) -> list[str]:
        """Draws as many as there are, up to `count`, rebuilding an empty stock from the discards."""
        drawn: list[str] = []
        while len(drawn) < count and (self.stock or self.drawable()):
            if not self.stock:
                self.stock, self.face_up, self.face_down = self.face_up + self.face_down, [], []
            drawn.append(self.stock.pop(chance.below(len(self.stock), self.name)))
        return drawn


def redeal_piles(piles: list[list[str]], chance: Chance) -> None:
    """Mixes the piles' cards among them, keeping each pile's size."""
    # Sorted first, so that the result says nothing of where the cards lay.
    mixed = chance.shuffled(sorted(card for pile in piles for card in pile), "redeal")
    for pile in piles:
        pile[:] = [mixed.pop() for _ in pile]
