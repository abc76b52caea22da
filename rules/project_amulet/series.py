"""Project: Amulet as one game of a series, which is ours."""

from collections.abc import Sequence

from rules.kernel.episodes import Result
from rules.kernel.series import Series
from rules.kernel.shapes import Json
from rules.project_amulet.context import Context
from rules.project_amulet.levers import ProjectAmuletLevers
from rules.project_amulet.state import Play, State


class ProjectAmuletSeries(Series[Context, State]):
    def players(self, context: Context, state: State) -> Sequence[str]:
        return context.players

    def result(self, result: Json) -> Result:
        return "good" if result["ending"] == "won" else "mixed" if result["depth"] > 2 else "bad"

    def help(self, play: Play, seat: str) -> None:
        ProjectAmuletLevers().favour(play, seat)
