"""What a line means: "kids getting hurt" is about children, and "I don't want wolves" is also about one wolf."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from typing import TYPE_CHECKING

from content.care.subjects import subjects_in
from gm.base.language import _, listed, spoken
from gm.base.text import words
from gm.story.care.vocabulary import Vocabulary, vocabularies_for

if TYPE_CHECKING:
    from gm.story.care.nearness import Nearness

# Of difflib's ratio: one letter wrong in a word of five.
_A_SLIP_AWAY = 0.8
# In words, as in "no cheese".
_AN_ITEM_IN_A_LIST = 2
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
        titles = subjects_in(spoken().partition("_")[0]).subjects
        meant = [titles[name].title for name in self.subjects if name in titles]
        if self.words:
            meant.append(_("any mention of {words}", words=listed(f"“{each}”" for each in self.words)))
        return _("“{topic}” is taken to mean: {meant}.", topic=self.topic, meant="; ".join(meant))


def understand(
    topic: str, language: str, nearness: "Nearness | None" = None, is_common: Callable[[str], bool] = lambda word: False
) -> Understanding:
    """A word that `is_common` in the cards counts only beside the rest of its phrase."""
    readings = [_read(topic, each, nearness, is_common) for each in vocabularies_for(topic, language)]
    return next((each for each in readings if each.subjects), readings[0])


by_its_words = lru_cache(1024)(understand)


def _read(
    topic: str, vocabulary: Vocabulary, nearness: "Nearness | None", is_common: Callable[[str], bool]
) -> Understanding:
    subjects: list[str] = []
    own_words: list[str] = []
    clauses = [(clause, _subjects_named(clause, vocabulary)) for clause in _clauses(topic, vocabulary)]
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
        rare = [word for word in things if not is_common(word)]
        own_words += rare or ([" ".join(said)] if things else [])
    if not (subjects or own_words):
        own_words = [" ".join(words(topic)) or topic]
    return Understanding(topic, tuple(dict.fromkeys(subjects)), tuple(dict.fromkeys(own_words)))


def _clauses(topic: str, vocabulary: Vocabulary) -> Iterator[str]:
    """With their spelling mended."""
    for part in re.split(r"[,;/&+.!?()]", topic):
        said = [_as_meant(word, vocabulary) for word in words(part)]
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
