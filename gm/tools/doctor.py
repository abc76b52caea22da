"""Checks the database, the model, the judge and the packs, and says how to fix each."""

from typing import NamedTuple

from gm.base.errors import TablekeeperError
from gm.base.language import _, ngettext
from gm.catalog.founding import built_in_pack
from gm.catalog.games import all_kits
from gm.catalog.installation import install
from gm.models.available import AvailableModels
from gm.models.discovery import HOUSE, find_model, how_to_connect
from gm.models.encoders.loader import EncoderLoader
from gm.models.encoders.sources import DOWNLOAD_MB
from gm.models.gateway import Gateway
from gm.models.interface import ModelError
from gm.models.prices import FREE
from gm.models.real_model import RealModel
from gm.play.appraisal import appraised, trusted_with
from gm.play.judge_chooser import JudgeChooser
from gm.play.rehearsal import rehearse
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
    found += [f"{name} ({added.load(folder).pinned.hash[:8]})" for name, folder in added.folders.items()]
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
    """Each model plays a turn. Then, who reads and who judges."""
    try:
        models = AvailableModels.beside(find_model(settings), settings, chooser)
    except TablekeeperError as error:
        return [Finding(_("Model"), False, str(error), _("Correct --api-base or TABLEKEEPER_API_BASE."))]
    chosen = (settings.model or "").lower() == HOUSE
    house = _("The house Keeper was chosen.") if chosen else _("No model was found, so the house Keeper plays.")
    findings = [] if models.gateway else [Finding(_("Model"), True, house, how_to_connect())]
    roles = {_("Model"): models.gateway, _("Ruling model"): models.ruling, _("Fallback model"): models.fallback}
    try:
        for role, gateway in roles.items():
            findings += [await _played_a_turn(role, gateway)] if gateway else []
        if not all(each.healthy for each in findings):
            return findings
        if not (ruler := models.ruling or models.gateway):
            return [*findings, Finding(_("Judge"), True, _house_judge(chooser))]
        # A trial of reading may show that it is no small model, so that comes first.
        reader = _("The model reads them.") if await chooser.model_reads(ruler) else _("The encoder reads them.")
        findings += [Finding(_("Telling"), True, trusted_with(models.gateway.model))] if models.gateway else []
        judge = await _who_judges(chooser, ruler)
        return [*findings, Finding(_("Typed lines"), True, reader), Finding(_("Judge"), True, judge)]
    except ModelError as error:
        return [*findings, Finding(_("Trial"), False, f"{table_wording.model_trouble(error.reason)}.")]
    finally:
        await models.close()


async def _played_a_turn(role: str, gateway: Gateway) -> Finding:
    model = gateway.model
    works, found, fix = appraised(model, await rehearse(gateway))
    if works and isinstance(model, RealModel) and (price := model.rates()) != FREE:
        found += " " + _(
            "Unless a reply gives its cost, a million tokens are booked at ${prompt:g} in and ${answer:g} out.",
            **price._asdict(),
        )
    return Finding(role, works, found, fix)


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
