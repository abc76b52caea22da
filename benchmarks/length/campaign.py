"""A campaign of The Dark Amulet, played, struck and resumed as it is on a server."""

from collections.abc import AsyncIterator
from functools import partial

from benchmarks.length.costs import Costs
from gm.catalog.founding import Player
from gm.keeper.keeper import decide_alone
from gm.server import campaigns, caring, feed, opening, playing, showing
from gm.server.context import Caller, RequestContext
from gm.server.service import GameService
from gm.store import recent
from gm.story.care import Care

OWNER = Caller(None, owner="benchmark")
EVENTS_ON_RETURNING = 20
TURNS_BETWEEN_BREAKS = 3
OPENINGS = 4


async def last_games(service: GameService, seed: str, games: int, timed: int, costs: Costs) -> AsyncIterator[None]:
    """Plays `games`, and counts the cost of the last `timed`. It yields before each of their turns."""
    campaign = await service.write(OWNER, lambda context: campaigns.start_campaign(context, "The long road", Care()))
    # Counted down, so that campaigns of any length end on the same seeds.
    for left in range(games, 0, -1):
        plan = opening.Plan("dark-amulet", [Player("You")], seed=f"{seed}-{left}", campaign=campaign.id)
        if left > timed:
            await service.write(OWNER, partial(_play_at_once, plan=plan))
        else:
            async for _turn in _play(service, plan, costs):
                yield


def _play_at_once(context: RequestContext, plan: opening.Plan) -> None:
    opened = opening.found(context, plan)
    while asks := opened.table.asks():
        ask, seat = asks[0], asks[0].seats[0]
        opened.take(decide_alone(opened.table, ask, seat).work_out(opened.table, ask, seat))
    context.save(opened)


async def _play(service: GameService, plan: opening.Plan, costs: Costs) -> AsyncIterator[None]:
    # Only the last is played. The others steady the figure, and add nothing to the campaign's memory.
    for _opening in range(OPENINGS):
        yield
        with costs.timing("Opening the next game"):
            opened = await service.write(OWNER, partial(opening.open_table, plan=plan))
            await at_rest(service, opened.id)
    player, turns = Caller(opened.seats[0].token), 0
    while asks := (table := service.store.load(opened.id)).asks():
        yield
        ask, turns = asks[0], turns + 1
        decision = decide_alone(table, ask, ask.seats[0]).decision
        with costs.timing("A move and the Keeper's reply"):
            move = partial(playing.make_move, table_id=table.id, ask=ask.id, kind=decision.kind, args=decision.args)
            await service.write(player, move)
            await at_rest(service, table.id)
        if turns % TURNS_BETWEEN_BREAKS == 0:
            with costs.timing("Striking and retelling"):
                await service.write(player, partial(caring.strike_passage, table_id=table.id, seq=None, more=Care()))
                await at_rest(service, table.id)
            recent.forget(table.id)
            with costs.timing("Resuming"):
                await service.read(player, partial(_come_back, table_id=table.id))
    record = service.store.record(opened.id)
    costs.count_prompts(record.calls)


async def at_rest(service: GameService, table_id: str) -> None:
    with service.notifier.bell(table_id) as bell:
        while not await service.read(OWNER, lambda context: feed.at_rest(context.access(table_id, "watch").row)):
            await bell.wait()
            bell.clear()


def _come_back(context: RequestContext, table_id: str) -> None:
    state = showing.read_table(context, table_id)
    feed.events_page(context, table_id, max(0, state.seq - EVENTS_ON_RETURNING))
