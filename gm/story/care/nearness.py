"""Finds subjects by meaning, with the embedded judge's encoder, where no listed word gives them away."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

import numpy as np

from gm.base.text import sentences
from gm.models.encoders.runtime import Array, Meaning

# Made by training/subjects.py, since it takes hundreds of encodings.
PLACES = Path(__file__).with_name("subjects.npz")
# Set on benchmarks/care/practice.yaml, and on the passages of subjects that are not reported on.
NEAR = 0.36
_AS_NEAR = 0.05


class Nearness:
    def __init__(self, encode: Callable[[str], Meaning]) -> None:
        self._encode = encode
        places = dict(np.load(PLACES))
        self._subjects = list(places)
        # What sets each apart from the rest. All are unpleasant, and that alone must not count.
        apart = np.array(list(places.values())) - np.mean(list(places.values()), axis=0)
        self._directions: Array = apart / np.linalg.norm(apart, axis=1, keepdims=True)
        self.subjects_of = lru_cache(16384)(self._subjects_of)

    def asked_for(self, request: str) -> list[str]:
        """The nearest subject if any is near, with any that it cannot be told from."""
        scores = self._directions @ self._encode(request).whole
        least = max(NEAR, scores.max() - _AS_NEAR)
        return [name for name, score in zip(self._subjects, scores, strict=True) if score >= least]

    def _subjects_of(self, passage: str) -> frozenset[str]:
        scores = np.max([self._directions @ self._encode(each).whole for each in sentences(passage)], axis=0)
        return frozenset(name for name, score in zip(self._subjects, scores, strict=True) if score >= NEAR)
