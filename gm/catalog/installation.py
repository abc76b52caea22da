"""The packs, templates and voices that whoever runs this process has added to ours."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from gm.base.errors import Invalid, TablekeeperError
from gm.base.language import _
from gm.base.text import shortened, simple_name
from gm.catalog.voices import USUAL, Voice, voices_in
from gm.kit.parts import Kit
from gm.models.encoders.loader import share_encoders
from prompts.sandbox import Overrides, override

if TYPE_CHECKING:
    from gm.catalog.own_pack import OwnPack
    from gm.settings import Settings

STANDARD = "standard"


class Installed:
    """A pack is read when it is first wanted, and then kept, so a server's edits wait for its restart."""

    def __init__(self, packs: Path | None = None, overrides: Overrides | None = None, voice: str | None = None) -> None:
        self._folder, self._usual_voice = packs, voice
        self.overrides = overrides or Overrides({})
        self._packs: dict[str, OwnPack] = {}

    @cached_property
    def folders(self) -> dict[str, Path]:
        """By the name that players ask for."""
        try:
            paths = sorted(self._folder.iterdir()) if self._folder else []
        except OSError as error:
            message = _("Cannot read {path}: {cause}.", path=self._folder, cause=error.strerror)
            raise TablekeeperError(message) from None
        if any(path.name.lower() == "pack.yaml" for path in paths):
            raise TablekeeperError(_("{folder} is itself a pack. Name the folder that holds it.", folder=self._folder))
        return {simple_name(path.name): path for path in paths if path.is_dir() and not path.name.startswith(".")}

    @cached_property
    def voices(self) -> dict[str, Voice]:
        return {simple_name(name): voice for name, voice in voices_in(self.overrides.environment).items()}

    def load(self, folder: Path) -> "OwnPack":
        # Few games use a pack, and the first screen should not wait for what reads one.
        from gm.catalog.packs import load_pack

        return load_pack(folder, self.folders)

    def packs(self, kit: Kit | None = None) -> dict[str, "OwnPack"]:
        return {name: pack for name in self.folders if kit in (None, (pack := self._loaded(name)).kit)}

    def pack(self, typed: str | None, kit: Kit | None) -> "OwnPack | None":
        """None is the game's standard pack."""
        if (name := simple_name(typed or "") or STANDARD) == STANDARD:
            return None
        if name in self.folders and kit in (None, self._loaded(name).kit):
            return self._loaded(name)
        known = ", ".join([STANDARD, *self.packs(kit)])
        message = _(
            "There is no pack '{name}' for this game. The packs are: {known}.", name=shortened(name, 40), known=known
        )
        raise Invalid("no_such_pack", message)

    def folder_or_pack(self, typed: Path, kit: Kit | None) -> "OwnPack | None":
        """For someone at this machine, who may name any folder on it."""
        if not typed.is_dir() and simple_name(str(typed)) in (STANDARD, *self.folders):
            return self.pack(str(typed), kit)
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
        self.packs()
        known = [USUAL, *self.voices]
        if (name := simple_name(self._usual_voice or USUAL)) not in known:
            raise TablekeeperError(
                _("There is no voice '{name}'. The voices are: {known}.", name=name, known=", ".join(known))
            )

    def _loaded(self, name: str) -> "OwnPack":
        if name not in self._packs:
            self._packs[name] = self.load(self.folders[name])
        return self._packs[name]


_installed = Installed()


def install(settings: "Settings") -> Installed:
    global _installed
    overrides = None
    if prompts := settings.folder_of("prompts"):
        from gm.catalog.own_prompts import read_overrides

        overrides = read_overrides(prompts)
    _installed = Installed(settings.folder_of("packs"), overrides, settings.voice)
    share_encoders(settings.encoder)
    override(_installed.overrides)
    return _installed


def installed() -> Installed:
    return _installed
