"""One table's position and history, in memory."""

from gm.table.aside_wording import duration
from gm.table.asides import LONGEST_CORRECTION, DeadlineSet
from gm.table.care.explaining import explained
from gm.table.history import LONGEST_DEADLINE, LONGEST_PREMISE, LONGEST_STYLE, PlayedMove, Seconds, Status
from gm.table.table import Table
from gm.table.world import why_undrafted

__all__ = [
    "LONGEST_CORRECTION",
    "LONGEST_DEADLINE",
    "LONGEST_PREMISE",
    "LONGEST_STYLE",
    "DeadlineSet",
    "PlayedMove",
    "Seconds",
    "Status",
    "Table",
    "duration",
    "explained",
    "why_undrafted",
]
