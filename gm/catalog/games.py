"""The games on offer. Adding one is one line here."""

from importlib import import_module

from gm.base.errors import Invalid
from gm.base.language import _
from gm.base.text import words
from gm.kit.parts import Kit

# Each takes about a tenth of a second to import, so the first screen waits only for its own.
_MODULES = {
    "dark-amulet": "gm.games.dark_amulet.kit",
    "antiquarian": "gm.games.antiquarian.kit",
    "unbroken": "gm.games.unbroken.kit",
    "project-amulet": "gm.games.project_amulet.kit",
    "dark-rituals": "gm.games.dark_rituals.kit",
}
DEFAULT_GAME = "dark-amulet"


def all_kits() -> list[Kit]:
    return list(map(kit_for, _MODULES))


def kit_for(game: str) -> Kit:
    """Accepts a game's id or its title, however it is spelled."""
    if game in _MODULES:
        kit: Kit = import_module(_MODULES[game]).KIT
        return kit
    for kit in all_kits():
        if words(game) in (words(kit.rules.id), words(kit.title())):
            return kit
    message = _("There is no game '{game}'. The games are: {games}.", game=game, games=", ".join(_MODULES))
    raise Invalid("no_such_game", message)
