"""The rivals' moves and the Peril's. Each gets one as a complication, after a journey or on waking."""

from collections.abc import Sequence

from rules.antiquarian import acting, deals, harm, pace, scenes, telling, trouble
from rules.antiquarian.clocks import tick
from rules.antiquarian.context import LONGEST_PASSAGE, RIVALS, Context
from rules.antiquarian.state import AskStep, Harm, Heard, Play, State, investigating, locale_now
from rules.kernel.asks import Move, Option
from rules.kernel.shapes import Choice, One, Text, keyed
from rules.kernel.steps import Frame


class Scheme(AskStep):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return [side for side in trouble.moving_sides(state) if side == frame.data["side"] and state.party()]

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        side, busy = state.sides[seat], [scene.resource for scene in state.scenes if scene.side == seat]
        resources = enumerate(context.cards.factions[side.card].resources)
        ready = tuple(
            Choice(str(n), card.name) for n, card in resources if side.resources[n] == "ready" and n not in busy
        )
        options = [Option("press_on")]
        options += [Option("commit", (One("resource", ready),))] if ready else []
        if seat != RIVALS and locale_now(context, state) != "city":
            return options
        options += (
            [Option("ambush", (One("resource", ready),))] if ready and not any(s.side for s in state.scenes) else []
        )
        options += [Option("steal")] if state.keys else []
        if possible := deals.possible(context, state, seat):
            options.append(Option("bargain", (One("deal", keyed(possible)),)))
        return [*options, Option("spring")] if _ripe(context, state, seat) else options

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        context, state, name = play.context, play.state, move.seat
        faction, victim = context.cards.factions[state.sides[name].card], _victim(state)
        state.change_side(name, moves=(*state.sides[name].moves, move.kind))
        play.voice("scheme", side=name, move=move.kind, leader=faction.leader.name)
        play.then(*(["turncoat"] if name == RIVALS else []))
        speak = Frame("speak", {"side": name, "beat": move.kind})
        match move.kind:
            case "press_on":
                play.then(speak, tick("press_on", name))
            case "commit":
                statuses, number = list(state.sides[name].resources), int(move.args["resource"])
                statuses[number], resource = "committed", faction.resources[number]
                state.change_side(name, resources=tuple(statuses))
                telling.story(play, resource.committed)
                play.tell("resource", side=name, name=resource.name, status="committed", left=statuses.count("ready"))
                play.then(tick("commit", name))
            case "ambush":
                play.then(speak, scenes.foe(context, state, name, int(move.args["resource"])))
            case "steal":
                play.then(speak, Frame("steal", {"side": name, "seat": victim}))
            case "bargain":
                play.then(speak, Frame("put_deal", {"side": name, "deal": move.args["deal"]}))
            case "spring":
                _spring(play, name, victim)


class Speak(AskStep):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return [frame.data["side"]]

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        return [Option("say", (Text("text", LONGEST_PASSAGE),))]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        state, text = play.state, move.args["text"]
        leader = play.context.cards.factions[state.sides[move.seat].card].leader.name
        telling.overhear(state, move.seat, Heard("said", text))
        play.voice("speech", side=move.seat, leader=leader, text=text)


def steal(play: Play, frame: Frame) -> None:
    harm.threaten(play, Harm(frame.data["seat"], "theft", "mystery", play.state.keys[-1], frame.data["side"]))


def put_deal(play: Play, frame: Frame) -> None:
    deals.propose(play, frame.data["side"], frame.data["side"], frame.data["deal"])


def _victim(state: State) -> str:
    seat = acting.spotlight(state)
    return seat if seat in state.party() else state.party()[0]


def _ripe(context: Context, state: State, name: str) -> bool:
    """Whether the secret plan could do anything now."""
    side = state.sides[name]
    needs = {
        "reinforce": any(status != "ready" for status in side.resources),
        "mislead": investigating(context, state) and state.investigation > 0,
    }
    return not side.sprung and needs.get(context.cards.plans[side.plan].effect, True)


def _spring(play: Play, name: str, victim: str) -> None:
    context, state = play.context, play.state
    side = state.sides[name]
    plan = context.cards.plans[side.plan]
    state.change_side(name, sprung=True)
    telling.story(play, plan.sprung)
    match plan.effect:
        case "surge":
            play.then(tick("surge", name))
        case "trap":
            play.then(trouble.trap(context, state, victim))
        case "capture":
            harm.threaten(play, Harm(victim, "capture", "adventure", menace=name))
        case "mislead":
            state.investigation -= 1
            play.tell("investigation", clock=state.investigation, of=pace.CLUES, change=-1)
        case "reinforce":
            statuses = list(side.resources)
            number = statuses.index("lost" if "lost" in statuses else "committed")
            statuses[number], resource = "ready", context.cards.factions[side.card].resources[number]
            state.change_side(name, resources=tuple(statuses))
            play.tell("resource", side=name, name=resource.name, status="ready", left=statuses.count("ready"))
