"""A character's turn in the spotlight."""

from collections.abc import Sequence

from rules.antiquarian import abilities, deals, ideas, inventing, orders, telling, trouble
from rules.antiquarian.context import LONGEST_DEED, Context
from rules.antiquarian.giving_up import giving_up
from rules.antiquarian.inventions import is_invented
from rules.antiquarian.staging import card_as_staged
from rules.antiquarian.state import AskStep, Attempt, Heard, Play, State, locale_now
from rules.kernel.asks import Move, Option
from rules.kernel.shapes import Choice, One, Text, keyed
from rules.kernel.steps import Frame

# The kind of move, and its argument, that picks a suggested roll with each aim.
PICKED_BY = {
    "overcome": ("try", "way"),
    "betray": ("try", "way"),
    "key": ("use_key", "key"),
    "travel": ("travel", "place"),
    "search": ("search", ""),
    "tend": ("tend", ""),
}


def spotlight(state: State) -> str:
    """Whoever has waited longest. After a trap, a Veteran has the chance to be first."""
    here = [seat for seat in state.living() if not state.heroes[seat].away]
    if state.holder in here and orders.keeps_the_spotlight(state):
        return state.holder
    veterans = [seat for seat in state.party() if state.after_trap and state.heroes[seat].role == "veteran"]
    return min(veterans or here, key=lambda seat: state.heroes[seat].last_turn)


def title(context: Context, state: State, attempt: Attempt) -> str:
    """The pack's words for a suggested roll, if it has any."""
    match attempt.aim:
        case "overcome" if state.scene and attempt.target:
            text = card_as_staged(context, state.scene).ways[int(attempt.target) - 1].do
        case "betray" if attempt.target:
            text = context.pack.trouble.treachery[int(attempt.target) - 1].do
        case "key":
            text = context.cards.keys[attempt.target].do
        case "travel":
            text = context.cards.places[attempt.target].name
        case _:
            text = ""
    return telling.filled(context, state, text)


class Act(AskStep):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return [spotlight(state)]

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        choices: dict[tuple[str, str], list[Choice]] = {}
        for attempt in ideas.attempts(context, state, seat):
            choices.setdefault(PICKED_BY[attempt.aim], []).append(
                Choice(attempt.target, title(context, state, attempt))
            )
        options = [Option(kind, (One(name, tuple(some)),) if name else ()) for (kind, name), some in choices.items()]
        options.append(Option("act", (Text("text", LONGEST_DEED),)))
        if sides := trouble.moving_sides(state):
            options.append(Option("talk", (One("to", keyed(sides)), Text("text", LONGEST_DEED))))
        options += abilities.options(context, state, seat)
        # The last in line cannot pass, or a table could go round for ever.
        if state.passes < len(state.party()) - 1 or state.heroes[seat].traitor:
            options.append(Option("pass"))
        if state.heroes[seat].traitor:
            return options
        if possible := [f"{side}:{deal}" for side in sides for deal in deals.possible(context, state, side)]:
            options.append(Option("offer", (One("deal", keyed(possible)), Text("text", LONGEST_DEED, optional=True))))
        if locale_now(context, state) == "city" and _free_to_go(state):
            options.append(Option("leave"))
        if state.lead and state.lead not in state.route and not (is_invented(state.lead) or context.cards.road):
            options.append(inventing.PLACE)
        return options

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        context, state, seat = play.context, play.state, move.seat
        orders.acted(state, move)
        match move.kind:
            case "act":
                attempt_in_own_words(play, seat, move.args["text"])
            case "talk":
                play.voice("spoke", seat=seat, to=move.args["to"], text=move.args["text"])
                talk(play, seat, move.args["to"], move.args["text"])
            case "offer":
                side, deal = move.args["deal"].split(":")
                if "text" in move.args:
                    play.voice("spoke", seat=seat, to=side, text=move.args["text"])
                    telling.overhear(state, side, Heard("told", move.args["text"]))
                deals.propose(play, seat, side, deal)
            case "pass":
                passes = state.passes + (not state.heroes[seat].traitor)
                state.take_turn(seat)
                state.passes, state.after_trap, state.holder = passes, False, ""
                play.tell("passed", seat=seat)
            case "leave":
                state.spend_in_scene("leave")
                play.then(*giving_up(seat))
            case "place":
                inventing.invent_place(play, move)
            case kind if kind in abilities.KINDS:
                abilities.use(play, move)
            case kind:
                picked = (kind, next(iter(move.args.values()), ""))
                suggested = ideas.suggested(context, state, seat)
                state.attempt = next(each for each in suggested if (PICKED_BY[each.aim][0], each.target) == picked)
                play.then("offer_roll")


def attempt_in_own_words(play: Play, seat: str, text: str) -> None:
    play.state.attempt = Attempt(seat, text)
    play.voice("deed", seat=seat, text=text)
    play.then("rule")


def talk(play: Play, seat: str, side: str, text: str) -> None:
    """Words alone change nothing but what a faction has heard."""
    play.state.take_turn(seat)
    telling.overhear(play.state, side, Heard("told", text))
    play.then(Frame("speak", {"side": side, "beat": "reply"}))


def _free_to_go(state: State) -> bool:
    """The party may give up the Prize, but cannot walk away from a fight."""
    assert state.prize
    chasing = not state.gave_up and (not state.leaving or state.prize.held_by == "rivals")
    asked = state.scene is not None and "leave" in state.scene.spent
    return chasing and not asked and all(scene.showdown or not scene.side for scene in state.scenes)
