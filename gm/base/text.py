"""Makes typed and generated text safe to store and show, and easy to compare."""

import re
import unicodedata
from functools import lru_cache

from sentencex import segment

from rules.kernel.shapes import UNPRINTABLE

_ESCAPE_SEQUENCE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\))")
_INVISIBLE = re.compile("[\ufeff\u200b]")
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)?")
_ENGLISH = re.compile(
    r"the|and|of|its?|with|is|was|they|he|she|them|hi[sm]|her|our|you|for|in|at|up|so|that|but|into|out"
)
_POLISH = re.compile(r"w|z|sie|na|nie|ze|od|za|jest|mu|jej|sa|po|przez|wiec|ale|juz|nas|ich|nam|jak")
_POLISH_ENDINGS = ("lismy", "lysmy", "amy", "emy", "imy", "uje", "ego", "ami", "ych", "owa")
_POLISH_SOUNDS = re.compile(r"rz|cz|sz|dz|^zn|^zr|^wy|ie[cl]$")
_PLAINER = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "„": '"', "ł": "l", "ø": "o"})
_STROKED = str.maketrans("łŁøØ", "lLoO")


def one_line(text: str) -> str:
    if not text.isprintable():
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
    return text.lower() if text.isascii() else _folded(text)


# A line is compared with hundreds of phrases in turn, and one character can unfold into eighteen.
@lru_cache(64)
def _folded(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_PLAINER))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def unaccented(text: str) -> str:
    """Letter for letter and in the same case, so that a place in one is the same place in the other."""
    return text if text.isascii() else "".join(map(_bare, text))


def words(text: str) -> list[str]:
    return list(_words(text))


@lru_cache(64)
def _words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(folded(text)))


def sentences(text: str) -> list[str]:
    found: list[str] = []
    for part in filter(None, re.split(r"(?<=[.!?])\s+|(?<=[.!?][\"'”»])\s+", text)):
        if found and is_an_abbreviation(found[-1]):
            found[-1] += f" {part}"
        else:
            found.append(part)
    return found


def is_an_abbreviation(text: str) -> bool:
    """Whether its last stop is one like that of "Mr.", which ends no sentence."""
    last = text.rpartition(" ")[2]
    return last.endswith(".") and last[:1].isupper() and len(segment("en", f"To {last} Pike came.")) == 1


def shortened(text: str, longest: int) -> str:
    """Cut at the end of a sentence where possible, else at a word."""
    if len(text) <= longest:
        return text
    whole = re.match(r".*[.!?][\"'”»]?(?=\s)", text[: longest + 1])
    return whole[0] if whole else text[: longest - 3].rsplit(" ", 1)[0].rstrip(",;:") + "..."


def looks_english(text: str) -> bool:
    """By its small words and its letters. Polish shares 'i', 'a', 'to' and 'my', so those say nothing."""
    said = words(text)
    english = sum(bool(_ENGLISH.fullmatch(word)) for word in said)
    foreign = sum(
        bool(_POLISH.fullmatch(word) or word.endswith(_POLISH_ENDINGS) or _POLISH_SOUNDS.search(word)) for word in said
    )
    foreign += sum(not word.isascii() for word in _WORD.findall(text.replace("’", "'")))
    return english >= foreign


@lru_cache(1024)
def _bare(letter: str) -> str:
    first, *marks = list(unicodedata.normalize("NFD", letter.translate(_STROKED)))
    return first if all(map(unicodedata.combining, marks)) else letter


def simple_name(typed: str) -> str:
    return "-".join(folded(one_line(typed)).replace("_", " ").split())


def word_starts(text: str) -> set[str]:
    return {word[:5] for word in words(text) if len(word) > 3}


def closest_sentence(text: str, to: str) -> str:
    return max(sentences(text), key=lambda sentence: len(word_starts(to) & word_starts(sentence)))
