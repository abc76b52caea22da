"""Tells the cards that someone wrote for a pack from ours."""

from functools import lru_cache

from content.care.passages import cards
from content.loader import PinnedPack
from gm.catalog.founding import built_in_pack
from gm.catalog.games import kit_for

_FACE = ("id", "name", "title", "text", "scene", "legend")


@lru_cache(32)
def authored(game: str, pack: PinnedPack) -> frozenset[str]:
    """Their ids. A translation's cards count too."""
    kit = kit_for(game)
    theirs = _faces(pack) - _faces(built_in_pack(kit))
    if theirs and kit.pack_format.plain:
        theirs -= _faces(built_in_pack(kit, plain=True))
    return frozenset(face[0] for face in theirs)


def _faces(pack: PinnedPack) -> set[tuple[str, ...]]:
    return {tuple(str(card.data.get(field)) for field in _FACE) for card in cards(pack.data)}
