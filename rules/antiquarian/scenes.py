"""What the party faces next, and what comes of winning or losing it."""

from collections.abc import Sequence

from rules.antiquarian import clocks, inventing, journey, keys, pace, telling, trouble
from rules.antiquarian import pack as cards
from rules.antiquarian.context import KEEPER, LONGEST_PASSAGE, PERIL, RIVALS, Context
from rules.antiquarian.pack import Danger
from rules.antiquarian.staging import LONGEST_LINE, LONGEST_TITLE, card_as_staged
from rules.antiquarian.state import AskStep, Play, Scene, Staging, State, locale_now
from rules.kernel.asks import Move, Option
from rules.kernel.deck import dealable
from rules.kernel.series import interlude
from rules.kernel.shapes import Choice, One, Text
from rules.kernel.steps import Frame

SCENES_DRAWN = 2
_DRIVEN_BACK = "driven_back"
_OWN_SCENE = Option("scene", (Text("name", LONGEST_TITLE), Text("text", LONGEST_PASSAGE), Text("goal", LONGEST_LINE)))


def turn(play: Play, frame: Frame) -> None:
    """The game's loop. It always leaves someone with something to do, or ends the game."""
    state = play.state
    loyal = [seat for seat in state.living() if not state.heroes[seat].traitor]
    state.attempt = None
    inventing.keep_open(state)
    if not loyal:
        play.then(Frame("end", {"ending": "rivals" if state.living() else "wiped_out"}))
    elif not state.party():
        play.then("give_up", "turn")
    elif state.investigation == pace.CLUES and not any(scene.side for scene in state.scenes):
        journey.follow_clues(play)
        play.then(*interlude(state), "turn")
    elif state.scenes or state.lead:
        play.then("act", "turn")
    elif way_out := _way_out(state):
        play.then(way_out)
    else:
        play.then(_next_scene(play.context, state), "turn")


def _way_out(state: State) -> Frame | None:
    """The end, if the party is out and the Prize's fate is settled."""
    assert state.prize
    if state.escapes < pace.ESCAPES or (state.prize.held_by == "rivals" and not state.gave_up):
        return None
    return Frame("end", {"ending": {"party": "triumph", "vault": "left"}.get(state.prize.held_by, "rivals")})


def _next_scene(context: Context, state: State) -> Frame:
    assert state.prize
    peril, in_reach = state.sides[PERIL], state.leaving or (locale_now(context, state) == "city" and not state.depths)
    if in_reach and state.prize.held_by == "rivals" and not state.gave_up:
        return foe(context, state, RIVALS, None)
    last_step = state.leaving and state.escapes == pace.ESCAPES - 1
    if last_step and peril.active and not peril.beaten and _DRIVEN_BACK not in state.spent:
        return foe(context, state, PERIL, None)
    if state.leaving:
        kind = "escape" if peril.active else "obstacle"
    elif in_reach:
        kind = "vault"
    else:
        wanted = pace.obstacles(context.cards.locale_of[state.route[0]], len(context.players))
        kind = "obstacle" if state.obstacles < min(wanted, state.investigation * -(-wanted // 2)) else "clue"
    here, region = context.cards.places[state.route[-1]], context.cards.regions[locale_now(context, state)]
    if context.cards.road and (written := _next_as_written(context, state, kind)):
        return Frame("frame", {"cards": [written]})
    fitting = dealable([card for card in here.scenes + region.anywhere if card.kind == kind], context.withheld)
    own = [card for card in fitting if card in here.scenes]
    # A place's own scenes come first. The spare is for a table that would rather not have that one.
    seen = {*state.seen, *context.seen}
    drawn = [card for card in telling.candidates(context, state, own, SCENES_DRAWN, "scene") if card.id not in seen]
    drawn += telling.candidates(context, state, [card for card in fitting if card not in drawn], SCENES_DRAWN, "scene")
    return Frame("frame", {"cards": [card.id for card in drawn[:SCENES_DRAWN]]})


def _next_as_written(context: Context, state: State, kind: str) -> str | None:
    """The rules add an obstacle of their own only where the author has none to come."""
    passed = (*state.seen, *context.withheld)
    left = [card for card in context.cards.places[state.route[-1]].scenes if card.id not in passed]
    if all(card.kind != kind for card in left):
        return None
    on_the_trail = kind in ("clue", "obstacle") and not state.leaving
    return next(card.id for card in left if card.kind in (("clue", "obstacle") if on_the_trail else (kind,)))


def foe(context: Context, state: State, side: str, resource: int | None) -> Frame:
    faction = context.cards.factions[state.sides[side].card]
    card = faction.leader.scene if resource is None else faction.resources[resource].scene
    return Frame("frame", {"cards": [card.id], "side": side, "resource": resource})


class FrameScene(AskStep):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return [KEEPER]

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        drawn = tuple(
            Choice(id, telling.filled(context, state, context.cards.scenes[id].title)) for id in frame.data["cards"]
        )
        options = [Option("frame", (One("card", drawn), Text("text", LONGEST_PASSAGE, optional=True)))]
        return options if frame.data.get("side") else [*options, _OWN_SCENE]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        context, state = play.context, play.state
        card = context.cards.scenes[move.args.get("card") or frame.data["cards"][0]]
        own = Staging(move.args["name"], move.args["goal"], ()) if move.kind == "scene" else None
        again = card.id in state.seen and card.kind == "foe"
        text = move.args.get("text") or telling.filled(context, state, card.text)
        telling.see(state, card.id)
        rejoin(play, frame)
        state.scenes += (Scene(card.id, text, frame.data.get("side"), frame.data.get("resource"), staging=own),)
        state.flow.meet(*context.cards.scenes.keys() & {card.id})
        state.obstacles += card.kind == "obstacle"
        trouble.deal_bargain(context, state)
        title, goal = (telling.filled(context, state, words) for words in ((own or card).title, (own or card).goal))
        play.voice("scene", kind=card.kind, title=title, goal=goal, text=text, again=again)


def rejoin(play: Play, frame: Frame) -> None:
    for seat in play.state.living():
        if play.state.heroes[seat].away:
            play.state.change_hero(seat, away=False)
            play.tell("rejoined", seat=seat)


def card_of(context: Context, state: State) -> cards.Scene | None:
    return card_as_staged(context, state.scene) if state.scene else None


def resource_of(context: Context, state: State) -> cards.Resource | None:
    scene = state.scene
    if not scene or not scene.side or scene.resource is None:
        return None
    return context.cards.factions[state.sides[scene.side].card].resources[scene.resource]


def danger(context: Context, state: State) -> Danger:
    card = card_of(context, state)
    risk: Danger = "death" if state.city_falling else card.danger if card else "trouble"
    return "injury" if risk == "death" and not can_kill(context, state) else risk


def can_kill(context: Context, state: State) -> bool:
    """Nobody is killed in the first reel."""
    return context.deaths and locale_now(context, state) != "home"


def successes_needed(context: Context, state: State, seat: str) -> int:
    """Leaders and crowds take two. A Scoundrel treats a nameless crowd as one enemy."""
    resource = resource_of(context, state)
    if resource:
        return 2 if resource.kind == "goons" and state.heroes[seat].role != "scoundrel" else 1
    return 2 if state.scene and state.scene.side else 1


def win(play: Play, *, cleanly: bool = False) -> None:
    context, state = play.context, play.state
    card, scene, resource = card_of(context, state), state.scene, resource_of(context, state)
    assert card and scene and state.prize
    text = telling.story(play, card.won)
    if _leads_out(context, state, scene):
        state.escapes += 1
        play.tell("escaped", done=state.escapes, of=pace.ESCAPES)
        # Whatever the last roll still owed is left behind in the City.
        play.then(*filter(None, [_way_out(state)]))
    _close(play)
    if card.kind == "clue":
        telling.establish(state, "clue", text)
        journey.gain_clue(play)
    elif scene.side and resource:
        statuses = list(state.sides[scene.side].resources)
        statuses[scene.resource or 0] = "lost"
        state.change_side(scene.side, resources=tuple(statuses))
        play.tell("resource", side=scene.side, name=resource.name, status="lost", left=statuses.count("ready"))
        if scene.side == RIVALS and state.stolen_keys:
            keys.win_back(play)
    elif scene.showdown:
        state.change_side(RIVALS, clock=0)
        _take_prize(play)
    elif scene.side == PERIL:
        state.change_side(PERIL, beaten=True)
    if card.kind == "vault":
        _open_vault(play, cleanly=cleanly)


def lose(play: Play) -> None:
    """A failure never does the thing. The chance is lost, or another way must be found, which takes time."""
    context, state, house = play.context, play.state, play.context.pack.house
    card, scene = card_of(context, state), state.scene
    assert card and scene
    if scene.side == PERIL and scene.resource is None:
        state.spent += (_DRIVEN_BACK,)
        telling.story(play, card.shut or house.driven_back)
    elif card.kind == "vault" or _leads_out(context, state, scene):
        telling.story(
            play, card.shut or telling.line(state, house.vault_holds if card.kind == "vault" else house.way_shut)
        )
    else:
        telling.story(play, card.lost or house.any_loss)
        if scene.showdown or card.kind == "obstacle":
            play.then(clocks.tick("showdown", RIVALS) if scene.showdown else clocks.tick("long_way"))
    _close(play)


def give_up(play: Play, frame: Frame) -> None:
    """Nobody is left to face the scene. A clue goes cold and an ambush melts away, but nothing is won by absence."""
    card = card_of(play.context, play.state)
    play.then(clocks.tick("gave_up"), "rejoin")
    if card and (card.kind == "clue" or resource_of(play.context, play.state)):
        lose(play)


def _leads_out(context: Context, state: State, scene: Scene) -> bool:
    card = context.cards.scenes[scene.card]
    on_the_way = card.kind in ("escape", "obstacle") and card not in context.pack.trouble.hauntings
    return state.leaving and (on_the_way or (scene.side == PERIL and scene.resource is None))


def _close(play: Play) -> None:
    play.state.scenes = play.state.scenes[:-1]
    if play.state.scene:
        play.then("resume")


def resume(play: Play, frame: Frame) -> None:
    if card := card_of(play.context, play.state):
        play.tell("resumed_scene", title=telling.filled(play.context, play.state, card.title))


def _open_vault(play: Play, *, cleanly: bool) -> None:
    """The Prize always sits on a trap. Only style, or having found the trap first, lifts it quietly."""
    context, state = play.context, play.state
    assert state.prize
    telling.story(play, context.cards.prizes[state.prize.card].seen)
    asleep = not state.sides[PERIL].active
    _take_prize(play)
    if asleep and not cleanly and state.attempt:
        play.then(trouble.trap(context, state, state.attempt.seat))


def _take_prize(play: Play) -> None:
    assert play.state.prize
    journey.tell_lore(play, all_of_it=True)
    play.tell("prize_moved", to="party", was=play.state.prize.held_by, name=play.state.prize.name)
    play.state.change_prize(held_by="party")
    clocks.start_leaving(play)
