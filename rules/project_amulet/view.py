"""What a seat may know. Every seat knows the same, the Keeper's too: all but what lies behind a disguise."""

from dataclasses import dataclass

from rules.project_amulet.context import Context
from rules.project_amulet.dungeon import COUNTDOWN
from rules.project_amulet.grid import COLUMNS, ROWS
from rules.project_amulet.harm import next_life_at
from rules.project_amulet.level import Level
from rules.project_amulet.pack import Ending
from rules.project_amulet.state import AmuletIs, Hero, State


@dataclass(slots=True)
class View:
    you: str | None
    # A room's slot is `row * columns + column`, from the north-west. A cell is (x, y), from the same corner.
    columns: int
    rows: int
    level: Level
    # None in endless play.
    last_level: int | None
    heroes: dict[str, Hero]
    unchosen: tuple[str, ...]
    round: int
    # Rounds until the countdown next bites.
    countdown: int
    lives: int
    gold: int
    next_life_at: int
    amulet: AmuletIs
    slain: tuple[str, ...]
    recent: tuple[str, ...]
    ending: Ending | None

    def standing(self) -> list[Hero]:
        return [hero for hero in self.heroes.values() if hero.status == "standing"]

    def heroes_in(self, slot: int) -> list[Hero]:
        return [hero for hero in self.standing() if hero.room == slot]


def view_of(context: Context, state: State, seat: str | None) -> View:
    return View(
        seat,
        COLUMNS,
        ROWS,
        state.level.copy(),
        context.last_level,
        {each: hero.copy() for each, hero in state.heroes.items()},
        tuple(state.unchosen),
        state.round,
        COUNTDOWN - state.round % COUNTDOWN,
        state.lives,
        sum(hero.gold for hero in state.heroes.values()),
        next_life_at(context.gold_for_a_life, state.lives_earned),
        state.amulet,
        state.slain,
        state.recent,
        state.ending,
    )
