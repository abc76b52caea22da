"""Folds the oldest part of a long story into a summary, so that prompts, and their cost, stop growing."""

from dataclasses import replace

from gm.base.text import one_line
from gm.keeper.briefing import asker_for, lines_of
from gm.models.interface import ModelCaller
from gm.table.asides import Summarised
from gm.table.table import Table
from prompts.shared.questions import Summarise
from prompts.story import oldest, tokens_in

# Of a prompt, for its instructions, the state and the question.
_NOT_STORY = 4000
# Shares of the rest: the story may grow to the first before the second is summarised, and a summary has the third.
_FULL, _FOLDED, _SUMMARY = 0.7, 0.45, 0.08
_MOST_WORDS = 900


async def chapter_ends_at(table: Table, caller: ModelCaller) -> int | None:
    """The last event to summarise, if the story has outgrown its room."""
    lines, room = lines_of(table, {}), await _room(caller)
    if sum(map(tokens_in, lines)) <= _FULL * room:
        return None
    # A retelling stands earlier than its number, and must not take what follows with it.
    return oldest(sorted(lines), int(_FOLDED * room))[-1].seq


async def summarise(table: Table, until: int, caller: ModelCaller) -> Summarised:
    """Raises ModelError."""
    model = asker_for(table, caller, None)
    assert model.story
    story = replace(model.story, lines=tuple(line for line in model.story.lines if line.seq <= until), state=())
    words = min(max(int(_SUMMARY * await _room(caller)), 200), _MOST_WORDS)
    question = Summarise(game=table.kit.title(), violence=table.violence, words=words)
    text = await replace(model, story=story, ledger=()).prose(question, 12 * _MOST_WORDS, aloud=False)
    return Summarised(until, one_line(text))


async def _room(caller: ModelCaller) -> int:
    budget = await caller.prompt_budget()
    return max(budget - _NOT_STORY, budget // 3)
