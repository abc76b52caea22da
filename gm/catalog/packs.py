"""Loads a pack's folder, with the installed packs that it extends."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from content.faults import Fault, PackError, quoted, unknown
from content.loader import PLAIN, standard, translation
from content.own.building import build
from content.own.documents import NOTHING, STANDARD, Document, from_json
from content.own.folders import Folder, single_file
from gm.base.errors import Invalid, TablekeeperError
from gm.base.language import ENGLISH, _, language_code
from gm.base.text import one_line, shortened, simple_name
from gm.catalog.games import game_ids, kit_for
from gm.catalog.own_pack import Label, OwnPack
from gm.catalog.pack_report import problems_in
from gm.kit.parts import Kit
from rules.kernel.shapes import Json

LONGEST_CHAIN = 8
_LONGEST_TITLE = 60
_LONGEST_NOTE = 300

# A server may have many packs for one game.
_standard = lru_cache(maxsize=4)(standard)


def load_pack(path: Path, installed: Mapping[str, Path]) -> OwnPack:
    """A folder, or one YAML file. Raises an error that lists every problem."""
    if not (path.is_dir() or (path.is_file() and path.suffix.lower() in (".yaml", ".yml"))):
        raise TablekeeperError(_("There is no folder {folder}. Start one with: tablekeeper pack new", folder=path))
    opened = Folder if path.is_dir() else single_file
    try:
        return _built(lambda faults: opened(path, faults), installed, path.resolve().name)
    except PackError as error:
        raise TablekeeperError(problems_in(path, error.faults)) from None


def pack_from(document: Json, installed: Mapping[str, Path]) -> OwnPack:
    """Raises PackError. The source of each fault is its path in the document."""
    return _built(lambda faults: Document(from_json(document), faults), installed, _("Untitled"))


def label_of(path: Path) -> Label:
    """From its pack.yaml alone, for a pack that is known to be sound and extends no other."""
    return _label([Folder(path, [])], [], path.name)


def _built(opened: Callable[[list[Fault]], Document], installed: Mapping[str, Path], name: str) -> OwnPack:
    faults: list[Fault] = []
    try:
        chain = _with_those_extended(opened(faults), installed, faults)
        label = _label(chain, faults, name)
    except PackError as error:
        raise PackError(*faults, *error.faults) from None
    home = label.kit.pack_format.home(label.kit.rules.id)
    translated = translation(home, _language_of(chain[0], []) or ENGLISH)
    pinned = build(lambda plain: _standard(home, translated, plain=plain), chain, label.kit.pack_format, faults)
    return OwnPack(**vars(label), pinned=pinned, unread=tuple(chain[-1].unread()))


def _label(chain: list[Document], faults: list[Fault], name: str) -> Label:
    kit, said = _game_of(chain), chain[-1].manifest.text_of
    languages = [_language_of(folder, faults) for folder in chain]
    about, credit = (
        shortened(one_line(text), _LONGEST_NOTE) for text in (said("about") or said("setting"), said("credit"))
    )
    title = shortened(one_line(said("title") or name), _LONGEST_TITLE)
    return Label(kit, title, about, credit, next(filter(None, reversed(languages)), ENGLISH))


def _with_those_extended(folder: Document, installed: Mapping[str, Path], faults: list[Fault]) -> list[Document]:
    """A pack is extended by its installed name and never by a path, so none can point outside its folder."""
    chain, ours = [folder], (STANDARD, NOTHING, *([] if PLAIN in installed else [PLAIN]))
    while (name := simple_name(chain[0].manifest.text_of("extends")) or STANDARD) not in ours:
        if name not in installed:
            raise _refused(chain[0], "extends", unknown("installed pack", name, [*ours, *installed]))
        if len(chain) >= LONGEST_CHAIN:
            cause = f"packs extend each other in a circle, or more than {LONGEST_CHAIN} deep"
            raise _refused(folder, "extends", Fault(cause, f"Let one of them say 'extends: {STANDARD}'."))
        chain.insert(0, Folder(installed[name], faults, shown_as=f"{name}/"))
    return chain


def _game_of(chain: list[Document]) -> Kit:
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


def _language_of(folder: Document, faults: list[Fault]) -> str:
    typed = folder.manifest.text_of("language")
    try:
        return typed and language_code(typed)
    except Invalid:
        fault = Fault(f"there is no language {quoted(typed)}", "Use a code such as en or pl.")
        faults.extend(_refused(folder, "language", fault).faults)
        return ""


def _refused(folder: Document, key: str, fault: Fault) -> PackError:
    return PackError(replace(fault, source=folder.manifest.along((key,)).source, about_a_lack=False))
