"""Who may stand in for whom, and the Fields that result."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from rules.dark_rituals.field import NUMBERED, Field
from rules.dark_rituals.pack import Character, Encounter, Force, Pack, Placed

# A tag has room for one digit.
MOST_OF_A_KIND = 9


def members(force: Force) -> list[str]:
    return [*(each.who for each in force.start), *force.reserve]


def everyone(encounter: Encounter) -> list[str]:
    return [who for force in encounter.forces for who in members(force)] + [lair.who for lair in encounter.demons]


def stand_ins(characters: Mapping[str, Character], encounter: Encounter, who: str) -> list[str]:
    """Like for like. Between Witches, a Demon may replace one who does not lead."""
    listed, old = everyone(encounter), characters[who]
    feud = all(characters[each].kind != "hero" for each in listed)
    follows = feud and old.kind == "witch" and all(force.start[0].who != who for force in encounter.forces)

    def fits(new: Character) -> bool:
        return (new.kind, new.hero_class) == (old.kind, old.hero_class) or (follows and new.kind == "demon")

    return [card.id for card in characters.values() if who in listed and card.id != who and fits(card)]


def exchanged(characters: Mapping[str, Character], encounter: Encounter, swaps: Mapping[str, str]) -> dict[str, str]:
    """Someone of whom there is only one, and who is there already, changes places."""
    there = [new for new in swaps.values() if new in everyone(encounter) and characters[new].kind not in NUMBERED]
    return {new: old for old, new in swaps.items() if new in there} | dict(swaps)


def too_many(characters: Mapping[str, Character], listed: Sequence[str]) -> bool:
    return any(n > (MOST_OF_A_KIND if characters[who].kind in NUMBERED else 1) for who, n in Counter(listed).items())


class Fields(dict[str, Field]):
    """Each is laid out when it is first wanted.

    A key is an Encounter's id. Where Forces have been built, `/` and each one's members follow, with commas between.
    """

    def __init__(self, pack: Pack, swaps: Mapping[str, str], *, champions: bool) -> None:
        self._pack, self._swaps, self._champions = pack, swaps, champions
        self._characters = {card.id: card for card in pack.characters}

    def __missing__(self, key: str) -> Field:
        name, *built = key.split("/")
        encounter = {each.id: each for each in self._pack.encounters}[name]
        swaps = exchanged(self._characters, encounter, self._swaps)
        for side, chosen in enumerate(built):
            pairs = list(zip(members(encounter.forces[side]), chosen.split(","), strict=True))
            swaps |= {old: new for old, new in pairs if old != new and self._characters[old].kind not in NUMBERED}
            encounter = _manned(encounter, side, [old if old in swaps else new for old, new in pairs])
        field = self[key] = Field(self._pack, encounter, swaps, champions=self._champions)
        return field


def key_for(encounter: str, forces: Sequence[Sequence[str]]) -> str:
    return "/".join([encounter, *map(",".join, forces)])


def _manned(encounter: Encounter, side: int, listed: Sequence[str]) -> Encounter:
    force = encounter.forces[side]
    start = tuple(Placed(who, placed.at) for who, placed in zip(listed, force.start, strict=False))
    force = replace(force, start=start, reserve=tuple(listed[len(start) :]))
    return replace(encounter, forces=(encounter.forces[0], force) if side else (force, encounter.forces[1]))
