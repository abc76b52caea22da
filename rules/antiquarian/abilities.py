"""What Roles and Personalities can do on their own turn. Those that answer a harm are in `harm`."""

from collections.abc import Sequence

from rules.antiquarian import composure, harm, journey, keys, pace, scenes, telling, trouble
from rules.antiquarian.context import LONGEST_DEED, PERIL, RIVALS, Context
from rules.antiquarian.state import AskStep, Attempt, Play, State, investigating, locale_now
from rules.kernel.asks import Move, Option
from rules.kernel.shapes import One, Text, keyed
from rules.kernel.steps import Frame

KINDS = ("recover", "outgun", "modern", "stumble", "old_friend", "tale", "wonder", "grab", "produce")
_IN_OWN_WORDS = ("old_friend", "tale", "wonder", "produce")


def options(context: Context, state: State, seat: str) -> list[Option]:
    hero, scene, card = state.heroes[seat], state.scene, scenes.card_of(context, state)
    resource, peril = scenes.resource_of(context, state), state.sides[PERIL]
    has, pays = {hero.role, hero.personality}, bool(hero.composure) and not hero.traitor
    possible = {
        "recover": not hero.composure,
        "outgun": pays and "scoundrel" in has and resource and resource.outgunned,
        "modern": pays and "scholar" in has and card and card.modern,
        "stumble": pays and "blunderer" in has and investigating(context, state) and state.investigation < pace.CLUES,
        "old_friend": pays and "veteran" in has and newcomer(context, state),
        "tale": "warden" in has and not (peril.foretold or peril.beaten or hero.traitor),
        "wonder": pays and "curious" in has and card and (card.modern or locale_now(context, state) == "city"),
        "grab": pays and "grasping" in has and within_reach(context, state),
        "produce": pays and "infiltrator" in has and scene and f"tool:{seat}" not in scene.spent,
    }
    kinds = [kind for kind in KINDS if possible[kind] and not (scene and kind in scene.spent)]
    return [
        Option(kind, (Text("text", LONGEST_DEED, optional=True),) if kind in _IN_OWN_WORDS else ()) for kind in kinds
    ]


def newcomer(context: Context, state: State) -> str:
    """Someone in the scene who could turn out to be an old acquaintance."""
    scene, card, resource = state.scene, scenes.card_of(context, state), scenes.resource_of(context, state)
    if not (scene and card) or scene.side == PERIL:
        return ""
    if scene.showdown:
        return context.cards.factions[state.sides[RIVALS].card].leader.name
    return resource.name if resource and resource.kind == "character" else card.stranger


def within_reach(context: Context, state: State) -> str | None:
    """The Prize is, in its vault or once its holder has been rattled."""
    scene = state.scene
    if scene and (context.cards.scenes[scene.card].kind == "vault" or (scene.showdown and scene.wins)):
        return "prize"
    if scene and scene.side == RIVALS and state.stolen_keys:
        return "stolen_key"
    return "key" if newcomer(context, state) and keys.can_find(context, state) else None


def use(play: Play, move: Move) -> None:
    context, state, seat, kind = play.context, play.state, move.seat, move.kind
    if kind == "recover":
        _recover(play, seat)
        return
    card, reach, text = scenes.card_of(context, state), within_reach(context, state), move.args.get("text", "")
    if kind != "stumble":
        state.spend_in_scene(f"tool:{seat}" if kind == "produce" else kind)
    state.attempt = Attempt(seat, text)
    if kind != "tale":
        composure.use(play, seat, "tool" if kind == "produce" else kind)
    if text:
        play.voice("deed", seat=seat, text=text)
    match kind:
        case "outgun" | "modern" | "grab" if kind != "grab" or reach == "prize":
            state.take_turn(seat)
            if card and kind == "modern":
                telling.story(play, card.modern)
            scenes.win(play)
        case "grab" if reach == "stolen_key":
            keys.win_back(play)
        case "grab":
            keys.find(play)
        case "stumble":
            telling.establish(state, "clue", telling.story(play, telling.line(state, context.pack.house.stumbles)))
            journey.gain_clue(play)
        case "old_friend":
            name, state.friend = newcomer(context, state), True
            telling.establish(state, "friend", f"{name}: {text}" if text else name, seat)
            play.tell("old_friend", seat=seat, name=name)
        case "tale":
            state.change_side(PERIL, foretold=True)
            peril = context.cards.factions[state.sides[PERIL].card]
            telling.establish(state, "peril", telling.story(play, peril.legend, peril.weakness))
            play.tell("foretold", seat=seat, name=peril.name)
        case "produce":
            state.change_hero(seat, tools=(*state.heroes[seat].tools, text) if text else state.heroes[seat].tools)
            play.tell("equipped", seat=seat)
        case "wonder":
            play.then(Frame("narrate", {"beat": "wonder"}), "insight")


def insight(play: Play, frame: Frame) -> None:
    keys.shift_edge(play, 1)


class Blunder(AskStep):
    """After a failure, a Blunderer may succeed at something else."""

    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        seat = frame.data["seat"]
        hero = state.heroes[seat]
        return [seat] if hero.role == "blunderer" and hero.composure and seat in state.party() else []

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        gains = [*(["key"] if keys.can_find(context, state) else []), "edge"]
        return [Option("blunder", (One("gain", keyed(gains)),)), Option("decline", declines=True)]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        if move.kind == "blunder":
            composure.use(play, move.seat, "blunder")
            if move.args["gain"] == "key":
                keys.find(play)
            else:
                keys.shift_edge(play, 1)


def _recover(play: Play, seat: str) -> None:
    """Each Role has its own way back from no composure, and each way has its price."""
    context, state, hero = play.context, play.state, play.state.heroes[seat]
    assert hero.role
    state.take_turn(seat)
    state.attempt = Attempt(seat)
    play.tell("recovering", seat=seat, role=hero.role)
    telling.story(play, telling.line(state, context.pack.house.recoveries[hero.role]))
    harm.restore(play, seat)
    if hero.role == "scholar":
        play.then(
            Frame("frame", {"cards": [telling.draw(context, state, context.pack.trouble.hauntings, "haunting").id]})
        )
    elif hero.role == "blunderer":
        play.then(trouble.trap(context, state, seat, deadly=True))
    else:
        state.change_hero(seat, away=True)
