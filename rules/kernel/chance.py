"""Chance that anyone holding the seed can recompute, on any version of Python."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b, sha256
from typing import TypeVar

T = TypeVar("T")

MOST_DICE = 1000
_SPAN = 1 << 64


def seed_hash(seed: str) -> str:
    """The commitment that a table publishes before anything is drawn."""
    return sha256(seed.encode()).hexdigest()


@dataclass(slots=True)
class Chance:
    """Each purpose has its own counter, so an extra draw never changes a roll."""

    key: str
    counters: dict[str, int] = field(default_factory=dict)

    @classmethod
    def from_seed(cls, seed: str, use: str = "table") -> "Chance":
        # Personalised, so the key can be derived neither from the published hash nor from another use's key.
        return cls(blake2b(f"{use}\0{seed}".encode(), digest_size=16, person=b"tablekeeper").hexdigest())

    def copy(self) -> "Chance":
        return Chance(self.key, self.counters.copy())

    def below(self, bound: int, purpose: str) -> int:
        if not 0 < bound <= _SPAN:
            raise ValueError(f"cannot choose among {bound} things")
        # Words past the last whole multiple of the bound would favour low results.
        fair_limit = _SPAN - _SPAN % bound
        while True:
            count = self.counters.get(purpose, 0)
            self.counters[purpose] = count + 1
            digest = blake2b(f"{purpose}\0{count}".encode(), key=self.key.encode(), digest_size=8).digest()
            word = int.from_bytes(digest, "big")
            if word < fair_limit:
                return word % bound

    def roll(self, count: int, sides: int, purpose: str) -> list[int]:
        if not 0 <= count <= MOST_DICE:
            raise ValueError(f"cannot roll {count} dice: the limit is {MOST_DICE}")
        return [self.below(sides, purpose) + 1 for _ in range(count)]

    def pick(self, items: Sequence[T], purpose: str) -> T:
        return items[self.below(len(items), purpose)]

    def shuffled(self, items: Iterable[T], purpose: str) -> list[T]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1, purpose)
            order[last], order[other] = order[other], order[last]
        return order
