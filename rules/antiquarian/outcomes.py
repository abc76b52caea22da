"""Rolls the dice, has the Keeper tell it, and then carries out what the roll means."""

from collections.abc import Sequence

from rules.antiquarian import (
    clocks,
    composure,
    dice,
    harm,
    journey,
    keys,
    pace,
    pools,
    scenes,
    telling,
    treachery,
    trouble,
)
from rules.antiquarian.context import COMPANION, KEEPER, LONGEST_PASSAGE, Context
from rules.antiquarian.state import AskStep, Harm, Heard, Play, State
from rules.antiquarian.stats import Group, group_of
from rules.kernel.asks import Move, Option
from rules.kernel.series import hard_moment
from rules.kernel.shapes import Text
from rules.kernel.steps import Frame


def roll(play: Play, extras: tuple[str, ...]) -> None:
    context, state, attempt = play.context, play.state, play.state.attempt
    assert attempt
    pool = pools.pool_for(context, state, attempt, extras)
    if attempt.helper:
        composure.spend(play, attempt.helper, 1, "help")
    if "companion" in extras and state.companion:
        telling.story(play, telling.line(state, context.cards.companions[state.companion.card].helps))
        composure.spend(play, COMPANION, 1, "help")
    if "tool" in extras:
        composure.use(play, attempt.seat, "tool")
    owed = trouble.pay_bargain(play, attempt.seat) if "bargain" in extras else []

    faces, band = dice.roll(state.chance, pools.size(pool), "action")
    state.change_attempt(band=band)
    state.take_turn(attempt.seat)
    if attempt.aim == "overcome":
        state.change_hero(attempt.seat, last_stat=attempt.stat)
    state.rolls, state.after_trap = state.rolls + 1, False
    if not state.heroes[attempt.seat].traitor and (state.edge < 0 or "edge" in pool):
        state.edge = 0
    shown = list(map(list, pool.items()))
    play.tell("roll", seat=attempt.seat, aim=attempt.aim, pool=shown, dice={"faces": faces}, band=band)
    play.then(Frame("narrate", {"beat": "outcome"}), "carry_out", *owed)


class Narrate(AskStep):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return [KEEPER]

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        return [Option("tell", (Text("text", LONGEST_PASSAGE),)), Option("skip")]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        if move.kind == "tell":
            play.voice("narration", beat=frame.data["beat"], text=move.args["text"])
            telling.remember(play.state, move.args["text"])


def carry_out(play: Play, frame: Frame) -> None:
    state, attempt = play.state, play.state.attempt
    assert attempt
    if attempt.aim == "travel":
        journey.travel(play)
        return
    if attempt.aim == "betray":
        treachery.betray(play)
        return
    if attempt.aim == "trick":
        state.spent += (f"trick:{attempt.target}",)
    elif attempt.aim == "key":
        state.spent += (attempt.target,)
    elif state.scene:
        state.spend_in_scene(attempt.target or attempt.aim)
    else:
        state.spent += (attempt.aim,)
    if attempt.band == "failure":
        _fail(play)
    else:
        _succeed(play)


def _succeed(play: Play) -> None:
    context, state, attempt = play.context, play.state, play.state.attempt
    assert attempt
    found = trouble.draw_trap(context, state) if attempt.aim == "search" else None
    card, style = scenes.card_of(context, state), attempt.band == "style"
    # Pushed first, so that it follows whatever the success itself sets off.
    if attempt.band == "complication":
        play.then(Frame("complicate", {"seat": attempt.seat, "trap": found}))
    match attempt.aim:
        case "overcome" | "key" if state.scene:
            if style or state.scene.wins + 1 >= scenes.successes_needed(context, state, attempt.seat):
                scenes.win(play, cleanly=style)
            else:
                state.change_scene(wins=state.scene.wins + 1)
                telling.story(play, telling.line(state, context.pack.house.reeling))
                play.tell("reeling")
        case "search" if found:
            state.trap_found = found
            telling.story(play, context.cards.traps[found].found)
            play.tell("trap_found", name=context.cards.traps[found].name)
        case "prepare":
            keys.shift_edge(play, 1)
        case "tend":
            hurt = [seat for seat in (attempt.seat, *state.party()) if state.heroes[seat].injuries]
            journey.heal(play, hurt[0])
        case "trick":
            telling.overhear(state, attempt.target, Heard("believed", attempt.seen))
            clocks.stall(play, attempt.target)
    if style and card and card.kind == "clue":
        keys.find(play)
    elif style:
        keys.shift_edge(play, 1)


def _fail(play: Play) -> None:
    context, state, attempt = play.context, play.state, play.state.attempt
    assert attempt
    seat, scene, resource = attempt.seat, state.scene, scenes.resource_of(context, state)
    if attempt.aim == "trick":
        telling.overhear(state, attempt.target, Heard("seen", attempt.seen))
    steps = [clocks.tick("failure"), Frame("blunder", {"seat": seat}), *hard_moment(state, seat)]
    if attempt.aim == "overcome" and scene:
        state.change_scene(losses=scene.losses + 1)
        steps.insert(0, Frame("lose_scene", {"card": scene.card}))
    if attempt.aim == "key":
        play.then(*steps, trouble.trap(context, state, seat))
    elif attempt.risk == "trouble":
        play.then(*steps, Frame("complicate", {"seat": seat}))
    else:
        has_a_mind = scene and scene.side and not (resource and resource.kind == "equipment")
        play.then(Frame("blow", {"menace": scene.side if scene and has_a_mind else None}), *steps)


def blow(play: Play, frame: Frame) -> None:
    """The harm that the stakes promised."""
    state, house, attempt = play.state, play.context.pack.house, play.state.attempt
    assert attempt and attempt.stat
    # Talk that goes wrong frays the nerves, whatever group it is in.
    group: Group = "mystery" if attempt.stat == "negotiations" else group_of(attempt.stat)
    had, kills = state.heroes[attempt.seat].injuries, attempt.risk == "death"
    blows = {text: injury for injury, text in house.blows[group].items() if injury not in had}
    blows = blows or {text: injury for injury, text in house.blows[group].items()}
    words = telling.line(state, list(blows))
    injury = blows[words]
    if not kills:
        telling.story(play, words)
    threat = Harm(attempt.seat, "death" if kills else "injury", group, injury, frame.data["menace"], mishap=True)
    harm.threaten(play, threat, telling.line(state, house.deaths[group]) if kills else "")


def lose_scene(play: Play, frame: Frame) -> None:
    scene = play.state.scene
    if scene and scene.card == frame.data["card"] and scene.losses >= pace.FAILURES_IN_A_SCENE and play.state.party():
        scenes.lose(play)
