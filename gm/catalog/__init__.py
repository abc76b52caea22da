"""The games, packs and voices that are installed, and how a table is opened from them."""

from gm.catalog.founding import Player, checked_premise, new_id, new_table, typed_options
from gm.catalog.games import DEFAULT_GAME, all_kits, game_ids, kit_for
from gm.catalog.installation import install, installed
from gm.catalog.own_pack import OwnPack
from gm.kit.parts import Kit

__all__ = [
    "DEFAULT_GAME",
    "Kit",
    "OwnPack",
    "Player",
    "all_kits",
    "checked_premise",
    "game_ids",
    "install",
    "installed",
    "kit_for",
    "new_id",
    "new_table",
    "typed_options",
]
