"""Asks for an order a step at a time: who, what, where. A whole order can also be given at once."""

from collections.abc import Sequence

from rules.dark_rituals.actions import carry_out
from rules.dark_rituals.choices import able_figures, bampf_orders, legal_orders
from rules.dark_rituals.combat import set_standing
from rules.dark_rituals.context import Context
from rules.dark_rituals.field import NOBODY, Field
from rules.dark_rituals.numbers import ACTIONS
from rules.dark_rituals.order import BAMPF, Order
from rules.dark_rituals.state import Asking, Play, State
from rules.kernel.asks import Move, Option, Refusal
from rules.kernel.shapes import Json, One, Text, keyed
from rules.kernel.steps import Frame
from rules.kernel.values import transient

# Joins an activation's two orders.
THEN = "; "
STANDING_ANSWERS = (
    *("defend always", "defend never", "defend ask"),
    *("luck never", "luck ask"),
    *("discard never", "discard ask"),
)

_ANY_ORDER = Text("order", 400)
_STANDING = Option("standing", (One("answer", keyed(STANDING_ANSWERS)),))


@transient
class NextStep(One):
    """It lists the ways to take the order one step further. It also takes any other order, which the rules judge."""

    def fault(self, value: object) -> Json | None:
        return _ANY_ORDER.fault(value)


def branches(field: Field, orders: Sequence[Order], draft: str) -> dict[str, list[Order]]:
    """The choices that follow a draft, each with the orders that it leads to. A step with one choice is skipped."""
    so_far = tuple(draft.split())
    depth = len(so_far)
    paths = [(order, path) for order in orders if (path := order.path(field))[:depth] == so_far]
    while depth and len(paths) > 1 and len({path[: depth + 1] for _order, path in paths}) == 1:
        depth += 1
    found: dict[str, list[Order]] = {}
    for order, path in paths:
        found.setdefault(" ".join(path[: depth + 1]), []).append(order)
    return found


def draft_of(field: Field, state: State) -> str:
    """Once a character has begun, it goes without saying."""
    return state.sides[state.turn].draft or (field.figures[state.active].id if state.active != NOBODY else "")


def next_names(context: Context, state: State) -> list[str]:
    """The keys of `next_steps`, which at the first step take far less work."""
    field = context.fields[state.encounter]
    if draft_of(field, state):
        return list(next_steps(context, state))
    return [each.id for each in able_figures(context, state)] + [BAMPF] * bool(bampf_orders(context, state, state.turn))


def next_steps(context: Context, state: State) -> dict[str, list[Order]]:
    field = context.fields[state.encounter]
    draft = draft_of(field, state)
    orders = legal_orders(context, state, draft.partition(" ")[0])
    found = branches(field, orders, draft)
    if state.active != NOBODY and not state.sides[state.turn].draft:
        found |= branches(field, [order for order in orders if order.who == NOBODY], "")
    return found


class GiveOrder(Asking):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return (state.sides[state.turn].seat,)

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        own, steps = state.sides[state.turn], next_names(context, state)
        options = [Option("order", (NextStep("order", keyed(steps)),))] if steps else []
        options += [Option("back")] if own.draft else []
        options.append(Option("pass" if state.active == NOBODY else "done"))
        if not own.draft and state.active == NOBODY:
            options.append(_STANDING)
        return options

    def answer(self, play: Play, frame: Frame, move: Move) -> Refusal | None:
        state, field = play.state, play.context.fields[play.state.encounter]
        own = state.sides[state.turn]
        if move.kind == "order":
            return _give(play, field, move)
        own.draft = ""
        if move.kind == "back":
            play.whisper([move.seat], "drafted", order="")
        elif move.kind == "standing":
            set_standing(play, state.turn, *move.args["answer"].split())
        elif move.kind == "done":
            state.actions = ACTIONS
            play.tell("done", who=field.figures[state.active].name)
        else:
            own.passed = True
            play.tell("passed", side=field.titles[state.turn])
        return None


def follow_up(play: Play) -> bool:
    """Carries out a second order that was given with the first, if that still can be done."""
    state, field = play.state, play.context.fields[play.state.encounter]
    own = state.sides[state.turn]
    queued, own.queued = own.queued, ""
    order = next((each for each in legal_orders(play.context, state) if each.written(field) == queued), None)
    if order:
        carry_out(play, order)
    else:
        play.whisper([own.seat], "order_dropped")
    return order is not None


def _give(play: Play, field: Field, move: Move) -> Refusal | None:
    state, own = play.state, play.state.sides[play.state.turn]
    first, _then, second = move.args["order"].partition(THEN)
    steps = tuple(first.split())
    possible = legal_orders(play.context, state, "".join(steps[:1]))
    meant = [order for order in possible if order.path(field)[: len(steps)] == steps]
    # A name alone is never an order, even for someone who can do only one thing.
    whole = len(meant) == 1 and len(steps) > 1
    if not (meant and steps) or (second and not whole):
        choices = list(next_steps(play.context, state))
        return Refusal("bad_argument", {"argument": "order", "fault": "not_a_choice", "choices": choices})
    if whole:
        own.draft, own.queued = "", second
        carry_out(play, meant[0])
    else:
        own.draft = " ".join(steps)
        play.whisper([move.seat], "drafted", order=own.draft)
    return None
