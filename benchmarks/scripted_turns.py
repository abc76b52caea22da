"""A lone player's turns, with what a model would be asked in each.

The house Keeper makes every decision, so the story has real prose of a real length. Before each of the Keeper's, the
same question goes to a stub through the real gateway, and its prompts are kept.
"""

import asyncio
from dataclasses import dataclass, field
from itertools import count

from gm.catalog.founding import Player, new_table
from gm.keeper.keeper import decide, decide_alone
from gm.models.budget import Limits, UnsavedAccount
from gm.models.caller import DecisionCaller
from gm.models.calls import Call
from gm.models.gateway import Gateway
from gm.play.episodes import TALES_RECALLED
from gm.story.events import ToldEvent
from gm.story.ledger.entries import for_a_campaign
from gm.table.table import Table
from gm.testing import InventingModel
from rules.kernel.asks import Ask
from rules.kernel.memory import Memory


@dataclass
class Turn:
    """A player's move, and all that software does before their next."""

    # Which of the campaign's games it is in, from 1.
    tale: int
    # All that the player has been told so far, in earlier games too, as far as this move of theirs.
    transcript: list[str]
    calls: list[Call] = field(default_factory=list)


def play(game: str, seed: str, moves: int) -> list[Turn]:
    """If the game ends first, the player goes on to the next of a campaign."""
    return asyncio.run(_play(game, seed, moves, Gateway(InventingModel(small=True), Limits())))


async def _play(game: str, seed: str, moves: int, gateway: Gateway) -> list[Turn]:
    turns, transcript, tales = list[Turn](), list[str](), list[list[Memory]]()
    for tale in count(1):
        memories = [memory for told in tales[-TALES_RECALLED:] for memory in told]
        table = new_table(game, [Player("You")], seed=f"{seed}-{tale}", memories=memories)
        player = table.seat_of(table.founding.players[0])
        transcript += _seen(table.opening, player)
        while asks := table.asks():
            due = table.next_for_software()
            if not due and len(turns) == moves:
                return turns
            ask, seat = due or (asks[0], player)
            calls = await _calls_for(table, ask, seat, gateway) if due and turns else []
            change = decide_alone(table, ask, seat).work_out(table, ask, seat)
            table.position = change.position
            transcript += _seen(change.events, player)
            if not due:
                turns.append(Turn(tale, transcript[:]))
            elif calls:
                turns[-1].calls += calls
        tales.append(for_a_campaign(table.guide.memories(table.view(None)), table.ledger(None), game, memories))
    raise AssertionError("a campaign has no last game")


async def _calls_for(table: Table, ask: Ask, seat: str, gateway: Gateway) -> list[Call]:
    """The first of each question. A second is a retry, which says more about the stub than about the game."""
    account = UnsavedAccount()
    await decide(table, ask, seat, DecisionCaller(gateway, account))
    first: dict[str, Call] = {}
    for call in account.calls:
        first.setdefault(call.question, call)
    return list(first.values())


def _seen(events: list[ToldEvent], seat: str) -> list[str]:
    return [event.text for event in events if event.visible_to(seat) and event.tone != "bookkeeping"]
