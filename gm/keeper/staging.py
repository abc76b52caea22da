"""Sets a solo table up at one moment, so that an evaluation can put a case to the Keeper that really plays."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from gm.base.text import shortened
from gm.catalog.founding import Player, new_table
from gm.keeper.keeper import decide_alone
from gm.story.ledger.noting import noted
from gm.table.history import PlayedMove
from gm.table.position import Change
from gm.table.table import Table
from rules.dark_amulet.context import GAME, LONGEST_PASSAGE, LONGEST_SOLUTION
from rules.dark_amulet.state import Fact, Problem
from rules.kernel.ledger import Entry


def at_a_problem(
    problem: str | None = None, facts: Sequence[str] = (), ledger: Sequence[Entry] = (), seed: str = "staged"
) -> Table:
    """A given Problem replaces the whole story so far, with the facts as earlier Solutions."""
    table = new_table(GAME, [Player("You")], seed=seed)
    house_plays_until(table, "propose")
    if problem is not None:
        state, entries = table.position.state, list(ledger)
        state.problem = Problem(1, "", shortened(problem, LONGEST_PASSAGE), "keeper")
        told = [Fact(f"f{number}", "solution", text, 0, state.route[0]) for number, text in enumerate(facts, 1)]
        state.facts = (*told, Fact(f"f{len(told) + 1}", "problem", state.problem.text, 1, state.route[0]))
        for text in facts:
            entries += noted(text, entries)
        table.position = replace(table.position, arrangement=replace(table.arrangement, ledger=tuple(entries)))
    return table


def with_an_outcome(deed: str, *, succeeds: bool, problem: str | None = None, ledger: Sequence[Entry] = ()) -> Table:
    """Tries seeds until the die falls that way, and stops where the Keeper is asked to tell it."""
    for number in count():
        table = at_a_problem(problem, ledger=ledger, seed=f"staged {deed} {number}")
        propose(table, deed)
        move(table, "accept")
        if (table.position.state.attempt.band != "failure") == succeeds:
            return table
    raise AssertionError


def propose(table: Table, solution: str) -> None:
    move(table, "play", card=table.view("p1").hand[0].id, text=shortened(solution, LONGEST_SOLUTION) or "...")


def move(table: Table, kind: str, **args: object) -> None:
    ask = table.asks()[0]
    change = table.work_out(PlayedMove(ask.seats[0], ask.id, kind, args))
    assert isinstance(change, Change), change
    table.position = change.position


def house_plays_until(table: Table, key: str) -> None:
    while table.asks()[0].key != key:
        house_plays(table)


def house_plays(table: Table) -> None:
    ask = table.asks()[0]
    table.position = decide_alone(table, ask, ask.seats[0]).work_out(table, ask, ask.seats[0]).position
