"""Dark Rituals as one game of a series, which is ours."""

from collections.abc import Sequence

from rules.dark_rituals.context import RIVAL, Context
from rules.dark_rituals.levers import RitualsLevers
from rules.dark_rituals.state import Play, State
from rules.kernel.episodes import Result
from rules.kernel.series import Series
from rules.kernel.shapes import Json


class RitualsSeries(Series[Context, State]):
    def players(self, context: Context, state: State) -> Sequence[str]:
        return [side.seat for side in state.sides if side.seat != RIVAL]

    def result(self, result: Json) -> Result:
        return "mixed" if result["seat"] is None else "bad" if result["seat"] == RIVAL else "good"

    def help(self, play: Play, seat: str) -> None:
        RitualsLevers().favour(play, seat)
