"""Whether a campaign's growth keeps each game in its range, and how often play by post changes hands."""

import math
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import groupby
from statistics import mean, median, pstdev

from gm.catalog.founding import Player, new_table
from gm.keeper.keeper import Decided, decide_alone
from gm.server import campaigns, opening
from gm.server.context import Caller, RequestContext
from gm.store.store import Store
from gm.story.care import Care
from gm.table.position import Change
from gm.table.table import Table
from rules.kernel.decision import Decision
from rules.kernel.seasons import HEADING
from rules.kernel.shapes import Json

_NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eve", "Fay")
_WON: dict[str, Callable[[Json], float]] = {
    "antiquarian": lambda result: 100 * (result["ending"] == "triumph"),
    "unbroken": lambda result: 100 * result["won"],
    "project-amulet": lambda result: 100 * (result["ending"] == "won"),
    "dark-amulet": lambda result: mean(fate["total"] for fate in result["fates"]),
}
_ROWS = (("antiquarian", 1), ("antiquarian", 3), ("unbroken", 1), ("project-amulet", 2), ("dark-amulet", 1))
_STRETCHES = ((1, 1), (2, 5), (6, 10))


def moves_of(table: Table) -> Iterator[tuple[str | None, Change]]:
    """Each with the person who had to be there for it. They play as the house Keeper would, and vote at random."""
    while asks := table.asks():
        due = table.next_for_software()
        ask, seat = due or (asks[0], asks[0].seats[0])
        decided = decide_alone(table, ask, seat)
        if ask.key == HEADING:
            turn = table.situation(ask, seat)
            decided = Decided(
                Decision("go", {"heading": turn.chance.pick(turn.choices("go", "heading"), "vote")}), "house"
            )
        yield None if due else seat, decided.work_out(table, ask, seat)


def results(game: str, players: int, seed: str, games: int) -> Iterator[Json]:
    with closing(Store("sqlite://")) as store, store.transaction(writes=True) as db:
        context = RequestContext(db, Caller(None, "benchmark"), True, "")
        campaign = campaigns.start_campaign(context, seed, Care()).id
        for number in range(games):
            seats = [Player(name) for name in _NAMES[:players]]
            opened = opening.found(context, opening.Plan(game, seats, seed=f"{seed}-{number}", campaign=campaign))
            for _seat, change in moves_of(opened.table):
                opened.take(change)
            context.save(opened)
            yield opened.table.game.result(opened.table.position.state) or {}


def changes_of_player(players: int, pace: str, seed: str) -> tuple[int, bool]:
    """With whether they won. Nobody leaves an intent, which would save more."""
    table = new_table("antiquarian", [Player(name) for name in _NAMES[:players]], {"pace": pace}, seed=seed)
    movers = []
    for seat, change in moves_of(table):
        table.position = change.position
        movers += [seat] if seat else []
    return len(list(groupby(movers))) - 1, table.position.state.ending == "triumph"


def report(campaigns: int, games: int, by_post: int) -> None:
    print(f"Percent won, or the mean Epilogue, in {campaigns} campaigns")
    for game, players in _ROWS:
        played = [list(map(_WON[game], results(game, players, f"season-{n}", games))) for n in range(campaigns)]
        cells = []
        for first, last in (each for each in _STRETCHES if each[0] <= games):
            values = [value for each in played for value in each[first - 1 : last]]
            spread = 1.96 * pstdev(values) / math.sqrt(len(values))
            cells.append(f"games {first} to {last}: {mean(values):.1f} (±{spread:.1f})")
        print(f"  {game} {players}: {'; '.join(cells)}", flush=True)
    print(f"Changes of player in {by_post} games of Antiquarian Adventures, live and by post")
    for players in (2, 3, 4, 6):
        cells = []
        for pace in ("live", "post"):
            counts, won = zip(*(changes_of_player(players, pace, f"post-{n}") for n in range(by_post)), strict=True)
            cells.append(f"{pace}: median {median(counts)}, most {max(counts)}, won {mean(won):.0%}")
        print(f"  {players} players: {'; '.join(cells)}", flush=True)
