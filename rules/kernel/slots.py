"""Fills the `{slot}` marks in a pack's prose. A mark may name a grammatical case: `{slot:gen}`."""

import re
from collections.abc import Callable, Mapping

SLOT = re.compile(r"\{(\w+)(?::\w+)?\}")
SLOT_WITH_CASE = re.compile(r"\{(\w+)(?::(\w+))?\}")
_SENTENCE_START = re.compile(r"(?:^|[.!?][\"'”»]?\s+|(?:^|\s)[\"„«])$")


def fill(text: str, slots: Mapping[str, str], inflected: Callable[[str, str], str] | None = None) -> str:
    """In one pass, so a value that looks like a slot stays text. `inflected` puts a value into a case."""

    def value(mark: re.Match[str]) -> str:
        words = inflected(slots[mark[1]], mark[2]) if inflected and mark[2] else slots[mark[1]]
        return words[:1].upper() + words[1:] if _SENTENCE_START.search(text[: mark.start()]) else words

    return SLOT_WITH_CASE.sub(value, text)


def mid_sentence(name: str) -> str:
    """'The Long Winter' as it is written inside a sentence."""
    return re.sub(r"^The ", "the ", name)
