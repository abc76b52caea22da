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
from gm.models.caller import DecisionCaller
from gm.models.gateway import Gateway
from gm.models.interface import Model, ModelCaller

# Of twelve. A model must do better than the encoders would.
MISTAKES_ALLOWED = 1
# Any other failure may be the provider's, or our cap's, and settles nothing.
ITS_OWN_FAULT = (None, "unusable")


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

    def kept(self, model: Model) -> Result | None:
        with suppress(OSError, ValidationError):
            return codec(Result).validate_json(self._file(model).read_bytes())
        return None

    async def result_for(self, gateway: Gateway, payer: Account | None = None) -> Result:
        if kept := self.kept(gateway.model):
            return kept
        file, result = self._file(gateway.model), await self._sit(gateway, payer)
        with suppress(OSError):
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(codec(Result).dump_json(result))
        return result

    def _file(self, model: Model) -> Path:
        sitting = json.dumps([model.name, model.small, model.api_base]).encode() + self.cases.read_bytes()
        return user_cache_path("tablekeeper") / "trials" / f"{sha256(sitting).hexdigest()[:16]}.json"

    async def _sit(self, gateway: Gateway, payer: Account | None) -> Result:
        result = Result(0, 0)
        for case in map(json.loads, self.cases.read_text("utf-8").splitlines()):
            right = await self.gets_right(case, DecisionCaller(gateway, UnsavedAccount(payer=payer)))
            result = Result(result.right + right, result.asked + 1)
            if not result.passed:
                break
        return result
