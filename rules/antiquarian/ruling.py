"""From a player's words to the dice: the Keeper rules, the player sees the pool, and only then is it rolled."""

from collections.abc import Sequence
from typing import Any, ClassVar

from rules.antiquarian import acting, ideas, inventions, outcomes, pools, scenes, telling, trouble
from rules.antiquarian.context import KEEPER, LONGEST_DEED, LONGEST_SPEECH, Context
from rules.antiquarian.state import AskStep, Heard, Play, State
from rules.antiquarian.stats import KNACKS, STATS
from rules.kernel.asks import Move, Option, Wait
from rules.kernel.shapes import Choice, Flag, One, Shape, Text, keyed
from rules.kernel.steps import Frame

LONGEST_STAKES = 200


class Rule(AskStep):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return [KEEPER]

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        assert state.attempt
        actor, words = state.attempt.seat, (Text("text", LONGEST_SPEECH),)
        aims = tuple(Choice(f"{aim}:{target}" if target else aim) for aim, target in ideas.aims(context, state, actor))
        shapes: list[Shape] = [
            One("aim", aims),
            One("stat", keyed(STATS)),
            One("risk", keyed(ideas.risks(context, state))),
        ]
        shapes += [Flag("knack")] if state.heroes[actor].role in KNACKS else []
        shapes += [Flag("bargain")] if trouble.bargain_for(context, state, actor) else []
        shapes += [Text("stakes", LONGEST_STAKES, optional=True), Text("seen", LONGEST_DEED, optional=True)]
        if state.heroes[actor].composure and not state.heroes[actor].traitor:
            prices = [
                "clock",
                "trap",
                *["composure"] * (state.heroes[actor].composure > 1),
                *["key"] * bool(state.keys),
            ]
            shapes += [Text("terms", LONGEST_STAKES, optional=True), One("price", keyed(prices), optional=True)]
        options = [Option("roll", tuple(shapes))] if aims else []
        options += [Option("allow", words), Option("refuse", words)]
        options += [Option("grant", words)] if _may_be_granted(context, state) else []
        sides = trouble.moving_sides(state)
        return [*options, Option("parley", (One("to", keyed(sides)),))] if sides else options

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        state, attempt, args = play.state, play.state.attempt, move.args
        assert attempt
        if move.kind == "parley":
            play.voice("ruling", verdict="parley", to=args["to"])
            acting.talk(play, attempt.seat, args["to"], attempt.text)
        elif move.kind == "roll":
            aim, _colon, target = args["aim"].partition(":")
            ruled: dict[str, Any] = {
                name: args[name] for name in ("stat", "risk", "knack", "bargain", "stakes", "seen") if name in args
            }
            if "terms" in args:
                state.bargain, ruled["bargain"] = inventions.id_for(args.get("price", "clock"), args["terms"]), True
            # Nothing that the Keeper says makes a journey or a traitor's mischief a matter of life and death.
            ruled |= {"stat": None, "knack": False, "bargain": False} if aim == "travel" else {}
            ruled |= {"risk": "trouble"} if aim in ("travel", "betray") else {}
            state.change_attempt(aim=aim, target=target, **ruled)
            play.voice("ruling", verdict="roll", aim=aim)
            play.then("offer_roll")
        else:
            play.voice("narration", beat=move.kind, text=args["text"])
            if move.kind != "refuse":
                telling.remember(state, args["text"])
            if move.kind == "grant":
                state.spent += ("granted",)
                state.take_turn(attempt.seat)
                scenes.win(play)


def _may_be_granted(context: Context, state: State) -> bool:
    """An idea so good that it needs no roll. It is rationed, and wins neither the Prize nor a leader's defeat."""
    scene, card, attempt = state.scene, scenes.card_of(context, state), state.attempt
    if not (scene and card and attempt) or state.heroes[attempt.seat].traitor or card.kind == "vault":
        return False
    return "granted" not in state.spent and not (scene.side and scene.resource is None)


def offer_roll(play: Play, frame: Frame) -> None:
    context, state, attempt = play.context, play.state, play.state.attempt
    assert attempt
    bargain = trouble.bargain_for(context, state, attempt.seat) if attempt.bargain else None
    card = scenes.card_of(context, state)
    play.tell(
        "offer",
        seat=attempt.seat,
        aim=attempt.aim,
        side=attempt.target if attempt.aim == "trick" else None,
        title=acting.title(context, state, attempt),
        goal=telling.filled(context, state, card.goal) if card and attempt.text and attempt.aim == "overcome" else None,
        pool=list(map(list, pools.pool_for(context, state, attempt).items())),
        risk=attempt.risk,
        stakes=attempt.stakes,
        bargain=bargain and {"text": telling.filled(context, state, bargain.text), "price": bargain.price},
    )
    play.then("confirm")


def helpers(state: State) -> list[str]:
    assert state.attempt
    actor = state.heroes[state.attempt.seat]
    if actor.traitor or not actor.composure:
        return []
    return [seat for seat in state.party() if seat != state.attempt.seat and state.heroes[seat].composure]


class Confirm(AskStep):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return [state.attempt.seat] if state.attempt else []

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        assert state.attempt
        hero, companion = state.heroes[seat], state.companion
        extras = {
            "companion": companion and companion.composure and not companion.traitor,
            "bargain": state.attempt.bargain,
            "tool": hero.role == "infiltrator" and state.attempt.stat,
        }
        options = [Option("roll", tuple(Flag(name) for name, open in extras.items() if open and hero.composure))]
        if helpers(state) and not state.attempt.asked_for_help:
            options.append(Option("call"))
        return [*options, Option("rethink", (Text("text", LONGEST_DEED, optional=True),))]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        state, attempt = play.state, play.state.attempt
        assert attempt
        if move.kind == "rethink":
            play.tell("rethought", seat=move.seat)
            if "text" in move.args:
                acting.attempt_in_own_words(play, move.seat, move.args["text"])
        elif move.kind == "call":
            state.change_attempt(asked_for_help=True)
            play.tell("called", seat=move.seat)
            play.then("help", "confirm")
        else:
            # A foe sees what is done to its face, once it is really done.
            if attempt.seen and attempt.aim == "overcome" and state.scene and state.scene.side:
                telling.overhear(state, state.scene.side, Heard("seen", attempt.seen))
            outcomes.roll(play, tuple(name for name in ("companion", "bargain", "tool") if move.args.get(name)))


class Help(AskStep):
    wait: ClassVar[Wait] = Wait.FIRST

    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return helpers(state)

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        return [Option("help"), Option("decline", declines=True)]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        if move.kind == "help":
            play.state.change_attempt(helper=move.seat)

    def close(self, play: Play, frame: Frame) -> None:
        assert play.state.attempt
        play.tell("answered_call", helper=play.state.attempt.helper)
