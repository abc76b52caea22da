"""What a player can ask of the chat itself, as against the game."""

import re
from typing import Literal

from gm.chat import markers
from gm.language import _, phrases
from gm.reading.intent import bare_wish
from gm.text import one_line

Request = Literal["story", "record", "save", "end", "new", "again"]


def request_in(line: str) -> Request | None:
    ways: dict[Request, str] = {
        "story": _("story|tale|whole story|full story|export story|download story|transcript"),
        "record": _("record|export|export record|download record|download|verify"),
        "save": _("save|quit|exit|save and quit|bye|goodbye|marker|mark|resume|carry into new chat|move to new chat"),
        "end": _("end game|abandon game|resign game"),
        "new": _("new game|start over|start new game|restart game|play again|another game"),
        # The first two are Open WebUI's buttons for a guided regenerate, which it sends as if they had been typed.
        "again": _("add details|more concise|regenerate|tell it again"),
    }
    said = _gist(line)
    for request, listed in ways.items():
        # "Save" may go without "game", and "end" may not: it could be a move.
        if any(said in (_gist(way), [*_gist(way), _("game")]) for way in phrases(listed)):
            return request
    return None


def carried_in(line: str) -> str | None:
    """The marker in `resume tk-…`, or one that was pasted alone."""
    found = markers.all_in(line)
    rest = re.sub(found[0], "", one_line(line), flags=re.IGNORECASE) if len(found) == 1 else line
    asks = phrases(_("resume|continue|load|carry|on|from|with|here"))
    return found[0] if len(found) == 1 and set(bare_wish(rest)) <= set(asks) else None


def _gist(line: str) -> list[str]:
    return bare_wish(line, keeping=phrases(_("game|again|another")))
