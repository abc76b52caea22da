"""One Action, with all that it needs to be carried out."""

from typing import NamedTuple

from rules.dark_rituals.field import NOBODY, NOWHERE, Field

BAMPF = "bampf"


class Order(NamedTuple):
    # Nobody, for Bampf.
    who: int
    verb: str
    cost: int
    card: str = ""
    target: int = NOBODY
    # Whoever a spell makes its target attack.
    victim: int = NOBODY
    area: int = NOWHERE

    def path(self, field: Field) -> tuple[str, ...]:
        """The choices that lead to it, one for each step: who, what, which card, on whom, where."""
        figures = field.figures
        steps = (
            figures[self.who].id if self.who != NOBODY else "",
            self.verb,
            self.card,
            figures[self.target].id if self.target != NOBODY else "",
            figures[self.victim].id if self.victim != NOBODY else "",
            field.areas[self.area] if self.area != NOWHERE else "",
        )
        return tuple(filter(None, steps))

    def written(self, field: Field) -> str:
        return " ".join(self.path(field))
