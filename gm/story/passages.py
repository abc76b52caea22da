"""Releases a model's prose one checked sentence at a time, because a stream cannot take words back."""

import re
from collections.abc import Awaitable, Callable, Iterable
from typing import Any

from gm.base.text import sentences, words
from gm.story.prose_checks import DOUBTFUL, OUT_OF_THE_STORY, REVERSED, Inspection
from gm.story.sentence_stream import Sentence, SentenceStream, Signal

# Takes each sentence as it may be shown. One that opens a paragraph starts with a line break.
Release = Callable[[str], None]
Inspect = Callable[[dict[str, Any]], Awaitable[str | None]]

_MARKUP = re.compile(r"[{}<>]|```|\w\"\s*:")
# A shorter sentence may well be said twice.
_SHORTEST_REPEAT = 4


def joined(released: Iterable[str]) -> str:
    return " ".join(released).replace(" \n", "\n")


class PassageGate:
    """One passage, which may be in several parts and take several answers. Only its first part is streamed."""

    def __init__(
        self,
        *,
        longest: int,
        parts: int = 1,
        paragraphs: bool = False,
        checks: Iterable[Callable[[str], str | None]] = (),
        inspection: Inspection | None = None,
        inspect: Inspect | None = None,
        already_told: Iterable[str] = (),
        release: Release | None = None,
    ) -> None:
        # Why the answer was stopped short, if a sentence failed a check.
        self.fault: str | None = None
        # How many sentences were dropped for having been told already.
        self.repeats = 0
        # How many were dropped for coming before the story, as "Here is the passage." does.
        self.skipped = 0
        self._parts: list[list[str]] = [[] for _part in range(parts)]
        self._longest, self._paragraphs = longest, paragraphs
        self._checks = (_is_plain, *checks)
        self._inspection, self._inspect = inspection or Inspection(), inspect
        self._told = [set(words(sentence)) for text in already_told for sentence in sentences(text)]
        self._release = release
        self.listen()

    @property
    def parts(self) -> list[str]:
        """Up to the first that has not been begun."""
        told = [joined(part) for part in self._parts]
        return told[: told.index("")] if "" in told else told

    @property
    def text(self) -> str:
        return "\n".join(self.parts)

    @property
    def notes(self) -> str:
        return self._stream.notes or ""

    def listen(self) -> None:
        """To a new answer, which goes on from what has been let through."""
        begun = len(self.parts)
        self._part = min(max(begun - bool(self.fault), 0), len(self._parts) - 1)
        self._stream, self.fault, self._closed = SentenceStream(self._part), None, False
        self._heard = False
        # What follows a preamble, which may prove to be reasoning that only a closing tag will reveal.
        self._after_a_preamble: list[Sentence] | None = None
        # Sentences that seem to reverse the outcome, unless a later one turns it.
        self._doubted: list[Sentence] = []
        self._verdict: str | None = None

    async def feed(self, piece: str) -> bool:
        """Takes more of the answer, and says whether any more is wanted."""
        for item in self._stream.feed(piece):
            await self._take(item)
        return not self._closed

    async def finish(self) -> None:
        for item in self._stream.finish():
            await self._take(item)
        held, self._after_a_preamble, self._heard = self._after_a_preamble or [], None, True
        for sentence in held:
            await self._admit(sentence)
        self._settle_the_outcome()

    async def _take(self, item: Sentence | Signal) -> None:
        if isinstance(item, Signal):
            self._after_a_preamble, self._doubted = None, []
            self._closed |= self._heard
        elif self._after_a_preamble is not None:
            self._after_a_preamble.append(item)
        else:
            await self._admit(item)

    async def _admit(self, sentence: Sentence) -> None:
        if sentence.part > self._part and self._part + 1 < len(self._parts) and not self._closed:
            self._settle_the_outcome()
            # A model may leave a mark out, but no part may be skipped.
            self._part += bool(self._parts[self._part]) and not self._closed
        if self._closed:
            return
        text = sentence.text
        before = " ".join([*self._parts[self._part], *(each.text for each in self._doubted)])
        if fault := next(filter(None, (check(text) for check in self._checks)), None):
            self._stop(fault)
            return
        if len(before) + len(text) + 1 > self._longest:
            self._closed = True
            return
        said = set(words(text))
        if len(said) >= _SHORTEST_REPEAT and any(_repeats(said, told) for told in self._told):
            self.repeats += 1
            return
        case = self._inspection.case(text, before, of_the_deed=not self._part)
        if not case["telling"]:
            self._settle_the_outcome()
            if self._closed:
                return
        self._verdict = await self._inspect(case) if self._inspect else None
        if self._verdict in OUT_OF_THE_STORY and not (self._heard or self._doubted):
            self._after_a_preamble = []
            self.skipped += 1
        elif self._verdict in (None, DOUBTFUL, REVERSED):
            self._doubted.append(sentence)
            if not self._verdict:
                self._let_through()
        else:
            self._stop(self._inspection.complaint(self._verdict or ""))

    def _settle_the_outcome(self) -> None:
        if self._doubted and self._verdict == REVERSED:
            self._stop(self._inspection.complaint(REVERSED))
        self._let_through()

    def _let_through(self) -> None:
        part = self._parts[self._part]
        for sentence in self._doubted:
            part.append("\n" * (self._paragraphs and sentence.opens_a_paragraph and bool(part)) + sentence.text)
            self._told.append(set(words(sentence.text)))
            self._heard = True
            if self._release and not self._part:
                self._release(part[-1])
        self._doubted = []

    def _stop(self, fault: str) -> None:
        self.fault, self._closed, self._doubted = fault, True, []


def whole_sentences(text: str, longest: int, already_told: Iterable[str] = ()) -> str:
    """For prose that came inside a typed answer: as much of it as is new and fits, or nothing if it has markup."""
    stream, kept = SentenceStream(), ""
    told = [set(words(sentence)) for passage in already_told for sentence in sentences(passage)]
    for sentence in (each.text for each in (*stream.feed(text), *stream.finish()) if isinstance(each, Sentence)):
        if _is_plain(sentence):
            return ""
        if len(kept) + len(sentence) >= longest:
            break
        if not any(_repeats(set(words(sentence)), each) for each in told):
            kept = f"{kept} {sentence}".strip()
    return kept


def _repeats(said: set[str], told: set[str]) -> bool:
    """Nearly the same words, or a long sentence that adds next to nothing to an earlier one."""
    shared = len(said & told)
    return shared >= 0.85 * len(said | told) or (len(said) >= 7 and shared >= 0.85 * len(said))


def _is_plain(sentence: str) -> str | None:
    return "write plain sentences, with no JSON or markup." if _MARKUP.search(sentence) else None
