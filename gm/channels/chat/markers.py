"""The short mark at the head of each reply, by which a chat finds its point in a game again."""

import hmac
import json
import re
import secrets

from gm.base.catalogues import ENGLISH, installed
from gm.base.text import one_line
from gm.catalog.founding import ID_LETTERS

_LOBBY = "tk-new-"
_IN_A_GAME = "tk-"
# 79 bits.
_LENGTH = 16
_MARKER = re.compile(
    rf"\btk-(?:new-(?:[a-z]{{2,3}}(?:_[a-z0-9]{{2,8}}){{0,3}}-)?)?[{ID_LETTERS}]{{{_LENGTH}}}\b",
    re.IGNORECASE | re.ASCII,
)


def all_in(text: str) -> list[str]:
    return [marker.lower() for marker in _MARKER.findall(text)]


def is_a_lobby(marker: str) -> bool:
    return marker.startswith(_LOBBY)


def language_of(lobby: str) -> str:
    return next((code for code in installed() if lobby.startswith(f"{_LOBBY}{code.lower()}-")), ENGLISH)


def for_a_lobby(secret: str | None = None, language: str = ENGLISH) -> str:
    """It is stored nowhere. It keeps the lobby's language, and makes this chat's later markers unlike any other's."""
    start = f"{_LOBBY}{language.lower()}-" if language in installed() else _LOBBY
    return start + derived(secret or secrets.token_hex(16), "lobby")


def after(marker: str, owner: str, model: str, line: str) -> str:
    """The same line at the same point has the same marker, which is how a regenerate is known."""
    return _IN_A_GAME + derived(marker, owner, model, one_line(line))


def derived(secret: str, *purpose: str) -> str:
    number = int.from_bytes(hmac.digest(secret.encode(), json.dumps(purpose).encode(), "sha256"))
    base = len(ID_LETTERS)
    return "".join(ID_LETTERS[number // base**place % base] for place in range(_LENGTH))
