"""Solvers propose, add to one another's Solutions, or pass."""

from collections.abc import Sequence
from dataclasses import replace

from rules.dark_amulet import hands
from rules.dark_amulet.context import LONGEST_REASON, MOST_PROPOSALS, Context
from rules.dark_amulet.state import Addition, AskStep, Play, Proposal, State
from rules.kernel.asks import Move, Option
from rules.kernel.shapes import Choice, Flag, One, Some, Text
from rules.kernel.steps import Frame
from rules.kernel.values import fields_of

LAST_CALL = 3

_PASS = Option("pass")
_DISPUTE = Option("dispute", (Text("reason", LONGEST_REASON),))
_TELL_EFFECT = Flag("tell_effect")


def attempt(play: Play, frame: Frame) -> None:
    """One call for Solutions. A group that all passes is called again."""
    context = play.context
    call = frame.data.get("call", 1)
    leaders = list(context.leaders(play.state.turn))
    others = [seat for seat in context.solvers(play.state.turn) if seat not in leaders]
    play.then(
        Frame("propose", {"seats": leaders, "call": call}),
        Frame("propose", {"seats": others, "call": call, "only": "add"}),
        "consent",
        Frame("gather", {"call": call}),
    )


def gather(play: Play, frame: Frame) -> None:
    if play.state.proposals:
        play.then("weigh")
    elif play.context.lone_solver:
        play.then("resolve")
    else:
        call = frame.data["call"] + 1
        play.tell("all_passed", last_call=call >= LAST_CALL)
        play.then(Frame("attempt", {"call": call}))


class Propose(AskStep):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        only = frame.data.get("only")
        if (only == "add" and not state.proposals) or (only == "play" and not _room_for_more(context, state)):
            return []
        return list(frame.data["seats"])

    def contested(self, context: Context, state: State) -> bool:
        return context.crowded and context.modules.proposers == "first" and _room_for_more(context, state)

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        only = frame.data.get("only")
        shapes = hands.card_shapes(context, state, seat)
        options = []
        if only != "add" and _room_for_more(context, state):
            options.append(Option("play", (*shapes, _TELL_EFFECT)))
        if only != "play" and context.modules.combined and state.proposals:
            options.append(Option("add", (One("to", proposal_choices(context, state.proposals)), *shapes)))
        if frame.data["call"] < LAST_CALL:
            options.append(_PASS)
        problem = state.problem
        if problem and seat not in (problem.seat, *problem.disputed_by) and not state.attempt and not only:
            options.append(_DISPUTE)
        return options

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        if move.kind == "pass":
            hands.pass_hand(play, move.seat)
            return
        if move.kind == "dispute":
            _dispute(play, frame, move)
            return
        part = hands.lay_card(play, move)
        if move.kind == "play":
            play.state.players[move.seat].tells_effect = move.args.get("tell_effect", False)
            play.state.proposals += (Proposal((part,)),)
            play.voice("proposal", **fields_of(part))
        else:
            play.state.additions += (Addition(move.args["to"], part),)
            play.voice("addition", to=move.args["to"], **fields_of(part))


def _dispute(play: Play, frame: Frame, move: Move) -> None:
    """It is no answer to the call for Solutions, which goes on waiting for them."""
    state = play.state
    assert state.problem
    state.problem = replace(state.problem, disputed_by=(*state.problem.disputed_by, move.seat))
    waiting = tuple(seat for seat in frame.data["seats"] if seat in (*frame.waiting, move.seat))
    state.flow.stack[-1] = replace(frame, waiting=waiting)
    play.voice("disputed", seat=move.seat, text=move.args["reason"])
    play.then(Frame("dispute", {"reason": move.args["reason"]}))


class Consent(AskStep):
    """Asked once everyone has spoken, so that nobody is interrupted while they are still typing."""

    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return list(dict.fromkeys(addition.to for addition in state.additions))

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        offers = tuple(Choice(a.part.seat, context.names[a.part.seat]) for a in state.additions if a.to == seat)
        return [Option("welcome"), Option("refuse", (Some("seats", offers, 1, len(offers), optional=True),))]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        state = play.state
        offered = [addition for addition in state.additions if addition.to == move.seat]
        refused = move.args.get("seats", [a.part.seat for a in offered]) if move.kind == "refuse" else []
        welcomed = [addition for addition in offered if addition.part.seat not in refused]
        proposal = state.proposal_of(move.seat)
        state.put(replace(proposal, parts=proposal.parts + tuple(addition.part for addition in welcomed)))
        state.additions = tuple(addition for addition in state.additions if addition not in welcomed)
        play.voice("consent", seat=move.seat, welcomed=[a.part.seat for a in welcomed], refused=list(refused))

    def close(self, play: Play, frame: Frame) -> None:
        """Whoever was turned down takes their card back, and may go it alone."""
        state = play.state
        refused = [addition.part.seat for addition in state.additions]
        state.additions = ()
        for seat in refused:
            state.players[seat].hand.append(state.players[seat].played.pop())
        leaders = [seat for seat in play.context.leaders(state.turn) if seat in refused]
        play.then(Frame("propose", {"seats": leaders, "call": 1, "only": "play"}))


def proposal_choices(context: Context, proposals: Sequence[Proposal]) -> tuple[Choice, ...]:
    return tuple([context.seat_choices[proposal.seat] for proposal in proposals])


def _room_for_more(context: Context, state: State) -> bool:
    return not context.crowded or len(state.proposals) < MOST_PROPOSALS
