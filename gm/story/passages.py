"""Releases a model's prose one checked sentence at a time, because a stream cannot take words back.

What is released depends on the text alone, never on how it was cut into pieces, so a replay agrees.
"""

import re
from collections.abc import Callable, Iterable

from gm.base.patterns import pattern
from gm.base.text import folded, one_line, sentences, unaccented, words

# Gives the reason why a sentence may not be shown, or None.
Check = Callable[[str], str | None]

_OPEN_THOUGHT, _END_THOUGHT = "<think>", "</think>"
_CLOSING = "\"'”’»)*_"
_CLOSERS = f"[{_CLOSING}]*"
_BOUNDARY = re.compile(rf"</think>|\n|[。！？]|[.!?…]{_CLOSERS}(?=[ \t]+[^\sa-zß-ÿąćęłńśźż])")
_FINISHED = re.compile(rf"[.!?…。！？]{_CLOSERS}$")
_MARKUP = re.compile(r"[{}<>]|```|\w\"\s*:")


class PassageGate:
    def __init__(
        self,
        *,
        most_sentences: int,
        longest: int,
        checks: Iterable[Check] = (),
        already_told: Iterable[str] = (),
        release: Callable[[str], None] | None = None,
    ) -> None:
        self.released: list[str] = []
        # Why the passage was stopped short, if a sentence failed a check.
        self.fault: str | None = None
        # How many sentences were dropped for having been told already.
        self.repeats = 0
        self._most_sentences = most_sentences
        self._longest = longest
        self._checks = (_is_story, *checks)
        self._told = [set(words(sentence)) for text in already_told for sentence in sentences(text)]
        self._release = release
        self._unread = ""
        # How much of it is known to hold no boundary, and need not be searched again for each new piece.
        self._searched = 0
        self._thinking = False
        # After a preamble, the text may prove to be reasoning that only a closing tag will reveal.
        self._held: list[str] | None = None
        self._closed = False

    @property
    def text(self) -> str:
        return " ".join(self.released)

    def feed(self, piece: str) -> bool:
        """Takes more of the answer, and says whether any more is wanted."""
        self._unread += piece
        while not self._closed and (end := self._next_boundary()):
            segment, self._unread = self._unread[:end], self._unread[end:]
            self._take(segment)
        return not self._closed

    def finish(self) -> None:
        """The answer ended by itself. A last sentence that was cut off is dropped."""
        self._take(self._unread)
        held, self._held, self._unread = self._held or [], None, ""
        for sentence in held:
            self._admit(sentence)

    def _next_boundary(self) -> int:
        for found in _BOUNDARY.finditer(self._unread, self._searched):
            if found[0] in ("\n", _END_THOUGHT) or not _is_mid_quotation(self._unread[: found.end()]):
                self._searched = 0
                return found.end()
            self._searched = found.end()
        # Only a stop at the very end, or half a tag, can still turn out to be one.
        settled = len(self._unread.rstrip(" \t").rstrip(_CLOSING)) - len(_END_THOUGHT)
        self._searched = max(self._searched, settled)
        return 0

    def _take(self, segment: str) -> None:
        if segment.endswith(_END_THOUGHT):
            self._thinking, self._held = False, None
            self._closed |= bool(self.released)
            return
        self._thinking |= _OPEN_THOUGHT in segment
        sentence = _tidied(segment)
        if self._thinking or not sentence:
            return
        if not self.released and pattern("preamble").search(folded(sentence)):
            self._held = self._held or []
        elif self._held is not None:
            self._held.append(sentence)
        else:
            self._admit(sentence)

    def _admit(self, sentence: str) -> None:
        if self._closed or not _FINISHED.search(sentence) or not any(map(str.isalpha, sentence)):
            return
        self.fault = next(filter(None, (check(sentence) for check in self._checks)), None)
        if self.fault or len(self.text) + len(sentence) + 1 > self._longest:
            self._closed = True
            return
        said = set(words(sentence))
        if any(_repeats(said, told) for told in self._told):
            self.repeats += 1
            return
        self._told.append(said)
        self.released.append(sentence)
        self._closed = len(self.released) >= self._most_sentences
        if self._release:
            self._release(sentence)


def whole_sentences(text: str, most_sentences: int, longest: int, already_told: Iterable[str] = ()) -> str:
    """The same checks, for prose that came inside a typed answer."""
    gate = PassageGate(most_sentences=most_sentences, longest=longest, already_told=already_told)
    gate.feed(text)
    gate.finish()
    return "" if gate.fault else gate.text


def _is_mid_quotation(text: str) -> bool:
    if "„" in text:
        # Any of the other marks may close it.
        return sum(map(text.count, '„“”"')) % 2 == 1
    return text.count('"') % 2 == 1 or text.count("“") > text.count("”")


def _repeats(said: set[str], told: set[str]) -> bool:
    """Nearly the same words, or a long sentence that adds next to nothing to an earlier one."""
    shared = len(said & told)
    return shared >= 0.85 * len(said | told) or (len(said) >= 7 and shared >= 0.75 * len(said))


def _tidied(segment: str) -> str:
    # Models shown quoted text like to quote their own.
    line = re.sub(r'^"([^"]{80,})"$', r"\1", one_line(segment))
    bare = line.replace("*", "").strip()
    label = pattern("labelled", re.IGNORECASE).match(unaccented(bare))
    return "" if line.startswith("#") else bare[label.end() if label else 0 :]


def _is_story(sentence: str) -> str | None:
    if _MARKUP.search(sentence):
        return "write plain sentences, with no JSON or markup."
    return "stay in the story." if pattern("refusal").search(folded(sentence)) else None
