"""`pack draft`."""

import sys
from contextlib import closing
from pathlib import Path

from api.terminal import worlds
from content.own.folders import MANIFEST
from content.own.writing import as_files, as_one_file
from gm.base.errors import TablekeeperError
from gm.base.files import write_new_folder
from gm.base.language import _, language_code
from gm.base.text import printable
from gm.catalog import checked_premise, install, kit_for
from gm.drafting import Wanted
from gm.models import AvailableModels, find_model, how_to_connect
from gm.play import JudgeChooser, Store, may_draft
from gm.settings import Settings
from gm.story import Care
from gm.table import why_undrafted


def draft_into(
    settings: Settings,
    game: str,
    folder: Path,
    premise: str | None,
    card_files: list[Path],
    language: str,
    lines: list[str],
    *,
    one_game: bool,
) -> None:
    install(settings)
    cards = worlds.cards_in(card_files, _say)
    if not (premise := checked_premise(worlds.premise_with(premise, cards))):
        raise TablekeeperError(_("Say what world it is, with --premise or a card that has a scenario."))
    party = tuple(card.about for card in cards) or ("",)
    wanted = Wanted(
        kit_for(game).rules.id, premise, language_code(language), Care().with_more(lines), party, not one_game
    )
    # Now, so that nothing is paid for which could not be kept.
    write_new_folder(folder, {})
    models = AvailableModels.beside(find_model(settings), settings, JudgeChooser(settings))
    if not may_draft(models):
        raise TablekeeperError(_("Drafting takes a capable model. {how}", how=how_to_connect()))
    with closing(Store(settings.database_url)) as store:
        made = worlds.drafted(wanted, models, store, _say)
    if made.pack:
        write_new_folder(folder, as_files(made.document))
        _say(_("Wrote “{title}” to {folder}.", title=made.pack.title, folder=folder))
        return
    kept = ""
    if made.document.get("setting"):
        write_new_folder(folder, {MANIFEST: as_one_file(made.document)})
        kept = _("What it wrote is in {folder}, and `tablekeeper pack check` says what to mend.", folder=folder)
    raise TablekeeperError(f"{why_undrafted(made.undrafted)}. {kept}".strip())


def _say(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)
