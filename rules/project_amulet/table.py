"""The seats, options and cards of one game, none of which play ever changes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rules.kernel.seats import Seat, Setting, SetupRefused, with_defaults
from rules.kernel.shapes import Flag, Number
from rules.project_amulet.pack import Pack

GAME = "project-amulet"
HERO = "hero"
KEEPER = "keeper"
MOST_PLAYERS = 4
LONGEST_PASSAGE = 900

SETTINGS = (
    Setting(Number("depth", 1, 9, optional=True), 3),
    Setting(Flag("endless"), False),
    Setting(Number("lives", 0, 9, optional=True), 1),
)


class Table:
    def __init__(self, pack: Pack, players: Sequence[Seat], options: Mapping[str, object]) -> None:
        self.pack = pack
        self.seats = _seated(players, pack)
        self.names = {seat.id: seat.name for seat in self.seats}
        self.players = tuple(seat.id for seat in self.seats if seat.role == HERO)

        monsters, levels = pack.monsters, pack.levels
        self.heroes = {card.id: card for card in pack.heroes}
        self.monsters = {c.id: c for c in (*monsters.swarms, *monsters.bosses, monsters.mimic, monsters.wraith)}
        self.bosses = frozenset(card.id for card in monsters.bosses)
        self.looks = {look.id: look for look in pack.finds.looks}
        self.finds = {card.id: card for card in pack.finds.cards}
        self.could_be = {look: tuple(card for card in pack.finds.cards if card.look == look) for look in self.looks}
        self.strata = {stratum.id: stratum for stratum in (*levels.dungeon, levels.treasure)}
        self.rooms = {room.id: room for stratum in self.strata.values() for room in stratum.rooms}

        chosen, scaling, party = with_defaults(SETTINGS, options), pack.tables.scaling, len(self.players) - 1
        # None in endless play.
        self.last_level: int | None = None if chosen["endless"] else chosen["depth"]
        self.lives: int = chosen["lives"]
        self.gold_for_a_life = scaling.gold_for_a_life[party]
        self.swarm_percent = scaling.swarm_percent[party]
        self.boss_percent = scaling.boss_percent[party]

    def scaled(self, amount: int, percent: int, depth: int) -> int:
        deeper = 100 + self.pack.tables.scaling.percent_per_level * (depth - 1)
        return max(1, (amount * percent * deeper + 5000) // 10_000)


def _seated(players: Sequence[Seat], pack: Pack) -> tuple[Seat, ...]:
    keepers = [seat for seat in players if seat.role == KEEPER]
    if len(keepers) > 1:
        raise SetupRefused("role_taken", role=KEEPER)
    keeper = replace(keepers[0], id=KEEPER) if keepers else Seat(KEEPER, "", KEEPER, "keeper")
    party = [seat for seat in players if seat.role == HERO] or [Seat("p2", "", HERO, "bot")]
    taken = {seat.name.casefold() for seat in players}
    spare = (name for name in pack.house.bot_names if name.casefold() not in taken)
    return (*(seat if seat.name else replace(seat, name=next(spare, seat.id)) for seat in party), keeper)
