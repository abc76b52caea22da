"""Proposals are ruled on, one is chosen, and its author answers any objection.

The Keeper's seat rules before it chooses. When the Amulet passes, its holder's choice is the verdict,
and the Keeper's seat only awards the bonuses afterwards.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from rules.dark_amulet import hands
from rules.dark_amulet.context import KEEPER, LONGEST_REASON, Context
from rules.dark_amulet.proposing import proposal_choices
from rules.dark_amulet.state import AskStep, Play, Proposal, Ruling, State
from rules.kernel.asks import Move, Option
from rules.kernel.shapes import Choice, Flag, One, Shape, Text
from rules.kernel.steps import Frame
from rules.kernel.values import fields_of

_OWN_CHARACTER, _ALLY = Flag("own_character"), Flag("ally")
# Every ruling lists the whole story so far.
_fact_choice = lru_cache(1024)(Choice)
_FAULTS = (Choice("vague"), Choice("unrelated"), Choice("contradicts"))
_OBJECTION = (One("verdict", _FAULTS), Text("reason", LONGEST_REASON))
_OBJECTION_OR_QUESTION = (One("verdict", (*_FAULTS, Choice("unsure"))), _OBJECTION[1])
_EXPLANATION = Text("text", 300)


def weigh(play: Play, frame: Frame) -> None:
    context = play.context
    rulings = [] if context.amulet_passes else [Frame("rule", {"seat": p.seat}) for p in play.state.proposals]
    play.then(*rulings, "choose", "objection", "doubt", "award", "resolve")


class Rule(AskStep):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return [KEEPER]

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        awards = _award_shapes(context, state, proposal := state.proposal_of(frame.data["seat"]))
        objection = _OBJECTION_OR_QUESTION if proposal.may_be_asked_about else _OBJECTION
        return [Option("accept", awards), Option("object", (*awards, *objection))]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        _record_ruling(play, play.state.proposal_of(frame.data["seat"]), Ruling(**move.args), move)


class Award(AskStep):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        matters = context.lone_solver or state.doubter or state.challenge
        return [KEEPER] if context.amulet_passes and state.proposals and matters else []

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        return [Option("accept", _award_shapes(context, state, state.proposals[0]))]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        (proposal,) = play.state.proposals
        ruling = replace(proposal.ruling or Ruling(), **move.args)
        play.state.put(replace(proposal, ruling=ruling))
        play.voice("awards", seat=move.seat, solver=proposal.seat, **move.args)


class Choose(AskStep):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return [context.holder(state.turn)] if context.amulet_passes or len(state.proposals) > 1 else []

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        proposal = One("proposal", proposal_choices(context, state.proposals))
        if not context.amulet_passes:
            return [Option("choose", (proposal,))]
        return [Option("choose", (proposal,)), Option("object", (proposal, *_OBJECTION))]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        state = play.state
        chosen = state.proposal_of(move.args["proposal"])
        others = [proposal for proposal in state.proposals if proposal is not chosen]
        for proposal in others:
            hands.spend(state, proposal.parts)
            for seat in proposal.seats:
                state.players[seat].passed_over += proposal.sound
        state.proposals = (chosen,)
        if others:
            waited = state.players[chosen.seat].last_chosen
            play.voice(
                "chosen",
                seat=move.seat,
                solvers=list(chosen.seats),
                called_back=bool(chosen.ruling and chosen.ruling.fact),
                waited_longest=all(waited < state.players[other.seat].last_chosen for other in others),
            )
        if move.kind == "object":
            _record_ruling(play, chosen, Ruling(move.args["verdict"], move.args["reason"]), move)


class Objection(AskStep):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        (proposal,) = state.proposals
        stands = proposal.sound or (proposal.reworded and not context.lone_solver and not proposal.in_doubt)
        return [] if stands else [proposal.seat]

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        reword = [] if state.proposals[0].reworded else [Option("reword", (hands.SOLUTION_TEXT,))]
        appeal = [] if state.proposals[0].appealed else [Option("appeal")]
        explain = [Option("explain", (_EXPLANATION,))] if state.proposals[0].in_doubt else []
        return [*explain, *reword, Option("insist"), *([Option("pass")] if context.lone_solver else []), *appeal]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        state = play.state
        (proposal,) = state.proposals
        if move.kind == "reword":
            part = replace(proposal.parts[0], text=move.args["text"])
            state.put(Proposal((part, *proposal.parts[1:]), reworded=True, explained=proposal.explained))
            play.voice("reworded", **fields_of(part))
            play.then("choose" if play.context.amulet_passes else Frame("rule", {"seat": move.seat}), "objection")
        elif move.kind == "explain":
            part = replace(proposal.parts[0], text=f"{proposal.parts[0].text} {move.args['text']}")
            state.put(replace(proposal, parts=(part, *proposal.parts[1:]), ruling=None, explained=True))
            play.voice("explained", seat=move.seat, text=move.args["text"])
            play.then(Frame("rule", {"seat": move.seat}), "objection")
        elif move.kind == "appeal":
            # It takes no words, so there is nothing to plead with. It is heard by the Keeper, whoever objected.
            state.put(replace(proposal, appealed=True))
            play.voice("appealed", seat=move.seat)
            play.then(Frame("rule", {"seat": move.seat}), "hear_appeal", "objection")
        elif move.kind == "insist":
            play.voice("insisted", seat=move.seat)
        else:
            hands.spend(state, proposal.parts)
            state.proposals = ()
            hands.pass_hand(play, move.seat)


def hear_appeal(play: Play, frame: Frame) -> None:
    play.tell("appeal_heard", upheld=play.state.proposals[0].sound)


def _award_shapes(context: Context, state: State, proposal: Proposal) -> tuple[Shape, ...]:
    assert state.problem
    earlier = [_fact_choice(fact.id, fact.text) for fact in state.facts if fact.problem < state.problem.number]
    bonuses = (_OWN_CHARACTER, One("fact", tuple(earlier), optional=True), _ALLY)
    if not state.challenge:
        return bonuses
    authors = tuple(Choice(seat, context.names[seat]) for seat in proposal.seats)
    return (*bonuses, One("challenge", authors, optional=True))


def _record_ruling(play: Play, proposal: Proposal, ruling: Ruling, move: Move) -> None:
    play.state.put(Proposal(proposal.parts, ruling, proposal.reworded, proposal.appealed, proposal.explained))
    play.voice("ruling", seat=move.seat, solver=proposal.seat, **fields_of(ruling))
