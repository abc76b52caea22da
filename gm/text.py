"""Makes typed and generated text safe to store and show, and easy to compare."""

import re
import unicodedata

from rules.kernel.shapes import UNPRINTABLE

_ESCAPE_SEQUENCE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\))")
_INVISIBLE = re.compile("[\ufeff\u200b]")
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)?")
_PLAINER = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "„": '"', "ł": "l", "ø": "o"})


def one_line(text: str) -> str:
    text = UNPRINTABLE.sub(" ", _INVISIBLE.sub("", _ESCAPE_SEQUENCE.sub("", text)))
    return unicodedata.normalize("NFC", " ".join(text.split()))


def printable(text: str) -> str:
    """Keeps lines and indents, and nothing that a terminal would obey."""
    return "\n".join(UNPRINTABLE.sub(" ", line) for line in _ESCAPE_SEQUENCE.sub("", text).split("\n"))


def is_id(text: str) -> bool:
    """Whether it could name a table or a campaign. Nothing else need be looked for."""
    return re.fullmatch(r"[a-z0-9]{1,40}", text) is not None


def folded(text: str) -> str:
    """Without case, accents or curly quotes."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_PLAINER))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def words(text: str) -> list[str]:
    return _WORD.findall(folded(text))


def sentences(text: str) -> list[str]:
    return [part for part in re.split(r"(?<=[.!?])\s+|(?<=[.!?][\"'])\s+", text) if part]


def shortened(text: str, longest: int) -> str:
    """Cut at the end of a sentence where possible, else at a word."""
    if len(text) <= longest:
        return text
    whole = re.match(r".*[.!?][\"']?(?=\s)", text[: longest + 1])
    return whole[0] if whole else text[: longest - 3].rsplit(" ", 1)[0].rstrip(",;:") + "..."
