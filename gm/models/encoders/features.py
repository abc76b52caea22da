"""The numbers that the judge's last layers are given. Fitting and judging both get them here.

Each is a score from a tuned encoder, or a likeness between two texts. None is a text's own vector, from which those
layers could learn its style.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np

from gm.base.text import looks_english
from gm.models.encoders.runtime import Array, Entailment, Meaning, Similarity

Encode = Callable[[str], Meaning]

# An idle deed would do nothing about any Problem.
BY_ITSELF = ("method", "vague", "idle")
BESIDE_A_FACT = ("neither", "uses", "denies")
READ_BESIDE_A_PROBLEM = ("answers", "unrelated", "denies")
# Before a layer sees them, unit vectors are stretched, and the entailment encoder's states are shrunk.
SCALE, STATES_SHRUNK = 6, 8
_SHORTEST_PLEA = 3
# In a Solution, and in a Problem.
_USUAL_PIECES = (25, 45)


class Told(NamedTuple):
    """A Solution without its pleading, which can then neither help nor harm it."""

    story: str
    meaning: Meaning
    pleads: bool
    # The entailment encoder knows no other language.
    english: bool


class Features:
    def __init__(self, folder: Path, layers: Mapping[str, Array]) -> None:
        self.layers = layers
        similarity = Similarity(folder, _starting("similarity.", layers))
        self.encode, self._tokenizer = lru_cache(1024)(similarity), similarity.tokenizer
        self._entail = Entailment(folder, _starting("entailment.", layers))

    def scores(self, layer: str, inputs: Array) -> Array:
        result: Array = inputs @ self.layers[f"{layer}.weight"].T + self.layers[f"{layer}.bias"]
        return result

    def odds(self, layer: str, inputs: Array) -> Array:
        scores = self.scores(layer, inputs)
        odds: Array = np.exp(scores - scores.max(-1, keepdims=True))
        result: Array = odds / odds.sum(-1, keepdims=True)
        return result

    def told(self, text: str) -> Told:
        story, spans = text, self._tokenizer.encode(text).offsets[1:-1]
        pleading = self.odds("similarity.pleading", SCALE * self.encode(text).pieces)[:, 1]
        smoothed = np.convolve(np.pad(pleading, 1, "edge"), np.ones(3) / 3, "valid")
        for pleads, run in groupby(reversed(range(len(spans))), lambda at: smoothed[at] > 0.5):
            if pleads and len(pieces := list(run)) >= _SHORTEST_PLEA:
                story = f"{story[: spans[pieces[-1]][0]]} {story[spans[pieces[0]][1] :]}"
        story, pleads = (" ".join(story.split()), True) if story != text else (text, False)
        return Told(story, self.encode(story), pleads, looks_english(story))

    def by_itself(self, told: Told) -> Array:
        return self.odds("similarity.by_itself", SCALE * told.meaning.whole)

    def beside_a_problem(self, told: Told, problem: str) -> Array:
        """The more that both texts say, the more it means if they have nothing in common."""
        figures, lengths = self._related(told, problem), self.lengths(told, problem)
        return np.array([*figures, *lengths, *figures[0] * lengths, lengths.prod()], np.float32)

    def lengths(self, told: Told, problem: str) -> Array:
        """Each is 0 for a usual one."""
        pieces = np.array([len(told.meaning.pieces), len(self.encode(problem).pieces)], np.float32)
        return np.log(pieces / np.array(_USUAL_PIECES, np.float32))

    def _related(self, told: Told, problem: str) -> Array:
        alike, (method, vague, idle) = beside(told.meaning, self.encode(problem)), np.log(self.by_itself(told) + 1e-4)
        return np.array([*self.scores("similarity.related", alike), *alike, vague - method, idle - method], np.float32)

    def beside_a_fact(self, told: Told, fact: str) -> Array:
        alike = beside(told.meaning, meaning := self.encode(fact))
        scores = self.scores(
            "similarity.fact", np.concatenate([alike, SCALE * meaning.whole, SCALE * told.meaning.whole])
        )
        return np.concatenate([scores[1:] - scores[0], alike])

    def with_a_reading(self, figures: Array, told: Told, premise: str, head: Literal["fact", "problem"]) -> Array:
        """Adds what the entailment encoder makes of the two together, which is slow."""
        scores = self.scores(f"entailment.{head}", self._entail(premise, told.story) / np.float32(STATES_SHRUNK))
        return np.concatenate([figures, scores[1:] - scores[0]])

    def stats(self, told: Told) -> Array:
        return self.odds("similarity.stat", SCALE * told.meaning.whole)

    def at_an_obstacle(self, told: Told, obstacle: str, ways: Sequence[tuple[str, int]], usual: Array) -> Array:
        """Each way comes with its stat. `usual` is how often each stat suits such a scene."""
        stats = self.stats(told)
        listed = np.isin(range(len(stats)), [stat for _do, stat in ways]).astype(np.float32)
        nearest = max((beside(told.meaning, self.encode(do))[[0, 1, 3]].mean() for do, _stat in ways), default=0)
        return np.array([*self._related(told, obstacle), stats @ listed, stats @ usual, nearest], np.float32)

    def of_the_teller(self, told: Told, *, in_person: bool) -> Array:
        """`in_person` is what the words alone show, in English."""
        others, own = self.scores("similarity.own", SCALE * told.meaning.whole)
        return np.array([own - others, told.english and in_person, told.english], np.float32)


def beside(one: Meaning, other: Meaning) -> Array:
    """How alike two texts are as wholes, and how well the rare pieces of each are matched in the other."""
    alike, figures = one.pieces @ other.pieces.T, [one.whole @ other.whole]
    for best, rarity in ((alike.max(1), one.rarity), (alike.max(0), other.rarity)):
        figures += [best @ rarity**2 / (rarity @ rarity), (best * rarity).max()]
    return SCALE * np.array(figures, np.float32)


def beside_a_challenge(story: Meaning, examples: Array, likes: Array, *, cued: bool) -> Array:
    """`examples` is the direction in which its examples differ from other Solutions, and `likes` is that for words."""
    closest = np.sort([*story.pieces @ likes, 0])[::-1][:2]
    return np.array([story.whole @ examples, *closest, cued], np.float32)


def _starting(prefix: str, layers: Mapping[str, Array]) -> dict[str, Array]:
    return {name.removeprefix(prefix): array for name, array in layers.items() if name.startswith(prefix)}
