"""What software is handed when it is its turn, and what it hands back."""

from collections.abc import Callable, Sequence
from dataclasses import field
from typing import Any, Generic, TypeVar

from rules.kernel.asks import Ask, Option
from rules.kernel.chance import Chance
from rules.kernel.ledger import Entry
from rules.kernel.shapes import Json, One
from rules.kernel.values import transient

V = TypeVar("V")


@transient
class Situation(Generic[V]):
    """All that a bot or the Keeper decides from. `chance` is its own, and says nothing of the table's dice."""

    seat: str
    ask: Ask
    options: Sequence[Option]
    view: V
    chance: Chance
    # As far as this seat knows it.
    ledger: tuple[Entry, ...] = ()
    # The game's `redeal`, bound to this seat and moment. It takes a seed.
    redeal: Callable[[str], Any] | None = field(default=None, compare=False, repr=False)

    def imagine(self) -> Any:
        """A state to search on: it looks the same from this seat, with other secrets and other dice each time."""
        assert self.redeal, "this situation was made without a game to redeal"
        return self.redeal(str(self.chance.below(1 << 64, "imagine")))

    def offers(self, kind: str) -> bool:
        return any(option.kind == kind for option in self.options)

    def choices(self, kind: str, argument: str) -> list[str]:
        shapes = [shape for option in self.options if option.kind == kind for shape in option.shapes]
        return [c.value for shape in shapes if isinstance(shape, One) and shape.name == argument for c in shape.choices]


@transient
class Decision:
    kind: str
    args: Json = field(default_factory=dict)
