"""Loads a pack's folder, with the installed packs that it extends."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from content.faults import Fault, PackError, quoted, unknown
from content.loader import standard, translation
from content.own.building import build
from content.own.folders import NOTHING, STANDARD, Folder
from gm.base.errors import Invalid, TablekeeperError
from gm.base.language import ENGLISH, _, language_code
from gm.base.text import one_line, shortened, simple_name
from gm.catalog.games import game_ids, kit_for
from gm.catalog.own_pack import OwnPack
from gm.catalog.pack_report import problems_in
from gm.kit.parts import Kit

LONGEST_CHAIN = 8
_LONGEST_TITLE = 60
_LONGEST_NOTE = 300

# A server may have many packs for one game.
_standard = lru_cache(maxsize=2)(standard)


def load_pack(path: Path, installed: Mapping[str, Path]) -> OwnPack:
    """Raises an error that lists every problem."""
    if not path.is_dir():
        raise TablekeeperError(_("There is no folder {folder}. Start one with: tablekeeper pack new", folder=path))
    faults: list[Fault] = []
    try:
        chain = _with_those_extended(Folder(path, faults), installed, faults)
        kit, said = _game_of(chain), chain[-1].manifest.text_of
        languages = [_language_of(folder, faults) for folder in chain]
    except PackError as error:
        raise TablekeeperError(problems_in(path, [*faults, *error.faults])) from None
    try:
        home = kit.pack_format.home(kit.rules.id)
        base = _standard(home, translation(home, languages[0] or ENGLISH))
        pinned = build(base, chain, kit.pack_format, faults)
    except PackError as error:
        raise TablekeeperError(problems_in(path, error.faults)) from None
    title = shortened(one_line(said("title") or path.resolve().name), _LONGEST_TITLE)
    about, credit = (shortened(one_line(said(key)), _LONGEST_NOTE) for key in ("about", "credit"))
    language = next(filter(None, reversed(languages)), ENGLISH)
    return OwnPack(kit, title, about, credit, language, pinned, tuple(chain[-1].unread()))


def _with_those_extended(folder: Folder, installed: Mapping[str, Path], faults: list[Fault]) -> list[Folder]:
    """A pack is extended by its installed name and never by a path, so none can point outside its folder."""
    chain = [folder]
    while (name := simple_name(chain[0].manifest.text_of("extends")) or STANDARD) not in (STANDARD, NOTHING):
        if name not in installed:
            raise _refused(chain[0], "extends", unknown("installed pack", name, [STANDARD, NOTHING, *installed]))
        if len(chain) >= LONGEST_CHAIN:
            cause = f"packs extend each other in a circle, or more than {LONGEST_CHAIN} deep"
            raise _refused(folder, "extends", Fault(cause, f"Let one of them say 'extends: {STANDARD}'."))
        chain.insert(0, Folder(installed[name], faults, shown_as=f"{name}/"))
    return chain


def _game_of(chain: list[Folder]) -> Kit:
    kits = []
    for folder in chain:
        if typed := folder.manifest.text_of("game"):
            try:
                kits.append(kit_for(typed))
            except Invalid:
                raise _refused(folder, "game", unknown("game", typed, game_ids())) from None
            if kits[-1] is not kits[0]:
                cause = f"the pack that this one extends is for {kits[0].rules.id}"
                raise _refused(folder, "game", Fault(cause, "Extend a pack for the same game."))
    if not kits:
        fix = f"Add 'game:' and one of: {', '.join(game_ids())}."
        raise _refused(chain[-1], "game", Fault("it does not say which game it is for", fix))
    return kits[0]


def _language_of(folder: Folder, faults: list[Fault]) -> str:
    typed = folder.manifest.text_of("language")
    try:
        return typed and language_code(typed)
    except Invalid:
        fault = Fault(f"there is no language {quoted(typed)}", "Use a code such as en or pl.")
        faults.extend(_refused(folder, "language", fault).faults)
        return ""


def _refused(folder: Folder, key: str, fault: Fault) -> PackError:
    return PackError(replace(fault, source=folder.manifest.along((key,)).source, about_a_lack=False))
