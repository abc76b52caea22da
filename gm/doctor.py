"""Checks the database, the model and the packs, and says how to fix each."""

import time
from typing import NamedTuple

from gm import table_wording
from gm.errors import TablekeeperError
from gm.founding import built_in_pack
from gm.games import KITS
from gm.language import _, ngettext
from gm.models.discovery import HOUSE, find_model, how_to_connect
from gm.models.gateway import Gateway, Limits
from gm.models.interface import ModelError, Request
from gm.models.litellm_model import OLLAMA, LiteLLMModel
from gm.settings import Settings
from gm.store.store import Store
from gm.text import one_line, shortened


class Finding(NamedTuple):
    subject: str
    healthy: bool
    found: str
    fix: str = ""


def check_database(settings: Settings) -> Finding:
    try:
        store = Store(settings.database_url)
        store.check()
        count = len(store.saved())
        store.close()
    except TablekeeperError as error:
        fix = _("Point --db or TABLEKEEPER_DB at a file that you can write, such as sqlite:///games.db.")
        return Finding(_("Database"), False, str(error), fix)
    found = ngettext("{address} holds {n} table.", "{address} holds {n} tables.", count, address=store.address)
    return Finding(_("Database"), True, found)


def check_packs() -> Finding:
    try:
        found = [f"{game} ({built_in_pack(kit).hash[:8]})" for game, kit in KITS.items()]
    except TablekeeperError as error:
        return Finding(_("Packs"), False, str(error), _("Correct that file, or install Tablekeeper again."))
    return Finding(_("Packs"), True, _("Checked and playable: {packs}.", packs=", ".join(found)))


async def check_model(settings: Settings) -> Finding:
    try:
        model = find_model(settings)
    except TablekeeperError as error:
        return Finding(_("Model"), False, str(error), _("Correct --api-base or TABLEKEEPER_API_BASE."))
    if model is None:
        chosen = (settings.model or "").lower() == HOUSE
        found = _("The house Keeper was chosen.") if chosen else _("No model was found, so the house Keeper plays.")
        return Finding(_("Model"), True, found, how_to_connect())
    gateway = Gateway(model, Limits(timeout=settings.timeout))
    await model.ready()
    started = time.monotonic()
    try:
        await gateway.errand().call(Request("doctor", "You are a test.", "Say hello.", 16, 0.0))
    except ModelError as error:
        found = f"{model.name}: {table_wording.model_trouble(error.reason)}. {shortened(one_line(error.detail), 240)}"
        return Finding(_("Model"), False, found.strip(), _fix_for(model, error.reason))
    finally:
        await model.close()
    found = _("{name} answered in {seconds:.1f} s.", name=model.name, seconds=time.monotonic() - started)
    return Finding(_("Model"), True, f"{found} {_('It is treated as a small model.')}" if model.small else found)


def _fix_for(model: LiteLLMModel, reason: str) -> str:
    if model.name.startswith(OLLAMA) and reason == "not_found":
        return _("Run: ollama pull {name}", name=model.name.removeprefix(OLLAMA))
    return {
        "unreachable": _("Start the server (for Ollama: ollama serve), or correct --api-base."),
        "unauthorised": _("Set the provider's key, such as OPENAI_API_KEY, in the environment or in .env."),
        "not_found": _("Give --model as PROVIDER/NAME. An OpenAI-compatible --api-base usually ends in /v1."),
        "timed_out": _("Raise --timeout, or use a smaller model."),
        "rate_limited": _("Wait a little, or check the account's quota."),
        "over_budget": _("Choose a cheaper model."),
    }.get(reason, _("Check the model's name and the server's log, or play with --model house."))
