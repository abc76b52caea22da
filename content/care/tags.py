"""The subjects that a reader found in each passage: ours for the standard packs, and an author's for their own."""

from functools import cache
from hashlib import sha256
from typing import Any

from content.care import files
from content.care.passages import Passage, leading_to, passages
from content.loader import SUBJECTS, PackFormat, built_in

# In a file of tags, the digest of the passages that were read for it.
READ = "read"


class Tags:
    def __init__(self, game: str, pack_format: PackFormat, data: dict[str, Any], language: str) -> None:
        # By their words, so that they follow a card into any pack that extends ours.
        self._standard = _by_text(game, pack_format, "en") | _by_text(game, pack_format, language)
        self._own: dict[str, list[str]] = data.get(SUBJECTS, {})

    def of(self, passage: Passage) -> frozenset[str] | None:
        """None if nobody has read it for its subjects."""
        found = [frozenset(self._own[path]) for path in leading_to(passage.path) if path in self._own]
        found += [self._standard[passage.text]] if passage.text in self._standard else []
        return frozenset().union(*found) if found else None


def digest(data: dict[str, Any]) -> str:
    """It changes with any passage, so that an edited pack cannot keep its old tags unnoticed."""
    return sha256("\n".join(f"{each.path} {each.text}" for each in passages(data)).encode()).hexdigest()[:16]


@cache
def _by_text(game: str, pack_format: PackFormat, language: str) -> dict[str, frozenset[str]]:
    """A translation has the same paths as its original."""
    tagged = files.read(f"tags/{game}")
    found: dict[str, frozenset[str]] = {}
    for passage in passages(built_in(game, pack_format, language).data) if tagged else ():
        found[passage.text] = found.get(passage.text, frozenset()).union(tagged.get(passage.path, ()))
    return found
