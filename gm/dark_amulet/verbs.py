"""Who acts in a Solution, in a language that shows it by the ending of the verb."""

import re
from collections.abc import Iterable

from gm.text import folded, words
from rules.dark_amulet.pack import Lexicon

# So that 'tam' is not taken for a verb in '-am'.
_SHORTEST_ROOT = 2


class Verbs:
    def __init__(self, lexicon: Lexicon) -> None:
        self._mine = _folded(lexicon.myself_endings)
        self._ours = _folded(lexicon.ourselves_endings)
        self._opening = _folded(lexicon.opening_endings)
        self._known = _folded(lexicon.plain_verbs) if self._mine else ()
        self._lead_ins = _folded(lexicon.before_verbs)
        self._not_verbs = _folded(lexicon.not_verbs)

    def in_person(self, story: str) -> bool:
        if any(word in self._known or self._ends(word, self._mine) for word in words(story)):
            return True
        clauses = (words(clause) for clause in re.split(r"[.,;:!]", story))
        openers = (next((word for word in clause if word not in self._lead_ins), "") for clause in clauses)
        return any(self._ends(word, self._opening) for word in openers)

    def by_the_party(self, story: str) -> bool:
        return self.in_person(story) or any(self._ends(word, self._ours) for word in words(story))

    def _ends(self, word: str, endings: tuple[str, ...]) -> bool:
        fitting = (ending for ending in endings if word.endswith(ending))
        return any(len(word) - len(ending) >= _SHORTEST_ROOT for ending in fitting) and word not in self._not_verbs


def _folded(listed: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(folded, listed))
