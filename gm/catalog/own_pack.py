"""A pack that someone has added, once it has been read."""

from dataclasses import dataclass

from content.loader import SETTING, PinnedPack
from gm.kit.parts import Kit


@dataclass(frozen=True)
class Label:
    """What a player chooses it by."""

    kit: Kit
    title: str
    about: str
    credit: str
    language: str


@dataclass(frozen=True)
class OwnPack(Label):
    pinned: PinnedPack
    # Files and folders in its own folder that add nothing to it.
    unread: tuple[str, ...]

    @property
    def has_a_setting(self) -> bool:
        return SETTING in self.pinned.data
