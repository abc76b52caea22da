"""Fills the `{slot}` marks in a pack's prose."""

import re
from collections.abc import Mapping

SLOT = re.compile(r"\{(\w+)\}")
_SENTENCE_START = re.compile(r"(?:^|[.!?][\"']?\s+|(?:^|\s)\")$")


def fill(text: str, slots: Mapping[str, str]) -> str:
    """Fills `{slot}` marks in one pass, so a value that looks like a slot stays text."""

    def value(mark: re.Match[str]) -> str:
        words = slots[mark[1]]
        return words[:1].upper() + words[1:] if _SENTENCE_START.search(text[: mark.start()]) else words

    return SLOT.sub(value, text)


def mid_sentence(name: str) -> str:
    """'The Long Winter' as it is written inside a sentence."""
    return re.sub(r"^The ", "the ", name)
