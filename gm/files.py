"""Reads text files as editors and shells really save them."""

import codecs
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
