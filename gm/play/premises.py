"""Drafts a pack for a premise, with whichever model is fit to, and on someone's account."""

from contextlib import suppress
from dataclasses import replace

from gm.drafting import Drafted, Report, Wanted, draft
from gm.models.available import AvailableModels
from gm.models.budget import UnsavedAccount
from gm.models.caller import or_by_its_fallback
from gm.models.interface import ModelError
from gm.store.account import SavedAccount


def may_draft(models: AvailableModels) -> bool:
    return models.gateway is not None and (models.capable or models.gateway.model.unsized)


async def draft_pack(wanted: Wanted, models: AvailableModels, payer: SavedAccount, report: Report) -> Drafted:
    if may_draft(models) and not models.capable and (on_trial := models.caller(payer)):
        # Passing its trial as a judge is how a model of unknown size comes to count as capable.
        with suppress(ModelError):
            await on_trial.model_judges()
    account = UnsavedAccount(payer=payer)
    drafted = await or_by_its_fallback(models.caller(account), lambda caller: draft(wanted, caller, report))
    return drafted._replace(calls=tuple(replace(call, number=n) for n, call in enumerate(account.calls, 1)))
