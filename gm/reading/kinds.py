"""Sorts a line by itself, with layers that `training/lines` fits: its kind, its topic, and the action in it."""

import re
import zlib
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

from gm.base.text import folded
from gm.kit.readings import QuestionTopic

if TYPE_CHECKING:
    from gm.models.encoders.runtime import Array, Meaning

LAYERS = Path(__file__).with_name("layers.npz")
MOVES = ("deed", "order", "avoid")
KINDS = (
    *MOVES,
    "speech",
    "question",
    "happened",
    "talk",
    "wish",
    "yes",
    "no",
    "undo",
    "hint",
    "recap",
    "quit",
    "unclear",
)
TOPICS: tuple[QuestionTopic, ...] = get_args(QuestionTopic)
BUCKETS = 1 << 14

_TOKEN = re.compile(r"\w+|[?!*\"(\[{@:]")
_MOST_TOKENS = 80
# An order of a word or two needs no second opinion.
_TOO_SHORT_TO_DOUBT = 2


@cache
def layers() -> dict[str, Any]:
    import numpy as np  # Slow to import, and the first screen must not wait.

    return {
        name: array.astype(np.float32) if array.dtype.kind == "f" else array for name, array in np.load(LAYERS).items()
    }


def sounds_like_a_move(line: str, doubt: float = 0.8) -> bool:
    """By its words alone, which is quick. It does unless the odds against are at least `doubt`."""
    if len(line.split()) <= _TOO_SHORT_TO_DOUBT:
        return True
    odds = odds_of("kinds", re.sub(r"^\W*\d+\W+", "", line), None)
    return 1 - sum(odds[kind] for kind in (*MOVES, "yes", "no")) < doubt


def sounds_like_a_question(line: str) -> bool:
    return odds_of("kinds", line, None)["question"] > 0.5


def odds_of(head: str, line: str, meaning: "Meaning | None") -> dict[str, float]:
    """`head` is `kinds`, `topics` or `actions`. Each has a layer for use with the encoder, and one for use without."""
    import numpy as np

    name = f"{head}.{'meaning' if meaning else 'words'}"
    buckets = word_features(line)
    scores = layers()[f"{name}.buckets"][list(buckets)].sum(0) / max(1, len(buckets)) ** 0.5 + layers()[f"{name}.bias"]
    if meaning:
        scores += meaning_features(meaning) @ layers()[f"{name}.vector"]
    odds = np.exp(scores - scores.max())
    return dict(zip(map(str, layers()[f"{name}.labels"]), map(float, odds / odds.sum()), strict=True))


@lru_cache(64)
def word_features(line: str) -> frozenset[int]:
    """Its words, pairs of words and runs of letters, and how it starts and ends, each hashed to a bucket."""
    tokens = _TOKEN.findall(re.sub(r"\d+", "0", folded(line).replace("'", "")))[:_MOST_TOKENS]
    features = [f"w {token}" for token in tokens] + [f"p {a} {b}" for a, b in pairwise(["^", *tokens, "$"])]
    features += [f"s{length} {' '.join(tokens[:length])}" for length in (1, 2, 3)]
    features += [f"n {min(len(tokens), 24) // 3}", f"e {' '.join(tokens[:1])[-2:]}"]
    for padded in (f"<{token}>" for token in tokens):
        features += [padded[at : at + length] for length in (3, 4) for at in range(len(padded) - length + 1)]
    return frozenset(zlib.crc32(feature.encode()) % BUCKETS for feature in features)


def meaning_features(meaning: "Meaning") -> "Array":
    import numpy as np

    return np.concatenate([meaning.whole, meaning.pieces[0] / 2, meaning.pieces.max(0) - meaning.pieces.mean(0)])
