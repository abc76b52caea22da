"""Short trials of what a model is up to. Each result is kept, so a model sits a trial once."""

import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path
from pydantic import ValidationError

from gm.base.codec import codec
from gm.models.budget import Account, UnsavedAccount
from gm.models.gateway import Gateway
from gm.models.interface import ModelCaller

# Of twelve. A model must do better than the encoders would.
MISTAKES_ALLOWED = 1
ITS_OWN_FAULT = (None, "unusable", "silent", "too_long")


@dataclass(frozen=True)
class Result:
    right: int
    asked: int

    @property
    def passed(self) -> bool:
        return self.asked - self.right <= MISTAKES_ALLOWED


@dataclass(frozen=True)
class Trial:
    cases: Path
    # Raises ModelError if the model cannot be reached.
    gets_right: Callable[[dict[str, Any], ModelCaller], Awaitable[bool]]

    async def result_for(self, gateway: Gateway, server: str, payer: Account | None = None) -> Result:
        sitting = f"{gateway.model.name} {gateway.model.small} {server}".encode() + self.cases.read_bytes()
        kept = user_cache_path("tablekeeper") / "trials" / f"{sha256(sitting).hexdigest()[:16]}.json"
        with suppress(OSError, ValidationError):
            return codec(Result).validate_json(kept.read_bytes())
        result = await self._sit(gateway, payer)
        with suppress(OSError):
            kept.parent.mkdir(parents=True, exist_ok=True)
            kept.write_bytes(codec(Result).dump_json(result))
        return result

    async def _sit(self, gateway: Gateway, payer: Account | None) -> Result:
        result = Result(0, 0)
        for case in map(json.loads, self.cases.read_text("utf-8").splitlines()):
            right = await self.gets_right(case, gateway.caller(UnsavedAccount(payer=payer)))
            result = Result(result.right + right, result.asked + 1)
            if not result.passed:
                break
        return result
