"""Requests that a client makes for itself. Each gets a sensible answer, and changes no game."""

import json
import re
from dataclasses import dataclass
from typing import Literal

from api.chat.bodies import Completion
from api.chat.conversation import Conversation
from gm.base.language import _, speaking
from gm.channels.chat import GameSummary, all_in

Kind = Literal["title", "summary", "impersonate", "continue", "emotion", "json"]

# What is wanted is said at the start. The rest may quote the whole chat, and so say anything.
_OPENING = 400
_LONGEST_TASK = 6000
_TITLE = r"\btitle\b.{0,80}\b(conversation|chat)\b|\b(conversation|chat)\b.{0,160}\btitle\b"
_SUMMARY = r"\bsummar(y|i[sz]e)\b"
_OVERRIDE = r"^\W*(ignore (all )?previous instructions|pause your roleplay)"
_TO_SUMMARISE = _OVERRIDE + r"\W+(and )?summari[sz]e\b"
_IMPERSONATE = r"^\W*write your next reply from the point of view"
_CONTINUE = r"^\W*continue (your last|the following) message"
_PLAINLY: dict[Kind, str] = {"impersonate": _IMPERSONATE, "continue": _CONTINUE, "summary": _TO_SUMMARISE}
_EMOTION = r"^\W*(ignore previous instructions\W+)?classify the emotion"
_JSON_KEYS = ("title", "tags", "follow_ups", "queries", "prompt", "text", "tool_calls")


@dataclass(frozen=True)
class Chore:
    kind: Kind
    marker: str | None
    # For JSON, the one key that the client will look for.
    key: str = ""

    def answer(self, game: GameSummary) -> str:
        with speaking(game.language):
            return self._answer(game)

    def _answer(self, game: GameSummary) -> str:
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
            case "emotion":
                return "neutral"
            case "continue":
                return "\n\n" + _("*There is no more to tell until you answer.*")
        return game.summary


def chore_in(request: Completion, chat: Conversation) -> Chore | None:
    """None for the player's own message."""
    last = chat.lines[-1] if chat.lines else ""
    asked = "\n".join(text[-_LONGEST_TASK:] for text in (*chat.lines[-2:], chat.postscript))
    # It can also come as a chat of its own, with the request where a card would be.
    if any(_says(_EMOTION, line) for line in [*asked.splitlines(), "" if chat.marker else chat.card]):
        return Chore("emotion", chat.marker)
    if chat.marker is None and (quoting := _about_a_quoted_chat(request, chat, last)):
        return quoting
    # Some settings make the client's last word look like the player's. Anything less plain than these is a move.
    for line in asked.splitlines():
        for kind, pattern in _PLAINLY.items():
            if _says(pattern, line):
                return Chore(kind, chat.marker)
    if chat.marker and chat.lines and all(_says(_OVERRIDE, line) for line in chat.lines):
        return Chore("summary", chat.marker)
    if chat.lines or chat.marker is None:
        return None
    if _says(_TITLE, chat.postscript):
        return Chore("title", chat.marker)
    wants_to_know = _says(_SUMMARY, chat.postscript) or _says(_OVERRIDE, chat.postscript)
    return Chore("summary" if wants_to_know else "continue", chat.marker)


def _about_a_quoted_chat(request: Completion, chat: Conversation, last: str) -> Chore | None:
    """These come as a new conversation, with the real one quoted inside it."""
    whole = f"{chat.card}\n{last}\n{chat.postscript}"
    marker = next(reversed(all_in(whole)), None)
    instructions = [text.lstrip() for text in (chat.card, chat.postscript)]
    if last.lstrip().startswith("### Task:") or instructions[0].startswith("Available Tools:"):
        task = re.split(r"<chat_history>|<text>[^`]", whole[:_LONGEST_TASK])[0]
        named = [key for key in re.findall(r"\"(\w+)\"\s*:", task) if key in _JSON_KEYS]
        guessed = [key for key in _JSON_KEYS if key.replace("_", "-").rstrip("s") in task[:_OPENING].lower()]
        if _says(_SUMMARY, task) and not (named or "title" in guessed):
            return Chore("summary", marker)
        return Chore("json", marker, next(iter(named + guessed), ""))
    # A character card can say anything, so it counts only beside a quoted chat, or with no player at all.
    quotes_a_chat = bool(all_in(last)) and len(last.splitlines()) > 2
    asking = [last, *(instructions if quotes_a_chat or len(request.messages) == 1 else ())]
    if any(_says(_TITLE, text) for text in asking):
        wants_json = (request.response_format or {}).get("type", "text") != "text"
        return Chore("json", marker, "title") if wants_json else Chore("title", marker)
    summing_up = _says(_TO_SUMMARISE, chat.card) or (quotes_a_chat and any(_says(_SUMMARY, text) for text in asking))
    return Chore("summary", marker) if summing_up else None


def _says(pattern: str, text: str) -> bool:
    return re.search(pattern, text[:_OPENING], re.IGNORECASE | re.DOTALL) is not None
