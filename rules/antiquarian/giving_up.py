"""One character wants to leave without the Prize. It takes the whole party to do that."""

from collections.abc import Sequence

from rules.antiquarian import clocks
from rules.antiquarian.context import Context
from rules.antiquarian.state import AskStep, Play, State
from rules.kernel.asks import Move, Option
from rules.kernel.steps import Frame


def giving_up(seat: str) -> list[Frame]:
    about = {"seat": seat}
    return [Frame("lose_heart", about), Frame("inspire", about | {"from": "abandon"}), Frame("abandon", about)]


def lose_heart(play: Play, frame: Frame) -> None:
    if len(play.state.party()) > 1:
        play.tell("lost_heart", seat=frame.data["seat"])


def abandon(play: Play, frame: Frame) -> None:
    play.then(Frame("vote", frame.data), Frame("turn_back", frame.data))


class Vote(AskStep):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return [seat for seat in state.party() if seat != frame.data["seat"]]

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        return [Option("go"), Option("stay")]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        if move.kind == "stay":
            play.tell("stayed", seat=move.seat)
            stack = play.state.flow.stack
            stack[:] = [each for each in stack if each.step != "turn_back"]


def turn_back(play: Play, frame: Frame) -> None:
    play.tell("turned_back", seat=frame.data["seat"])
    play.state.scenes = ()
    clocks.start_leaving(play)
    play.state.gave_up = True
