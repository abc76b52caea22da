"""Bargains with a faction. The terms are the rules', each can be put once, and both sides must agree."""

from collections.abc import Sequence

from rules.antiquarian import clocks, journey, keys, pace
from rules.antiquarian.context import RIVALS, Context
from rules.antiquarian.state import AskStep, Play, State, investigating
from rules.kernel.asks import Move, Option
from rules.kernel.steps import Frame

# truce: a key, for time. notes: a clue, for steps on their clock. passage: their ambush is called off, for the same.
DEALS = ("truce", "notes", "passage")


def possible(context: Context, state: State, side: str) -> list[str]:
    scene = state.scene
    open_now = {
        "truce": state.keys,
        "notes": side == RIVALS and investigating(context, state) and state.investigation < pace.CLUES,
        "passage": scene and scene.side == side and scene.resource is not None,
    }
    return [deal for deal in DEALS if open_now[deal] and deal not in state.sides[side].deals_spent]


def propose(play: Play, proposer: str, side: str, deal: str) -> None:
    state = play.state
    state.change_side(side, deals_spent=(*state.sides[side].deals_spent, deal))
    key = play.context.cards.keys[state.keys[-1]].name if deal == "truce" else None
    play.tell("deal_offered", seat=proposer, side=side, deal=deal, key=key)
    answerer = min(state.party(), key=lambda seat: state.heroes[seat].last_turn) if proposer == side else side
    play.then(Frame("consider", {"side": side, "deal": deal, "seat": answerer}))


class Consider(AskStep):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return [frame.data["seat"]]

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        return [Option("agree"), Option("decline")]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        side, agreed = frame.data["side"], move.kind == "agree"
        play.voice("deal_answered", seat=move.seat, side=side, deal=frame.data["deal"], agreed=agreed)
        play.then(
            *([Frame("speak", {"side": side, "beat": "accept" if agreed else "refuse"})] if move.seat == side else []),
            *([Frame("honour", frame.data)] if agreed else []),
        )


def honour(play: Play, frame: Frame) -> None:
    state, side = play.state, frame.data["side"]
    if frame.data["deal"] == "truce":
        keys.lose(play, state.keys[-1], to_rivals=side == RIVALS)
        clocks.stall(play, side)
        return
    if frame.data["deal"] == "notes":
        journey.gain_clue(play)
    else:
        state.scenes = state.scenes[:-1]
        play.then("resume")
    play.then(clocks.tick("deal", side))
