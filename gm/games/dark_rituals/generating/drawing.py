"""Draws a map, objectives and Forces by chance. A feud's map is the same from either end."""

from collections.abc import Sequence
from string import ascii_lowercase

from rules.dark_rituals.ground import COLUMNS
from rules.dark_rituals.pack import Character, Encounter, Force, Lair, Landmark, Map, Pack, Placed, Treasure
from rules.kernel.chance import Chance

Cell = tuple[int, int]

_SIZES = ((5, 3), (5, 3), (5, 4), (4, 4), (3, 5), (4, 3))
# Where a feud's Treasure must be carried. A duel has none, and is won by burning Witches.
_GOALS = ("home", "enemy", "middle", "witch", "duel")
_RAIDS_IN_FOUR = 1
_CREDIT = "This Encounter is Tablekeeper's own, apart from some of its characters' names."


def draw(pack: Pack, name: str, chance: Chance) -> tuple[Encounter, Map]:
    raid = chance.below(4, "kind") < _RAIDS_IN_FOUR and bool(_of_a_kind(pack, "hero") and _of_a_kind(pack, "serf"))
    drawing = _Drawing(pack, name, chance, *chance.pick(_SIZES[:3] if raid else _SIZES, "size"))
    return drawing.raid() if raid else drawing.feud()


def _of_a_kind(pack: Pack, kind: str) -> list[Character]:
    """Without those who are meant to face Champions, and so are far stronger than the rest."""
    cards = [card for card in pack.characters if card.kind == kind]
    usual = sorted(card.health for card in cards)[len(cards) // 2] if cards else 0
    return [card for card in cards if card.health <= usual + 1]


def _area(cell: Cell) -> str:
    return f"{COLUMNS[cell[0]]}{cell[1] + 1}"


class _Drawing:
    def __init__(self, pack: Pack, name: str, chance: Chance, columns: int, rows: int) -> None:
        self.pack, self.name, self.chance, self.columns, self.rows = pack, name, chance, columns, rows
        self.id = "".join(chance.pick(ascii_lowercase, "id") for _letter in range(8))
        self.cells = [(x, y) for y in range(rows) for x in range(columns)]
        voiced = [card for card in _of_a_kind(pack, "witch") if card.id in pack.story.voices]
        self.witches = chance.shuffled(voiced, "witches")

    def feud(self) -> tuple[Encounter, Map]:
        chance, goal = self.chance, self.chance.pick(_GOALS, "goal")
        home = (
            (0, chance.below(self.rows, "home"))
            if self.columns >= self.rows
            else (chance.below(self.columns, "home"), 0)
        )
        middle = (self.columns // 2, self.rows // 2)
        # A board with no central Area gets a pair.
        circles = dict.fromkeys(map(_area, (home, middle, self._opposite(middle), self._opposite(home))))
        plan = self._map(tuple(circles), (Landmark(_area(middle), "Stone"),) if goal == "middle" else ())
        on_the_map = 1 + chance.below(3, "force")
        forces = [self._coven(side, at, on_the_map) for side, at in enumerate((home, self._opposite(home)))]
        away = [cell for cell in self.cells if cell != middle and 2 <= self._apart(cell, home) <= 3]
        lies = chance.pick([cell for cell in away if self._apart(cell, self._opposite(home)) >= 2] or away, "treasure")
        treasures = []
        for side, (own, other) in enumerate((forces, forces[::-1]) if goal != "duel" else ()):
            at, centre = (self._opposite(cell) if side else cell for cell in (lies, middle))
            to = {"home": own.home, "enemy": other.home, "middle": _area(centre), "witch": other.start[0].who}[goal]
            name, tag = (("the Idol", "Idol"), ("the Bell", "Bell"))[side]
            told = f"{{who}} brings {name} where it was wanted."
            treasures.append(Treasure(tag.lower(), name, tag, own.id, (_area(at),), to, told))
        told = f"{forces[0].name} and {forces[1].name} have fallen out, and each has brought friends."
        return self._encounter("Witch against Witch", told, forces, treasures=treasures), plan

    def raid(self) -> tuple[Encounter, Map]:
        chance, pack, east = self.chance, self.pack, self.columns - 1
        west = chance.shuffled([cell for cell in self.cells if cell[0] < 2], "village")
        by_class = {card.hero_class: card for card in chance.shuffled(_of_a_kind(pack, "hero"), "heroes")}
        serfs = sorted(_of_a_kind(pack, "serf"), key=lambda card: card.speed)
        start = [Placed(card.id, _area(west[n // 2])) for n, card in enumerate(by_class.values())]
        start += [Placed(serfs[-1 if n == 0 else 0].id, _area(west[(n + 2) % len(west)])) for n in range(5)]
        heroes = Force(
            "heroes", "Heroes", "the Heroes' side", 28, tuple(start), "The Witches burn, and the night ends."
        )
        ends = [(east, 0), (east, self.rows - 1)]
        minions = self._minions(5)
        start = [Placed(witch.id, _area(at)) for witch, at in zip(self.witches, ends, strict=False)]
        start += [Placed(who, _area((east - 1, y))) for who, (_x, y) in zip(minions, ends, strict=False)]
        won = "The last life is taken, and the rite is done."
        legion = Force(
            "witch-master", "Witch Master", "the Witch Master's side", 31, tuple(start), won, minions[2:], tokens=4
        )
        demon = chance.pick(_of_a_kind(pack, "demon"), "demon")
        lair = Lair(demon.id, _area((self.columns // 2 if "mount" in demon.traits else east, self.rows // 2)))
        plan = self._map(tuple(map(_area, (*ends, (east - 1, self.rows // 2)))), ())
        told = f"Two Witches need four lives for a rite, and {demon.name} has come to watch."
        return self._encounter("Heroes against the Witch Master", told, [heroes, legion], demons=[lair]), plan

    def _encounter(
        self,
        summary: str,
        opening: str,
        forces: Sequence[Force],
        treasures: Sequence[Treasure] = (),
        demons: Sequence[Lair] = (),
    ) -> Encounter:
        pair, cards = (forces[0], forces[1]), (tuple(treasures), tuple(demons))
        return Encounter(self.id, self.name, summary, opening, _CREDIT, self.id, 12, pair, (2, 4, 6, 8), 0, *cards)

    def _coven(self, side: int, home: Cell, on_the_map: int) -> Force:
        leader, *others = self.witches[side::2]
        beside = [cell for cell in self.cells if self._apart(cell, home) == 1][:: -1 if side else 1]
        minions = self._minions(6)
        start = [Placed(leader.id, _area(home)), *(Placed(each.id, _area(beside[0])) for each in others[:1])]
        start += [Placed(who, _area([home, *beside][n % 3])) for n, who in enumerate(minions[:on_the_map])]
        won = f"{leader.name} has the field, and the last word."
        return Force(
            leader.id, leader.name, f"{leader.name}'s side", 30, tuple(start), won, minions[on_the_map:], _area(home), 2
        )

    def _minions(self, count: int) -> tuple[str, ...]:
        """Of two kinds, the quicker first, since somebody must do the carrying."""
        kinds = sorted(
            self.chance.shuffled(_of_a_kind(self.pack, "minion"), "minions")[:3], key=lambda card: -card.speed
        )[:2]
        return tuple(kinds[n % len(kinds)].id for n in range(count))

    def _map(self, circles: tuple[str, ...], landmarks: tuple[Landmark, ...]) -> Map:
        edges = [(a, b) for a in self.cells for b in self.cells if a < b and self._apart(a, b) == 1]
        pairs = {frozenset({(a, b), (self._opposite(b), self._opposite(a))}) for a, b in edges}
        drawn = [
            [f"{_area(a)}-{_area(b)}" for a, b in pair]
            for pair in self.chance.shuffled(sorted(map(sorted, pairs)), "walls")
        ]
        walls, blockades = 1 + self.chance.below(3, "walls"), self.chance.below(2, "walls")
        herbs = self.chance.shuffled([cell for cell in self.cells if _area(cell) not in circles], "herbs")[:2]
        return Map(
            self.id,
            self.name,
            self.columns,
            self.rows,
            circles,
            tuple(edge for pair in drawn[:walls] for edge in pair),
            tuple(edge for pair in drawn[walls : walls + blockades] for edge in pair),
            tuple(dict.fromkeys(_area(each) for cell in herbs for each in (cell, self._opposite(cell)))),
            landmarks,
        )

    def _opposite(self, cell: Cell) -> Cell:
        return self.columns - 1 - cell[0], self.rows - 1 - cell[1]

    @staticmethod
    def _apart(one: Cell, other: Cell) -> int:
        return abs(one[0] - other[0]) + abs(one[1] - other[1])
