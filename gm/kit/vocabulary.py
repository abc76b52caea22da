"""Finds a game's own words in a line. The game says which phrases it has, and what each one means."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from gm.kit.common_words import spelt

_LONGEST_PHRASE = 5
_SHORTEST_SLIP = 4
_MOST_WORDS = 400
# A line with more strange words than this has no slip in it, and each takes long to compare.
_MOST_SLIPS = 8


class Term(NamedTuple):
    """What a phrase means. Kinds are the game's own, apart from `small` and `link`, which name nothing, and `hedge`."""

    kind: str
    value: str = ""


class Found(NamedTuple):
    said: tuple[str, ...]
    # In the order in which they were learnt. A strange word has none.
    meanings: Sequence[Term]
    # What was typed, where `said` is a known word that is nearly the same.
    slip: str = ""

    @property
    def corrected(self) -> bool:
        return bool(self.slip)

    @property
    def typed(self) -> str:
        return self.slip or " ".join(self.said)


class Vocabulary:
    def __init__(
        self, entries: Iterable[tuple[Term, Iterable[str]]] = (), split: Callable[[str], tuple[str, ...]] = spelt
    ) -> None:
        self._split = split
        self._meanings: dict[tuple[str, ...], list[Term]] = {}
        for meaning, ways in entries:
            self.learn(meaning, ways)

    def learn(self, meaning: Term, ways: Iterable[str]) -> None:
        for way in filter(None, map(self._split, ways)):
            if meaning not in (known := self._meanings.setdefault(way, [])):
                known.append(meaning)

    def __iter__(self) -> Iterator[str]:
        return map(" ".join, self._meanings)

    def read(self, line: str) -> Iterator[Found]:
        """The longest phrase wins. A word may have a plain ending, or a slip of the finger."""
        said, at, slips = self._split(line)[:_MOST_WORDS], 0, 0
        while at < len(said):
            starts = (tuple(said[at : at + length]) for length in range(_LONGEST_PHRASE, 0, -1))
            phrase = next((start for start in starts if start in self._meanings), (said[at],))
            found = Found(phrase, self._meanings.get(phrase) or self._inflected(phrase[0]))
            if not found.meanings and (slips := slips + 1) <= _MOST_SLIPS:
                found = self._corrected(phrase[0]) or found
            yield found
            at += len(phrase)

    def accounts_for(self, line: str) -> bool:
        """Whether every word is known as it was typed, and none casts doubt on the rest."""
        return all(
            each.meanings and not each.corrected and each.meanings[0].kind != "hedge" for each in self.read(line)
        )

    def _inflected(self, word: str) -> list[Term]:
        stem = word.removesuffix("ing")
        forms = [word.removesuffix("s"), word.removesuffix("es"), f"{word}s"]
        forms += [stem, f"{stem}e", stem[:-1]] if stem != word else []
        return next((self._meanings[form,] for form in forms if len(form) > 2 and (form,) in self._meanings), [])

    def _corrected(self, word: str) -> Found | None:
        """Only where the words near it start as it does, or have the same letters, and agree."""
        known = [each for each, *more in self._meanings if not more and (each[:2] == word[:2] or {*each} == {*word})]
        if len(word) < _SHORTEST_SLIP:
            return None
        close = get_close_matches(word, known, 3, 0.8) or [
            each for each in known if each.startswith(word) and len(word) > _SHORTEST_SLIP
        ]
        if not close or any(self._meanings[other,] != self._meanings[close[0],] for other in close):
            return None
        return Found((close[0],), self._meanings[close[0],], word)
