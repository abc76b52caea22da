"""Asides about lines and veils, and what they keep out of a game."""

from dataclasses import dataclass, field, replace

from gm.story.care import Care
from gm.story.care.rewording import reworded
from gm.story.care.withholding import Withholding
from gm.table.arrangement import STRUCK_REMEMBERED, Arrangement, Telling
from gm.table.asides.aside import Aside


@dataclass(frozen=True)
class CareAgreed(Aside):
    """The lines and veils that are listed."""

    type = "care"
    lines: tuple[str, ...]
    veils: tuple[str, ...]

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        return replace(now, care=now.care.relisted(Care(self.lines, self.veils)))


@dataclass(frozen=True)
class Withheld(Aside):
    """All the lines and veils that hold, and all that follows from them."""

    type = "withheld"
    hidden = True
    care: Care
    withheld: Withholding
    # Words that the game has kept, and what stands in their place from now on.
    reworded: dict[str, str] = field(default_factory=dict)
    # The names of entries that leave the ledger.
    forgotten: tuple[str, ...] = ()
    # A passage that was struck and will not be retold, which the Keeper must not repeat.
    struck: str = ""

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        def with_new_faces(telling: Telling) -> Telling:
            return replace(
                telling, text=reworded(telling.text, self.reworded), kept=reworded(telling.kept, self.reworded)
            )

        return replace(
            now.unsummarised_from(1),
            held=tuple(replace(each, data=reworded(each.data, self.reworded)) for each in now.held),
            care=self.care,
            withheld=self.withheld,
            tellings=tuple(map(with_new_faces, now.tellings)),
            untold=tuple(map(with_new_faces, now.untold)),
            ledger=tuple(entry for entry in now.ledger if entry.name not in self.forgotten),
            struck=(*now.struck, self.struck)[-STRUCK_REMEMBERED:] if self.struck else now.struck,
        )


@dataclass(frozen=True)
class Recast(Aside):
    """Cards that the table had met have other faces now. Its event names them."""

    type = "recast"
    cards: tuple[str, ...]
