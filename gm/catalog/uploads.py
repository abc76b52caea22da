"""Makes one document of the files that someone has sent. Only data is taken."""

import zlib
from collections.abc import Iterator, Mapping
from io import BytesIO
from itertools import islice
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from zipfile import BadZipFile, ZipFile

from content.faults import Fault, PackError, Source, refusal
from content.own.folders import LARGEST_PACK, MANIFEST, MOST_FILES, Folder
from content.own.layout import layout_of
from gm.base.errors import Invalid
from gm.base.text import one_line
from gm.catalog.games import kit_for
from gm.catalog.pack_report import problems_in
from rules.kernel.shapes import Json

_LONGEST_NAME = 100


def document_from(files: Mapping[str, bytes], game: str | None) -> Json:
    """A folder's files, a zip of them, or one YAML file that holds it all. `game` is for files that name none."""
    faults: list[Fault] = []
    try:
        with TemporaryDirectory() as scratch:
            for name, raw in _as_a_folder(files, game).items():
                (Path(scratch) / name).write_bytes(raw)
            folder = Folder(Path(scratch), faults)
            kit = kit_for(folder.manifest.text_of("game") or game or "")
            parts = folder.parts(layout_of(kit.pack_format.content_type))
            fix = "Leave it out. A pack holds only cards, as YAML or spreadsheets."
            faults += [Fault("it is no part of a pack", fix, source=Source(name)) for name in folder.unread()]
    except PackError as error:
        faults += error.faults
    if faults:
        raise Invalid("bad_pack", problems_in(Path(next(iter(files), "")[:_LONGEST_NAME]), faults))
    said = {key: value for key, value in folder.manifest.plain().items() if key != "encoding"}
    return dict(said | {"game": kit.rules.id} | parts.plain())


def _as_a_folder(files: Mapping[str, bytes], game: str | None) -> dict[str, bytes]:
    found, room = dict[str, bytes](), LARGEST_PACK
    for path, raw in _unzipped(files):
        name = one_line(PurePosixPath(path.replace("\\", "/")).name)
        if (room := room - len(raw)) < 0 or len(found) == MOST_FILES:
            raise refusal(
                Source(name), f"it passes the limit of {MOST_FILES} files or {LARGEST_PACK:,} bytes", "Send less."
            )
        if name in found or not 0 < len(name.encode()) <= _LONGEST_NAME or name.startswith("."):
            raise refusal(Source(name[:_LONGEST_NAME]), "that name is taken, hidden or too long", "Rename it.")
        found[name] = raw
    if MANIFEST in map(str.lower, found):
        return found
    stems = [name.lower().partition(".")[0] for name in found]
    parts = layout_of(kit_for(game).pack_format.content_type).fields if game else {}
    if len(found) == 1 and stems[0] not in parts and next(iter(found)).lower().endswith((".yaml", ".yml", ".json")):
        return {MANIFEST: next(iter(found.values()))}
    return found | ({MANIFEST: f"game: {kit_for(game).rules.id}".encode()} if game else {})


def _unzipped(files: Mapping[str, bytes]) -> Iterator[tuple[str, bytes]]:
    for name, raw in files.items():
        if not name.lower().endswith(".zip"):
            yield name, raw
            continue
        try:
            with ZipFile(BytesIO(raw)) as archive:
                shown = (each for each in archive.infolist() if not (each.is_dir() or _hidden(each.filename)))
                for member in islice(shown, MOST_FILES + 1):
                    with archive.open(member) as file:
                        yield member.filename, file.read(LARGEST_PACK + 1)
        except (BadZipFile, zlib.error, RuntimeError, NotImplementedError, ValueError, EOFError, OSError):
            raise refusal(
                Source(name[:_LONGEST_NAME]), "it is not a zip that can be opened", "Make it again."
            ) from None


def _hidden(path: str) -> bool:
    """Such as editors' schemas, and what macOS adds."""
    return any(part.startswith(".") and part != ".." for part in PurePosixPath(path).parts)
