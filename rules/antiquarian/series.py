"""Antiquarian Adventures as one game of a season, which is ours."""

from collections.abc import Sequence

from rules.antiquarian import clocks, keys
from rules.antiquarian.context import RIVALS, Context
from rules.antiquarian.state import Play, State
from rules.kernel.deck import dealable
from rules.kernel.episodes import Result
from rules.kernel.series import Series
from rules.kernel.shapes import Choice, Json


class AntiquarianSeries(Series[Context, State]):
    tells_a_story = True
    most_helps = 2

    def players(self, context: Context, state: State) -> Sequence[str]:
        return context.players

    def result(self, result: Json) -> Result:
        return "good" if result["ending"] == "triumph" else "mixed" if result["ending"] == "left" else "bad"

    def help(self, play: Play, seat: str) -> None:
        keys.shift_edge(play, 1)

    def help_all(self, play: Play) -> None:
        keys.shift_edge(play, 1)

    def hinder(self, play: Play) -> None:
        play.then(clocks.tick("season", RIVALS))

    def places(self, context: Context, state: State) -> Sequence[Choice]:
        cards = dealable(context.pack.abroad.places, context.withheld) if not context.cards.road else ()
        return [Choice(card.id, card.name) for card in cards if card.id not in state.seen]
