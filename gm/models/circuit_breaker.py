"""Leaves a failing model alone for a while, so that a dead server does not cost a timeout on every move."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from gm.models.interface import CUT_OFF, NO_CREDIT, OVER_BUDGET, ModelError

FAILURES_BEFORE_REST = 2
SHORTEST_REST = 2.0
LONGEST_REST = 60.0
# Whatever `Retry-After` says, so that one wild answer cannot put the model away until a restart.
LONGEST_REST_ASKED_FOR = 3600.0

# One table's troubles must not rest the model for all the others.
_NOT_THE_PROVIDERS = {OVER_BUDGET, CUT_OFF, "busy", "rejected", "blocked", "too_long"}


class _Resting(ModelError):
    pass


class CircuitBreaker:
    """After a rest, one call finds out whether the model is back. No other table waits to hear."""

    def __init__(self) -> None:
        self.now = time.monotonic
        self._failures = 0
        self._length = 0.0
        self._until = 0.0
        self._on_trial = False
        self._out_of_credit = False

    @contextmanager
    def call(self) -> Iterator[Callable[[], None]]:
        """Raises ModelError if it is resting. So does what it yields, which is for after any wait."""
        trial, started = self._in_doubt and not self._on_trial, self.now()

        def unless_resting() -> None:
            if self.now() < self._until or (self._in_doubt and not trial):
                raise _Resting(NO_CREDIT if self._out_of_credit else "resting")

        unless_resting()
        self._on_trial |= trial
        try:
            yield unless_resting
            self._failures, self._length = 0, 0
        except ModelError as error:
            if not isinstance(error, _Resting) and error.reason not in _NOT_THE_PROVIDERS:
                self._failed(error, self.now() - started, trial=trial)
            raise
        finally:
            self._on_trial &= not trial

    @property
    def is_closed(self) -> bool:
        """Calls go through as usual."""
        return self.now() >= self._until and not self._in_doubt

    @property
    def _in_doubt(self) -> bool:
        return self._failures >= FAILURES_BEFORE_REST

    def _failed(self, error: ModelError, seconds_lost: float, *, trial: bool) -> None:
        self._failures += 1
        if self._in_doubt:
            # A blip costs the tables a moment of the model, and a hang is not risked again so soon.
            self._length = min(max(SHORTEST_REST, seconds_lost, self._length * (2 if trial else 1)), LONGEST_REST)
        self._out_of_credit = error.reason == NO_CREDIT
        asked_for = LONGEST_REST if self._out_of_credit else min(error.retry_after or 0, LONGEST_REST_ASKED_FOR)
        self._until = max(self._until, self.now() + (asked_for or self._length))
