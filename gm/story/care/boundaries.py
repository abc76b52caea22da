"""What the Keeper and the players keep clear of, in the words that they write themselves."""

from dataclasses import dataclass, field

from gm.base.language import spoken
from gm.base.text import sentences, words
from gm.story.care.topics import Care
from gm.story.care.understanding import Understanding, by_its_words

# A shorter sentence, such as "It works.", is nobody's own.
_DISTINCTIVE_WORDS = 4


@dataclass(frozen=True)
class Boundaries:
    care: Care = field(default_factory=Care)
    struck: tuple[str, ...] = ()
    understood: tuple[Understanding, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.care.topics or self.struck)

    def line_crossed(self, text: str) -> str | None:
        return self._first_mentioned(self.care.lines, text)

    def touched_by(self, text: str) -> bool:
        """For authored text, which cannot be asked to be discreet, so a veil counts like a line."""
        repeats = any(sentence in text for passage in self.struck for sentence in distinctive_sentences(passage))
        return repeats or self._first_mentioned(self.care.topics, text) is not None

    def meaning_of(self, topic: str) -> Understanding:
        return next((each for each in self.understood if each.topic == topic), None) or by_its_words(topic, spoken())

    def _first_mentioned(self, topics: tuple[str, ...], text: str) -> str | None:
        return next((topic for topic in topics if self.meaning_of(topic).found_in(text, spoken())), None)


def distinctive_sentences(passage: str) -> list[str]:
    return [sentence for sentence in sentences(passage) if len(words(sentence)) >= _DISTINCTIVE_WORDS]


def welcome_part(text: str, boundaries: Boundaries) -> str:
    """Without the sentences that cross a line."""
    return " ".join(each for each in sentences(text) if not boundaries.line_crossed(each))
