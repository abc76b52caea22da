"""The travel phase: preparation, the decision to go on or to fight, and exploration."""

from rules.kernel.steps import Frame
from rules.unbroken import effects, telling
from rules.unbroken.choosing import perform, standing
from rules.unbroken.context import Play
from rules.unbroken.deals import Deal, cards_drawn, open_deals
from rules.unbroken.numbers import ORIENTEER_CARDS


def travel(play: Play, frame: Frame) -> None:
    play.then("prepare" if play.state.run.stock["time"] else Frame("confront", {"ambushed": True}))


def prepared(play: Play, deal: Deal) -> None:
    if deal.verb == "face":
        play.then(Frame("confront", {"ambushed": False}))
        return
    play.then("travel")
    if deal.verb != "explore":
        perform(play, deal)
    if deal.verb in ("explore", "orienteer"):
        _explore(play, ORIENTEER_CARDS if deal.verb == "orienteer" else 0)


def encountered(play: Play, deal: Deal) -> None:
    context, run = play.context, play.state.run
    _discard(play)
    if deal.verb == "rest":
        telling.one_of(play, context.pack.levels[run.level - 1].rests)
    perform(play, deal)


def _explore(play: Play, extra: int) -> None:
    context, state, run = play.context, play.state, play.state.run
    state.rounds += 1
    count = 1 if run.committed else cards_drawn(context, run) + extra
    run.shown = tuple(state.encounters.draw(state.chance, count, seen=context.seen))
    state.flow.meet(*run.shown)
    play.tell("drawn", cards=list(run.shown), committed=run.committed)
    if not run.committed:
        play.then("encounter")
    elif payable := open_deals(context, run, "encounter"):
        encountered(play, payable[0])
    else:
        card = context.encounters[run.shown[0]]
        _discard(play)
        effects.pay(run, {"time": card.time})
        play.tell("unpaid", card=card.id, **standing(play))


def _discard(play: Play) -> None:
    run = play.state.run
    play.state.encounters.face_up += run.shown
    run.shown, run.committed = (), False
