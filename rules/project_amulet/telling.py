"""What the table is told: a line for each hero's action, and the Keeper's narration of what matters."""

from typing import Any, get_args

from rules.kernel.asks import Move
from rules.kernel.steps import Frame
from rules.kernel.telling import Tell
from rules.project_amulet.context import Context
from rules.project_amulet.state import Beat, Hero, Moment, Play, State

RECENT = 6

_WEIGHTIEST_FIRST = get_args(Beat)


def note(play: Play, hero: Hero, part: str, /, **data: Any) -> None:
    """All the parts of one action go into one event, so that it can be read as one line."""
    last, now = play.events[-1] if play.events else None, play.state.round
    if last and last.type == "action" and last.data["seat"] == hero.seat and last.data["round"] == now:
        last.data["parts"].append({"part": part, **data})
    else:
        play.tell("action", seat=hero.seat, hero=hero.card, round=now, parts=[{"part": part, **data}])


def mark(state: State, beat: Beat, room: int, hero: str = "", foe: str = "") -> None:
    state.moments += (Moment(beat, room, hero, foe),)


def for_the_keeper(state: State, step: str, /, **data: Any) -> Frame:
    """`first` is true once between one set of orders and the next, which is how a model is rationed."""
    first, state.keeper_asked = not state.keeper_asked, True
    return Frame(step, {**data, "first": first})


def narrations(state: State) -> list[Frame]:
    moments, state.moments = sorted(state.moments, key=lambda each: _WEIGHTIEST_FIRST.index(each.beat)), ()
    return [for_the_keeper(state, "narrate", beat=m.beat, room=m.room, hero=m.hero, foe=m.foe) for m in moments]


class Narrate(Tell[Context, State]):
    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        super().answer(play, frame, move)
        play.state.recent = (*play.state.recent, move.args["text"])[-RECENT:]
