"""Finds, in a client's history, what the player said and what the client added."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from api.chat.bodies import ChatMessage
from api.chat.unfolding import unfolded
from gm.base.text import one_line, sentences, shortened
from gm.channels.chat import all_in

LONGEST_VOICE = 200
# A card can run to pages, and its manner is described near the start.
_CARD_READ = 8000
_HISTORY_READ = 8

_STAGE_DIRECTION = re.compile(r"\[(?:start a new|example chat)[^\]]*\]", re.IGNORECASE)
_HOUSEKEEPING = re.compile(r"next reply|fictional chat|helpful assistant|^\[?summary:|current (date|time)", re.I)
_MANNER = re.compile(r"personalit|voice|\btone|manner|\bstyle|speak|\btalk|narrat|humou?r", re.IGNORECASE)


@dataclass(frozen=True)
class Conversation:
    marker: str | None
    # What the player has sent since that marker.
    lines: tuple[str, ...]
    # The client's own instructions, before the history and after it.
    card: str
    postscript: str
    # The player's last few messages before that marker.
    history: tuple[str, ...] = ()
    # The card's parts, up to its examples of talk.
    parts: tuple[str, ...] = ()

    @classmethod
    def of(cls, messages: Sequence[ChatMessage]) -> "Conversation":
        messages = unfolded(messages)
        # Only our own side is searched: a player can type anything, and a summary can quote an old marker.
        ours = ((at, all_in(m.text)) for at, m in reversed(list(enumerate(messages))) if m.role == "assistant")
        at, found = next(((at, found) for at, found in ours if found), (-1, []))
        spoken = [index for index, message in enumerate(messages) if not message.instructs]
        first, last = (spoken[0], spoken[-1]) if spoken else (0, -1)
        lines = [_as_typed(message.text) for message in messages[at + 1 :] if message.role == "user"]
        return cls(
            marker=next(iter(found), None),
            lines=tuple(line for line in lines if not _STAGE_DIRECTION.fullmatch(line.strip())),
            card="\n".join(message.text for message in messages[:first]),
            postscript="\n".join(message.text for message in messages[last + 1 :]),
            history=tuple(_as_typed(m.text) for m in messages[: max(at, 0)][-_HISTORY_READ:] if m.role == "user"),
            parts=tuple(takewhile(lambda text: not _STAGE_DIRECTION.match(text), (m.text for m in messages[:first]))),
        )

    def voice(self) -> str:
        """The little of a character card that says how it talks."""
        lines = _STAGE_DIRECTION.sub("", self.card[:_CARD_READ]).splitlines()
        said = [each for line in lines for each in sentences(one_line(line)) if not _HOUSEKEEPING.search(each)]
        telling = " ".join([each for each in said if _MANNER.search(each)] or said)
        return shortened(one_line(re.sub(r"[\[\]\"]", "", telling)), LONGEST_VOICE)


def _as_typed(text: str) -> str:
    """Open WebUI wraps a message in whatever it has found in attached files."""
    if "</attached_files>" in text and text.lstrip().startswith("<attached_files>"):
        text = text.partition("</attached_files>")[2]
    if not (text.lstrip().startswith("### Task:") and "</context>" in text):
        return text
    rest = text.rpartition("</context>")[2]
    query, closed, after = rest.partition("</user_query>")
    return _as_typed(after if after.strip() else query.replace("<user_query>", "", 1)) if closed else _as_typed(rest)
