"""Tells a struck passage again, from the view that first told it."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from gm.base.codec import codec
from gm.base.language import _
from gm.base.text import one_line
from gm.keeper.answering import answer
from gm.keeper.briefing import asker_for
from gm.keeper.narrating import tell
from gm.keeper.notes import notes_in
from gm.kit.asking import Asker, Unfinished
from gm.kit.parts import Retelling
from gm.models.interface import ModelCaller, ModelError
from gm.story.care.withholding import Withholding
from gm.story.events import ToldEvent
from gm.story.passages import Release
from gm.table.arrangement import Telling
from gm.table.asides import ASIDES, Answer, Narrated, Redealt, Retold, Started, Struck, Withdrawn, Withheld
from gm.table.carrying import out_of_reach, position_after
from gm.table.history import PlayedMove
from gm.table.outline import NO_DRAFT
from gm.table.story_so_far import is_retelling
from gm.table.table import Table
from prompts.shared.questions import Part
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
    table: Table, gap: Telling, past: Past, caller: ModelCaller | None, release: Release | None = None
) -> Retold:
    if gap.step is None:
        speaker = gap.kept["to"] if gap.kept.get("spoken") else None
        told = await answer(table, gap.question, caller, release, retelling=True, speaker=speaker)
        return Retold(gap.seq, one_line(told.text), told.by, told.fallback, notes=told.notes)
    asker = asker_for(table, caller, release, gently=gap.minded) if caller and caller.has_model else None
    if gap.draft and gap.type == "narration":
        # It told of many moves at once, so only its outline can say what happened.
        unfit = gap.draft == NO_DRAFT or table.arrangement.boundaries.touched_by(gap.draft)
        house = _("The story passes over that, and goes on.") if unfit else one_line(gap.draft)
        return await _from_a_draft(table, gap, gap.draft, house, asker)
    if _is_out_of_reach(table, gap.step):
        return Retold(gap.seq, _("The story passes over that, and goes on."), "house")
    stretch = await past(gap.step)
    first, then = stretch.moves[gap.step - stretch.step - 1], just_before(table, gap.step, stretch)
    ask = next(ask for ask in then.game.asks(then.position.state) if ask.id == first.ask)
    retelling = Retelling(gap.type, then.situation(ask, first.seat, table.arrangement.strikes), table.view(None))
    house = table.keeper.house_retelling(retelling)
    if first.seat in table.game.software_only and asker:
        asker = replace(asker, ledger=(), story=None)
    if asker and asker.outlines and asker.story:
        return await _from_a_draft(table, gap, house, house, asker)
    try:
        text = await table.keeper.consult_retelling(retelling, replace(asker, outlines=False)) if asker else None
    except ModelError as error:
        return _finished_by_the_house(gap, error, house)
    return Retold(gap.seq, text, "model") if text else Retold(gap.seq, house, "house")


async def _from_a_draft(table: Table, gap: Telling, draft: str, house: str, model: Asker | None) -> Retold:
    if not (model and model.story):
        return Retold(gap.seq, house, "house")
    part = Part((draft,), "This takes the place of a passage that has been taken out of the story. Tell only this.")
    try:
        prose = await tell(table, [part], model, aloud=gap.type == "narration", afresh=True)
    except ModelError as error:
        return _finished_by_the_house(gap, error, house)
    return Retold(gap.seq, one_line(prose.parts[0]), "model", notes=notes_in(prose.notes, table, prose.parts[0]))


def _finished_by_the_house(gap: Telling, error: ModelError, house: str) -> Retold:
    shown = error.shown if isinstance(error, Unfinished) else ""
    return Retold(gap.seq, one_line(f"{shown} {house}"), "house", error.reason)


def _is_out_of_reach(table: Table, step: int) -> bool:
    carried = table.founding.carried
    return carried is not None and carried.since[0] < step <= carried.until[0]


def just_before(table: Table, step: int, stretch: Stretch) -> Table:
    """The game just before a move, without any words that have been struck or withheld since."""
    if _is_out_of_reach(table, step):
        raise out_of_reach()
    skipped = 0
    if (carried := table.founding.carried) and stretch.step <= carried.until[0] < step:
        done, skipped = carried.until
        stretch = Stretch(
            stretch.moves[done - stretch.step :], stretch.events, position_after(table, carried).state, done
        )
    told = {event.seq: event for event in stretch.events if event.seq <= table.position.seq}
    retold = {event.data["replaces"]: event.data["text"] for event in told.values() if is_retelling(event)}
    # Each is taken out when it was struck, so the result is the same wherever the stretch begins.
    asides_after = defaultdict[int, list[ToldEvent]](list)
    for event in (each for each in told.values() if each.seq > skipped):
        if event.type in (Struck.type, Withheld.type, Started.type) or (
            event.type in (Redealt.type, Withdrawn.type, Narrated.type) and event.step < step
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
                case Narrated() as narrated:
                    narrated.reword(then.game, state)
                case Redealt() as fresh:
                    state = then.game.deal_afresh(state, fresh.keeping, fresh.seed)
                case Struck(retold=True) as strike if (passage := told[strike.replaces]).type != Answer.type:
                    then.game.replace_passage(state, passage.data["text"], retold.get(passage.seq, "[…]"))
    return table.at(replace(table.position, state=state))
