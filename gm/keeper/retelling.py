"""Tells a struck passage again, from the view that first told it."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from gm.base.codec import codec
from gm.keeper import keeper
from gm.kit.asking import Unfinished
from gm.kit.parts import Retelling
from gm.models.interface import ModelCaller, ModelError
from gm.story.care.withholding import Withholding
from gm.story.events import ToldEvent
from gm.table.arrangement import Telling
from gm.table.asides import ASIDES, Answer, Redealt, Retold, Started, Struck, Withdrawn, Withheld
from gm.table.history import PlayedMove
from gm.table.table import Table
from rules.kernel.asks import Refusal


@dataclass(frozen=True)
class Stretch:
    """A table's history since the deal, or since a later `state` that `step` moves had led to."""

    moves: Sequence[PlayedMove]
    # With these, any earlier passage that one of them strikes.
    events: Sequence[ToldEvent]
    state: Any = None
    step: int = 0


# Fetches a stretch that includes the move of this number.
Past = Callable[[int], Awaitable[Stretch]]


async def retell(
    table: Table, gap: Telling, past: Past, caller: ModelCaller | None, release: keeper.Release | None = None
) -> Retold:
    if gap.step is None:
        speaker = gap.kept["to"] if gap.kept.get("spoken") else None
        answer = await keeper.answer(table, gap.question, caller, release, retelling=True, speaker=speaker)
        return Retold(gap.seq, answer.text, answer.by, answer.fallback)
    stretch = await past(gap.step)
    first, then = stretch.moves[gap.step - stretch.step - 1], just_before(table, gap.step, stretch)
    ask = next(ask for ask in then.game.asks(then.position.state) if ask.id == first.ask)
    retelling = Retelling(gap.type, then.situation(ask, first.seat, table.arrangement.strikes), table.view(None))
    ledger = table.ledger(None) if retelling.then.ledger else ()
    asker = keeper.asker_for(table, caller, release, ledger, gently=gap.minded) if caller and caller.has_model else None
    try:
        text = await table.keeper.consult_retelling(retelling, asker) if asker else None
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


def just_before(table: Table, step: int, stretch: Stretch) -> Table:
    """The game just before a move, without any words that have been struck or withheld since."""
    told = {event.seq: event for event in stretch.events if event.seq <= table.position.seq}
    retold = {event.data["replaces"]: event.data["text"] for event in told.values() if is_retelling(event)}
    # Each is taken out when it was struck, so the result is the same wherever the stretch begins.
    asides_after = defaultdict[int, list[ToldEvent]](list)
    for event in told.values():
        if event.type in (Struck.type, Withheld.type, Started.type) or (
            event.type in (Redealt.type, Withdrawn.type) and event.step < step
        ):
            asides_after[min(event.step, step - 1)].append(event)

    def withholding(withheld: Withholding) -> Table:
        return table.at(replace(table.position, arrangement=replace(table.arrangement, withheld=withheld)))

    then = table if stretch.state else withholding(table.founding.withheld)
    state = stretch.state.copy() if stretch.state else then.deal()[0]
    for done in range(stretch.step, step):
        if done > stretch.step:
            outcome = then.game.apply(state, stretch.moves[done - stretch.step - 1].move)
            assert not isinstance(outcome, Refusal)
            state = outcome.state
        for event in asides_after[done]:
            match codec(ASIDES[event.type]).validate_python(event.data):
                case Started():
                    state = then.deal()[0]
                case Withheld() as change:
                    then, state = withholding(change.withheld), then.with_other_words(state, change.reworded)
                case Withdrawn() as withdrawal:
                    state = codec(table.kit.state_type).validate_python(withdrawal.state)
                case Redealt() as fresh:
                    state = then.game.deal_afresh(state, fresh.keeping, fresh.seed)
                case Struck(retold=True) as strike if (passage := told[strike.replaces]).type != Answer.type:
                    then.game.replace_passage(state, passage.data["text"], retold.get(passage.seq, "[…]"))
    return table.at(replace(table.position, state=state))


def is_retelling(event: ToldEvent) -> bool:
    return "replaces" in event.data and event.type != Struck.type
