"""Checks the database, the model, the judge and the packs, and says how to fix each."""

import time
from typing import NamedTuple

from gm.base.errors import TablekeeperError
from gm.base.language import _, ngettext
from gm.base.text import one_line, shortened
from gm.catalog.founding import built_in_pack
from gm.catalog.games import all_kits
from gm.catalog.installation import install
from gm.models.budget import Limits
from gm.models.discovery import HOUSE, find_model, how_to_connect
from gm.models.encoders.loader import EncoderLoader
from gm.models.encoders.sources import DOWNLOAD_MB
from gm.models.gateway import Gateway
from gm.models.interface import ModelError, Request
from gm.models.litellm_model import OLLAMA, LiteLLMModel
from gm.models.prices import FREE
from gm.play.judge_chooser import JudgeChooser
from gm.settings import Settings
from gm.store.store import Store
from gm.table import table_wording
from gm.tools.operating import damaged_tables


class Finding(NamedTuple):
    subject: str
    healthy: bool
    found: str
    fix: str = ""


def check_database(settings: Settings) -> Finding:
    try:
        store = Store(settings.database_url)
        store.check()
        count, damaged = len(store.saved()), damaged_tables(store)
        store.close()
    except TablekeeperError as error:
        fix = _("Point --db or TABLEKEEPER_DB at a file that you can write, such as sqlite:///games.db.")
        return Finding(_("Database"), False, str(error), fix)
    if damaged:
        found = " ".join(_("Table {id}: {what} cannot be read.", id=each, what=what) for each, what in damaged.items())
        return Finding(_("Database"), False, found, _("For each, run: tablekeeper recover ID"))
    found = ngettext("{address} holds {n} table.", "{address} holds {n} tables.", count, address=store.address)
    return Finding(_("Database"), True, found)


def check_packs(settings: Settings) -> Finding:
    try:
        found = [f"{kit.rules.id} ({built_in_pack(kit).hash[:8]})" for kit in all_kits()]
    except TablekeeperError as error:
        return Finding(_("Packs"), False, str(error), _("Correct that file, or install Tablekeeper again."))
    try:
        added = install(settings)
        added.check()
    except TablekeeperError as error:
        return Finding(_("Packs"), False, str(error), _("Correct that, or move it out of its folder."))
    found += [f"{name} ({pack.pinned.hash[:8]})" for name, pack in added.packs().items()]
    return Finding(_("Packs"), True, _("Checked and playable: {packs}.", packs=", ".join(found)))


def check_encoder(encoders: EncoderLoader) -> Finding:
    subject = _("Embedded judge")
    if encoders.off:
        return Finding(subject, True, _("It is switched off."))
    if encoders.downloads and not (encoders.on_disk or encoders.trouble):
        found = _("It will be downloaded ({size} MB) when it is first wanted.", size=DOWNLOAD_MB)
        return Finding(subject, True, found, _("To do that now, run: tablekeeper doctor --fetch"))
    if encoders.loaded(patience=None):
        return Finding(subject, True, _("Ready, from {folder}.", folder=encoders.folder))
    fix = _(
        "Delete {folder} and run doctor --fetch, or point --encoder at a folder with its models.",
        folder=encoders.folder,
    )
    return Finding(
        subject,
        False,
        _("Unavailable: {why}.", why=encoders.trouble),
        fix if encoders.downloads else _("Correct --encoder or TABLEKEEPER_ENCODER."),
    )


async def check_model(settings: Settings, chooser: JudgeChooser) -> list[Finding]:
    """The model, and then who judges."""
    try:
        model = find_model(settings)
    except TablekeeperError as error:
        return [Finding(_("Model"), False, str(error), _("Correct --api-base or TABLEKEEPER_API_BASE."))]
    if model is None:
        chosen = (settings.model or "").lower() == HOUSE
        found = _("The house Keeper was chosen.") if chosen else _("No model was found, so the house Keeper plays.")
        return [Finding(_("Model"), True, found, how_to_connect()), Finding(_("Judge"), True, _house_judge(chooser))]
    gateway = Gateway(model, Limits(timeout=settings.timeout))
    await model.ready()
    started = time.monotonic()
    try:
        await gateway.caller().call(Request("doctor", "You are a test.", "Say hello.", 16, 0.0))
        found = _("{name} answered in {seconds:.1f} s.", name=model.name, seconds=time.monotonic() - started)
        found += _(" It is treated as a small model.") if model.small else ""
        found += f" {_what_it_costs(model)}"
        return [Finding(_("Model"), True, found), Finding(_("Judge"), True, await _who_judges(chooser, gateway))]
    except ModelError as error:
        found = f"{model.name}: {table_wording.model_trouble(error.reason)}. {shortened(one_line(error.detail), 240)}"
        return [Finding(_("Model"), False, found.strip(), _fix_for(model, error.reason))]
    finally:
        await model.close()


def _what_it_costs(model: LiteLLMModel) -> str:
    if (price := model.rates()) == FREE:
        return _("Its calls are booked as free.")
    return _(
        "Unless a reply gives its cost, a million tokens are booked at ${prompt:g} in and ${answer:g} out.",
        **price._asdict(),
    )


def _house_judge(chooser: JudgeChooser) -> str:
    return (
        _("The embedded judge rules.")
        if chooser.encoders.on_disk
        else _("Simple checks rule, without the embedded judge.")
    )


async def _who_judges(chooser: JudgeChooser, gateway: Gateway) -> str:
    if chooser.choice != "auto":
        return _(
            "By your setting: {who}", who=_("The model rules.") if chooser.choice == "model" else _house_judge(chooser)
        )
    if not chooser.encoders.on_disk:
        return _("The model rules. It sits a trial once the embedded judge is there to take over.")
    result = await chooser.trial(gateway)
    score = _("In its trial, the model got {right} of {asked} right.", right=result.right, asked=result.asked)
    return f"{score} {_('It rules.') if result.passed else _house_judge(chooser)}"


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
