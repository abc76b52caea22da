"""Tells a struck passage again, from the view that first told it."""

from collections.abc import Sequence
from dataclasses import replace

from gm.arrangement import Telling
from gm.asides import Retold, Struck
from gm.history import PlayedMove, ToldEvent
from gm.keeper import keeper
from gm.keeper.asking import Unfinished
from gm.kit import Retelling
from gm.models.interface import Caller, ModelError
from gm.table import Table
from rules.kernel.asks import Refusal


async def retell(
    table: Table,
    gap: Telling,
    moves: Sequence[PlayedMove],
    events: Sequence[ToldEvent],
    caller: Caller | None,
    release: keeper.Release | None = None,
) -> Retold:
    if gap.step is None:
        answer = await keeper.answer(table, gap.question, caller, release, retelling=True)
        return Retold(gap.seq, answer.text, answer.by, answer.fallback)
    first, then = moves[gap.step - 1], _before(table, gap.step, moves, events)
    ask = next(ask for ask in then.game.asks(then.position.state) if ask.id == first.ask)
    retelling = Retelling(gap.type, then.situation(ask, first.seat, table.arrangement.strikes), table.view(None))
    ledger = table.ledger(None) if retelling.then.ledger else ()
    consultant = (
        keeper.consulting(table, caller, release, ledger, gently=gap.minded) if caller and caller.has_model else None
    )
    try:
        text = await table.keeper.consult_retelling(retelling, consultant) if consultant else None
    except ModelError as error:
        shown = error.shown if isinstance(error, Unfinished) else ""
        return Retold(gap.seq, f"{shown} {table.keeper.house_retelling(retelling)}".strip(), "house", error.reason)
    return Retold(gap.seq, text, "model") if text else Retold(gap.seq, table.keeper.house_retelling(retelling), "house")


def places(events: Sequence[ToldEvent]) -> dict[int, int]:
    """What to sort by. A retelling stands where the passage that it replaces did, if that is among them."""
    place: dict[int, int] = {}
    for event in events:
        place[event.seq] = place.get(event.data["replaces"], event.seq) if is_retelling(event) else event.seq
    return place


def _before(table: Table, step: int, moves: Sequence[PlayedMove], events: Sequence[ToldEvent]) -> Table:
    """The game just before a move, without any words that have been struck since."""
    game = table.game
    state = game.setup(table.founding.seed, table.founding.memories).state
    for played in moves[: step - 1]:
        outcome = game.apply(state, played.move)
        assert not isinstance(outcome, Refusal)
        state = outcome.state
    told = {event.seq: event for event in events if event.seq <= table.position.seq}
    retold = {event.data["replaces"]: event.data["text"] for event in told.values() if is_retelling(event)}
    for strike in (event for event in told.values() if event.type == Struck.type):
        seq = strike.data["replaces"]
        game.replace_passage(state, told[seq].data["text"], retold.get(seq, "[…]"))
    return table.at(replace(table.position, state=state))


def is_retelling(event: ToldEvent) -> bool:
    return "replaces" in event.data and event.type != Struck.type
