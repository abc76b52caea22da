"""Reads character cards (V1, V2 and V3, as PNG or JSON) and lorebooks. What they tell a model to do is left out."""

import re
from base64 import b64decode
from dataclasses import dataclass

import png
from pydantic import BaseModel, ValidationError

from content.faults import PackError
from content.text_files import decoded
from gm.base.errors import Invalid
from gm.base.language import _
from gm.base.text import one_line, shortened
from gm.table.asides import LONGEST_NAME
from gm.table.history import LONGEST_PREMISE
from rules.kernel.characters import LONGEST_ABOUT

LARGEST_CARD = 12_000_000

# V3's chunk is preferred, by its specification.
_CHUNKS = (b"ccv3", b"chara")
_ITSELF = re.compile(r"\{\{char\}\}|<bot>|<char>", re.IGNORECASE)
_THE_USER = re.compile(r"\{\{user\}\}|<user>", re.IGNORECASE)
# Comments and other macros, V3's decorators, and the mark between examples of talk.
_MARKUP = re.compile(r"\{\{[^{}]{0,500}\}\}|^@@.*$|<START>", re.MULTILINE)
# More than this of any field could never be kept.
_MOST_READ = 20_000


@dataclass(frozen=True)
class Brought:
    """A lorebook has only a premise."""

    name: str = ""
    about: str = ""
    premise: str = ""
    # It had more than a description or a premise may hold.
    shortened: bool = False


class _Entry(BaseModel):
    content: str | None = None
    enabled: bool | None = True
    constant: bool | None = False
    # As SillyTavern's own lorebooks have it.
    disable: bool | None = False


class _Card(BaseModel):
    """A card and a lorebook share one shape here, since either may be wrapped in `data`."""

    name: str | None = None
    nickname: str | None = None
    description: str | None = None
    personality: str | None = None
    scenario: str | None = None
    entries: list[_Entry] | dict[str, _Entry] | None = None
    character_book: "_Card | None" = None
    data: "_Card | None" = None


def read_card(raw: bytes, file: str) -> Brought:
    if len(raw) > LARGEST_CARD:
        raise _refused(file, _("it has more than {n:,} bytes", n=LARGEST_CARD))
    try:
        card = _Card.model_validate_json(
            decoded(_in_a_picture(raw, file) if raw.startswith(png.signature) else raw, file)
        )
    except PackError:
        raise _refused(file, _("it is neither a PNG picture nor JSON")) from None
    except ValidationError as error:
        fault = error.errors()[0]
        raise _refused(file, ": ".join(filter(None, (".".join(map(str, fault["loc"][:6])), fault["msg"])))) from None
    card = card.data or card
    is_a_book, name = card.entries is not None, one_line((card.nickname or card.name or "")[:_MOST_READ])

    itself = _("someone") if is_a_book or not name else name[:LONGEST_NAME]

    def tidied(*texts: str | None) -> str:
        text = "\n".join(filter(None, texts))[:_MOST_READ]
        text = _THE_USER.sub(_("the player"), _ITSELF.sub(lambda _mark: itself, text))
        return one_line(_MARKUP.sub("", text))

    about = "" if is_a_book else tidied(card.description, card.personality)
    premise = tidied(
        card.description if is_a_book else card.scenario, *_lore(card if is_a_book else card.character_book)
    )
    if not (about or premise):
        raise _refused(file, _("it describes nobody and no world"))
    too_long = len(about) > LONGEST_ABOUT or len(premise) > LONGEST_PREMISE
    name = "" if is_a_book else name[:LONGEST_NAME].strip()
    return Brought(name, shortened(about, LONGEST_ABOUT), shortened(premise, LONGEST_PREMISE), too_long)


def _lore(book: _Card | None) -> list[str | None]:
    """What always holds comes first."""
    entries = (book and book.entries) or []
    live = [each for each in (entries.values() if isinstance(entries, dict) else entries) if each.enabled is not False]
    return [each.content for each in sorted(live, key=lambda each: not each.constant) if not each.disable]


def _in_a_picture(raw: bytes, file: str) -> bytes:
    try:
        chunks = (data.partition(b"\0") for kind, data in png.Reader(bytes=raw).chunks() if kind == b"tEXt")
        texts = {keyword.lower(): text for keyword, _nul, text in chunks}
        if found := next((texts[keyword] for keyword in _CHUNKS if keyword in texts), None):
            return b64decode(found)
    except (png.Error, ValueError):
        raise _refused(file, _("the picture is damaged")) from None
    raise _refused(file, _("the picture holds no card. Sites that resize pictures drop it, so download the original"))


def _refused(file: str, cause: str) -> Invalid:
    return Invalid("bad_card", _("{file} is not a character card or a lorebook: {cause}.", file=file, cause=cause))
