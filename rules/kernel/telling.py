"""The ask through which the Keeper narrates."""

from collections.abc import Sequence

from rules.kernel.asks import Move, Option
from rules.kernel.seating import KEEPER
from rules.kernel.shapes import Text
from rules.kernel.steps import AskStep, C, Frame, Play, S


class Tell(AskStep[C, S]):
    """Asks for the words to a moment that is already settled. The frame's `beat` says which."""

    def __init__(self, longest: int) -> None:
        self._options = (Option("tell", (Text("text", longest),)),)

    def seats(self, context: C, state: S, frame: Frame) -> Sequence[str]:
        return (KEEPER,)

    def options(self, context: C, state: S, frame: Frame, seat: str) -> Sequence[Option]:
        return self._options

    def answer(self, play: Play[C, S], frame: Frame, move: Move) -> None:
        play.voice("narration", beat=frame.data["beat"], text=move.args["text"])
