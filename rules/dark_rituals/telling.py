"""The Keeper tells the moments that matter, and speaks for the side that nobody came to play."""

from collections.abc import Sequence

from rules.dark_rituals.context import KEEPER, RIVAL, Context
from rules.dark_rituals.field import Figure
from rules.dark_rituals.pack import Mood
from rules.dark_rituals.state import Play, State
from rules.kernel.asks import Move
from rules.kernel.steps import Frame
from rules.kernel.telling import Tell

REMEMBERED = 24


def narration(beat: str, who: str = "", by: str = "", card: str = "") -> Frame:
    """`card` is the Treasure or the Force that the beat is about."""
    return Frame("narrate", {"beat": beat, "who": who, "by": by, "card": card})


def taunt(mood: Mood) -> Frame:
    return Frame("taunt", {"mood": mood})


def speaker(context: Context, state: State) -> Figure | None:
    """The first of the rival's characters who has a voice, and if possible one who is standing."""
    side = state.side_of(RIVAL)
    figures = context.fields[state.encounter].sides[side] if side is not None else ()
    voiced = [each for each in figures if each.card.id in context.pack.story.voices and state.at[each.index] >= 0]
    return min(voiced, key=lambda each: state.down[each.index], default=None)


class Narrate(Tell[Context, State]):
    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        play.voice("narration", beat=frame.data["beat"], text=_remembered(play.state, move))


class Taunt(Tell[Context, State]):
    """It is asked of the Keeper's seat, which holds no cards, so that no taunt can give a hand away."""

    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        superseded = state.outcome and frame.data["mood"] not in ("won", "lost")
        return (KEEPER,) if speaker(context, state) and not superseded else ()

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        who = speaker(play.context, play.state)
        assert who
        play.voice("taunt", who=who.name, text=_remembered(play.state, move))


def _remembered(state: State, move: Move) -> str:
    text: str = move.args["text"]
    state.told = (*state.told, text)[-REMEMBERED:]
    return text
