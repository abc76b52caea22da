"""A tiny race on a map, with what the other games will need of the kernel.

Runners declare secret queues of steps at the same time. A step may be interrupted by a rival's reaction,
which may itself be interrupted. Anyone may rest at any time, holding nothing up.
"""

from dataclasses import dataclass, replace

from rules.kernel import steps
from rules.kernel.asks import Option, Refusal, Wait
from rules.kernel.deck import redeal_piles
from rules.kernel.game import Game
from rules.kernel.shapes import Choice, Number, Some
from rules.kernel.steps import AskStep, Flow, Frame

GOAL = (3, 3)
WAYS = {"east": (1, 0), "north": (0, 1)}
CHARMS = ("ash", "bone", "coal", "dew", "elm", "fern")


@dataclass(slots=True)
class State(steps.State):
    at: dict[str, tuple[int, int]]
    charms: dict[str, list[str]]
    queues: dict[str, list[str]]
    trips: dict[str, int]
    tripped: bool = False

    def copy(self):
        lists = {name: {seat: items[:] for seat, items in getattr(self, name).items()} for name in ("charms", "queues")}
        return replace(
            self, chance=self.chance.copy(), flow=self.flow.copy(), at=dict(self.at), trips=dict(self.trips), **lists
        )


def new_round(play, frame):
    play.withdraw("rest")
    if GOAL not in play.state.at.values():
        play.offer(Frame("rest"), play.context)
        play.then("declare", "round")


class Declare(AskStep):
    def seats(self, context, state, frame):
        return context

    def options(self, context, state, frame, seat):
        return [Option("run", (Some("ways", tuple(map(Choice, WAYS)), 1, 2),))]

    def answer(self, play, frame, move):
        play.state.queues[move.seat] = list(move.args["ways"])
        play.whisper([move.seat], "declared", ways=move.args["ways"])

    def close(self, play, frame):
        queued = [(seat, way) for seat, queue in play.state.queues.items() for way in queue]
        play.state.queues = {seat: [] for seat in play.context}
        for seat, way in reversed(queued):
            play.then(Frame("react", {"against": seat}), Frame("step", {"seat": seat, "way": way}))


class React(AskStep):
    wait = Wait.FIRST

    def seats(self, context, state, frame):
        return [seat for seat in context if seat != frame.data["against"] and state.trips[seat]]

    def options(self, context, state, frame, seat):
        return [Option("trip"), Option("let_be", declines=True)]

    def answer(self, play, frame, move):
        if move.kind == "trip":
            play.state.trips[move.seat] -= 1
            play.state.tripped = not play.state.tripped
            play.tell("tripped", seat=move.seat)
            play.then(Frame("react", {"against": move.seat}))


def step(play, frame):
    state, seat = play.state, frame.data["seat"]
    if not state.tripped and state.chance.roll(1, 6, "footing")[0] > 1:
        moved = zip(state.at[seat], WAYS[frame.data["way"]], GOAL, strict=True)
        state.at[seat] = tuple(min(at + by, most) for at, by, most in moved)
    play.tell("stepped", seat=seat, stopped=state.tripped)
    state.tripped = False


class Rest(AskStep):
    def options(self, context, state, frame, seat):
        return [Option("rest", (Number("breaths", 0, 1),))]

    def answer(self, play, frame, move):
        play.state.trips[move.seat] += move.args["breaths"]
        return Refusal("too_rested") if play.state.trips[move.seat] > 1000 else None


class Relay(Game):
    id = "relay"
    rules_version = 1
    max_players = 3
    roles = ("runner",)

    def __init__(self, pack, players, options):
        self.seats = tuple(players)
        self.context = tuple(seat.id for seat in players)
        self.steps = {"round": new_round, "declare": Declare(), "react": React(), "step": step, "rest": Rest()}

    def deal(self, chance):
        charms, seats = chance.shuffled(CHARMS, "charms"), self.context
        hands = {seat: [charms.pop(), charms.pop()] for seat in seats}
        at, queues = dict.fromkeys(seats, (0, 0)), {seat: [] for seat in seats}
        return State(chance, Flow([Frame("round")]), at, hands, queues, dict.fromkeys(seats, 1))

    def view(self, state, seat):
        return dict(state.at), dict(state.trips), state.charms.get(seat), state.queues.get(seat)

    def mix_hidden(self, state, seat, chance):
        others = [other for other in self.context if other != seat]
        redeal_piles([state.charms[other] for other in others], chance)
        for other in others:
            state.queues[other] = [chance.pick(list(WAYS), "queue")] if state.queues[other] else []

    def result(self, state):
        return None if state.flow.stack else {"winners": [seat for seat, at in state.at.items() if at == GOAL]}

    def pieces(self, state):
        return [charm for charms in state.charms.values() for charm in charms]
