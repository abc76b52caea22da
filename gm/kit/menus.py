"""The numbered list of what a seat can do. The board shows it and typed lines pick from it, so the two agree."""

from collections.abc import Iterable
from typing import NamedTuple

from gm.story.display import Card
from rules.kernel.decision import Decision


class MenuItem(NamedTuple):
    decision: Decision
    title: str
    # What it costs and gives.
    text: str = ""
    # What is typed to pick it. Left out, it is its place in the list.
    key: str = ""
    # A few characters to draw beside its target, such as 55%.
    odds: str = ""
    # It would do its own player serious harm.
    risky: bool = False

    @property
    def in_full(self) -> str:
        return f"{self.title} ({self.text})" if self.text else self.title


def by_key(menu: Iterable[MenuItem]) -> dict[str, MenuItem]:
    return {item.key or str(place): item for place, item in enumerate(menu, 1)}


def as_cards(menu: Iterable[MenuItem]) -> tuple[Card, ...]:
    return tuple(Card(key, item.title, item.text) for key, item in by_key(menu).items())
