"""The one road for change: every game's moves are checked and carried out here."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from rules.kernel.asks import Ask, Event, Move, Option, Refusal, Wait
from rules.kernel.casting import ADJUST, CAST, WELCOME, Adjust, Cast, Casting, welcome_back
from rules.kernel.chance import Chance
from rules.kernel.episodes import Episode, Legacy
from rules.kernel.levers import LEVERS, TERMS, Levers, Terms
from rules.kernel.memory import Memory
from rules.kernel.seasons import CLOSE, OPEN, Seasons
from rules.kernel.seats import Seat, Setting
from rules.kernel.series import Series
from rules.kernel.shapes import Json, first_fault, sample_args
from rules.kernel.steps import AskStep, C, Frame, Play, S, Step

V = TypeVar("V")


class Outcome(NamedTuple, Generic[S]):
    state: S
    events: list[Event]


class Game(ABC, Generic[C, S, V]):
    """The rules at one table. An instance holds only what never changes: seats, options and pack."""

    id: ClassVar[str]
    rules_version: ClassVar[int]
    max_players: ClassVar[int]
    roles: ClassVar[tuple[str, ...]]
    settings: ClassVar[tuple[Setting, ...]] = ()
    # Seats that must know less than a spectator. They are given a view and no events, so no person can take one.
    software_only: ClassVar[frozenset[str]] = frozenset()

    steps: Mapping[str, Step[C, S]]
    levers: Levers[C, S] | None = None
    casting: Casting[C, S] = Casting()
    series: Series[C, S] | None = None
    context: C
    seats: tuple[Seat, ...]

    @abstractmethod
    def __init__(self, pack: Any, players: Sequence[Seat], options: Mapping[str, object]) -> None:
        """Seats the players, fills any empty role, or raises SetupRefused."""

    @abstractmethod
    def deal(self, chance: Chance) -> S:
        """The state before anything has happened, with the first step on its stack."""

    @abstractmethod
    def view(self, state: S, seat: str | None) -> V:
        """What one seat, or a spectator, may know. Built up from that, never cut down from the state."""

    @abstractmethod
    def mix_hidden(self, state: S, seat: str | None, chance: Chance) -> None:
        """Reshuffles, in place, all that the seat cannot see."""

    @abstractmethod
    def result(self, state: S) -> Json | None: ...

    @abstractmethod
    def pieces(self, state: S) -> list[str]:
        """Every card and token, wherever it lies. Play must neither make nor lose one."""

    def remember(self, state: S, past: Sequence[Memory]) -> None:
        """Works a campaign's earlier games into a fresh deal, in place."""

    def withhold(self, cards: frozenset[str]) -> None:
        """Called once, before any play. These ids cross a line, and are dealt only if there is nothing else."""

    def prefer_unseen(self, seen: tuple[str, ...]) -> None:
        """Called once, before any play. Its players met these ids in earlier games, the latest last."""

    def catch_up(self, state: S, events: Sequence[Event]) -> None:
        """Brings a state, in place, as near as it can to where events that older rules caused have left the game."""

    def replace_passage(self, state: S, old: str, new: str) -> None:
        """Changes, in place, every copy of a passage's words. It must change no card or number."""

    def restage(self, state: S, words: Json) -> bool:
        """Gives the scene that has just been set the Keeper's own words, in place. It must change no card or number."""
        return False

    def mix_all_but(self, state: S, seats: Sequence[str], chance: Chance) -> None:
        """As `mix_hidden`, for what none of these seats can see. A game needs its own if several can hold secrets."""
        self.mix_hidden(state, next(iter(seats), None), chance)

    def has_orders(self, state: S, ask: Ask, seat: str) -> bool:
        """Whether its player has left word of how to answer, so that the house Keeper need not wait for them."""
        return False

    def setup(self, seed: str, past: Sequence[Memory] = (), episode: Episode | None = None) -> Outcome[S]:
        state = self.deal(Chance.from_seed(seed))
        self.remember(state, past)
        if episode and self.series:
            state.flow.episode, state.flow.legacy = episode, Legacy()
            state.flow.stack.append(Frame(OPEN))
            self.series.prepare(self.context, state, episode)
        return self._settle(Play(self.context, state))

    def asks(self, state: S) -> list[Ask]:
        """The required ask, then any optional ones. Empty only when the game is over."""
        flow = state.flow
        if not flow.stack:
            return []
        asks = [self._ask(state, flow.stack[-1], True)]
        for frame in flow.offers:
            asks.append(self._ask(state, frame, False))
        return asks

    def options(self, state: S, ask: Ask, seat: str) -> Sequence[Option]:
        if ask.id == LEVERS.id:
            names = {each.id: each.name for each in self.seats}
            return self.levers.options(self.context, state, names) if self.levers and seat in LEVERS.seats else ()
        frame = self._open_frame(state, ask.id)
        if frame is None or seat not in frame.waiting:
            return ()
        return self._asking[frame.step].options(self.context, state, frame, seat)

    def apply(self, state: S, move: Move) -> Outcome[S] | Refusal:
        """Never changes `state`."""
        if move.ask == LEVERS.id:
            return self._pull(state, move)
        frame = self._open_frame(state, move.ask)
        if frame is None:
            return Refusal("ask_closed" if state.flow.stack else "game_over")
        if move.seat not in frame.waiting:
            return Refusal("not_asked")
        step = self._asking[frame.step]
        option = _chosen(step.options(self.context, state, frame, move.seat), move)
        if isinstance(option, Refusal):
            return option

        play = Play(self.context, state.copy())
        settled = len(frame.waiting) == 1 or (step.wait is Wait.FIRST and not option.declines)
        waiting = () if settled else tuple([seat for seat in frame.waiting if seat != move.seat])
        answered = Frame(frame.step, frame.data, frame.ask, waiting)
        flow = play.state.flow
        if frame is flow.stack[-1]:
            flow.stack[-1] = answered
            if flow.offers:
                flow.offers = [each for each in flow.offers if (each.step, each.waiting) != (TERMS, (move.seat,))]
        elif waiting:
            flow.offers[flow.offers.index(frame)] = answered
        else:
            # A spent offer closes from the stack, like any other ask.
            flow.offers.remove(frame)
            flow.stack.append(answered)
        return step.answer(play, answered, move) or self._settle(play)

    def settled(self, state: S) -> S:
        """After `catch_up`, which may have left steps to run. Nobody is told of them."""
        return self._settle(Play(self.context, state)).state if state.flow.stack else state

    def redeal(self, state: S, seat: str | None, seed: str) -> S:
        """A copy that looks the same to the seat, with other secrets and other future dice."""
        return self.deal_afresh(state, [seat] if seat else [], seed)

    def deal_afresh(self, state: S, keeping: Sequence[str], seed: str) -> S:
        """The same, for several seats."""
        other = state.copy()
        other.chance = Chance.from_seed(seed)
        self.mix_all_but(other, keeping, Chance.from_seed(seed, "redeal"))
        return other

    def random_move(self, state: S, ask: Ask, seat: str, chance: Chance) -> Move:
        option = chance.pick(self.options(state, ask, seat), "option")
        return Move(seat, ask.id, option.kind, sample_args(option.shapes, chance))

    def _pull(self, state: S, move: Move) -> Outcome[S] | Refusal:
        if not (self.levers and (options := self.options(state, LEVERS, move.seat))):
            return Refusal("ask_closed" if move.seat in LEVERS.seats else "not_asked")
        if isinstance(refusal := _chosen(options, move), Refusal):
            return refusal
        play = Play(self.context, state.copy())
        self.levers.pull(play, move)
        return Outcome(play.state, play.events)

    def _settle(self, play: Play[C, S]) -> Outcome[S]:
        """Runs steps until one needs an answer, or none is left."""
        flow = play.state.flow
        while flow.stack and not flow.stack[-1].waiting:
            frame = flow.stack.pop()
            step = self._steps[frame.step]
            if not isinstance(step, AskStep):
                step(play, frame)
            elif frame.ask is not None:
                step.close(play, frame)
            elif seats := step.seats(self.context, play.state, frame):
                flow.stack.append(flow.opened(frame, seats))
        if not flow.stack and flow.legacy and self.series and not flow.legacy.closing:
            play.then(Frame(CLOSE, {"result": self.series.result(self.result(play.state) or {})}))
            return self._settle(play)
        return Outcome(play.state, play.events)

    def _open_frame(self, state: S, ask_id: str) -> Frame | None:
        flow = state.flow
        if not flow.stack:
            return None
        if flow.stack[-1].ask == ask_id:
            return flow.stack[-1]
        return next((frame for frame in flow.offers if frame.ask == ask_id), None)

    @cached_property
    def _steps(self) -> Mapping[str, Step[C, S]]:
        """The game's own, and those that any game has."""
        steps: dict[str, Step[C, S]] = {CAST: Cast(self.casting), ADJUST: Adjust(self.casting)}
        steps[WELCOME] = partial(welcome_back, self.casting, self.seats)
        steps |= {TERMS: Terms(self.levers)} if self.levers else {}
        steps |= Seasons(self.series, self.seats).steps() if self.series else {}
        return steps | dict(self.steps)

    @cached_property
    def _asking(self) -> Mapping[str, AskStep[C, S]]:
        return {name: step for name, step in self._steps.items() if isinstance(step, AskStep)}

    def _ask(self, state: S, frame: Frame, required: bool) -> Ask:
        assert frame.ask is not None
        contested = self._asking[frame.step].contested(self.context, state)
        return Ask(frame.ask, frame.step, frame.waiting, required, contested, frame.data)


def _chosen(options: Sequence[Option], move: Move) -> Option | Refusal:
    for option in options:
        if option.kind == move.kind:
            return Refusal("bad_argument", fault) if (fault := first_fault(option.shapes, move.args)) else option
    return Refusal("not_offered", {"kinds": [option.kind for option in options]})


AnyGame = Game[Any, Any, Any]
