"""Lines and veils: what a table has agreed to leave out of its story, or to pass over."""

from collections.abc import Iterable
from dataclasses import dataclass

from gm.errors import Invalid
from gm.language import _, phrases
from gm.patterns import pattern
from gm.stems import shared_stemmer, spoken_stemmer
from gm.text import folded, one_line, sentences, words

LONGEST_TOPIC = 60
# They go whole into every prompt, and a small model's has little room.
LONGEST_CARE = 400
# A shorter sentence, such as "It works.", is nobody's own.
_DISTINCTIVE_WORDS = 4


@dataclass(frozen=True)
class Care:
    # Never in the story at all.
    lines: tuple[str, ...] = ()
    # May happen, but off the page.
    veils: tuple[str, ...] = ()

    def with_more(self, lines: Iterable[str] = (), veils: Iterable[str] = ()) -> "Care":
        """A topic that is both is a line."""
        all_lines = _topics([*self.lines, *lines])
        all_veils = {key: topic for key, topic in _topics([*self.veils, *veils]).items() if key not in all_lines}
        care = Care(tuple(all_lines.values()), tuple(all_veils.values()))
        if sum(map(len, care.lines + care.veils)) > LONGEST_CARE:
            message = _("A table's lines and veils may have {longest} characters in all.", longest=LONGEST_CARE)
            raise Invalid("too_much_care", message)
        return care


@dataclass(frozen=True)
class Boundaries:
    """What the Keeper keeps clear of. Matching goes by words, so it backs up the prompt and does not replace it."""

    care: Care = Care()
    struck: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.care.lines or self.care.veils or self.struck)

    def line_crossed(self, text: str) -> str | None:
        return _first_mentioned(self.care.lines, text)

    def touched_by(self, text: str) -> bool:
        """For authored text, which cannot be asked to be discreet, so a veil counts like a line."""
        repeats = any(sentence in text for passage in self.struck for sentence in distinctive_sentences(passage))
        return repeats or _first_mentioned(self.care.lines + self.care.veils, text) is not None


def distinctive_sentences(passage: str) -> list[str]:
    return [sentence for sentence in sentences(passage) if len(words(sentence)) >= _DISTINCTIVE_WORDS]


def _topics(typed: Iterable[str]) -> dict[str, str]:
    topics: dict[str, str] = {}
    for topic in filter(None, map(one_line, typed)):
        if len(topic) > LONGEST_TOPIC:
            raise Invalid("too_much_care", _("A line or veil may have {longest} characters.", longest=LONGEST_TOPIC))
        topics.setdefault(folded(topic), topic)
    return topics


def _first_mentioned(topics: tuple[str, ...], text: str) -> str | None:
    if not topics:
        return None
    small = phrases(_("a|an|the|no|any|of|to|in|on|with|about|against|please"))
    # In most games the cards are in English, whatever the table speaks.
    for stemmer in dict.fromkeys([spoken_stemmer(small), shared_stemmer("english", small)]):
        said = stemmer.content(text)
        for topic in topics:
            parts = pattern("between_topics").split(folded(topic))
            if any(stems and stems <= said for stems in map(stemmer.content, parts)):
                return topic
    return None
