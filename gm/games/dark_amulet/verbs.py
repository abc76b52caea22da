"""Who acts in a Solution, in a language that shows it by the ending of the verb.

An accent may be all that tells 'I give' from 'he gives', and people leave accents off. So a word that fits only
without them counts where no other doer can have been named: at the start of the story, or of a clause.
"""

import re
from collections.abc import Iterable

from gm.kit import folded, words
from rules.dark_amulet.pack import Lexicon

# So that 'tam' is not taken for a verb in '-am'.
_SHORTEST_ROOT = 2
_WORD = re.compile(r"[^\W\d_]+")


class Verbs:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._opening = lexicon.opening_endings + lexicon.myself_endings
        self._known = _folded(lexicon.plain_verbs) if lexicon.myself_endings else ()
        self._lead_ins = _folded(lexicon.before_verbs)
        self._not_verbs = _folded(lexicon.not_verbs)

    def in_person(self, story: str) -> bool:
        said = _WORD.findall(story.lower())
        if any(folded(word) in self._known or self._ends(word, self._lexicon.myself_endings) for word in said):
            return True
        openers = [self._opener(clause) for clause in re.split(r"[.,;:!]", story.lower())]
        loosely = openers if story.isascii() else openers[:1]
        return any(self._ends(word, self._opening) for word in openers) or any(
            self._ends(folded(word), _folded(self._opening)) for word in loosely
        )

    def by_the_party(self, story: str) -> bool:
        ours = _folded(self._lexicon.ourselves_endings)
        return self.in_person(story) or any(self._ends(word, ours) for word in words(story))

    def left_out_of(self, story: str) -> str:
        endings = _folded(self._lexicon.myself_endings + self._lexicon.ourselves_endings)
        return " ".join(word for word in words(story) if word not in self._known and not self._ends(word, endings))

    def _opener(self, clause: str) -> str:
        return next((word for word in _WORD.findall(clause) if folded(word) not in self._lead_ins), "")

    def _ends(self, word: str, endings: tuple[str, ...]) -> bool:
        fits = any(word.endswith(ending) and len(word) - len(ending) >= _SHORTEST_ROOT for ending in endings)
        return fits and folded(word) not in self._not_verbs


def _folded(listed: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(folded, listed))
