"""What a roll is likely to bring, for a page to show before it is made."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from gm.kit.menus import MenuItem
from rules.kernel.asks import Option
from rules.kernel.shapes import Flag


class Prospect(NamedTuple):
    title: str
    chance: float
    mood: Literal["good", "mixed", "bad"]
    # What it would cost.
    text: str = ""


class Forecast(NamedTuple):
    """For one way of ticking an option's flags."""

    # It replaces the ask's question.
    question: str = ""
    prospects: Sequence[Prospect] = ()
    # What is paid whatever the dice show.
    costs: Sequence[str] = ()
    # The choices whose terms are then different.
    items: Sequence[MenuItem] = ()


class Gloss(NamedTuple):
    """The name of something that a board draws, and what it is."""

    title: str
    text: str = ""


Glossary = Mapping[str, Gloss]


def ways_to_tick(option: Option) -> Iterator[tuple[str, ...]]:
    flags = [shape.name for shape in option.shapes if isinstance(shape, Flag)]
    return (ticked for count in range(len(flags) + 1) for ticked in combinations(flags, count))
