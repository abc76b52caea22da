"""Shares, with their sample sizes and intervals."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from rules.kernel.shapes import Json

_Z = 1.96


class Rate(NamedTuple):
    hits: int
    of: int

    @classmethod
    def among(cls, results: Iterable[object]) -> "Rate":
        results = list(results)
        return cls(sum(map(bool, results)), len(results))

    @property
    def share(self) -> float | None:
        return self.hits / self.of if self.of else None

    @property
    def interval(self) -> tuple[float, float] | None:
        """Wilson's, at 95%, which stays honest near 0 and with few cases."""
        if self.share is None:
            return None
        centre, scale = self.share + _Z**2 / (2 * self.of), 1 + _Z**2 / self.of
        spread = _Z * math.sqrt(self.share * (1 - self.share) / self.of + (_Z / (2 * self.of)) ** 2)
        return round(max(0.0, (centre - spread) / scale), 4), round((centre + spread) / scale, 4)

    def __str__(self) -> str:
        if self.interval is None:
            return "-"
        return f"{self.share:.1%} ({self.hits} of {self.of}; {self.interval[0]:.0%} to {self.interval[1]:.0%})"


# Each figure is a Rate, a number, a word or more figures.
Figures = dict[str, object]


def as_json(figures: Figures) -> Json:
    """A rate is a plain number under its own name, and its counts and interval are under `samples`."""
    flat: Json = {}
    for name, figure in figures.items():
        flat[name] = (
            figure.share if isinstance(figure, Rate) else as_json(figure) if isinstance(figure, dict) else figure
        )
        if isinstance(figure, Rate):
            flat.setdefault("samples", {})[name] = figure._asdict() | {"interval": figure.interval}
    return flat
