"""The packs, templates and voices that whoever runs this process has added to ours."""

import logging
import re
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from content.loader import BUILT_IN
from gm.base.errors import Invalid, TablekeeperError
from gm.base.language import _
from gm.base.text import shortened, simple_name
from gm.catalog.voices import USUAL, Voice, voices_in
from gm.kit.parts import Kit
from gm.models.encoders.loader import share_encoders
from prompts.sandbox import Overrides, override

if TYPE_CHECKING:
    from gm.catalog.own_pack import Label, OwnPack
    from gm.settings import Settings

STANDARD = "standard"


WORLDS = BUILT_IN.parent / "worlds"

log = logging.getLogger("tablekeeper")


class Installed:
    """A pack is read when it is first wanted, and again whenever its files have changed."""

    def __init__(self, packs: Path | None = None, overrides: Overrides | None = None, voice: str | None = None) -> None:
        self._folder, self._usual_voice = packs, voice
        self.overrides = overrides or Overrides({})
        self._packs: dict[str, tuple[object, OwnPack | str]] = {}

    @property
    def folders(self) -> dict[str, Path]:
        """By the name that players ask for."""
        try:
            paths = sorted(self._folder.iterdir()) if self._folder and self._folder.exists() else []
        except OSError as error:
            message = _("Cannot read {path}: {cause}.", path=self._folder, cause=error.strerror)
            raise TablekeeperError(message) from None
        if any(path.name.lower() == "pack.yaml" for path in paths):
            raise TablekeeperError(_("{folder} is itself a pack. Name the folder that holds it.", folder=self._folder))
        own = {simple_name(path.name) for path in paths}
        paths += [path for path in sorted(WORLDS.iterdir()) if path.name not in own]
        return {simple_name(path.name): path for path in paths if path.is_dir() and not path.name.startswith(".")}

    @cached_property
    def voices(self) -> dict[str, Voice]:
        return {simple_name(name): voice for name, voice in voices_in(self.overrides.environment).items()}

    def load(self, folder: Path) -> "OwnPack":
        # Few games use a pack, and the first screen should not wait for what reads one.
        from gm.catalog.packs import load_pack

        return load_pack(folder, self.folders)

    def packs(self, kit: Kit | None = None) -> dict[str, "Label"]:
        """One that has been spoilt since the start is logged, and left out until it is mended."""
        from gm.catalog.packs import label_of

        found = {
            name: label_of(path) if path.parent == WORLDS else self._read(name) for name, path in self.folders.items()
        }
        return {name: each for name, each in found.items() if not isinstance(each, str) and kit in (None, each.kit)}

    def pack(self, typed: str | None, kit: Kit | None) -> "OwnPack | None":
        """None is the game's standard pack."""
        if (name := simple_name(typed or "") or STANDARD) == STANDARD:
            return None
        if name in self.packs(kit):
            return self._loaded(name)
        known = ", ".join([STANDARD, *self.packs(kit)])
        message = _(
            "There is no pack '{name}' for this game. The packs are: {known}.", name=shortened(name, 40), known=known
        )
        raise Invalid("no_such_pack", message)

    def folder_or_pack(self, typed: Path, kit: Kit | None) -> "OwnPack | None":
        """For someone at this machine, who may name any folder on it."""
        if not typed.exists() and (name := simple_name(str(typed))) in (STANDARD, *self.folders):
            if name != STANDARD:
                self._loaded(name)
            return self.pack(name, kit)
        pack = self.load(typed)
        if kit not in (None, pack.kit):
            raise TablekeeperError(_("{folder} is a pack for {game}.", folder=typed, game=pack.kit.rules.id))
        return pack

    def voices_for(self, kit: Kit) -> dict[str, Voice]:
        return {name: voice for name, voice in self.voices.items() if voice.suits(kit.rules.id)}

    def voice(self, typed: str | None, kit: Kit) -> Voice | None:
        """None is the game's usual manner. That is also what a game gets if the default voice does not suit it."""
        if (name := simple_name(typed or self._usual_voice or "") or USUAL) == USUAL:
            return None
        if (voice := self.voices_for(kit).get(name)) or not typed:
            return voice
        known = ", ".join([USUAL, *self.voices_for(kit)])
        message = _(
            "There is no voice '{name}' for this game. The voices are: {known}.", name=shortened(name, 40), known=known
        )
        raise Invalid("no_such_voice", message)

    def check(self) -> None:
        """So that a server's operator hears of a fault, and no player does."""
        for name, path in self.folders.items():
            if path.parent != WORLDS:
                self._loaded(name)
        known = [USUAL, *self.voices]
        if (name := simple_name(self._usual_voice or USUAL)) not in known:
            raise TablekeeperError(
                _("There is no voice '{name}'. The voices are: {known}.", name=name, known=", ".join(known))
            )

    def _loaded(self, name: str) -> "OwnPack":
        if isinstance(pack := self._read(name), str):
            raise TablekeeperError(pack)
        return pack

    def _read(self, name: str) -> "OwnPack | str":
        """Or what is wrong with it."""
        folders = self.folders
        # Any of them may be one that it extends.
        stamp = [(file, file.lstat().st_mtime_ns) for folder in folders.values() for file in folder.glob("*.*")]
        if name not in self._packs or self._packs[name][0] != stamp:
            try:
                self._packs[name] = stamp, self.load(folders[name])
            except TablekeeperError as error:
                self._packs[name] = stamp, str(error)
                log.info("a pack is left out", extra={"pack": name})
        return self._packs[name][1]


_installed = Installed()


def install(settings: "Settings") -> Installed:
    global _installed
    overrides = None
    if prompts := settings.folder_of("prompts"):
        from gm.catalog.own_prompts import read_overrides

        overrides = read_overrides(prompts)
    _installed = Installed(settings.folder_of("packs") or settings.place_for("packs"), overrides, settings.voice)
    share_encoders(settings.encoder)
    override(_installed.overrides)
    return _installed


def installed() -> Installed:
    return _installed


def library_id(secret: str) -> str:
    """For a pack that is kept in a server's database, and not in a folder."""
    return "own" + sha256(secret.encode()).hexdigest()[:16]


def is_a_library_id(name: str) -> bool:
    return re.fullmatch("own[0-9a-f]{16}", name) is not None
