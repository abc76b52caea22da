"""What one stretch of play cost."""

import gc
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from gm.models.calls import Call


class Costs:
    def __init__(self) -> None:
        self.samples = defaultdict[str, list[float]](list)

    @contextmanager
    def timing(self, what: str) -> Iterator[None]:
        """In CPU time. Waiting for the disk takes as long at any length, and would only hide a difference."""
        # As in `timeit`. A full collection costs twenty samples' worth, and falls on either game by luck.
        gc.disable()
        started = time.process_time()
        try:
            yield
            self.samples[f"{what}, ms"].append(1000 * (time.process_time() - started))
        finally:
            gc.enable()

    def count_prompts(self, calls: Iterable[Call]) -> None:
        self.samples["A prompt, tokens"] += [call.prompt_tokens for call in calls]
