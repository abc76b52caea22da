"""Turns a pack's file into text, or says why it cannot."""

import json
import re
import unicodedata
from pathlib import Path

from content.faults import Source, refusal

LARGEST_FILE = 2_000_000


def read_text(path: Path, name: str, encoding: str = "") -> str:
    """`encoding` is for files that are not Unicode. Those cannot be told apart, so it is never guessed."""
    try:
        with path.open("rb") as file:
            raw = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise refusal(Source(name), f"it cannot be read: {error.strerror}", "Check its permissions.") from None
    if len(raw) > LARGEST_FILE:
        raise refusal(Source(name), f"it is larger than the limit of {LARGEST_FILE:,} bytes", "Use fewer cards.")
    if raw.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise refusal(Source(name), "it is a workbook, not text", "Choose Save As, and then CSV UTF-8.")
    # It tells UTF-8, UTF-16 and UTF-32 apart, with a byte order mark or without.
    for tried in filter(None, (json.detect_encoding(raw), encoding)):
        try:
            return _as_if_typed(raw.decode(tried))
        except UnicodeDecodeError as error:
            at = error.start
    raise refusal(
        Source(name, raw.count(b"\n", 0, at) + 1),
        f"its encoding is unknown: the byte 0x{raw[at]:02X} is not {encoding or 'UTF-8 or UTF-16'} text",
        "Save it as UTF-8 ('CSV UTF-8' in Excel), or name its encoding in pack.yaml, as in 'encoding: windows-1250'.",
    )


def _as_if_typed(text: str) -> str:
    """What is pasted from a page or a chat brings hard spaces and code fences with it."""
    text = unicodedata.normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ")
    return re.sub(r"(?m)^```\w*(?=\r?$)", "", text) if "```" in text else text
