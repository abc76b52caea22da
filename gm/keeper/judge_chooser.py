"""Decides who judges: the model if it passes a short trial, and otherwise the embedded judge."""

import asyncio
from typing import TYPE_CHECKING, Any

from gm.models.budget import Account
from gm.models.encoders.loader import EncoderLoader, shared_encoders
from gm.models.gateway import Gateway
from gm.models.interface import NO_ENCODER, ModelError
from gm.settings import Settings

if TYPE_CHECKING:
    from gm.keeper.trial import Result


class JudgeChooser:
    def __init__(self, settings: Settings) -> None:
        self.choice = settings.judge
        self.encoders = (
            shared_encoders() if shared_encoders().setting == settings.encoder else EncoderLoader(settings.encoder)
        )
        self._server = settings.api_base or ""
        self._tried: Result | None = None
        self._one_trial = asyncio.Lock()

    async def model_judges(self, gateway: Gateway, account: Account | None = None) -> bool:
        if self.choice != "auto":
            return self.choice == "model"
        self.encoders.start()
        # Until there is someone to leave it to, a trial would settle nothing.
        return not self.encoders.on_disk or (await self.trial(gateway, account)).passed

    async def trial(self, gateway: Gateway, payer: Account | None = None) -> "Result":
        # It stages games of The Dark Amulet, which a server of other games need never load.
        from gm.keeper.trial import result_for

        async with self._one_trial:
            self._tried = self._tried or await result_for(gateway, self._server, payer)
        return self._tried

    async def embedded(self, case: dict[str, Any]) -> dict[str, Any] | None:
        if self.encoders.off:
            return None
        judge = await asyncio.to_thread(self.encoders.judge)
        if judge is None:
            raise ModelError(NO_ENCODER)
        return await asyncio.to_thread(judge.rule, case)
