"""Decides who judges, and who reads typed lines: the model if it is up to it, and otherwise the encoders."""

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import Any

from gm.models.budget import Account
from gm.models.encoders.loader import EncoderLoader, shared_encoders
from gm.models.gateway import Gateway
from gm.models.interface import NO_ENCODER, Model, ModelError
from gm.models.trials import Result, Trial
from gm.reading.trial import READING
from gm.settings import Settings

# In asyncio's own pool, a backlog of cases would hold up everything else that needs a thread.
_judging = ThreadPoolExecutor(os.cpu_count(), thread_name_prefix="judge")


class JudgeChooser:
    def __init__(self, settings: Settings) -> None:
        self.choice, self.reader = settings.judge, settings.reader
        self.encoders = (
            shared_encoders() if shared_encoders().setting == settings.encoder else EncoderLoader(settings.encoder)
        )
        self._tried: dict[tuple[Trial, Gateway], Result] = {}
        self._one_trial = asyncio.Lock()

    async def model_judges(self, gateway: Gateway, account: Account | None = None) -> bool:
        if self.choice != "auto":
            return self.choice == "model"
        self.encoders.start()
        # Until there is someone to leave it to, a trial would settle nothing.
        return not self.encoders.on_disk or (await self.trial(gateway, account)).passed

    async def model_reads(self, gateway: Gateway, account: Account | None = None) -> bool:
        if self.reader != "auto":
            return self.reader == "model"
        if gateway.model.small and (await self._result(READING, gateway, account)).passed:
            self.size_up(gateway.model)
            return True
        return not gateway.model.small

    def size_up(self, model: Model) -> None:
        """No small model that we have tried passes the trial of reading."""
        if model.unsized and model.small and (result := READING.kept(model)) and result.passed:
            model.small = False

    async def trial(self, gateway: Gateway, payer: Account | None = None) -> Result:
        # It stages games of The Dark Amulet, which a server of other games need never load.
        from gm.keeper.trial import JUDGING

        return await self._result(JUDGING, gateway, payer)

    async def _result(self, trial: Trial, gateway: Gateway, payer: Account | None) -> Result:
        async with self._one_trial:
            if (trial, gateway) not in self._tried:
                self._tried[trial, gateway] = await trial.result_for(gateway, payer)
        return self._tried[trial, gateway]

    async def embedded(self, case: dict[str, Any]) -> dict[str, Any] | None:
        if self.encoders.off:
            return None
        return await asyncio.wrap_future(_judging.submit(copy_context().run, self._rule, case))

    def _rule(self, case: dict[str, Any]) -> dict[str, Any]:
        if (loaded := self.encoders.loaded()) is None:
            raise ModelError(NO_ENCODER)
        return loaded.rule(case)
