"""All that happens at a table besides moves. Each is kept as an event, and changes no card, roll or number."""

from gm.asides.aside import Aside
from gm.asides.course import Abandoned, Branched, DeadlineSet, Paused, Resumed, Started
from gm.asides.seats import (
    LONGEST_NAME,
    Returned,
    SeatHandedOver,
    SeatOpened,
    SeatTaken,
    StoodIn,
    TokenReissued,
    check_name,
)
from gm.asides.story import LONGEST_CORRECTION, Answer, Asked, CareAgreed, Corrected, Retold, Struck, Talk, VoiceSet

__all__ = [
    "ASIDES",
    "LONGEST_CORRECTION",
    "LONGEST_NAME",
    "Abandoned",
    "Answer",
    "Aside",
    "Asked",
    "Branched",
    "CareAgreed",
    "Corrected",
    "DeadlineSet",
    "Paused",
    "Resumed",
    "Retold",
    "Returned",
    "SeatHandedOver",
    "SeatOpened",
    "SeatTaken",
    "Started",
    "StoodIn",
    "Struck",
    "Talk",
    "TokenReissued",
    "VoiceSet",
    "check_name",
]

ASIDES: dict[str, type[Aside]] = {kind.type: kind for kind in Aside.__subclasses__()}
