"""The seats, options and cards of one game, none of which play ever changes."""

from collections.abc import Mapping, Sequence

from rules.kernel.seating import KEEPER as KEEPER
from rules.kernel.seating import with_a_keeper
from rules.kernel.seats import Seat, Setting, with_defaults
from rules.kernel.shapes import Flag, Number
from rules.project_amulet.level import Level
from rules.project_amulet.pack import Pack, RoomCard

GAME = "project-amulet"
HERO = "hero"
MOST_PLAYERS = 4
LONGEST_PASSAGE = 900

SETTINGS = (
    Setting(Number("depth", 1, 9, optional=True), 3),
    Setting(Flag("endless"), False),
    Setting(Number("lives", 0, 9, optional=True), 1),
)


class Context:
    def __init__(self, pack: Pack, players: Sequence[Seat], options: Mapping[str, object]) -> None:
        self.pack = pack
        self.withheld: frozenset[str] = frozenset()
        self.seen: tuple[str, ...] = ()
        self.seats = with_a_keeper(players, pack.house.bot_names, [Seat("p2", "", HERO, "bot")])
        self.names = {seat.id: seat.name for seat in self.seats}
        self.players = tuple(seat.id for seat in self.seats if seat.role == HERO)

        monsters, levels = pack.monsters, pack.levels
        self.heroes = {card.id: card for card in pack.heroes}
        self.monsters = {c.id: c for c in (*monsters.swarms, *monsters.bosses, monsters.mimic, monsters.wraith)}
        self.bosses = frozenset(card.id for card in monsters.bosses)
        self.looks = {look.id: look for look in pack.finds.looks}
        self.finds = {card.id: card for card in pack.finds.cards}
        self.could_be = {look: tuple(card for card in pack.finds.cards if card.look == look) for look in self.looks}
        self.warded = frozenset(card.look for card in pack.finds.cards if card.effect == "gold")
        self.strata = {stratum.id: stratum for stratum in (*levels.dungeon, levels.treasure)}
        self.rooms = {room.id: room for stratum in self.strata.values() for room in stratum.rooms}

        chosen, scaling, party = with_defaults(SETTINGS, options), pack.tables.scaling, len(self.players) - 1
        # None in endless play.
        self.last_level: int | None = None if chosen["endless"] else chosen["depth"]
        self.lives: int = chosen["lives"]
        self.gold_for_a_life = scaling.gold_for_a_life[party]
        self.swarm_percent = scaling.swarm_percent[party]
        self.boss_percent = scaling.boss_percent[party]

    def room_card(self, level: Level, slot: int) -> RoomCard:
        return self.rooms[level.rooms[slot].card]

    def scaled(self, amount: int, percent: int, depth: int) -> int:
        deeper = 100 + self.pack.tables.scaling.percent_per_level * (depth - 1)
        return max(1, (amount * percent * deeper + 5000) // 10_000)
