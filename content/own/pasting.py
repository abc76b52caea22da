"""Undoes what comes along with text that is pasted from a page or a chat."""

import re
import unicodedata


def as_if_typed(text: str) -> str:
    text = unicodedata.normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ")
    return re.sub(r"(?m)^```\w*$", "", text) if "```" in text else text
