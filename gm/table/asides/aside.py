"""What every aside has."""

from dataclasses import dataclass
from typing import ClassVar

from gm.base.errors import Conflict
from gm.base.language import _
from gm.table.arrangement import Arrangement


@dataclass(frozen=True)
class Aside:
    type: ClassVar[str]
    # Only the record has it.
    hidden: ClassVar[bool] = False

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        """`seq` is the number that its event will have. Raises Refused if it cannot happen now."""
        return now


def only_from(now: Arrangement, *phases: str) -> None:
    if now.phase not in phases:
        why = {
            "lobby": _("The game has not started."),
            "playing": _("The game is being played."),
            "paused": _("The game is paused."),
            "abandoned": _("The game has been abandoned."),
        }
        raise Conflict("wrong_status", why[now.phase])
