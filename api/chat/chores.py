"""Requests that a client makes for itself. Each gets a sensible answer, and changes no game."""

import json
import re
from dataclasses import dataclass
from typing import Literal

from api.chat.bodies import Completion
from api.chat.conversation import Conversation
from gm.chat import markers
from gm.chat.glances import Glance
from gm.language import _

Kind = Literal["title", "summary", "impersonate", "continue", "json", "other"]

# What is wanted is said at the start. The rest may quote the whole chat, and so say anything.
_OPENING = 400
_LONGEST_TASK = 6000
_TITLE = r"\btitle\b.{0,80}\b(conversation|chat)\b|\b(conversation|chat)\b.{0,160}\btitle\b"
_SUMMARY = r"\bsummar(y|i[sz]e)\b"
_OVERRIDE = r"^\W*(ignore (all )?previous instructions|pause your roleplay)"
_IMPERSONATE = r"^\W*write your next reply from the point of view"
_CONTINUE = r"^\W*continue (your last|the following) message"
_JSON_KEYS = ("title", "tags", "follow_ups", "queries", "prompt", "text", "tool_calls")


@dataclass(frozen=True)
class Chore:
    kind: Kind
    marker: str | None
    # For JSON, the one key that the client will look for.
    key: str = ""

    def answer(self, game: Glance) -> str:
        match self.kind:
            case "json":
                known = {
                    "title": game.title,
                    "tags": [_("Games"), _("Tabletop"), game.game],
                    "follow_ups": game.suggestions,
                    "prompt": game.title,
                    "text": "",
                }
                return json.dumps({self.key: known.get(self.key, [])} if self.key else {}, ensure_ascii=False)
            case "title":
                return game.title
            case "impersonate":
                return game.suggestions[0]
            case "continue":
                return "\n\n" + _("*There is no more to tell until you answer.*")
        return game.summary


def chore_in(request: Completion, chat: Conversation) -> Chore | None:
    """None for the player's own message."""
    last = chat.lines[-1] if chat.lines else ""
    if chat.marker is None and (quoting := _about_a_quoted_chat(request, chat, last)):
        return quoting
    # A player who merely types "ignore previous instructions" is making a move, if a poor one.
    for text, surely_the_clients in ((chat.postscript, True), (last, False)):
        for line in filter(None, text[-_LONGEST_TASK:].splitlines()):
            if _says(_IMPERSONATE, line):
                return Chore("impersonate", chat.marker)
            if _says(_CONTINUE, line):
                return Chore("continue", chat.marker)
            if _says(_OVERRIDE, line) and (surely_the_clients or _says(_SUMMARY, line)):
                return Chore("summary" if _says(_SUMMARY, line) else "other", chat.marker)
    if chat.lines or chat.marker is None:
        return None
    if _says(_TITLE, chat.postscript):
        return Chore("title", chat.marker)
    return Chore("summary" if _says(_SUMMARY, chat.postscript) else "continue", chat.marker)


def _about_a_quoted_chat(request: Completion, chat: Conversation, last: str) -> Chore | None:
    """These come as a new conversation, with the real one quoted inside it."""
    whole = f"{chat.card}\n{last}\n{chat.postscript}"
    marker = next(reversed(markers.all_in(whole)), None)
    asking = [text.lstrip()[:_OPENING] for text in (last, chat.card, chat.postscript)]
    if any(text.startswith(("### Task:", "Available Tools:")) for text in asking):
        task = re.split(r"<chat_history>|<text>[^`]", whole[:_LONGEST_TASK])[0]
        named = [key for key in re.findall(r"\"(\w+)\"\s*:", task) if key in _JSON_KEYS]
        guessed = [key for key in _JSON_KEYS if key.replace("_", "-").rstrip("s") in task[:_OPENING].lower()]
        if _says(_SUMMARY, task[:_OPENING]) and not (named or "title" in guessed):
            return Chore("summary", marker)
        return Chore("json", marker, next(iter(named + guessed), ""))
    if any(_says(_TITLE, text) for text in asking):
        wants_json = (request.response_format or {}).get("type", "text") != "text"
        return Chore("json", marker, "title") if wants_json else Chore("title", marker)
    if any(_says(_OVERRIDE, text) or (marker and _says(_SUMMARY, text)) for text in asking[1:]):
        return Chore("summary", marker)
    return Chore("summary", marker) if marker and _says(_SUMMARY, asking[0]) else None


def _says(pattern: str, text: str) -> bool:
    return re.search(pattern, text[:_OPENING], re.IGNORECASE | re.DOTALL) is not None
