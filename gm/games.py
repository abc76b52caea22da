"""The games on offer. Adding one is one line here."""

from gm.antiquarian.kit import KIT as ANTIQUARIAN
from gm.dark_amulet.kit import KIT as DARK_AMULET
from gm.errors import Invalid
from gm.kit import Kit
from gm.language import _
from gm.text import words

KITS = {kit.rules.id: kit for kit in (DARK_AMULET, ANTIQUARIAN)}
DEFAULT_GAME = DARK_AMULET.rules.id


def kit_for(game: str) -> Kit:
    """Accepts a game's id or its title, however it is spelled."""
    for kit in KITS.values():
        if words(game) in (words(kit.rules.id), words(kit.title())):
            return kit
    message = _("There is no game '{game}'. The games are: {games}.", game=game, games=", ".join(KITS))
    raise Invalid("no_such_game", message)
