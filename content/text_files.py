"""Reads the files that people save: packs, settings, templates, records and cases."""

import json
import re
from pathlib import Path

from content.faults import Source, refusal

LARGEST_FILE = 2_000_000


def read_bytes(path: Path, name: str, largest: int = LARGEST_FILE) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(largest + 1)
    except OSError as error:
        raise refusal(Source(name), f"it cannot be read: {error.strerror}", "Check the path.") from None
    if len(raw) > largest:
        raise refusal(Source(name), f"it is larger than the limit of {largest:,} bytes", "Make it smaller.")
    return raw


def unicode_form(raw: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with a byte order mark or without."""
    return json.detect_encoding(raw)


def decoded(raw: bytes, name: str, *encodings: str) -> str:
    """With several encodings, the one in which it reads best. With none, it is Unicode: no code page is guessed."""
    from charset_normalizer import from_bytes

    allowed = [encoding.removesuffix("-sig") for encoding in encodings or [unicode_form(raw)]]
    # However odd the text, it is its author's.
    text = from_bytes(raw, cp_isolation=allowed, threshold=float("inf"), preemptive_behaviour=False).best()
    if text is None:
        fix = "Save it as UTF-8 ('CSV UTF-8' in Excel), or for a pack say in pack.yaml, 'encoding: windows-1250'."
        raise refusal(Source(name), f"it is not {' or '.join(dict.fromkeys(allowed)).upper()} text", fix)
    return re.sub("\r\n?", "\n", str(text))
