"""Counts tokens without a tokenizer, erring high."""

import re
from functools import lru_cache

MESSAGE_OVERHEAD = 8

# Tokenizers split long or odd words, digits, marks and anything beyond ASCII into small pieces.
_PIECE = re.compile(r"[A-Z]?[a-z]+|\S")
_UNPRONOUNCEABLE = re.compile(r"[^aeiouy]{5}|[^aeiouy]?[qxzj][^aeiouy]|^[^aeiouy]{3,}$|.{16}", re.IGNORECASE)


def estimate_tokens(text: str) -> int:
    lines = text.split("\n")
    return len(lines) - 1 + sum(map(_in_a_line, lines))


# A prompt is counted several times, and most of its lines were in the last one.
@lru_cache(maxsize=16_384)
def _in_a_line(line: str) -> int:
    return sum(map(_cost, _PIECE.findall(line)))


@lru_cache(maxsize=8192)
def _cost(piece: str) -> int:
    if len(piece) == 1:
        return len(piece.encode(errors="replace"))
    if _UNPRONOUNCEABLE.search(piece):
        return len(piece) * 2 // 3 + 1
    return 1 + (len(piece) - 1) // 5
