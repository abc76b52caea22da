"""Cuts a model's prose into sentences as it arrives.

The cuts depend on the text alone, never on the pieces that it came in, so a replay agrees.
"""

import re
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from gm.base.text import is_an_abbreviation, one_line

_OPEN_THOUGHT, _END_THOUGHT = "<think>", "</think>"
_CLOSING = "\"'”’»)*_"
_CLOSERS = f"[{_CLOSING}]*"
_MARK = r"\[(?:part (?P<part>\d{1,2})|notes)\]"
_BOUNDARY = re.compile(
    rf"(?i:{_MARK})|</think>|\n|[。！？]|[.!?…]{_CLOSERS}(?=[ \t]+[^\sa-zß-ÿąćęłńśźż])",
)
_LONGEST_MARK = len("[part 10]")
_FINISHED = re.compile(rf"[.!?…。！？]{_CLOSERS}$")
# A line may also break off on purpose, or lead into the next.
_BROKEN_OFF = re.compile(rf"[—–:]{_CLOSERS}$")
_LABEL = re.compile(r"^(?:[-•>]\s+|\d+[.)]\s+|(?:keeper|narrator|narration|narrative|story):\s*)+", re.IGNORECASE)


class Sentence(NamedTuple):
    text: str
    # Counted from 0, as the model's marks have it.
    part: int = 0
    opens_a_paragraph: bool = False


class Signal(Enum):
    # All before it was reasoning, though no tag had opened it.
    END_OF_THOUGHT = 0


class SentenceStream:
    def __init__(self, part: int = 0) -> None:
        # All that follows the mark, or None until that comes.
        self.notes: str | None = None
        self._part = part
        self._unread = ""
        # How much of it is known to hold no boundary, and need not be searched again for each new piece.
        self._searched = 0
        self._thinking = False
        self._new_paragraph = False

    def feed(self, piece: str) -> Iterator[Sentence | Signal]:
        self._unread += piece
        while self.notes is None and (found := self._next_boundary()):
            marked = found[0].startswith("[")
            segment = self._unread[: found.start() if marked else found.end()]
            self._unread = self._unread[found.end() :]
            yield from self._take(segment)
            if marked and not self._thinking:
                self._part = int(found["part"] or 1) - 1
                self.notes = None if found["part"] else ""
        if self.notes is not None:
            self.notes, self._unread = self.notes + self._unread, ""

    def finish(self) -> Iterator[Sentence | Signal]:
        """A last sentence that was cut off is dropped."""
        segment, self._unread = self._unread, ""
        yield from self._take(segment)

    def _next_boundary(self) -> re.Match[str] | None:
        for found in _BOUNDARY.finditer(self._unread, self._searched):
            so_far = self._unread[: found.end()]
            if found[0][0] in "\n<[" or not (_is_mid_quotation(so_far) or is_an_abbreviation(so_far)):
                self._searched = 0
                return found
            self._searched = found.end()
        # Only a stop at the very end, or half a tag, can still turn out to be one.
        settled = len(self._unread.rstrip(" \t").rstrip(_CLOSING)) - _LONGEST_MARK
        self._searched = max(self._searched, settled)
        return None

    def _take(self, segment: str) -> Iterator[Sentence | Signal]:
        if segment.endswith(_END_THOUGHT):
            self._thinking = False
            yield Signal.END_OF_THOUGHT
            return
        self._thinking |= _OPEN_THOUGHT in segment
        text, ends_a_line = _tidied(segment), segment.endswith("\n")
        whole = _FINISHED.search(text) or (ends_a_line and _BROKEN_OFF.search(text))
        if whole and not self._thinking and any(map(str.isalpha, text)):
            yield Sentence(text, self._part, self._new_paragraph)
            self._new_paragraph = False
        self._new_paragraph |= ends_a_line


def without_reasoning(answer: str) -> str:
    return answer.rpartition(_END_THOUGHT)[2].partition(_OPEN_THOUGHT)[0]


def _is_mid_quotation(text: str) -> bool:
    if "„" in text:
        # Any of the other marks may close it.
        return sum(map(text.count, '„“”"')) % 2 == 1
    return text.count('"') % 2 == 1 or text.count("“") > text.count("”")


def _tidied(segment: str) -> str:
    line = one_line(segment)
    return "" if line.startswith("#") else _LABEL.sub("", line.replace("*", "").strip())
