"""The stack of steps in progress. It is plain data, so any moment can be saved, copied or interrupted."""

from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cache
from typing import Any, ClassVar, Generic, Self, TypeVar

from rules.kernel.asks import Event, Move, Option, Refusal, Wait
from rules.kernel.chance import Chance
from rules.kernel.characters import OwnCharacter
from rules.kernel.episodes import Episode, Legacy
from rules.kernel.shapes import Json


@dataclass(frozen=True, slots=True)
class Frame:
    """One step in progress. Its data is public, and never changed in place."""

    step: str
    data: Json = field(default_factory=dict)
    ask: str | None = None
    waiting: tuple[str, ...] = ()


_bare_frame = cache(Frame)


@dataclass(slots=True)
class Flow:
    stack: list[Frame] = field(default_factory=list)
    offers: list[Frame] = field(default_factory=list)
    asks_opened: int = 0
    # The rations of the Keeper's levers that have been used.
    pulled: tuple[str, ...] = ()
    cast: tuple[OwnCharacter, ...] = ()
    # For a game in a campaign.
    episode: Episode | None = None
    legacy: Legacy | None = None
    # The ids of cards that everyone has seen, and that their later games should deal last.
    met: tuple[str, ...] = ()

    def copy(self) -> "Flow":
        stack, offers = self.stack.copy(), self.offers.copy()
        return Flow(stack, offers, self.asks_opened, self.pulled, self.cast, self.episode, self.legacy, self.met)

    def meet(self, *cards: str) -> None:
        self.met += tuple(card for card in cards if card not in self.met)

    def opened(self, frame: Frame, seats: Iterable[str]) -> Frame:
        self.asks_opened += 1
        return Frame(frame.step, frame.data, str(self.asks_opened), tuple(seats))


@dataclass(slots=True)
class State:
    chance: Chance
    flow: Flow

    def copy(self) -> Self:
        """It is made at every move. A game that is searched or simulated much should write a quicker one."""
        # Frames are told apart by identity, so the copy must share them.
        return deepcopy(self, {id(self.flow): self.flow.copy()})


C = TypeVar("C")
S = TypeVar("S", bound=State)


@dataclass(slots=True)
class Play(Generic[C, S]):
    """What a step works with: the table's fixed context, the state to change and the events so far."""

    context: C
    state: S
    events: list[Event] = field(default_factory=list)

    def tell(self, event: str, /, **data: Any) -> None:
        self.events.append(Event(event, data))

    def voice(self, event: str, /, **data: Any) -> None:
        self.events.append(Event(event, data, voiced=True))

    def whisper(self, seats: Iterable[str], event: str, /, **data: Any) -> None:
        self.events.append(Event(event, data, tuple(seats)))

    def then(self, *steps: str | Frame) -> None:
        """Runs these next, in order. Called from an answer, they interrupt the ask that is still open."""
        stack = self.state.flow.stack
        for step in reversed(steps):
            stack.append(_bare_frame(step) if isinstance(step, str) else step)

    def cancel(self, step: str) -> None:
        """The next step of this name will not run."""
        stack = self.state.flow.stack
        del stack[max(at for at, frame in enumerate(stack) if frame.step == step)]

    def offer(self, frame: Frame, seats: Iterable[str]) -> None:
        """Opens an ask that holds nothing up."""
        self.state.flow.offers.append(self.state.flow.opened(frame, seats))

    def withdraw(self, step: str) -> None:
        self.state.flow.offers = [frame for frame in self.state.flow.offers if frame.step != step]


class AskStep(Generic[C, S]):
    """A step that waits for seats."""

    wait: ClassVar[Wait] = Wait.ALL

    def seats(self, context: C, state: S, frame: Frame) -> Sequence[str]:
        """Who is asked, by public facts alone. With nobody to ask, the step is skipped."""
        raise NotImplementedError

    def options(self, context: C, state: S, frame: Frame, seat: str) -> Sequence[Option]:
        raise NotImplementedError

    def answer(self, play: Play[C, S], frame: Frame, move: Move) -> Refusal | None:
        """Carries out a move that fits one of the options."""
        raise NotImplementedError

    def close(self, play: Play[C, S], frame: Frame) -> None:
        """Runs once nobody is waited for, after any interruption has finished."""

    def contested(self, context: C, state: S) -> bool:
        return self.wait is Wait.FIRST


Step = Callable[[Play[C, S], Frame], None] | AskStep[C, S]
