"""Getting to the Lost City first tempts someone to change sides."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from rules.antiquarian import composure, dice, keys, telling
from rules.antiquarian.clocks import tick
from rules.antiquarian.context import COMPANION, RIVALS, Context
from rules.antiquarian.pack import Way
from rules.antiquarian.state import AskStep, Play, State
from rules.kernel.asks import Move, Option, Wait
from rules.kernel.steps import Frame

WAYS_OFFERED = 3
COMPANION_DICE = 1


def fortune(play: Play, frame: Frame) -> None:
    state = play.state
    if state.sides[RIVALS].locale == "city" or not (state.companion or len(state.living()) > 1):
        return
    faces, band = dice.roll(state.chance, 1, "fortune")
    play.tell("fortune", dice={"faces": faces}, failed=band == "failure")
    if band == "failure":
        lowest = min(state.heroes[seat].composure for seat in state.living())
        tied = [seat for seat in state.living() if state.heroes[seat].composure == lowest]
        seat = COMPANION if state.companion else state.chance.pick(tied, "traitor")
        play.tell("wavering", **composure.who(play, seat))
        play.then(Frame("inspire", {"seat": seat}), Frame("turn_traitor", {"seat": seat}))


class Inspire(AskStep):
    wait: ClassVar[Wait] = Wait.FIRST

    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return composure.able(state, "hopeful", besides=frame.data["seat"])

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        return [Option("inspire"), Option("decline", declines=True)]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        if move.kind == "inspire":
            composure.use(play, move.seat, "inspire", other=frame.data["seat"])
            play.cancel(frame.data.get("from", "turn_traitor"))


def turn_traitor(play: Play, frame: Frame) -> None:
    context, state, seat = play.context, play.state, frame.data["seat"]
    if state.companion:
        state.companion = replace(state.companion, traitor=True)
        telling.story(play, context.cards.companions[state.companion.card].betrayal)
    else:
        state.change_hero(seat, traitor=True)
    play.tell("traitor", **composure.who(play, seat))
    if not (state.companion or state.sides[RIVALS].sprung):
        secret = context.cards.plans[state.sides[RIVALS].plan].secret
        play.whisper([seat], "plan_learned", text=telling.filled(context, state, secret))


def ways(context: Context, state: State, seat: str) -> dict[str, Way]:
    """A few of the pack's, by their place in it. They change with each turn that the traitor takes."""
    treachery, turn = context.pack.trouble.treachery, state.heroes[seat].last_turn
    numbers = [(turn + step * len(treachery) // WAYS_OFFERED) % len(treachery) for step in range(WAYS_OFFERED)]
    return {str(number + 1): treachery[number] for number in numbers}


def betray(play: Play) -> None:
    assert play.state.attempt
    match play.state.attempt.band:
        case "failure":
            keys.shift_edge(play, 1)
        case band:
            play.then(tick("treachery_complication" if band == "complication" else "treachery", RIVALS))


def companion_helps_rivals(play: Play, frame: Frame) -> None:
    """A companion has no turn, so rolls whenever the rivals move."""
    if play.state.companion and play.state.companion.traitor:
        faces, band = dice.roll(play.state.chance, COMPANION_DICE, "turncoat")
        play.tell("turncoat", dice={"faces": faces}, failed=band == "failure", **composure.who(play, COMPANION))
        play.then(*([] if band == "failure" else [tick("turncoat", RIVALS)]))
