"""People's text files: read as editors and shells really save them, and never overwritten."""

import codecs
from collections.abc import Mapping
from pathlib import Path

from gm.errors import TablekeeperError
from gm.language import _


def read_text(path: Path, largest: int) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(largest + 1)
    except OSError as error:
        raise TablekeeperError(_("Cannot read {path}: {cause}.", path=path, cause=error.strerror)) from None
    if len(raw) > largest:
        raise TablekeeperError(_("{path} is larger than the limit of {limit:,} bytes.", path=path, limit=largest))
    # PowerShell's `>` writes UTF-16.
    encoding = "utf-16" if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    try:
        return raw.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        message = _("{path} is not UTF-8 text (byte {at}). Save it as UTF-8.", path=path, at=error.start)
        raise TablekeeperError(message) from None


def write_new_folder(folder: Path, files: Mapping[str, str]) -> None:
    """It never overwrites anything."""
    try:
        if folder.exists() and any(folder.iterdir()):
            raise TablekeeperError(_("{folder} is not empty. Name a new folder.", folder=folder))
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
    except OSError as error:
        raise TablekeeperError(_("Cannot write to {folder}: {cause}.", folder=folder, cause=error.strerror)) from None
