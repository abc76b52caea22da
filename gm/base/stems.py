"""Compares texts by the stems of their words."""

import threading
from collections.abc import Iterable
from functools import lru_cache

import Stemmer as snowball

from gm.base.patterns import stemmer_name, stemming
from gm.base.text import words


class Stemmer:
    """The same facts are read again at every ruling, so results are remembered."""

    def __init__(self, language: str, common: Iterable[str]) -> None:
        """`language` is a Snowball algorithm, or the code of a language with rules of its own."""
        self._rules = stemming(language)
        self._snowball = snowball.Stemmer(language, 0) if language in snowball.algorithms() else None
        # A Snowball stemmer keeps its working in itself.
        self._one_at_a_time = threading.Lock()
        self._stem = lru_cache(32768)(self._stem_of)
        self._padded = lru_cache(8192)(lambda text: f" {' '.join(self.stems(text))} ")
        self._sought = lru_cache(1024)(self._stems_sought)
        self.stems = lru_cache(4096)(self._stems_of)
        self.content = lru_cache(4096)(self._content_of)
        self.common = frozenset(stem for word in common for stem in self.stems(word))

    def find(self, phrases: Iterable[str], text: str) -> str | None:
        """The first of the phrases that the text holds."""
        padded = self._padded(text)
        return next((phrase for stems, phrase in self._sought(tuple(phrases)) if stems in padded), None)

    def _stems_sought(self, phrases: tuple[str, ...]) -> list[tuple[str, str]]:
        return [(self._padded(phrase), phrase) for phrase in phrases if self.stems(phrase)]

    def _content_of(self, text: str) -> frozenset[str]:
        """The stems that carry meaning."""
        return frozenset(stem for stem in self.stems(text) if stem not in self.common and len(stem) > 1)

    def _stems_of(self, text: str) -> tuple[str, ...]:
        return tuple(map(self._stem, words(text)))

    def _stem_of(self, word: str) -> str:
        for ending, replacement in self._rules:
            word = ending.sub(replacement, word)
        with self._one_at_a_time:
            return str(self._snowball.stemWord(word)) if self._snowball else word


shared_stemmer = lru_cache(32)(Stemmer)


def spoken_stemmer(common: tuple[str, ...] = ()) -> Stemmer:
    """For the language of the table being served."""
    return shared_stemmer(stemmer_name(), common)
