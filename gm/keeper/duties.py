"""What software owes a table. It all follows from the table's position, so a restart needs no list of it."""

from dataclasses import dataclass, replace
from functools import partial

from gm.base.language import speaking
from gm.keeper import keeper
from gm.keeper.answering import answer
from gm.keeper.narrating import narrate
from gm.keeper.notes import lever_in
from gm.keeper.retelling import Past, retell
from gm.keeper.summarising import summarise
from gm.models.caller import DecisionCaller, or_by_its_fallback
from gm.models.interface import OUT_OF_MONEY, ModelError
from gm.story.passages import Release
from gm.table import outline
from gm.table.arrangement import Held, Telling
from gm.table.asides import Answer, Narrated, Retold, Summarised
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


@dataclass(frozen=True)
class ToNarrate:
    held: tuple[Held, ...]


@dataclass(frozen=True)
class ToSummarise:
    """Unlike the others, this depends on the model's window, and nothing waits for it to succeed."""

    until: int


Duty = ToRetell | ToPlay | ToAnswer | ToNarrate | ToSummarise
Outcome = PlayedMove | Answer | Retold | Narrated | Summarised


@dataclass(frozen=True)
class Done:
    """A duty's outcome, with the position that it was worked out from."""

    duty: Duty
    outcome: Outcome
    since: Position
    # The model's last answer, which may end by pulling a lever.
    answered: str = ""

    def changes(self, table: Table) -> list[Change]:
        if not (change := self._change(table)):
            return []
        after = table.at(change.position)
        with speaking(table.founding.language):
            lever = lever_in(self.answered, after) if isinstance(self.outcome, Answer | Narrated) else None
        pulled = after.work_out(replace(lever, calls=self.outcome.calls)) if lever else None
        return [change, pulled] if isinstance(pulled, Change) else [change]

    def _change(self, table: Table) -> Change | None:
        """None if the table has moved on in a way that spoils it. Other people's moves and talk do not."""
        outcome, now, then = self.outcome, table.position, self.since
        if isinstance(outcome, Summarised) and outcome.fallback:
            return None
        if now.moment != then.moment:
            if now.arrangement.boundaries != then.arrangement.boundaries or not _still_owed(table, self.duty):
                return None
            outcome = replace(outcome, decided_at=then.moment)
        if outcome.fallback in OUT_OF_MONEY and outcome.fallback == now.arrangement.out_of_money:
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
    if outline.TELLING in table.asks():
        return ToNarrate(now.held)
    return ToAnswer(*now.unanswered[0]) if now.unanswered else None


async def perform(
    table: Table, duty: Duty, caller: DecisionCaller | None, past: Past, release: Release | None = None
) -> Done:
    if caller and caller.fallback and caller.fallback.model.small and isinstance(duty, ToNarrate | ToSummarise):
        # These take the whole story, which only a capable model is shown.
        caller.fallback = None
    return await or_by_its_fallback(caller, partial(_performed, table, duty, past, release))


async def _performed(
    table: Table, duty: Duty, past: Past, release: Release | None, caller: DecisionCaller | None
) -> Done:
    outcome: Outcome
    with speaking(table.founding.language):
        match duty:
            case ToPlay():
                outcome = await decided_move(table, duty, caller, release)
            case ToAnswer(seat, question):
                speaker = seat if seat in table.arrangement.speakers else None
                outcome = replace(await answer(table, question, caller, release, speaker=speaker), to=seat)
            case ToRetell(gap):
                outcome = await retell(table, gap, past, caller, release)
            case ToNarrate():
                outcome = await narrate(table, caller, release)
            case ToSummarise(until):
                assert caller
                try:
                    outcome = await summarise(table, until, caller)
                except ModelError as error:
                    outcome = Summarised(until, "", "house", error.reason)
    # Only the Keeper's own seat has levers, and a person may hold it.
    pulls = caller and outcome.by == "model" and table.arrangement.narrated
    answered = caller.last_answer if caller and pulls else ""
    return Done(duty, replace(outcome, calls=tuple(caller.calls) if caller else ()), table.position, answered)


async def decided_move(
    table: Table, duty: ToPlay, caller: DecisionCaller | None, release: Release | None = None
) -> PlayedMove:
    played = (await keeper.decide(table, duty.ask, duty.seat, caller, release)).played(duty.ask, duty.seat)
    told_before = played.fallback in OUT_OF_MONEY and played.fallback == table.arrangement.out_of_money
    return replace(played, calls=tuple(caller.calls) if caller else (), told_before=told_before)


def _still_owed(table: Table, duty: Duty) -> bool:
    match duty:
        case ToPlay(ask, seat):
            return any(open_ask.id == ask.id and seat in open_ask.seats for open_ask in table.asks())
        case ToAnswer(seat, question):
            return (seat, question) in table.arrangement.unanswered
        case ToRetell(gap):
            return gap in table.arrangement.untold
        case ToNarrate(held):
            return held == table.arrangement.held and table.arrangement.phase == "playing"
        case ToSummarise():
            # Something in it may have been struck meanwhile.
            return False
