"""Golus and his Rider."""

from collections.abc import Sequence

from rules.dark_rituals import stores
from rules.dark_rituals.context import Context
from rules.dark_rituals.field import NOBODY, Figure
from rules.dark_rituals.numbers import MOUNT_COSTS
from rules.dark_rituals.state import Asking, Play, State
from rules.kernel.asks import Move, Option
from rules.kernel.shapes import Choice, One
from rules.kernel.steps import Frame


def can_mount(state: State, figure: Figure, mount: Figure | None) -> bool:
    """Leaving aside what it costs."""
    free = mount is not None and state.rider == NOBODY and state.at[mount.index] == state.at[figure.index]
    return free and figure.card.kind in MOUNT_COSTS and state.stands(figure.index)


def climb_on(play: Play, figure: Figure) -> None:
    mount = play.context.fields[play.state.encounter].mount
    assert mount
    play.state.rider = figure.index
    play.tell("mounted", who=figure.name, mount=mount.name, cost=MOUNT_COSTS[figure.card.kind])


def unseat(play: Play, figure: Figure) -> None:
    """If it is the Rider. Anyone else may then jump on, and the active side is asked first."""
    state, mount = play.state, play.context.fields[play.state.encounter].mount
    if mount and state.rider == figure.index:
        state.rider = NOBODY
        play.tell("dismounted", who=figure.name, mount=mount.name)
        play.then(*(Frame("remount", {"side": side, "left": figure.index}) for side in (state.turn, 1 - state.turn)))


def draw_control(play: Play, frame: Frame) -> None:
    state, field = play.state, play.context.fields[play.state.encounter]
    if not field.mount or not state.stands(field.mount.index):
        return
    deck = state.demon_decks[field.mount.id]
    (state.control,) = deck.draw(state.chance)
    deck.face_up.append(state.control)
    play.tell("demon_card", who=field.mount.name, card=state.control)
    if play.context.demon_cards[state.control].control == "none" and state.rider != NOBODY:
        unseat(play, field.figures[state.rider])


class Remount(Asking):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return (state.sides[frame.data["side"]].seat,) if _jockeys(context, state, frame) else ()

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        choices = tuple(Choice(each.id, each.name) for each in _jockeys(context, state, frame))
        return Option("mount", (One("who", choices),)), Option("decline", declines=True)

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        if move.kind == "mount":
            jockey = next(each for each in _jockeys(play.context, play.state, frame) if each.id == move.args["who"])
            stores.pay(play.state.sides[jockey.side], MOUNT_COSTS[jockey.card.kind])
            climb_on(play, jockey)


def _jockeys(context: Context, state: State, frame: Frame) -> list[Figure]:
    field, side = context.fields[state.encounter], frame.data["side"]
    able = [each for each in field.sides[side] if can_mount(state, each, field.mount) and not state.outcome]
    return [f for f in able if f.index != frame.data["left"] and MOUNT_COSTS[f.card.kind] <= state.sides[side].ready]
