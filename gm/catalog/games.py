"""The games on offer: whatever is installed in the `tablekeeper.games` entry-point group, ours like anyone's."""

import logging
from functools import cache
from importlib.metadata import EntryPoint, entry_points

from gm.base.errors import Invalid, TablekeeperError
from gm.base.language import _
from gm.base.text import words
from gm.kit.parts import Kit
from prompts.sandbox import add_templates

GROUP = "tablekeeper.games"
DEFAULT_GAME = "dark-amulet"
# Entry points have no order. These are listed first, and the rest by their ids.
_LISTED_FIRST = (DEFAULT_GAME, "antiquarian", "unbroken", "project-amulet", "dark-rituals")

log = logging.getLogger("tablekeeper")


def game_ids() -> list[str]:
    """It loads no game."""
    return list(_installed())


def all_kits() -> list[Kit]:
    """One that cannot be loaded is logged and left out, so that it takes no other game with it."""
    kits = []
    for game in game_ids():
        try:
            kits.append(kit_for(game))
        except TablekeeperError as error:
            log.warning("%s", error)
    return kits


def kit_for(game: str) -> Kit:
    """Accepts a game's id or its title, however it is spelled."""
    if game in _installed():
        return _loaded(game)
    for kit in all_kits():
        if words(game) in (words(kit.rules.id), words(kit.title())):
            return kit
    message = _("There is no game '{game}'. The games are: {games}.", game=game, games=", ".join(game_ids()))
    raise Invalid("no_such_game", message)


@cache
def _installed() -> dict[str, list[EntryPoint]]:
    found = entry_points(group=GROUP)
    ids = dict.fromkeys([*(game for game in _LISTED_FIRST if game in found.names), *sorted(found.names)])
    return {game: list(found.select(name=game)) for game in ids}


@cache
def _loaded(game: str) -> Kit:
    """Each takes about a tenth of a second to import, so it waits until it is wanted."""
    try:
        point, *others = _installed()[game]
        if others:
            raise ValueError(f"both {point.value} and {others[0].value} claim that id")
        kit = point.load()
        if not isinstance(kit, Kit) or kit.rules.id != game:
            raise TypeError(f"{point.value} is not a Kit whose rules have that id")
    # Someone else's package can raise anything.
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        raise Invalid(
            "no_such_game", _("The game '{game}' cannot be loaded. {cause}", game=game, cause=cause)
        ) from error
    if kit.templates:
        add_templates(game.replace("-", "_"), kit.templates)
    return kit
