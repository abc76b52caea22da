"""What a player can ask of the chat itself, as against the game."""

from typing import Literal

from gm.base.language import _, phrases
from gm.kit.commands import bare_wish, command_in
from gm.kit.readings import Command

Request = Literal["story", "record", "save", "end", "new", "again", "prune"]


def request_in(line: str) -> Request | None:
    ways: dict[Request, str] = {
        "story": _("story|tale|whole story|full story|export story|download story|transcript"),
        "record": _("record|export|export record|download record|download|verify|save record"),
        "save": _("save|marker|mark|resume|carry into new chat|move to new chat"),
        "end": _("end game|abandon game|resign game|end game here"),
        "new": _("new game|start over|start new game|restart game|play again|another game"),
        "prune": _("forget branches"),
        # The first two are Open WebUI's buttons for a guided regenerate, which it sends as if they had been typed.
        "again": _("add details|more concise|regenerate|tell it again"),
    }
    said, games = _gist(line), phrases(_("game"))
    for request, listed in ways.items():
        # "Save" may go without "game", and "end" may not: it could be a move.
        if any(said in (_gist(way), *([*_gist(way), game] for game in games)) for way in phrases(listed)):
            return request
    return "save" if command_in(line) == Command("quit") else None


def _gist(line: str) -> list[str]:
    said = bare_wish(line, keeping=phrases(_("game|again|another")))
    return [word for word in said if word not in phrases(_("let's|lets|as|file|of|our|so|far"))]
