"""The games on offer. Adding one is one line here."""

from importlib import import_module

from gm.errors import Invalid
from gm.kit import Kit
from gm.language import _
from gm.text import words

# Each takes about a tenth of a second to import, so the first screen waits only for its own.
_MODULES = {
    "dark-amulet": "gm.dark_amulet.kit",
    "antiquarian": "gm.antiquarian.kit",
    "unbroken": "gm.unbroken.kit",
    "project-amulet": "gm.project_amulet.kit",
    "dark-rituals": "gm.dark_rituals.kit",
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
