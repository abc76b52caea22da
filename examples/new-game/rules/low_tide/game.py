"""Dig or run, until the tide is in."""

from collections.abc import Mapping, Sequence

from rules.kernel.asks import Move, Option
from rules.kernel.chance import Chance
from rules.kernel.deck import Deck, redeal_piles
from rules.kernel.game import Game
from rules.kernel.seating import KEEPER, with_a_keeper
from rules.kernel.seats import Seat, with_defaults
from rules.kernel.shapes import Json
from rules.kernel.steps import AskStep, Flow, Frame, Play, Step
from rules.kernel.telling import Tell
from rules.low_tide.state import Pack, State, Table, View

FLOOD = 15


class Round(AskStep[Table, State]):
    def seats(self, context: Table, state: State, frame: Frame) -> Sequence[str]:
        return state.digging

    def options(self, context: Table, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        return [Option("dig"), Option("run")] if state.sand.stock else [Option("run")]

    def answer(self, play: Play[Table, State], frame: Frame, move: Move) -> None:
        state = play.state
        play.tell(move.kind, seat=move.seat)
        if move.kind == "run":
            state.digging = tuple(seat for seat in state.digging if seat != move.seat)
        else:
            (find,) = state.sand.draw(state.chance)
            state.sacks[move.seat].append(find)
            play.whisper([move.seat], "found", find=find)

    def close(self, play: Play[Table, State], frame: Frame) -> None:
        state = play.state
        if state.digging:
            (die,) = state.chance.roll(1, 6, "tide")
            state.tide += die
            play.tell("tide", die=die, tide=state.tide)
        if state.digging and state.tide < FLOOD:
            play.then("round")
        else:
            play.then(Frame("narrate", {"beat": "caught" if state.digging else "dry"}), "tally")


def scores(table: Table, state: State) -> dict[str, int]:
    worth = {seat: sum(table.finds[find].worth for find in sack) for seat, sack in state.sacks.items()}
    return worth | dict.fromkeys(state.digging, 0)


STEPS: Mapping[str, Step[Table, State]] = {
    "round": Round(),
    "narrate": Tell(longest=600),
    "tally": lambda play, frame: play.tell("tally", scores=scores(play.context, play.state)),
}


class LowTide(Game[Table, State, View]):
    id = "low-tide"
    rules_version = 1
    max_players = 3
    roles = ("digger",)
    steps = STEPS

    def __init__(self, pack: Pack, players: Sequence[Seat], options: Mapping[str, object]) -> None:
        with_defaults(self.settings, options)  # There are none, so this refuses any.
        rival = [Seat("p2", "", "digger", "bot")] if len(players) == 1 else []
        self.seats = with_a_keeper([*players, *rival], pack.house.rivals)
        names = {seat.id: seat.name for seat in self.seats if seat.id != KEEPER}
        self.context = Table(pack.house, {find.id: find for find in pack.finds}, names)

    def deal(self, chance: Chance) -> State:
        seats, sand = tuple(self.context.names), Deck("sand", list(self.context.finds))
        return State(chance, Flow([Frame("round")]), sand, {seat: [] for seat in seats}, seats)

    def view(self, state: State, seat: str | None) -> View:
        sack = tuple(self.context.finds[find] for find in state.sacks.get(seat or "", ()))
        return View(state.tide, state.digging, {each: len(finds) for each, finds in state.sacks.items()}, sack)

    def mix_hidden(self, state: State, seat: str | None, chance: Chance) -> None:
        redeal_piles([state.sand.stock, *(sack for each, sack in state.sacks.items() if each != seat)], chance)

    def pieces(self, state: State) -> list[str]:
        return state.sand.cards() + [find for sack in state.sacks.values() for find in sack]

    def result(self, state: State) -> Json | None:
        return None if state.flow.stack else {"scores": scores(self.context, state)}
