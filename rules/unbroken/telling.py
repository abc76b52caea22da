"""The moments that the Keeper is asked to tell, and the pack's prose for the rest."""

from collections.abc import Sequence
from functools import cache
from typing import Literal
from zlib import crc32

from rules.kernel.asks import Move
from rules.kernel.steps import Frame
from rules.kernel.telling import Tell
from rules.unbroken.context import Context, Play
from rules.unbroken.state import State

Beat = Literal["arrive", "meet", "bloodied", "reply", "slain", "tricked", "death", "escape"]
# The monster's own words, as against narration.
SPOKEN = ("meet", "bloodied", "reply")
RECENT = 8


@cache
def narrate(beat: Beat) -> Frame:
    return Frame("narrate", {"beat": beat})


def story(play: Play, text: str) -> None:
    """An ability may be used three times running, and its line is worth hearing once."""
    told = play.state.story
    if text and text not in told.recent and crc32(text.encode()) not in told.struck:
        play.tell("story", text=text)
        _remember(play.state, text)


def one_of(play: Play, lines: Sequence[str]) -> None:
    unheard = [line for line in lines if line not in play.state.story.recent]
    story(play, play.state.chance.pick(unheard or lines, "line"))


def replace_passage(state: State, old: str, new: str) -> None:
    state.story.recent = tuple(new if text == old else text for text in state.story.recent)
    state.story.struck += (crc32(old.encode()),)


class Narrate(Tell[Context, State]):
    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        state, beat, text = play.state, frame.data["beat"], move.args["text"]
        play.voice("speech" if beat in SPOKEN else "narration", beat=beat, monster=state.run.monster, text=text)
        _remember(state, text)
        state.story.narrated = True


def _remember(state: State, passage: str) -> None:
    state.story.recent = (*state.story.recent, passage)[-RECENT:]
