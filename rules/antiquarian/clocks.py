"""The rivals' clock and the Peril's. Nothing but `advance` moves either on."""

from rules.antiquarian import pace, telling
from rules.antiquarian.context import PERIL, RIVALS, ROAD, SIDES
from rules.antiquarian.state import Play, locale_now
from rules.kernel.steps import Frame


def tick(why: str, *sides: str) -> Frame:
    """With no side named, every clock that is running."""
    return Frame("advance", {"why": why, "sides": list(sides or SIDES)})


def advance(play: Play, frame: Frame) -> None:
    state, why = play.state, frame.data["why"]
    assert state.prize
    moved = []
    for name in SIDES:
        steps = pace.steps(why, name, len(play.context.players))
        side, length = state.sides[name], pace.CLOCKS[name]
        gone = name == RIVALS and state.prize.held_by == "gone"
        if name in frame.data["sides"] and side.active and not side.beaten and not gone:
            held = min(side.stalled, steps)
            clock = min(length, side.clock + steps - held)
            state.change_side(name, clock=clock, stalled=side.stalled - held)
            moved.append({"side": name, "steps": clock - side.clock, "held": held, "clock": clock, "of": length})
    if moved:
        play.tell("clocks", why=why, moved=moved)
    if state.sides[PERIL].clock == pace.CLOCKS[PERIL]:
        play.then(Frame("end", {"ending": "peril"}))
    elif state.sides[RIVALS].clock == pace.CLOCKS[RIVALS]:
        state.change_side(RIVALS, clock=0)
        _rivals_get_on(play)


def stall(play: Play, side: str) -> None:
    play.state.change_side(side, stalled=play.state.sides[side].stalled + pace.STALL)
    play.tell("stalled", side=side, steps=pace.STALL)


def wake(play: Play) -> None:
    context, state = play.context, play.state
    if state.sides[PERIL].active:
        return
    state.change_side(PERIL, active=True)
    peril = context.cards.factions[state.sides[PERIL].card]
    text = telling.entrance(context, state, peril)
    state.flow.meet(*context.cards.factions.keys() & {peril.id})
    play.tell("faction", side=PERIL, name=peril.name, goal=telling.filled(context, state, peril.goal), text=text)
    telling.remember(state, text)
    play.then(Frame("scheme", {"side": PERIL}))


def _rivals_get_on(play: Play) -> None:
    context, state = play.context, play.state
    assert state.prize
    side = state.sides[RIVALS]
    if side.locale != "city":
        locale = ROAD[ROAD.index(side.locale) + 1]
        state.change_side(RIVALS, locale=locale)
        ahead = ROAD.index(locale) - ROAD.index(locale_now(context, state))
        # The party comes on their traces only once they have caught up.
        if ahead >= 0:
            telling.story(play, telling.line(state, context.cards.factions[side.card].advances))
        play.tell("rivals_moved", locale=locale, ahead=ahead)
        return
    held_by = state.prize.held_by
    state.change_prize(held_by="gone" if held_by == "rivals" else "rivals")
    play.tell("prize_moved", to=state.prize.held_by, was=held_by, name=state.prize.name)
    # A vault that has been emptied, or a showdown with someone who has left, is no longer a scene.
    moot = [scene for scene in state.scenes if context.cards.scenes[scene.card].kind == "vault" or scene.showdown]
    state.scenes = tuple(scene for scene in state.scenes if scene not in moot)
    if held_by == "vault":
        wake(play)
    elif held_by == "rivals" and locale_now(context, state) != "city":
        play.then(Frame("end", {"ending": "rivals"}))
    elif held_by == "rivals":
        start_leaving(play)


def start_leaving(play: Play) -> None:
    state = play.state
    if not state.leaving:
        state.leaving, state.investigation = True, 0
        state.scenes = tuple(scene for scene in state.scenes if scene.side)
        play.tell("leaving", escapes=pace.ESCAPES)
