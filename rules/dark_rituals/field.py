"""One Encounter laid out for play: its map, and a numbered figure for everyone who could ever stand on it."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from rules.dark_rituals.ground import Edge, Ground, area_names, edge, survey
from rules.dark_rituals.pack import Champion, Character, Encounter, Pack, Treasure

# The side of a Demon that follows its deck.
WILD = 2
NOBODY = NOWHERE = -1
# Off the map, and not in a Reserve: a Creature or Demon that has yet to be called, or a Serf that is dead.
ABSENT = -2
RESERVE = -3

NUMBERED = ("minion", "creature", "serf")


@dataclass(frozen=True, slots=True)
class Figure:
    index: int
    id: str
    name: str
    tag: str
    side: int
    card: Character
    starts: int
    # A Witch, or a Demon under a Witch Master's control: it burns when it is defeated.
    burns: bool
    agile: bool
    mount: bool


@dataclass(frozen=True, slots=True)
class Piece:
    """One token of a Treasure. It scores in `area`, or wherever `owner` is."""

    treasure: Treasure
    side: int
    starts: int
    area: int
    owner: int


class Field:
    def __init__(self, pack: Pack, encounter: Encounter, swaps: Mapping[str, str], *, champions: bool) -> None:
        self._characters = {character.id: character for character in pack.characters}
        self._upgrades = {each.hero_class: each for each in pack.cards.champions} if champions else {}
        self._swaps = swaps
        self.encounter = encounter
        self.map = next(plan for plan in pack.maps if plan.id == encounter.map)
        self.areas = area_names(self.map)
        self.circles = tuple(map(self.areas.index, self.map.circles))
        self.blockades = tuple(edge(self.map, each) for each in self.map.blockades)
        self.homes = tuple(self.areas.index(force.home) if force.home else NOWHERE for force in encounter.forces)
        self.names = tuple(self.recast(force.name) for force in encounter.forces)
        self.titles = tuple(self.recast(force.title) for force in encounter.forces)
        self.legion = tuple(
            all(self._characters[placed.who].kind != "hero" for placed in force.start) for force in encounter.forces
        )
        # Witch against Witch.
        self.feud = all(self.legion)
        self.figures = self._figures(list(self._cast(pack)))
        self.sides = tuple(tuple(each for each in self.figures if each.side == side) for side in (0, 1, WILD))
        self.pieces = tuple(self._pieces())
        self.mount = next((each for each in self.figures if each.mount), None)
        self._grounds: dict[tuple[Edge, ...], Ground] = {}

    def ground(self, blockades: tuple[Edge, ...]) -> Ground:
        if blockades not in self._grounds:
            self._grounds[blockades] = survey(self.map, blockades)
        return self._grounds[blockades]

    def recast(self, text: str) -> str:
        """The Encounter's prose, with each substitute's name in place of the one it stands in for."""
        names = {self._characters[old].name: self._characters[new].name for old, new in self._swaps.items()}
        return re.sub("|".join(map(re.escape, names)), lambda found: names[found[0]], text) if names else text

    def _cast(self, pack: Pack) -> Iterator[tuple[str, int, int]]:
        """Each character, with its side and where it starts."""
        listed = [(lair.who, WILD, self.areas.index(lair.at)) for lair in self.encounter.demons]
        for side, force in enumerate(self.encounter.forces):
            listed += [(placed.who, side, self.areas.index(placed.at)) for placed in force.start]
            listed += [(who, side, RESERVE) for who in force.reserve]
        listed = [(self._swaps.get(who, who), side, at) for who, side, at in listed]
        yield from listed
        legions = [side for side in (0, 1) if self.legion[side]]
        for card in pack.characters:
            if card.kind == "creature":
                yield from ((card.id, side, ABSENT) for side in legions)
            elif card.kind == "demon" and "mount" not in card.traits and all(card.id != each[0] for each in listed):
                yield from ((card.id, side, ABSENT) for side in (legions if self.feud else [WILD]))

    def _figures(self, cast: list[tuple[str, int, int]]) -> tuple[Figure, ...]:
        in_all, so_far = Counter(who for who, _side, _at in cast), Counter[str]()
        figures = []
        for index, (who, side, at) in enumerate(cast):
            card = self._characters[who]
            # Between Witches, Golus obeys his side like any other Demon.
            if side != WILD and "mount" in card.traits:
                card = replace(card, traits=tuple(trait for trait in card.traits if trait != "mount"))
            if card.hero_class and card.hero_class in self._upgrades:
                card = _upgraded(card, self._upgrades[card.hero_class])
            so_far[who] += 1
            number = str(so_far[who]) if in_all[who] > 1 else ""
            # Bampf calls one Demon at most, so its twin on the other side needs no number to be told apart.
            shown = number if card.kind in NUMBERED else ""
            name, tag = f"{card.name} {shown}".strip(), card.tag[: 3 - len(shown)] + shown
            burns = card.kind in ("witch", "demon") and side != WILD
            agile, mount = "agile" in card.traits, "mount" in card.traits
            figures.append(Figure(index, who + number, name, tag, side, card, at, burns, agile, mount))
        return tuple(figures)

    def _pieces(self) -> Iterator[Piece]:
        for treasure in self.encounter.treasures:
            side = [force.id for force in self.encounter.forces].index(treasure.force)
            to = self._swaps.get(treasure.to, treasure.to)
            owner = next((each.index for each in self.figures if each.card.id == to), NOBODY)
            area = self.areas.index(to) if owner == NOBODY else NOWHERE
            yield from (Piece(treasure, side, self.areas.index(at), area, owner) for at in treasure.at)


def _upgraded(hero: Character, upgrade: Champion) -> Character:
    return replace(
        hero,
        text=f"{hero.text} {upgrade.name}.",
        health=hero.health + upgrade.health,
        melee=hero.melee + upgrade.dice,
        ranged=hero.ranged and hero.ranged + upgrade.dice,
        defence=hero.defence + upgrade.defence,
        traits=tuple(dict.fromkeys(hero.traits + upgrade.traits)),
    )
