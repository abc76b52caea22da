"""How a game's packs are drafted from a premise."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from rules.kernel.shapes import Json


@dataclass(frozen=True)
class NewWorld:
    """The model writes cards of its own, over the plain pack. Each mapping says how many it writes of which parts."""

    template: str
    # By the number of players.
    one_game: Callable[[int], Mapping[str, int]]
    # A call for each.
    in_full: tuple[Mapping[str, int], ...]
    # What the template needs to know of the plain pack's content.
    inputs: Callable[[Any], Mapping[str, object]] = lambda plain: {}


@dataclass(frozen=True)
class Reskin:
    """The model gives the standard pack other words, and can change none of its numbers."""

    # Leaves out, in place, what one game can do without.
    trim: Callable[[Json], None] = lambda data: None
    # The kinds of value that players see although they are not prose, such as `levels.dungeon.rooms.id`.
    also: tuple[str, ...] = ()
    # The kinds of passage that only say what a card does, and so stay.
    kept: tuple[str, ...] = ()
    # What the model should know of the game's own words and limits.
    advice: str = ""


Drafting = NewWorld | Reskin
