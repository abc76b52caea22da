"""Puts one question to a model: repair the answer locally, ask once more with the reason, then give up."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple, TypeVar

from json_repair import repair_json
from pydantic import ValidationError

from gm.base.text import words
from gm.models.interface import CUT_OFF, Listener, ModelCaller, ModelError, Request
from gm.story.care import Boundaries
from gm.story.ledger.entries import named_in
from gm.story.passages import PassageGate, Release
from gm.story.prose_checks import Check, Inspection, Never
from gm.story.sentence_stream import without_reasoning
from prompts.question import A, ProseQuestion, Question, Recalled, TypedQuestion
from prompts.quoting import quote
from prompts.render import Style, Wishes, render
from prompts.story import Story
from rules.kernel.ledger import Entry

T = TypeVar("T")

# Reasoning models spend tokens before they answer, and large ones may do so unseen.
THINKING_TOKENS = 1500
# It told the first parts of a passage soundly, and left out the rest.
PARTS_MISSING = "parts_missing"
_SMALL_LEDGER = 2
_LARGE_LEDGER = 8
# Small words that other European languages lack. A sentence needs two, since it may quote the name of an English card.
_ONLY_ENGLISH = frozenset(
    ("the", "and", "you", "your", "you're", "with", "this", "that", "they", "their", "from", "into", "its", "it's")
)
_LONGEST_JSON = 4000
_DEEPEST_JSON = 24


class Unusable(Exception):
    """Its message is sent back to the model."""


class Unfinished(ModelError):
    """Prose that stopped short, after some of it may have been shown."""

    def __init__(self, reason: str, parts: Sequence[str]) -> None:
        super().__init__(reason)
        self.parts = parts
        self.shown = "\n".join(parts)


class Prose(NamedTuple):
    parts: Sequence[str]
    # What followed the mark for notes, unchecked.
    notes: str


@dataclass(frozen=True)
class Asker:
    caller: ModelCaller
    release: Release | None = None
    boundaries: Boundaries = Boundaries()
    retelling: bool = False
    ledger: tuple[Entry, ...] = ()
    style: Style = Style()
    # A small model has none, and nor has a seat that does not hear the table.
    story: Story | None = None
    # The house Keeper's passages are only the outline for one telling, so none need be asked for on its own.
    outlines: bool = False
    # The ids of the cards that someone wrote for this pack. No invention may take their place.
    authored: frozenset[str] = frozenset()

    async def document(self, question: Question, listener: Listener) -> None:
        """One long answer, unchecked. Whatever the listener has heard when it fails may still be of use."""
        await self.caller.call(await self._request(question, "", ".", None), listener)

    async def typed(self, question: TypedQuestion[A], use: Callable[[A], T]) -> T:
        """`use` turns the answer into what is wanted, or raises Unusable."""
        complaint, answer = "", "."
        for _try in range(2):
            answer = await self.caller.call(await self._request(question, complaint, answer, question.schema()))
            try:
                parsed = parse_answer(answer, question.answer_type())
                said = " ".join(value for value in dict(parsed).values() if isinstance(value, str))
                if fault := self._crosses_a_line(said) or (question.writes_story and self._slips_into_english(said)):
                    raise Unusable(fault)
                return use(parsed)
            except Unusable as error:
                complaint = str(error)
        raise ModelError("unusable" if answer.strip() else "silent")

    async def request_for(self, question: TypedQuestion[A]) -> Request:
        """What `typed` would first send."""
        return await self._request(question, "", ".", question.schema())

    async def prose(
        self,
        question: ProseQuestion,
        longest: int,
        *,
        checks: Iterable[Check] = (),
        already_told: Iterable[str] = (),
        aloud: bool = True,
        deed: str | None = None,
        worked: bool | None = None,
    ) -> str:
        """One paragraph. With a `deed`, it may do no more for the players than that, and must say if it `worked`."""
        gate = self._gate(question, longest, checks, already_told, aloud=aloud, deed=deed, worked=worked)
        return (await self._through(gate, question, 1, aloud=aloud)).parts[0]

    async def telling(
        self,
        question: ProseQuestion,
        longest: int,
        *,
        parts: int = 1,
        aloud: bool = True,
        deed: str | None = None,
        worked: bool | None = None,
    ) -> Prose:
        """Paragraphs, in parts of at most `longest` each, and then notes. Only the first part can be heard `aloud`."""
        gate = self._gate(question, longest, (), (), aloud=aloud, deed=deed, worked=worked, parts=parts)
        return await self._through(gate, question, parts, aloud=True)

    def recalling(self, passages: Sequence[str]) -> tuple[Recalled, ...]:
        """The latest matters most. A small model retells whatever it is shown, so it is shown none."""
        needless = self.caller.small or self.story
        return () if needless else tuple(Recalled(at, text) for at, text in enumerate(passages))[::-1]

    def _gate(
        self,
        question: ProseQuestion,
        longest: int,
        checks: Iterable[Check],
        already_told: Iterable[str],
        *,
        aloud: bool,
        deed: str | None,
        worked: bool | None,
        parts: int = 0,
    ) -> Callable[[], PassageGate]:
        checks = tuple(checks)
        never = tuple(check for check in checks if isinstance(check, Never))
        # The encoder reads only English.
        inspected = question.writes_story and not self.style.language
        return partial(
            PassageGate,
            longest=longest,
            parts=parts or 1,
            paragraphs=bool(parts),
            checks=(
                self._crosses_a_line,
                *([self._slips_into_english] if question.writes_story else []),
                *(check for check in checks if not isinstance(check, Never)),
            ),
            inspection=Inspection(
                never, deed, worked, self.ledger, question.subject(), question.in_the_fiction, not self.caller.small
            ),
            inspect=self.caller.inspect if inspected else None,
            already_told=(*already_told, *self.boundaries.struck),
            release=self.release if aloud else None,
        )

    async def _through(
        self, new_gate: Callable[[], PassageGate], question: ProseQuestion, parts: int, *, aloud: bool
    ) -> Prose:
        """What has been shown stands. A capable model is asked to go on from there, and a small one is not."""
        complaint, answer, gate, notes = "", ".", new_gate(), ""
        for attempt in range(2):
            try:
                request = await self._request(question, complaint, answer, None, aloud=aloud)
                answer = await self.caller.call(request, gate.feed)
                await gate.finish()
            except ModelError as error:
                # What the gate still holds may be reasoning whose end never came. The next call has more room.
                if error.reason != CUT_OFF or attempt:
                    raise Unfinished(error.reason, gate.parts if aloud else ()) from None
            notes = gate.notes or notes
            if len(gate.parts) == parts and not gate.fault:
                return Prose(gate.parts, notes)
            complaint = gate.fault or ("tell every part." if gate.parts else "write new, complete sentences.")
            if not (aloud and gate.parts):
                gate = new_gate()
            elif self.story:
                complaint += f" This much stands, so write only what follows it: {quote(gate.text)}"
                gate.listen()
            else:
                break
        if gate.parts:
            raise Unfinished("stopped" if gate.fault else PARTS_MISSING, gate.parts)
        raise ModelError("unusable" if answer.strip() else "silent")

    def _crosses_a_line(self, text: str) -> str | None:
        line = self.boundaries.line_crossed(text)
        return f"leave {quote(line)} out of the story." if line else None

    def _slips_into_english(self, text: str) -> str | None:
        """Prompts are in English, and a model tends to answer in kind."""
        slipped = self.style.language and len(_ONLY_ENGLISH.intersection(words(text))) >= 2
        return f"write it in {self.style.language}, not in English." if slipped else None

    def _established(self, question: Question) -> tuple[Entry, ...]:
        """What the question names. A large model is also told what else is gone; a small one would only bring it up."""
        named = named_in(self.ledger, question.subject())
        if self.caller.small:
            return tuple(entry for entry in named if entry.gone or entry.corrected)[:_SMALL_LEDGER]
        if self.story and self.story.lines:
            # It has been shown the rest in their places.
            return tuple(entry for entry in named if entry.gone or entry.corrected)[:_LARGE_LEDGER]
        others = [entry for entry in reversed(self.ledger) if entry.gone or entry.corrected]
        return tuple(dict.fromkeys([*named, *others]))[:_LARGE_LEDGER]

    async def _request(
        self,
        question: Question,
        complaint: str,
        last_answer: str,
        schema: dict[str, Any] | None,
        *,
        aloud: bool = False,
    ) -> Request:
        small, care = self.caller.small, self.boundaries.care
        style = self.style if question.writes_story else self.style._replace(manner="", world="")
        # A character card or a wish may be anyone's, so it reaches only what is told to the table as it comes.
        style = style if aloud else style._replace(character="", wishes=(), cast=())
        wishes = Wishes(care.lines, care.veils, self.retelling, self._established(question), style)
        prompt = render(question, await self.caller.prompt_budget(), complaint, wishes, self.story)
        was_thinking = "<think>" in last_answer or not last_answer.strip()
        tokens = question.answer_tokens + (THINKING_TOKENS if was_thinking or not small else 0)
        # Small models slip into script, and write the player's lines. Large ones do not, and some reject `stop`.
        stop = ("You:",) if small and schema is None else ()
        system, user, story = prompt
        request = Request(question.template, system, user, tokens, question.temperature, schema, stop=stop, story=story)
        return replace(request, enough=question.is_settled_by) if isinstance(question, TypedQuestion) else request


def by_number(items: Sequence[T], number: int, field: str) -> T:
    """What a model picked from a list that it was shown, counted from 1."""
    if not 1 <= number <= len(items):
        raise Unusable(f"{field} must be from 1 to {len(items)}.")
    return items[number - 1]


def by_keyword(keywords: Collection[str], keyword: str, field: str) -> str:
    if keyword not in keywords:
        raise Unusable(f"{field} must be one of: {', '.join(keywords)}.")
    return keyword


def json_in(text: str) -> dict[str, Any]:
    text = without_reasoning(text)
    body = text[text.find("{") :][:_LONGEST_JSON] if "{" in text else ""
    try:
        found = repair_json(body, return_objects=True) if body.count("{") + body.count("[") <= _DEEPEST_JSON else None
    except Exception:  # On odd enough text it raises ValueError, or fails an assertion of its own.
        found = None
    if isinstance(found, list):
        found = next((item for item in found if isinstance(item, dict)), None)
    if not isinstance(found, dict):
        raise Unusable("reply with one JSON object and nothing else.")
    return found


def parse_answer(text: str, answer_type: type[A]) -> A:
    found = json_in(text)
    try:
        return answer_type.model_validate({key.strip().lower().replace(" ", "_"): v for key, v in found.items()})
    except ValidationError as error:
        fields = ", ".join(dict.fromkeys(str(fault["loc"][0]) for fault in error.errors()))
        raise Unusable(f"these fields were missing or wrong: {fields}.") from None
