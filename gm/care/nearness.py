"""Finds subjects by meaning, with the embedded judge's encoder, where no listed word gives them away."""

from collections.abc import Callable
from functools import cached_property, lru_cache

import numpy as np

from gm.care.vocabulary import vocabulary
from gm.embedded.encoders import Array, Meaning
from gm.text import sentences

# Set on benchmarks/care/practice.yaml, and on the passages of subjects that are not reported on.
NEAR = 0.36
_AS_NEAR = 0.05


class Nearness:
    def __init__(self, encode: Callable[[str], Meaning]) -> None:
        self._encode = encode
        self._english = vocabulary("en")
        self._subjects = self._english.listed.subjects
        self.subjects_of = lru_cache(16384)(self._subjects_of)

    def asked_for(self, request: str) -> list[str]:
        """The nearest subject if any is near, with any that it cannot be told from."""
        scores = self._directions @ self._encode(request).whole
        least = max(NEAR, scores.max() - _AS_NEAR)
        return [name for name, score in zip(self._subjects, scores, strict=True) if score >= least]

    def _subjects_of(self, passage: str) -> frozenset[str]:
        scores = np.max([self._directions @ self._encode(each).whole for each in sentences(passage)], axis=0)
        return frozenset(name for name, score in zip(self._subjects, scores, strict=True) if score >= NEAR)

    @cached_property
    def _directions(self) -> Array:
        """What sets each subject apart from the rest. All are unpleasant, and that alone must not count."""
        middles = []
        for subject in self._subjects.values():
            requests = (" ".join(self._english.content(each)) or each for each in (subject.title, *subject.examples))
            middles.append(np.mean([self._encode(request).whole for request in requests], axis=0))
        unit = np.array(middles) / np.linalg.norm(middles, axis=1, keepdims=True)
        apart = unit - unit.mean(0)
        directions: Array = apart / np.linalg.norm(apart, axis=1, keepdims=True)
        return directions
