"""Plays games on someone's templates, since most faults in one show only when it is filled in."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from content.faults import unknown
from gm.base.errors import Invalid, TablekeeperError
from gm.base.language import _
from gm.catalog.founding import Player, new_table
from gm.catalog.games import game_ids
from gm.catalog.own_prompts import read_overrides
from gm.catalog.voices import FOLDER, Voice, voices_in
from prompts.sandbox import override, own_name


@dataclass(frozen=True)
class Tried:
    problems: list[str]
    unused: list[str]
    voices: list[str]


def try_templates(folder: Path) -> Tried:
    # It brings in the database, which would double the time that `pack check` takes to start.
    from gm.testing import InventingModel, play_game

    if not (overrides := read_overrides(folder)).texts:
        raise TablekeeperError(_("{folder} holds no templates. Start with: tablekeeper prompts new", folder=folder))
    voices = voices_in(overrides.environment)
    problems = [
        f"{folder / own_name(FOLDER + voice.name)}.j2: {cause}" for voice in voices.values() for cause in _faults(voice)
    ]
    overrides.warns = False
    override(overrides)
    owners = {own_name(name).partition("/")[0] for name in overrides.texts}
    games = game_ids()
    for game in [game for game in games if game in owners] or games[:1]:
        for small in (True, False):
            record = play_game(game, InventingModel(small=small))
            if any(move["fallback"] == "too_long" for move in record["moves"]):
                size = "small" if small else "large"
                problems.append(_("A prompt in {game} was too long for a {size} model.", game=game, size=size))
    problems += [f"{folder / own_name(name)}: {cause}" for name, cause in overrides.failures.items()]
    unused = [name for name in overrides.texts if name not in overrides.used and not name.startswith(FOLDER)]
    return Tried(problems, list(map(own_name, unused)), list(voices))


def _faults(voice: Voice) -> Iterator[str]:
    """Otherwise it would be a player who found that the voice is never offered, or cannot start a table."""
    games = game_ids()
    for game in voice.games:
        if game not in games:
            fault = unknown("game", game, games)
            yield f"{fault.cause}. {fault.fix}"
    for game in filter(voice.suits, games if voice.options or voice.lines or voice.veils else ()):
        try:
            new_table(game, [Player(played_by="bot")], voice=voice)
        except Invalid as refused:
            yield f"in {game}, {refused}"
