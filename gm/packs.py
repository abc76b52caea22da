"""A pack in a folder of someone's own."""

from pathlib import Path

from content.loader import BUILT_IN, PinnedPack, load_for_its_author
from content.yaml_text import PackError
from gm.errors import TablekeeperError
from gm.games import all_kits
from gm.kit import Kit
from gm.language import _, ngettext

_MOST_PROBLEMS_SHOWN = 50


def start_pack(kit: Kit, folder: Path) -> list[str]:
    """Returns the names of the files. It never overwrites anything."""
    files = kit.pack_format.files()
    try:
        if folder.exists() and any(folder.iterdir()):
            raise TablekeeperError(_("{folder} is not empty. Name a new folder.", folder=folder))
        folder.mkdir(parents=True, exist_ok=True)
        for name in files:
            (folder / name).write_bytes((BUILT_IN / kit.rules.id / name).read_bytes())
    except OSError as error:
        raise TablekeeperError(_("Cannot write to {folder}: {cause}.", folder=folder, cause=error.strerror)) from None
    return files


def kit_of(folder: Path) -> Kit:
    """The game whose files the folder has the greatest share of."""
    if not folder.is_dir():
        raise TablekeeperError(_("There is no folder {folder}. Start one with: tablekeeper pack new", folder=folder))
    kit = max(all_kits(), key=lambda each: _share(each, folder))
    if not _share(kit, folder):
        raise TablekeeperError(_("{folder} has none of the files of any game's pack.", folder=folder))
    return kit


def own_pack(kit: Kit, folder: Path) -> PinnedPack:
    if _share(kit, folder) < 1 and (other := kit_of(folder)) is not kit:
        told = {"folder": folder, "other": other.rules.id, "game": kit.rules.id}
        raise TablekeeperError(_("{folder} is a pack for {other}, not for {game}.", **told))
    try:
        return load_for_its_author(folder, kit.pack_format)
    except PackError as error:
        heading = ngettext("{folder} has a problem:", "{folder} has {n} problems:", len(error.faults), folder=folder)
        raise TablekeeperError("\n  ".join([heading, *error.faults[:_MOST_PROBLEMS_SHOWN]])) from None


def _share(kit: Kit, folder: Path) -> float:
    files = kit.pack_format.files()
    return sum((folder / name).is_file() for name in files) / len(files)
