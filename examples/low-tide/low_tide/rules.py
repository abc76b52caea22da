"""Dig or run, until the tide is in."""

from collections.abc import Mapping, Sequence

from low_tide.state import Context, Pack, State, View
from rules.kernel import (
    KEEPER,
    AskStep,
    Chance,
    Deck,
    Flow,
    Frame,
    Game,
    Json,
    Move,
    Option,
    Play,
    Seat,
    Step,
    Tell,
    redeal_piles,
    with_a_keeper,
    with_defaults,
)

FLOOD = 15


class Round(AskStep[Context, State]):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return state.digging

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        return [Option("dig"), Option("run")] if state.sand.stock else [Option("run")]

    def answer(self, play: Play[Context, State], frame: Frame, move: Move) -> None:
        state = play.state
        play.tell(move.kind, seat=move.seat)
        if move.kind == "run":
            state.digging = tuple(seat for seat in state.digging if seat != move.seat)
        else:
            (find,) = state.sand.draw(state.chance)
            state.sacks[move.seat].append(find)
            play.whisper([move.seat], "found", find=find)

    def close(self, play: Play[Context, State], frame: Frame) -> None:
        state = play.state
        if state.digging:
            (die,) = state.chance.roll(1, 6, "tide")
            state.tide += die
            play.tell("tide", die=die, tide=state.tide)
        if state.digging and state.tide < FLOOD:
            play.then("round")
        else:
            play.then(Frame("narrate", {"beat": "caught" if state.digging else "dry"}), "tally")


def scores(context: Context, state: State) -> dict[str, int]:
    worth = {seat: sum(context.finds[find].worth for find in sack) for seat, sack in state.sacks.items()}
    return worth | dict.fromkeys(state.digging, 0)


STEPS: Mapping[str, Step[Context, State]] = {
    "round": Round(),
    "narrate": Tell(longest=600),
    "tally": lambda play, frame: play.tell("tally", scores=scores(play.context, play.state)),
}


class LowTide(Game[Context, State, View]):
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
        self.context = Context(pack.house, {find.id: find for find in pack.finds}, names)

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
