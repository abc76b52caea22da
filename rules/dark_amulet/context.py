"""The way to play that follows from the seats and the options."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from rules.dark_amulet.faces import Faces
from rules.dark_amulet.pack import Cards, Pack
from rules.kernel.seating import KEEPER as KEEPER
from rules.kernel.seating import with_a_keeper
from rules.kernel.seats import Seat, Setting, SetupRefused, one_of, with_defaults
from rules.kernel.shapes import Choice, Flag

GAME = "dark-amulet"
SOLVER = "solver"
MOST_PLAYERS = 12
CROWD = 6
MOST_PROPOSALS = 4
HAND_SIZE = 3
PROBLEMS_DRAWN = 3
PROBLEMS_PER_LOCATION = 3
LOCATIONS = 3
PROBLEMS = PROBLEMS_PER_LOCATION * LOCATIONS

LONGEST_SOLUTION = 600
LONGEST_PASSAGE = 900
LONGEST_REASON = 300


SETTINGS = (
    Setting(Flag("permanent_keeper"), True),
    Setting(Flag("companion"), False),
    Setting(Flag("characters"), True),
    Setting(Flag("combined"), None),
    Setting(Flag("challenges"), False),
    Setting(Flag("not_so_simple"), None),
    one_of("not_so_simple_limit", "location", "problem"),
    Setting(Flag("scoring"), False),
    one_of("proposers", "clockwise", "first"),
    one_of("violence", "low", "heroic", "horror"),
)


@dataclass(frozen=True, slots=True)
class Modules:
    permanent_keeper: bool
    characters: bool
    combined: bool
    challenges: bool
    not_so_simple: bool
    not_so_simple_limit: str
    scoring: bool
    proposers: str
    violence: str


class Context:
    """Everything about one game that play never changes."""

    def __init__(self, pack: Pack, players: Sequence[Seat], options: Mapping[str, object]) -> None:
        self.pack = pack
        self.withheld: frozenset[str] = frozenset()
        self.seen: tuple[str, ...] = ()
        self.cards = Cards(pack)
        chosen = with_defaults(SETTINGS, options)
        if chosen.pop("companion") and [seat.role for seat in players] == [SOLVER]:
            players, chosen["permanent_keeper"] = [*players, Seat("p2", "", SOLVER, "keeper")], False
        self.seats = with_a_keeper(players, pack.house.companions, [Seat("p2", "", SOLVER, "keeper")])
        self.names = {seat.id: seat.name for seat in self.seats}
        self.seat_choices = {seat.id: Choice(seat.id, seat.name) for seat in self.seats}
        self.players = tuple(seat.id for seat in self.seats if seat.role == SOLVER)
        # Failures can leave a hand above its usual size, so each player needs cards to spare.
        most = min(len(pack.characters), len(pack.solutions) // (2 * HAND_SIZE))
        if len(self.players) > most:
            raise SetupRefused("too_many_players", most=most)

        keeper_is_a_player = any(seat.role == KEEPER for seat in players)
        permanent = chosen["permanent_keeper"] or keeper_is_a_player
        self.amulet_passes = not permanent and len(self.players) > 1
        self.lone_solver = len(self.players) - self.amulet_passes == 1
        self.crowded = len(players) >= CROWD

        required = {"permanent_keeper": keeper_is_a_player, "not_so_simple": self.lone_solver, "combined": self.crowded}
        self.switched_on = tuple(name for name, needed in required.items() if needed and not options.get(name))
        if chosen["combined"] is None:
            chosen["combined"] = not self.lone_solver
        chosen.update({name: bool(chosen[name] or needed) for name, needed in required.items()})
        self.modules = Modules(**chosen)

    @cached_property
    def faces(self) -> Faces:
        return Faces(self.cards)

    def holder(self, turn: int) -> str:
        """Who has the Amulet in a turn, counted from 0 at the first player."""
        return KEEPER if self.modules.permanent_keeper else self.players[turn % len(self.players)]

    def solvers(self, turn: int) -> tuple[str, ...]:
        """Clockwise from the Amulet. Under a permanent Keeper the start moves on, so all get to lead."""
        start = (turn + self.amulet_passes) % len(self.players)
        order = self.players[start:] + self.players[:start]
        return order[:-1] if self.amulet_passes else order

    def leaders(self, turn: int) -> tuple[str, ...]:
        """The Solvers who may propose a Solution of their own."""
        in_turn = self.crowded and self.modules.proposers == "clockwise"
        return self.solvers(turn)[: MOST_PROPOSALS if in_turn else None]
