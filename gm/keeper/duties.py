"""What software owes a table. It all follows from the table's position, so a restart needs no list of it."""

from dataclasses import dataclass, replace

from gm.base.language import speaking
from gm.keeper import keeper
from gm.keeper.retelling import Past, retell
from gm.models.gateway import DecisionCaller
from gm.models.interface import OVER_BUDGET
from gm.table.arrangement import Telling
from gm.table.asides import Answer, Retold
from gm.table.history import PlayedMove
from gm.table.position import Change, Position
from gm.table.table import Table
from rules.kernel.asks import Ask, Refusal


@dataclass(frozen=True)
class ToRetell:
    gap: Telling


@dataclass(frozen=True)
class ToPlay:
    ask: Ask
    seat: str


@dataclass(frozen=True)
class ToAnswer:
    seat: str
    question: str


Duty = ToRetell | ToPlay | ToAnswer


@dataclass(frozen=True)
class Done:
    """A duty's outcome, with the position that it was worked out from."""

    duty: Duty
    outcome: PlayedMove | Answer | Retold
    since: Position

    def change(self, table: Table) -> Change | None:
        """None if the table has moved on in a way that spoils it. Other people's moves and talk do not."""
        outcome, now, then = self.outcome, table.position, self.since
        if now.moment != then.moment:
            if now.arrangement.boundaries != then.arrangement.boundaries or not _still_owed(table, self.duty):
                return None
            outcome = replace(outcome, decided_at=then.moment)
        if outcome.fallback == OVER_BUDGET and now.arrangement.over_budget:
            outcome = replace(outcome, told_before=True)
        if not isinstance(outcome, PlayedMove):
            return table.aside(outcome)
        if now.arrangement.chair(outcome.seat) != then.arrangement.chair(outcome.seat):
            return None
        change = table.work_out(outcome)
        if isinstance(change, Refusal) and now.moment == then.moment:
            raise RuntimeError(f"{outcome.by} made an illegal move of kind '{outcome.kind}': {change.code}")
        return None if isinstance(change, Refusal) else change


def next_duty(table: Table) -> Duty | None:
    """Questions come last, so that a stream of them cannot hold a game up."""
    now = table.arrangement
    if now.untold:
        return ToRetell(now.untold[0])
    if due := table.next_for_software():
        return ToPlay(*due)
    return ToAnswer(*now.unanswered[0]) if now.unanswered else None


async def perform(
    table: Table, duty: Duty, caller: DecisionCaller | None, past: Past, release: keeper.Release | None = None
) -> Done:
    outcome: PlayedMove | Answer | Retold
    with speaking(table.founding.language):
        match duty:
            case ToPlay():
                outcome = await decided_move(table, duty, caller, release)
            case ToAnswer(seat, question):
                speaker = seat if seat in table.arrangement.speakers else None
                outcome = replace(await keeper.answer(table, question, caller, release, speaker=speaker), to=seat)
            case ToRetell(gap):
                outcome = await retell(table, gap, past, caller, release)
    return Done(duty, replace(outcome, calls=tuple(caller.calls) if caller else ()), table.position)


async def decided_move(
    table: Table, duty: ToPlay, caller: DecisionCaller | None, release: keeper.Release | None = None
) -> PlayedMove:
    played = (await keeper.decide(table, duty.ask, duty.seat, caller, release)).played(duty.ask, duty.seat)
    told_before = played.fallback == OVER_BUDGET and table.arrangement.over_budget
    return replace(played, calls=tuple(caller.calls) if caller else (), told_before=told_before)


def _still_owed(table: Table, duty: Duty) -> bool:
    match duty:
        case ToPlay(ask, seat):
            return any(open_ask.id == ask.id and seat in open_ask.seats for open_ask in table.asks())
        case ToAnswer(seat, question):
            return (seat, question) in table.arrangement.unanswered
        case ToRetell(gap):
            return gap in table.arrangement.untold
