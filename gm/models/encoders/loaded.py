"""The encoders in a folder, each loaded when it is first wanted."""

import threading
from collections.abc import Callable
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from gm.models.encoders.features import Encode
from gm.models.encoders.judge import Case, EmbeddedJudge
from gm.models.encoders.prose import ProseReader
from gm.models.encoders.runtime import Adapters, Similarity


class Encoders:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        # Loading it shows that both models can be read.
        self.judge = EmbeddedJudge(folder)
        self._tuned: dict[Callable[[], Adapters], Encode] = {}
        self._prose: ProseReader | None = None
        self._loading = threading.Lock()

    def rule(self, case: Case) -> dict[str, Any]:
        """A case that names a `task` is about prose, and any other is a deed to be judged."""
        if "task" not in case:
            return self.judge.rule(case)
        if case["task"] == "nearest":
            described, among = self.encode(case["text"]).whole, case["among"]
            return {"nearest": sorted(among, key=lambda key: -float(described @ self.encode(among[key]).whole))}
        with self._loading:
            self._prose = self._prose or ProseReader(self.folder, lambda text: self.encode(text))
        return self._prose.rule(case)

    @cached_property
    def encode(self) -> Encode:
        """With the similarity encoder as its makers left it."""
        return self.tuned(dict)

    def tuned(self, adapters: Callable[[], Adapters]) -> Encode:
        with self._loading:
            if adapters not in self._tuned:
                self._tuned[adapters] = lru_cache(1024)(Similarity(self.folder, adapters()))
        return self._tuned[adapters]
