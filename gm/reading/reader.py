"""Reads one line, for any game: exactly if code can, and otherwise by a model or by its meaning."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from gm.base.background import on_a_thread
from gm.base.language import _
from gm.base.text import one_line
from gm.kit.readings import Question, Reading, Reply, Speech, UnfinishedLine, Wish
from gm.models.encoders.loader import shared_encoders
from gm.models.interface import ModelCaller, ModelError, Request
from gm.reading import by_meaning, by_model, kinds
from gm.reading.exact import read_exactly
from gm.reading.listening import Listening
from gm.reading.outcomes import outcome
from gm.table.table import Table
from prompts.story import Story
from rules.kernel.asks import Move
from rules.kernel.decision import Situation

LONGEST_LINE = 2000
LONGEST_QUESTION = 600

# Gives the Keeper's question about a line, if playing it in its own words would call for a ruling.
RulingFor = Callable[[Listening, str], Awaitable[Request | None]]


@dataclass(frozen=True)
class Heard:
    reading: Reading
    at: Listening
    exact: bool = False
    by_model: bool = False
    # Why a model that was asked did not read it.
    fallback: str | None = None


async def hear(
    asks: Sequence[Listening],
    typed: str,
    caller: ModelCaller | None,
    ruling_for: RulingFor | None = None,
    story: Story | None = None,
) -> Heard:
    """There is a `Listening` for each ask that the seat has open, the required one first, or one for none."""
    if heard := _exactly(asks, typed):
        return heard
    at, line, fallback = asks[0], one_line(typed), None
    try:
        # A subject that the table has ruled out is kept from the model, and so from the record.
        if caller and not at.table.line_crossed(line) and await caller.model_reads():
            ruling = await ruling_for(at, line) if ruling_for and at.situation else None
            understood = await by_model.understand(at, line, caller, ruling, story)
            if understood.kind != "unclear":
                return Heard(_within_limits(outcome(at, line, understood)), at, by_model=True)
    except ModelError as error:
        fallback = error.reason
    return Heard(await on_a_thread(partial(_by_meaning, at, line)), at, fallback=fallback)


def read(table: Table, situation: Situation[Any], typed: str, pending: UnfinishedLine | None = None) -> Reading:
    """With no model."""
    at = Listening(table, situation.seat, situation, pending)
    return heard.reading if (heard := _exactly([at], typed)) else _by_meaning(at, one_line(typed))


def _exactly(asks: Sequence[Listening], typed: str) -> Heard | None:
    """A line that is no answer to the required ask may still be one to an optional ask."""
    if len(typed) > LONGEST_LINE:
        too_long = _("That line is over {longest:,} characters. Please shorten it.", longest=LONGEST_LINE)
        return Heard(Reply("illegal", too_long), asks[0], exact=True)
    readings = [(read_exactly(at, one_line(typed)), at) for at in asks]
    # A yes or a no is for our own query, while there is one.
    moves = [pair for pair in readings if isinstance(pair[0], Move) and not (asks[0].pending and readings[0][0])]
    reading, at = next(iter(moves), readings[0])
    return Heard(_within_limits(reading), at, exact=True) if reading else None


def _by_meaning(at: Listening, line: str) -> Reading:
    encoders = shared_encoders().loaded()
    encode = encoders.tuned(kinds.layers) if encoders else None
    return _within_limits(outcome(at, line, by_meaning.understand(at, line, encode)))


def _within_limits(reading: Reading) -> Reading:
    if isinstance(reading, Question | Speech | Wish) and len(reading.text) > LONGEST_QUESTION:
        return Reply(
            "illegal", _("A question may have {longest} characters. Please shorten it.", longest=LONGEST_QUESTION)
        )
    return reading
