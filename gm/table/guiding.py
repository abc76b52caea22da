"""A guided start: one lesson at a time, each when it first matters."""

from dataclasses import replace
from typing import Any

from gm.base.language import _
from gm.kit.parts import Guide, Lesson
from gm.table.arrangement import Arrangement
from gm.table.history import Founding
from rules.kernel.decision import Situation

_OFFER = "offer"


def lesson_for(guide: Guide, now: Arrangement, turn: Situation[Any]) -> Lesson | None:
    if turn.seat not in now.guided:
        return Lesson(_OFFER, _("First game? Type guide, and learn it as you play."))
    lesson = next((each for each in guide.lessons(turn) if (turn.seat, each.key) not in now.taught), None)
    return lesson and lesson._replace(text=_("Guide: {lesson}", lesson=lesson.text))


def having_taught(now: Arrangement, seat: str, lesson: Lesson) -> Arrangement:
    """Its player has made a move with the lesson in view."""
    guided = tuple(each for each in now.guided if each != seat or not lesson.last)
    shown = {(seat, _OFFER), (seat, lesson.key)} - {*now.taught}
    return replace(now, guided=guided, taught=(*now.taught, *sorted(shown)))


def is_owed_the_offer(now: Arrangement, seat: str, founding: Founding) -> bool:
    """At the first decision of a first game."""
    return not founding.seen and (seat, _OFFER) not in now.taught
