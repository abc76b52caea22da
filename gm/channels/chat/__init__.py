"""Solo play through a chat that sends its history and no id."""

from gm.channels.chat.downloads import linked_record, linked_story
from gm.channels.chat.lobby import Sent
from gm.channels.chat.markers import all_in, derived
from gm.channels.chat.summaries import GameSummary, summarise
from gm.channels.chat.telling import tell
from gm.channels.chat.turns import Said, take

__all__ = [
    "GameSummary",
    "Said",
    "Sent",
    "all_in",
    "derived",
    "linked_record",
    "linked_story",
    "summarise",
    "take",
    "tell",
]
