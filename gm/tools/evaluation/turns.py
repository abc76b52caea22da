"""`eval turns`: what a lone player's move costs, and how long they then wait."""

import statistics
from functools import partial

from gm.catalog.founding import Player, new_table
from gm.keeper.keeper import decide_alone
from gm.keeper.narrating import narrate
from gm.models.calls import Call
from gm.models.interface import EMBEDDED
from gm.table.asides import NarratorSet
from gm.table.outline import TELLING
from gm.tools.evaluation.rates import Figures
from gm.tools.evaluation.run import Run


async def evaluate_turns(run: Run, game: str, turns: int) -> Figures:
    """The house Keeper makes the player's moves. A turn is one of them, and all that follows until the next."""
    table = new_table(game, [Player("You")], seed="turns")
    spent: list[list[Call]] = [[]]
    events, change = list(table.opening), table.aside(NarratorSet(run.capable))
    while True:
        table.position, events = change.position, [*events, *change.events]
        if not (asks := table.asks()):
            break
        ask, seat, about = asks[0], asks[0].seats[0], (table.founding.game, table.position.step)
        if ask is TELLING:
            told = await run.made(("telling", *about), partial(narrate, table.having_shown(events)))
            change = table.aside(told.outcome)
            spent[-1] += told.calls
        elif table.next_for_software():
            made = await run.decide(("turn", *about), table.having_shown(events))
            change = made.outcome.work_out(table, ask, seat)
            spent[-1] += made.calls
        else:
            run.progress(len(spent) - 1, turns)
            if len(spent) > turns:
                break
            change = decide_alone(table, ask, seat).work_out(table, ask, seat)
            spent.append([])
    played = spent[1:]

    def per_turn(figures: list[float]) -> Figures:
        return {
            "mean": round(statistics.fmean(figures), 4),
            "median": round(statistics.median(figures), 4),
            "most": round(max(figures), 4),
        }

    return {
        "turns": len(played),
        "model_calls": per_turn([sum(call.model != EMBEDDED for call in calls) for calls in played]),
        "embedded_calls": per_turn([sum(call.model == EMBEDDED for call in calls) for calls in played]),
        "tokens": per_turn([sum(call.prompt_tokens + call.answer_tokens for call in calls) for calls in played]),
        "dollars": per_turn([sum(call.cost for call in calls) for calls in played]),
        "seconds_waiting": per_turn([sum(call.seconds for call in calls) for calls in played]),
    }
