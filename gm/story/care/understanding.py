"""What a line means: "kids getting hurt" is about children, and "I don't want wolves" is also about one wolf."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from typing import TYPE_CHECKING

from content.care.subjects import subjects_in
from gm.base.language import _, listed, spoken
from gm.base.text import folded, words
from gm.story.care.vocabulary import Vocabulary, vocabularies_for

if TYPE_CHECKING:
    from gm.story.care.nearness import Nearness

# Of difflib's ratio: one letter wrong in a word of five.
_A_SLIP_AWAY = 0.8
# In words, as in "no cheese".
_AN_ITEM_IN_A_LIST = 2
# The share of a pack's passages that a word may be in, and still be ruled out by itself.
_RARE = 0.01
_BEFALLS_ANYONE = ("death", "gore", "corpses")


@dataclass(frozen=True)
class Understanding:
    topic: str
    subjects: tuple[str, ...] = ()
    # For what is no listed subject. A text that holds all the words of any one of these crosses the line.
    words: tuple[str, ...] = ()

    def found_in(self, text: str, language: str) -> bool:
        for vocabulary in vocabularies_for(text, language):
            if not vocabulary.subjects_of(text).isdisjoint(self.subjects):
                return True
            if any(vocabulary.holds_all(text, together) for together in self.words):
                return True
        return False

    def in_words(self) -> str:
        """For whoever set it, and nobody else."""
        meant = self._titles(self.subjects)
        if self.words:
            meant.append(_("any mention of {words}", words=listed(f"“{self._as_typed(each)}”" for each in self.words)))
        return _("“{topic}” is taken to mean: {meant}.", topic=self.topic, meant="; ".join(meant))

    def named_for(self, text: str, language: str) -> str:
        """What the text touches on, without the line's own words, which may give its reason."""
        subjects = [each for each in self.subjects if Understanding("", (each,)).found_in(text, language)]
        own_words = [each for each in self.words if Understanding("", words=(each,)).found_in(text, language)]
        return [*self._titles(subjects), *map(self._as_typed, own_words), "…"][0]

    def _as_typed(self, phrase: str) -> str:
        typed = {folded(word): word for word in re.findall(r"[\w']+", self.topic)}
        return " ".join(typed.get(word, word) for word in phrase.split())

    @staticmethod
    def _titles(subjects: Iterable[str]) -> list[str]:
        known = subjects_in(spoken().partition("_")[0]).subjects
        return [known[name].title for name in subjects if name in known]


def understand(
    topic: str, language: str, nearness: "Nearness | None" = None, share: Callable[[str], float] = lambda word: 0
) -> Understanding:
    """`share` tells how much of the pack a word is in. A common one counts only beside the rest of its phrase."""
    readings = [_read(topic, each, nearness, share) for each in vocabularies_for(topic, language)]
    return next((each for each in readings if each.subjects), readings[0])


by_its_words = lru_cache(1024)(understand)


def _read(
    topic: str, vocabulary: Vocabulary, nearness: "Nearness | None", share: Callable[[str], float]
) -> Understanding:
    subjects: list[str] = []
    # A word that the cards have and no dictionary does is someone's name, whatever else the line says.
    names = [word for word in words(topic) if not vocabulary.is_a_word(word) and share(word)]
    own_words = list(names)
    clauses = [(clause, _subjects_named(clause, vocabulary)) for clause in _clauses(topic, vocabulary, names)]
    any_named = any(named for _clause, named in clauses)
    for clause, named in clauses:
        said = vocabulary.content(clause)
        rest = vocabulary.content(clause, besides_subjects=True)
        plurals = [word for word in rest if vocabulary.is_plural(word)]
        if named and not (rest or vocabulary.subjects_of(clause)):
            things = [" ".join(said)]
        elif not any_named or (not named and len(words(clause)) <= _AN_ITEM_IN_A_LIST):
            things = plurals or said
        else:
            # Beside a subject, other words are mostly the reason for it. What is ruled out is a plural, at one end.
            things = [word for word in plurals if word in (words(clause)[0], words(clause)[-1])]
        if things and not named:
            named = nearness.asked_for(" ".join(said)) if nearness else []
        subjects += named
        rare = [word for word in things if share(word) <= _RARE]
        own_words += rare or ([" ".join(said)] if things else [])
    if not (subjects or own_words):
        own_words = [" ".join(words(topic)) or topic]
    return Understanding(topic, tuple(dict.fromkeys(subjects)), tuple(dict.fromkeys(own_words)))


def _clauses(topic: str, vocabulary: Vocabulary, names: list[str]) -> Iterator[str]:
    """With their spelling mended."""
    for part in re.split(r"[,;/&+.!?()]", topic):
        said = [word if word in names else _as_meant(word, vocabulary) for word in words(part)]
        forms, start = vocabulary.forms(" ".join(said)), 0
        inside_a_phrase = {at for found in vocabulary.asked.within(forms) for at in range(found.start, found.end)}
        for joint in vocabulary.joining.within(forms):
            if joint.start not in inside_a_phrase:
                yield " ".join(said[start : joint.start])
                start = joint.end
        yield " ".join(said[start:])


def _subjects_named(clause: str, vocabulary: Vocabulary) -> list[str]:
    """A line on dogs dying asks for no dogs, and not for a story without death."""
    named = [found.meaning for found in vocabulary.asked.within(vocabulary.forms(clause))]
    about_a_being = any(vocabulary.listed.subjects[name].being for name in named)
    return [name for name in named if not (about_a_being and name in _BEFALLS_ANYONE)]


def _as_meant(word: str, vocabulary: Vocabulary) -> str:
    if vocabulary.is_a_word(word):
        return word
    alike = [each for each in vocabulary.spellings if each[0] == word[0]]
    # Letters in the wrong order are the likeliest slip: "brids" are birds, and not brides.
    jumbled = [each for each in alike if sorted(each) == sorted(word)]
    return next(iter(get_close_matches(word, jumbled, 1) or get_close_matches(word, alike, 1, _A_SLIP_AWAY)), word)
