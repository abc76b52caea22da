"""The Finale and the Epilogue."""

from collections.abc import Sequence
from dataclasses import replace

from rules.dark_amulet import hands
from rules.dark_amulet.context import KEEPER, Context
from rules.dark_amulet.pack import BEST_FATE, WORST_FATE
from rules.dark_amulet.state import AskStep, Fate, Play, State
from rules.kernel.asks import Move, Option, Wait
from rules.kernel.shapes import Json
from rules.kernel.slots import mid_sentence
from rules.kernel.steps import Frame
from rules.kernel.values import fields_of

TOP_SOLVER_BONUS = 3


def begin_finale(play: Play, frame: Frame) -> None:
    context = play.context
    curse = context.cards.curses[play.state.curse]
    opening = context.pack.fill(context.pack.story.finale, {"curse": mid_sentence(curse.name)})
    play.tell("finale", text=opening, scene=curse.finale)
    play.then("finale", "encore", Frame("narrate", {"beat": "finale", "teller": KEEPER}), "begin_epilogue")


class Finale(AskStep):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return [seat for seat, player in state.players.items() if player.hand]

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        return [Option("play", hands.card_shapes(context, state, seat))]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        part = hands.lay_card(play, move)
        hands.spend(play.state, [part])
        play.state.finale += (part,)
        play.voice("stroke", **fields_of(part))


class Encore(Finale):
    """Once all have played, anyone may add another card, until nobody wants to."""

    wait = Wait.FIRST

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        return [*super().options(context, state, frame, seat), Option("finish", declines=True)]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        if move.kind == "play":
            super().answer(play, frame, move)
            play.then("encore")


def begin_epilogue(play: Play, frame: Frame) -> None:
    context, state = play.context, play.state
    play.tell("curse_undone", name=context.cards.curses[state.curse].name)
    if top := top_solvers(context, state):
        play.tell("winners", seats=top, times=state.players[top[0]].times_chosen)
    play.tell("epilogue")
    for seat in reversed(context.players):
        data = {"seat": seat}
        play.then(
            Frame("fate", data), Frame("last_word", data), Frame("narrate", {"beat": "epilogue", "teller": KEEPER})
        )


def top_solvers(context: Context, state: State) -> list[str]:
    most = max(player.times_chosen for player in state.players.values())
    return [seat for seat, player in state.players.items() if context.modules.scoring and player.times_chosen == most]


def epilogue_modifiers(context: Context, state: State, seat: str) -> list[Json]:
    player = state.players[seat]
    changes = (
        ("challenges", player.challenges),
        ("criticals", player.criticals),
        ("head_start", player.head_start),
        ("under_finale", -state.under_finale),
        ("top_solver", TOP_SOLVER_BONUS if seat in top_solvers(context, state) else 0),
    )
    return [{"for": reason, "value": value} for reason, value in changes if value]


def fate(play: Play, frame: Frame) -> None:
    context, state, seat = play.context, play.state, frame.data["seat"]
    card = context.cards.solutions[state.solutions.draw(state.chance, 1, context.withheld)[0]]
    state.solutions.face_up.append(card.id)
    changes = epilogue_modifiers(context, state, seat)
    total = card.number + sum(change["value"] for change in changes)
    drawn, taken = min(max(total, WORST_FATE), BEST_FATE), {each.result for each in state.fates}
    # No two players share a fate. Of two that are as near, it is the happier.
    free = (result for result in range(BEST_FATE, WORST_FATE - 1, -1) if result not in taken)
    entry = context.cards.epilogues[min(free, key=lambda result: abs(result - drawn))]
    state.fates += (Fate(seat, total, entry.result),)
    play.tell(
        "fate",
        seat=seat,
        card=card.text,
        number=card.number,
        modifiers=changes,
        total=total,
        text=entry.text,
        question=entry.question,
        **({} if entry.result == drawn else {"moved_to": entry.result}),
    )


class LastWord(AskStep):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return [frame.data["seat"]]

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        return [Option("tell", (hands.SOLUTION_TEXT,)), Option("skip")]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        if move.kind == "tell":
            *earlier, own = play.state.fates
            play.state.fates = (*earlier, replace(own, answer=move.args["text"]))
            play.voice("last_word", seat=move.seat, text=move.args["text"])
