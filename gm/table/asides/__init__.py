"""All that happens at a table besides moves. Each is kept as an event, so that a record can do it again."""

from gm.table.asides.aside import Aside
from gm.table.asides.care import CareAgreed, Recast, Withheld
from gm.table.asides.course import Abandoned, Branched, DeadlineSet, Lost, Paused, Resumed, Started, Withdrawn
from gm.table.asides.narration import Narrated, NarratorSet, Summarised
from gm.table.asides.seats import (
    LONGEST_NAME,
    Guided,
    Redealt,
    Returned,
    SeatHandedOver,
    SeatOpened,
    SeatTaken,
    StoodIn,
    TokenReissued,
    check_name,
)
from gm.table.asides.story import LONGEST_CORRECTION, Answer, Asked, Corrected, Retold, Struck, Talk, VoiceSet, Wished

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
    "Guided",
    "Lost",
    "Narrated",
    "NarratorSet",
    "Paused",
    "Recast",
    "Redealt",
    "Resumed",
    "Retold",
    "Returned",
    "SeatHandedOver",
    "SeatOpened",
    "SeatTaken",
    "Started",
    "StoodIn",
    "Struck",
    "Summarised",
    "Talk",
    "TokenReissued",
    "VoiceSet",
    "Wished",
    "Withdrawn",
    "Withheld",
    "check_name",
]

ASIDES: dict[str, type[Aside]] = {kind.type: kind for kind in Aside.__subclasses__()}
