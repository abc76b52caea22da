"""Writes a new pack's folder."""

import json
from pathlib import Path

from content.loader import BUILT_IN, standard_files, translation
from content.own.documents import NOTHING, STANDARD
from content.own.folders import MANIFEST
from content.own.schemas import file_schemas
from gm.base.files import write_new_folder
from gm.kit.parts import Kit

STARTERS = BUILT_IN.parent / "starters"
_SCHEMAS = ".schemas"


def start_pack(kit: Kit, folder: Path, language: str, *, whole: bool) -> list[str]:
    """A few cards to add to the standard pack, or else a copy of it all. Returns the names of the files to edit."""
    game, home = kit.rules.id, kit.pack_format.home(kit.rules.id)
    translated, whole = translation(home, language), whole or not (STARTERS / game).is_dir()
    if whole:
        paths = list(standard_files(home, translated).values())
    else:
        paths = sorted((STARTERS / game / translated).glob("*.*"))
    manifest = (STARTERS / MANIFEST).read_text(encoding="utf-8")
    files = {MANIFEST: manifest.format(game=game, language=language, extends=NOTHING if whole else STANDARD)}
    files |= {path.name: path.read_text(encoding="utf-8") for path in paths}
    schemas = file_schemas(kit.pack_format)
    written = {name: _for_its_editor(name, text, list(schemas)) for name, text in files.items()}
    write_new_folder(folder, written | {f"{_SCHEMAS}/{name}.json": json.dumps(each) for name, each in schemas.items()})
    return list(files)


def _for_its_editor(name: str, text: str, parts: list[str]) -> str:
    if name.endswith(".csv"):
        # Without the mark, Excel reads UTF-8 as a local code page.
        return f"\ufeff{text}"
    part = name.removesuffix(".yaml")
    return f"# yaml-language-server: $schema={_SCHEMAS}/{part}.json\n{text}" if part in parts else text
