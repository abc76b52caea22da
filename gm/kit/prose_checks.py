"""Turns a game's patterns into checks on a model's prose."""

import re

from gm.base.text import folded
from gm.story.passages import Check


def never(pattern: re.Pattern[str], complaint: str) -> Check:
    """The pattern sees a sentence without its case or accents. The complaint is sent back to the model."""
    return lambda sentence: complaint if pattern.search(folded(sentence)) else None
