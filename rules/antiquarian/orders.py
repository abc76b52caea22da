"""Play by post, which is ours: standing orders, and intents that are left ahead of a turn."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, get_args, get_type_hints

from rules.antiquarian import pace
from rules.antiquarian.context import LONGEST_DEED, Context
from rules.antiquarian.state import AskStep, Orders, Play, State
from rules.kernel.asks import Move, Option
from rules.kernel.shapes import One, Text, keyed
from rules.kernel.steps import Frame

ORDERS = "orders"
CHOICES: dict[str, tuple[str, ...]] = {name: get_args(get_type_hints(Orders)[name]) for name in ("resist", "help")}
# The order that answers each ask. Those with none are the small decisions within a turn.
_ANSWERED_BY = {"harm": "resist", "pay": "resist", "help": "help", "intervene": "help", "inspire": "help"}
_WITHIN_A_TURN = ("confirm", "blunder", "consider")


def begin(play: Play) -> None:
    if play.context.by_post:
        play.state.orders = dict.fromkeys(play.context.players, Orders())
        for seat in play.context.players:
            play.offer(Frame(ORDERS), [seat])


def cover(state: State, key: str, seat: str) -> bool:
    """Whoever is playing their turn in person answers for themselves."""
    if not (orders := state.orders.get(seat)):
        return False
    if key == "act":
        return bool(orders.intents)
    if seat == state.in_person:
        return False
    return key in _WITHIN_A_TURN or (key in _ANSWERED_BY and getattr(orders, _ANSWERED_BY[key]) != "ask")


def keeps_the_spotlight(state: State) -> bool:
    """A turn that was played from intents ends with the last of them."""
    orders = state.orders.get(state.holder)
    return bool(orders and state.run < pace.RUN and (state.in_person == state.holder or orders.intents))


def acted(state: State, move: Move) -> None:
    if orders := state.orders.get(move.seat):
        intended = orders.intents[:1] == (move.args.get("text"),)
        state.in_person = "" if intended else move.seat
        _change(state, move.seat, intents=orders.intents[1:] if intended else ())


class LeaveOrders(AskStep):
    """It stands open all game."""

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        intents = state.orders[seat].intents
        options = [Option("intend", (Text("text", LONGEST_DEED),))] if len(intents) < pace.RUN else []
        options += [Option("forget")] if intents else []
        return [*options, *(Option(f"when_to_{name}", (One("when", keyed(some)),)) for name, some in CHOICES.items())]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        state, seat = play.state, move.seat
        if move.kind.startswith("when_to_"):
            _change(state, seat, **{move.kind.removeprefix("when_to_"): move.args["when"]})
        else:
            intents = (*state.orders[seat].intents, move.args["text"]) if move.kind == "intend" else ()
            _change(state, seat, intents=intents)
        now = state.orders[seat]
        play.whisper([seat], "orders_left", seat=seat, resist=now.resist, help=now.help, intents=list(now.intents))
        play.offer(Frame(ORDERS), [seat])


def _change(state: State, seat: str, **changes: Any) -> None:
    state.orders = state.orders | {seat: replace(state.orders[seat], **changes)}
