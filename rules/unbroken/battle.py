"""The combat phase, from the ambush or the chance of trickery to the last blow."""

from collections.abc import Sequence

from rules.kernel.asks import Move, Option
from rules.kernel.series import hard_moment
from rules.kernel.shapes import Text
from rules.kernel.steps import Frame
from rules.unbroken import effects
from rules.unbroken.choosing import Choose, ask_unless_forced, finish, menu_at, perform, reveal, standing
from rules.unbroken.context import LONGEST_TALK, Context, Play, blow_on
from rules.unbroken.deals import Deal
from rules.unbroken.numbers import FACES, LEVELS, TALKS
from rules.unbroken.pack import NOTHING, Effect
from rules.unbroken.state import Fate, State
from rules.unbroken.telling import narrate

_TALK = Option("talk", (Text("text", LONGEST_TALK),))


def confront(play: Play, frame: Frame) -> None:
    context, run = play.context, play.state.run
    play.tell("confronted", ambushed=frame.data["ambushed"])
    if not run.monster:
        reveal(play)
    monster = context.monsters[run.monster]
    run.phase, run.committed = "combat", False
    run.stock["time"] = context.pack.levels[run.level].time if run.level < LEVELS else 0
    # A trap can leave a monster at death's door, but somebody still has to go in.
    run.wounds = min(run.wounds, context.health(run, monster) - 1)
    run.broken = min(run.broken, context.armour(run, monster))
    play.then(
        narrate("meet"), *hard_moment(play.state, context.player), "ambush" if frame.data["ambushed"] else "parley"
    )


def ambush(play: Play, frame: Frame) -> None:
    context, run = play.context, play.state.run
    blow, wary = context.monsters[run.monster].ambush, bool(context.traits(run)["ignore_ambush"])
    play.tell("ambush", monster=run.monster, foiled=bool(blow and wary))
    play.then("engage")
    if blow and not wary:
        _strike_home(play, blow.effect)


def parley(play: Play, frame: Frame) -> None:
    ask_unless_forced(play, "approach", approached)


def approached(play: Play, deal: Deal) -> None:
    run = play.state.run
    if deal.verb == "fight":
        play.then("engage")
        return
    run.phase = "aftermath"
    run.fates += (Fate(run.monster, "tricked"),)
    perform(play, deal)
    play.then(narrate("tricked"), "mealtime")


def engage(play: Play, frame: Frame) -> None:
    play.then(*(["monster_turn"] if play.context.difficulty == "hard" else []), "next_round")


def next_round(play: Play, frame: Frame) -> None:
    play.state.run.round += 1
    play.then("ready")


def ready(play: Play, frame: Frame) -> None:
    """A turn cannot be passed, so whoever can pay for nothing has lost."""
    if menu_at(play.context, play.state.run, "turn").open:
        play.then("turn")
    else:
        finish(play, "exhausted")


class Turn(Choose):
    """Talk is free, and changes nothing."""

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        return [*super().options(context, state, frame, seat), *([_TALK] if state.run.talks < TALKS else [])]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        if move.kind != _TALK.kind:
            super().answer(play, frame, move)
            return
        state = play.state
        state.run.talks += 1
        state.story.said, state.story.narrated = move.args["text"], False
        play.voice("said", text=move.args["text"])
        play.then(narrate("reply"), "turn")


def took_turn(play: Play, deal: Deal) -> None:
    context, state, run = play.context, play.state, play.state.run
    if deal.verb == "yield":
        finish(play, "exhausted")
        return
    perform(play, deal)
    if deal.verb == "break":
        play.then("ready")
        return
    state.rounds += 1
    state.story.deed = deal.name
    if not context.health_left(run):
        run.phase = "aftermath"
        run.fates += (Fate(run.monster, "slain"),)
        play.then(narrate("slain"), "reward")
        return
    # Named now, so that a condition from this very blow does not lose a round at once.
    wearing = Frame("wear", {"conditions": [name for name, rounds in run.conditions.items() if rounds]})
    play.then("monster_turn", wearing, "next_round")
    if not run.bloodied and context.health_left(run) <= run.wounds:
        run.bloodied = True
        play.then(narrate("bloodied"))


def monster_turn(play: Play, frame: Frame) -> None:
    run = play.state.run
    if run.stunned:
        run.stunned -= 1
        play.tell("stunned", monster=run.monster)
        return
    _roll(play)
    ask_unless_forced(play, "react", reacted)


def reacted(play: Play, deal: Deal) -> None:
    context, run, reaction = play.context, play.state.run, deal.effect
    if deal.verb != "endure":
        perform(play, deal)
    if reaction.reroll:
        _roll(play)
    if reaction.lower:
        was, run.face = run.face, max(1, run.face - reaction.lower)
        play.tell("roll", monster=run.monster, dice={"faces": []}, rolled=was, modifier=-reaction.lower, face=run.face)
    effect = blow_on(context.monsters[run.monster], run.face).effect
    run.face = 0
    if not reaction.block:
        _strike_home(play, effect, reaction.soften)


def wear(play: Play, frame: Frame) -> None:
    context, run = play.context, play.state.run
    for name in frame.data["conditions"]:
        if bleed := context.conditions[name].traits.get("bleed"):
            changes = effects.exact(run, bleed)
            play.tell("bled", cause=name, lost={"small": bleed}, **changes, **standing(play))
            if "short" in changes:
                finish(play, "killed")
                return
        run.conditions[name] -= 1
        if not run.conditions[name]:
            del run.conditions[name]
            play.tell("recovered", condition=name)


def _roll(play: Play) -> None:
    """A pack's faces 1 and 6 never bring a waiting condition, and one of them is always in reach, so this ends."""
    context, run = play.context, play.state.run
    modifier, again = context.traits(run)["monster_roll"], True
    while again:
        (rolled,) = play.state.chance.roll(1, FACES, "blow")
        run.face = min(FACES, max(1, rolled + modifier))
        again = blow_on(context.monsters[run.monster], run.face).effect.condition in run.pending
        dice = {"faces": [rolled]}
        play.tell("roll", monster=run.monster, dice=dice, rolled=rolled, modifier=modifier, face=run.face, again=again)


def _strike_home(play: Play, effect: Effect, softened: int = 0) -> None:
    context, run = play.context, play.state.run
    if effect == NOTHING:
        return
    ignored = effects.ignored(context, run, effect)
    changes = effects.suffer(context, run, effects.landing(context, run, effect), softened)
    play.tell("blow", ignored=ignored, **changes, **standing(play))
    if "short" in changes:
        finish(play, "killed")
