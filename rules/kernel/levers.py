"""What the Keeper may grant of its own accord. Each is a move, and is rationed, so generosity cannot break a game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic

from rules.kernel.asks import Ask, Move, Option
from rules.kernel.seating import KEEPER
from rules.kernel.shapes import Choice, One, Text
from rules.kernel.steps import AskStep, C, Frame, Play, S

# It stands open all game, so it takes none of the numbers that other asks have.
LEVERS = Ask("levers", "levers", (KEEPER,), False, False, {})
TERMS = "terms"
LONGEST_REASON = 240
# A good idea and a good conversation earn the same, and share a ration.
_RATIONS = {"reward": "favour", "edge": "favour", "bargain": "bargain"}


class Levers(ABC, Generic[C, S]):
    bargains: ClassVar[bool] = True

    @abstractmethod
    def stretch(self, context: C, state: S) -> str:
        """Names the part of the game that it is now in. Each has one favour and one bargain."""

    @abstractmethod
    def players(self, context: C, state: S) -> Sequence[str]:
        """Those who could be granted something now."""

    @abstractmethod
    def favour(self, play: Play[C, S], seat: str) -> None: ...

    def can_pay(self, context: C, state: S, seat: str) -> bool:
        return True

    def bargain(self, play: Play[C, S], seat: str) -> None:
        """Gives the gain, and takes the price."""

    def options(self, context: C, state: S, names: dict[str, str]) -> list[Option]:
        players = self.players(context, state) if state.flow.stack else ()
        paying = [seat for seat in players if self.bargains and self.can_pay(context, state, seat)]
        return [
            Option(kind, (One("to", tuple(Choice(seat, names[seat]) for seat in seats)), Text("text", LONGEST_REASON)))
            for kind, seats in (("reward", players), ("edge", players), ("bargain", paying))
            if seats and self._ration(context, state, kind) not in state.flow.pulled
        ]

    def pull(self, play: Play[C, S], move: Move) -> None:
        seat, text = move.args["to"], move.args["text"]
        play.state.flow.pulled += (self._ration(play.context, play.state, move.kind),)
        if move.kind == "bargain":
            play.voice("terms_offered", seat=seat, text=text)
            play.offer(Frame(TERMS), [seat])
        else:
            play.voice("favoured", seat=seat, why=move.kind, text=text)
            self.favour(play, seat)

    def _ration(self, context: C, state: S, kind: str) -> str:
        return f"{self.stretch(context, state)}:{_RATIONS[kind]}"


class Terms(AskStep[C, S]):
    """A bargain on offer. It holds nothing up, and lapses with its player's next move."""

    def __init__(self, levers: Levers[C, S]) -> None:
        self._levers = levers

    def options(self, context: C, state: S, frame: Frame, seat: str) -> Sequence[Option]:
        return [Option("take"), Option("refuse")] if self._levers.can_pay(context, state, seat) else [Option("refuse")]

    def answer(self, play: Play[C, S], frame: Frame, move: Move) -> None:
        play.tell("terms_answered", seat=move.seat, taken=move.kind == "take")
        if move.kind == "take":
            self._levers.bargain(play, move.seat)
