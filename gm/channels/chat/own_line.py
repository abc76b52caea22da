"""Tells the player's line from the prompts that a frontend sends beside it, in the player's own role.

A frontend leaves its prompts out of the history. So whatever came with one message, and is not in the history by the
next, is known to be the frontend's.
"""

import re
from collections.abc import Collection, Iterable, Sequence
from zlib import crc32

from gm.base.text import one_line
from gm.channels.chat.requests import request_in
from gm.kit.commands import command_in

_MOST_REMEMBERED = 24
_LONGEST_COMMAND = 100


def paragraphs(text: str) -> list[str]:
    return [each.strip() for each in re.split(r"\n\s*\n", text) if each.strip()]


def marks_of(texts: Iterable[str]) -> list[int]:
    return [crc32(one_line(each).encode(errors="replace")) for text in texts for each in paragraphs(text)]


def without_the_frontends(messages: Sequence[str], known: Collection[int]) -> list[str]:
    """A note is in brackets, by custom. So is a remark out of character, which is then all that was sent."""
    own = [[each for each in paragraphs(text) if marks_of([each])[0] not in known] for text in messages]
    unbracketed = [[each for each in some if not (each.startswith("[") and each.endswith("]"))] for some in own]
    kept = unbracketed if any(unbracketed) else [some[:1] for some in own]
    return ["\n\n".join(some[:1] if _is_a_command(some[0]) else some) for some in kept if some] or [""]


def to_remember(messages: Sequence[str], known: Collection[int], line: str) -> tuple[int, ...]:
    """All that may yet prove to be the frontend's."""
    certain = marks_of([line]) if len(paragraphs(line)) == 1 else []
    doubtful = (mark for mark in (*marks_of(messages), *sorted(known)) if mark not in certain)
    return tuple(dict.fromkeys(doubtful))[:_MOST_REMEMBERED]


def _is_a_command(text: str) -> bool:
    return len(text) <= _LONGEST_COMMAND and bool(command_in(text) or request_in(text))
