"""A deck of card ids."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, Protocol, TypeVar

from rules.kernel.chance import Chance


class Card(Protocol):
    @property
    def id(self) -> str: ...


C = TypeVar("C", bound=Card)
# Whether places and scenes are drawn by chance, or come as their author listed them.
Order = Literal["shuffled", "written"]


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

    def draw(
        self, chance: Chance, count: int = 1, withheld: Collection[str] = (), seen: Sequence[str] = ()
    ) -> list[str]:
        """Draws as many as there are, up to `count`, rebuilding a spent stock from the discards."""
        drawn: list[str] = []
        while len(drawn) < count and (self.stock or self.drawable()):
            if not self.stock or (withheld and all(card in withheld for card in self.stock)):
                self.stock, self.face_up, self.face_down = self.stock + self.face_up + self.face_down, [], []
            if withheld or seen:
                welcome = [card for card in self.stock if card not in withheld] or self.stock
                drawn.append(chance.pick(freshest(welcome, seen), self.name))
                self.stock.remove(drawn[-1])
            else:
                drawn.append(self.stock.pop(chance.below(len(self.stock), self.name)))
        return drawn

    def draw_in_order(self, order: Iterable[str]) -> list[str]:
        self.stock.remove(card := next(card for card in order if card in self.stock))
        return [card]


def dealable(cards: Iterable[C], withheld: Collection[str]) -> list[C]:
    """Those that are not withheld, or all of them if that leaves none."""
    cards = list(cards)
    return [card for card in cards if card.id not in withheld] or cards


def freshest(ids: Sequence[str], seen: Sequence[str], least: int = 1) -> list[str]:
    """Those that have not been seen. If they are too few, with the half of the rest that were seen longest ago."""
    when = {card: place for place, card in enumerate(seen)}
    unseen = [card for card in ids if card not in when]
    if len(unseen) >= least:
        return unseen
    stale = sorted((card for card in ids if card in when), key=when.__getitem__)
    return unseen + stale[: least - len(unseen) if unseen else max(least, len(stale) // 2)]


def fresh_cards(cards: Iterable[C], seen: Sequence[str], least: int = 1) -> list[C]:
    by_id = {card.id: card for card in cards}
    return [by_id[card] for card in freshest(list(by_id), seen, least)]


def redeal_piles(piles: list[list[str]], chance: Chance, withheld: Collection[str] = ()) -> None:
    """Mixes the piles' cards among them, keeping each pile's size. What is withheld goes to the first."""
    # Sorted first, so that the result says nothing of where the cards lay.
    mixed = chance.shuffled(sorted(card for pile in piles for card in pile), "redeal")
    if withheld:
        mixed.sort(key=lambda card: card in withheld)
    for pile in piles:
        pile[:] = [mixed.pop() for _ in pile]
