"""Reads a pack's folder, and nothing outside it."""

import codecs
import re
from itertools import islice
from pathlib import Path

from content.faults import Fault, PackError, Source, instead, quoted, refusal
from content.loader import DEFAULTS, SUBJECTS
from content.nodes import Node
from content.own.conforming import conformed
from content.own.documents import Document, Manifest, conformed_part
from content.own.layering import stacked
from content.own.layout import Layout, key_form, layout_of
from content.own.pasting import as_if_typed
from content.own.spreadsheets import Row, csv_rows, deck_of
from content.text_files import LARGEST_FILE, decoded, read_bytes, unicode_form
from content.yaml_text import parse_yaml

MANIFEST = "pack.yaml"
MOST_FILES = 200
LARGEST_PACK = 5_000_000

_YAML = (".yaml", ".yml")
# Excel's "Unicode Text" is a .txt file with tabs.
_TEXT_SHEETS = (".csv", ".tsv", ".txt")
_WORKBOOKS = (".xlsx", ".ods")
_SHEETS = (*_TEXT_SHEETS, *_WORKBOOKS)
_OTHER_WORKBOOKS = (".xls", ".xlsm", ".xlsb", ".fods", ".numbers")
# Python also counts escape codes and compression as encodings.
_CODE_PAGE = re.compile(r"(?:cp|iso|mac|koi|gb|big5|euc|shift_jis|utf-8).*")
_ABOUT_THE_PACK = re.compile("readme|licen[cs]e|thumbs.db|desktop.ini", re.IGNORECASE)


class Folder(Document):
    def __init__(self, path: Path, faults: list[Fault], shown_as: str = "") -> None:
        """`shown_as` goes before the names of its files, to tell them from another folder's."""
        self._path, self._faults, self._shown_as = path.resolve(), faults, shown_as
        self._files = self._listed()
        self._encoding = ""
        self._bytes_left = LARGEST_PACK
        self._read: set[Path] = set()
        self._sheets: dict[str, Path] = {}
        super().__init__(self._written_manifest(), faults)
        self._heed_the_encoding()

    def unread(self) -> list[str]:
        left = [path for path in self._files if path not in self._read and not _ABOUT_THE_PACK.match(path.name)]
        return [path.name + "/" * path.is_dir() for path in left]

    def parts(self, layout: Layout) -> Node:
        """The content of its files, as one tree. `people.companions.csv` is a deck in the part `people`."""
        whole, places = Node(super().parts(layout).value, Source(self._shown_as + MANIFEST)), _places(layout)
        for path in self._files:
            place, kind = ".".join(map(key_form, path.stem.split("."))), path.suffix.lower()
            try:
                if part := self._part(path, place, kind, places):
                    for key in reversed(place.split(".")):
                        part = Node({key: part}, part.source)
                    whole = stacked(whole, part, self._faults)
            except PackError as error:
                self._faults.extend(error.faults)
                self.all_readable = False
        return whole

    def _part(self, path: Path, place: str, kind: str, places: dict[str, Layout]) -> Node | None:
        source, layout = Source(self._name(path)), places.get(place)
        if kind in _YAML and place in (DEFAULTS, SUBJECTS):
            node = self._yaml(path)
            return node and conformed_part(node, layout_of(Manifest), place, self._faults)
        if not layout:
            if kind in (*_YAML, *_WORKBOOKS, ".csv", ".tsv") and path.name.lower() != MANIFEST:
                fitting = (name + kind for name, each in places.items() if kind in _YAML or each.is_deck)
                fix = f"Rename it. {instead(place + kind, fitting)}"
                raise refusal(source, "no part of this game has that name", fix)
            return None
        if kind in _YAML:
            node = self._yaml(path)
        elif kind in _SHEETS and layout.is_deck:
            node = self._deck(path, place, layout.item)
        elif kind in _SHEETS:
            decks = [name + kind for name, each in places.items() if each.is_deck and name.startswith(f"{place}.")]
            fix = f"Name the deck: {', '.join(decks)}." if decks else f"Write it as {place}.yaml."
            raise refusal(source, "this part is not one deck, so it cannot be a spreadsheet", fix)
        elif kind in _OTHER_WORKBOOKS:
            raise refusal(source, "this kind of workbook is not read", f"Save it as {place}.xlsx or {place}.ods.")
        else:
            return None
        return node and conformed(node, layout, place, self._faults)

    def _yaml(self, path: Path) -> Node | None:
        raw = self._bytes(path)
        # YAML is Unicode by its standard, and a pack names a code page for its sheets while ours stay as they are.
        text = decoded(raw, self._name(path), *filter(None, (unicode_form(raw), self._encoding)))
        if not (node := parse_yaml(as_if_typed(text), self._name(path), self._faults)):
            self._read.discard(path)
        return node

    def _deck(self, path: Path, place: str, card: Layout) -> Node:
        source = Source(self._name(path))
        if (other := self._sheets.setdefault(place, path)) != path:
            cause = f"{self._name(other)} is a sheet of the same deck"
            raise refusal(source, cause, "Keep the one that you edit, and move the other out of the folder.")
        if not (rows := self._rows(path, card)):
            raise refusal(source, "it is empty", "Give it a row of headings and a row for each card, or delete it.")
        return deck_of(rows, source.file, card, self._faults)

    def _rows(self, path: Path, card: Layout) -> list[Row]:
        raw, name = self._bytes(path), self._name(path)
        if path.suffix.lower() in _WORKBOOKS:
            from content.own.workbooks import workbook_rows

            return workbook_rows(raw, name)
        if raw.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
            raise refusal(Source(name), "it is a workbook, not text", f"Save it as {path.stem}.xlsx.")
        # A byte order mark names an encoding too, and for this very file.
        named = [self._encoding] if self._encoding and unicode_form(raw) == "utf-8" else []
        return csv_rows(as_if_typed(decoded(raw, name, *named)), name, card)

    def _name(self, path: Path) -> str:
        return self._shown_as + path.name

    def _listed(self) -> list[Path]:
        try:
            entries = list(islice(self._path.iterdir(), MOST_FILES + 1))
        except OSError as error:
            raise refusal(Source(self._path.name), f"it cannot be read: {error.strerror}", "Check the path.") from None
        if len(entries) > MOST_FILES:
            cause = f"it holds more than the limit of {MOST_FILES} files"
            raise refusal(Source(self._path.name), cause, "Give the pack a folder of its own.")
        # Office and editors keep their locks and backups beside the file.
        return sorted(path for path in entries if not path.name.startswith((".", "~", "#")))

    def _bytes(self, path: Path) -> bytes:
        source = Source(self._name(path))
        self._read.add(path)
        try:
            real = path.resolve(strict=True)
        except (OSError, RuntimeError):
            raise refusal(source, "it is a link that leads nowhere", "Put the file itself here.") from None
        if not real.is_relative_to(self._path):
            raise refusal(source, "it is a link, and a pack reads nothing outside its folder", "Copy the file here.")
        if not real.is_file():
            raise refusal(source, "it is not an ordinary file", "Rename or remove it.")
        if (size := real.stat().st_size) <= LARGEST_FILE:
            self._bytes_left -= size
        if self._bytes_left < 0:
            raise refusal(source, f"the pack passes the limit of {LARGEST_PACK:,} bytes", "Use fewer cards.")
        return read_bytes(path, source.file)

    def _written_manifest(self) -> Node:
        path = next((path for path in self._files if path.name.lower() == MANIFEST), None)
        if not path:
            fix = "Add one that says, for example, 'game: dark-amulet', or start with 'tablekeeper pack new'."
            raise refusal(Source(self._shown_as + MANIFEST), "the folder has no such file, so it is not a pack", fix)
        return self._yaml(path) or Node({}, Source(self._name(path)))

    def _heed_the_encoding(self) -> None:
        if named := self.manifest.text_of("encoding"):
            if _CODE_PAGE.fullmatch(_usual_name(named)):
                self._encoding = _usual_name(named)
            else:
                cause, source = f"there is no code page {quoted(named)}", self.manifest.fields["encoding"].source
                self._faults.append(Fault(cause, "Use a name such as windows-1250 or windows-1252.", source=source))


def single_file(path: Path, faults: list[Fault]) -> Document:
    text = as_if_typed(decoded(read_bytes(path, path.name), path.name))
    return Document(parse_yaml(text, path.name, faults) or Node({}, Source(path.name)), faults)


def _places(layout: Layout) -> dict[str, Layout]:
    """Where a file can go: each part, and each deck directly in one."""
    inner = {f"{a}.{b}": deck for a, part in layout.fields.items() for b, deck in part.fields.items() if deck.is_deck}
    return {name: part for name, part in layout.fields.items() if part.kind != "choice"} | inner


def _usual_name(encoding: str) -> str:
    try:
        return codecs.lookup(encoding).name
    except (LookupError, ValueError):
        return ""
