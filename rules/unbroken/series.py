"""Unbroken as one game of a series, which is ours."""

from collections.abc import Sequence

from rules.kernel.episodes import Result
from rules.kernel.series import Series
from rules.kernel.shapes import Json
from rules.unbroken.context import Context, Play
from rules.unbroken.levers import UnbrokenLevers
from rules.unbroken.state import State


class UnbrokenSeries(Series[Context, State]):
    def players(self, context: Context, state: State) -> Sequence[str]:
        return [context.player]

    def result(self, result: Json) -> Result:
        return "good" if result["won"] else "mixed" if result["level"] > 2 else "bad"

    def help(self, play: Play, seat: str) -> None:
        UnbrokenLevers().favour(play, seat)
