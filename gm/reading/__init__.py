"""Understands what a player typed, in any game."""

from gm.kit.common_words import yes_or_no
from gm.reading.reader import LONGEST_LINE
from gm.reading.setting_up import ways_to_set_up

__all__ = ["LONGEST_LINE", "ways_to_set_up", "yes_or_no"]
