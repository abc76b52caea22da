"""The Dark Amulet as one game of a season, which is ours."""

from collections.abc import Sequence

from rules.dark_amulet import hands
from rules.dark_amulet.context import Context
from rules.dark_amulet.levers import FAVOUR
from rules.dark_amulet.state import Play, State
from rules.kernel.deck import dealable
from rules.kernel.episodes import Episode, Result
from rules.kernel.series import Series
from rules.kernel.shapes import Choice, Json

# What a burden takes from the Epilogue.
BURDEN = 1
HEAD_START = 1
# The Curse is always undone, so a game is judged by its mean Epilogue.
GOOD, MIXED = 12, 6


class AmuletSeries(Series[Context, State]):
    tells_a_story = True
    most_helps = 3

    def players(self, context: Context, state: State) -> Sequence[str]:
        return context.players

    def result(self, result: Json) -> Result:
        total = sum(fate["total"] for fate in result["fates"]) / len(result["fates"])
        return "good" if total >= GOOD else "mixed" if total >= MIXED else "bad"

    def help(self, play: Play, seat: str) -> None:
        play.state.players[seat].favour += FAVOUR

    def help_all(self, play: Play) -> None:
        """A group may never be tested, so this goes to the Epilogue."""
        for player in play.state.players.values():
            player.head_start += HEAD_START

    def hinder(self, play: Play) -> None:
        hands.take_marker(play)
        play.state.under_finale += BURDEN

    def prepare(self, context: Context, state: State, episode: Episode) -> None:
        """A hero who was one of the pack's Characters is dealt that card again."""
        for seat in context.seats:
            card = hero.picks.get("card") if (hero := episode.hero_in(seat)) and seat.id in state.players else None
            if isinstance(card, str) and card in context.cards.characters:
                for other in state.players.values():
                    other.character = state.players[seat.id].character if other.character == card else other.character
                state.players[seat.id].character = card

    def places(self, context: Context, state: State) -> Sequence[Choice]:
        known = {*state.route, *(memory.card for memory in state.past)}
        cards = dealable(context.pack.locations, context.withheld) if context.pack.order != "written" else ()
        return [Choice(card.id, card.name) for card in cards if card.id not in known]
