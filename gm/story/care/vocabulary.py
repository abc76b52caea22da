"""Finds subjects in a text by their words, in any of those words' forms."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from content.care.subjects import languages, subjects_in
from gm.base.stems import shared_stemmer
from gm.base.text import looks_english, words

# With fewer words than this, a text's language cannot be told.
_TELLS_ITS_LANGUAGE = 4

# For each word of a text, all that it may be a form of.
Forms = Sequence[frozenset[str]]


class Found(NamedTuple):
    start: int
    end: int
    meaning: str


class Phrases:
    """Phrases to look for, each with what it means."""

    def __init__(self, meanings: Iterable[tuple[tuple[str, ...], str]]) -> None:
        self._by_first_word = defaultdict[str, list[tuple[tuple[str, ...], str]]](list)
        for phrase, meaning in meanings:
            self._by_first_word[phrase[0]].append((phrase, meaning))

    def within(self, text: Forms) -> Iterator[Found]:
        """The longest at each place, so that a sea horse is no horse."""
        covered = 0
        for at, forms in enumerate(text):
            here = [
                Found(at, at + len(phrase), meaning)
                for form in forms
                for phrase, meaning in self._by_first_word.get(form, ())
                if at + len(phrase) <= len(text) and all(word in text[at + n] for n, word in enumerate(phrase))
            ]
            if here and (end := max(found.end for found in here)) > covered:
                covered = end
                yield from sorted(found for found in here if found.end == end)


class Vocabulary:
    def __init__(self, language: str) -> None:
        self.language = language
        self.listed = listed = subjects_in(language)
        self._forms_of = lru_cache(32768)(self._forms_of_word)
        self.told = self._phrases((word, name) for name, each in listed.subjects.items() for word in each.words)
        self.asked = self._phrases(
            (word, name) for name, each in listed.subjects.items() for word in each.words + each.also_asked_as
        )
        self.asking = self._phrases((word, "") for word in listed.asking)
        self.joining = self._phrases((word, "") for word in listed.joining)
        self._all_forms = lru_cache(16384)(lambda text: frozenset[str]().union(*self.forms(text)))
        self.subjects_of = lru_cache(16384)(self._subjects_of)

    def forms(self, text: str) -> Forms:
        return [self._forms_of(word) for word in words(text)]

    def content(self, request: str, *, besides_subjects: bool = False) -> list[str]:
        """Its words, without those that only make it a request."""
        forms = self.forms(request)
        asked, asking = (
            {at for f in each.within(forms) for at in range(f.start, f.end)} for each in (self.asked, self.asking)
        )
        left_out = asking | asked if besides_subjects else asking - asked
        return [word for at, word in enumerate(words(request)) if at not in left_out]

    def holds_all(self, text: str, wanted: str) -> bool:
        return all(not forms.isdisjoint(self._all_forms(text)) for forms in self.forms(wanted) or [frozenset()])

    def is_a_word(self, word: str) -> bool:
        """Only English has a dictionary to ask."""
        import simplemma

        return self.language != "en" or word in self.spellings or simplemma.is_known(word, "en")

    def is_plural(self, word: str) -> bool:
        return self.language == "en" and word.endswith("s") and "'" not in word and len(self._forms_of(word)) > 1

    @cached_property
    def spellings(self) -> frozenset[str]:
        """What a misspelt request may have meant."""
        listed = [word for each in self.listed.subjects.values() for word in each.words + each.also_asked_as]
        singular = [word for phrase in listed for word in words(phrase)]
        return frozenset([*singular, *(f"{word}s" for word in singular), *self.listed.asking])

    def _subjects_of(self, text: str) -> frozenset[str]:
        return frozenset(found.meaning for found in self.told.within(self.forms(text)))

    def _phrases(self, meanings: Iterable[tuple[str, str]]) -> Phrases:
        spelt = words if self.language == "en" else shared_stemmer(self.language, ()).stems
        return Phrases((tuple(spelt(phrase)), meaning) for phrase, meaning in meanings)

    def _forms_of_word(self, word: str) -> frozenset[str]:
        if self.language != "en":
            return frozenset(shared_stemmer(self.language, ()).stems(word))
        # No stemmer takes "wolves" to "wolf" or "mice" to "mouse". Its Polish dictionary would take 420 MB.
        import simplemma

        bare = word.removesuffix("'s")
        lemma = bare if bare in self.listed.not_inflected else simplemma.lemmatize(bare, "en").lower()
        return frozenset({word, bare, lemma})


vocabulary = cache(Vocabulary)


def vocabularies_for(text: str, language: str) -> list[Vocabulary]:
    """For a text at a table that speaks this language, where the cards may still be in English."""
    spoken = language.partition("_")[0]
    if spoken == "en" or spoken not in languages():
        return [vocabulary("en")]
    if len(words(text)) < _TELLS_ITS_LANGUAGE:
        return [vocabulary(spoken), vocabulary("en")]
    return [vocabulary("en" if looks_english(text) else spoken)]
