"""Answers a player's question, or their words to someone in the story, from what a spectator may know."""

from dataclasses import replace

from gm.base.language import _
from gm.keeper import replying
from gm.keeper.briefing import asker_for, is_capable, people_of
from gm.keeper.notes import notes_in
from gm.kit.asking import Asker, Unfinished
from gm.kit.books import Books, Told, Topic
from gm.kit.commands import asks_what_it_does, command_help
from gm.kit.phrasing import capital, with_the_rule
from gm.models.interface import ModelCaller, ModelError
from gm.story.ledger.entries import named_in
from gm.story.passages import Release
from gm.table.asides import Answer
from gm.table.campaign_sheet import episode_of
from gm.table.table import Table
from prompts.shared.questions import AnswerQuestion


async def answer(
    table: Table,
    question: str,
    caller: ModelCaller | None,
    release: Release | None = None,
    *,
    retelling: bool = False,
    speaker: str | None = None,
) -> Answer:
    """With a `speaker`, the question is what that seat said to someone in the story."""

    async def by_the_house() -> Answer:
        if speaker:
            found = await replying.from_written_lines(table, question, caller)
        else:
            found = Answer(_remembered(table, question) or books_of(table).answer(question), "house")
        unwelcome = retelling or table.arrangement.boundaries.line_crossed(found.text)
        return Answer(_("The Keeper lets that question pass."), "house") if unwelcome else found

    model = asker_for(table, caller, release, gently=retelling) if caller and caller.has_model else None
    # What is written is better than a small model's, which would also make up something else for what is gone.
    written = None if is_capable(caller) else await by_the_house()
    if written and (not model or written.speaker or _remembered(table, question)):
        return written
    assert model
    try:
        if speaker:
            return await replying.by_a_model(table, speaker, question, model)
        return await _by_a_model(table, question, model) or written or await by_the_house()
    except ModelError as error:
        house, shown = written or await by_the_house(), error.shown if isinstance(error, Unfinished) else ""
        return (
            replace(house, fallback=error.reason) if not shown else Answer(_ended(shown, house), "house", error.reason)
        )


def books_of(table: Table) -> Books:
    """A game that keeps no books is answered for from its sheet of rules."""
    books = table.keeper.books(table.view(None))
    if books == Books():
        books = Books(otherwise=" ".join(text for _title, text in table.guide.rules().rows))
    commands = [
        Topic(row.typed, f"{row.typed}: {row.meaning}.", (row.typed.split()[0],), needs=asks_what_it_does())
        for row in reversed(command_help())
    ]
    episode = episode_of(table)
    kept = [*episode.notes, *(each.text for each in episode.threads), *episode.recaps[::-1]] if episode else []
    return replace(books, rules=[*commands, *books.rules], story=[*books.story, *map(Told, filter(None, kept))])


async def _by_a_model(table: Table, question: str, model: Asker) -> Answer | None:
    if not (model.story and table.kit.outline):
        text = await table.keeper.consult_on(table.view(None), question, model)
        return Answer(text, "model") if text else None
    books, of_the_story = books_of(table), named_in(table.ledger(None), question)
    rule = None if of_the_story else books.rule_on(question)
    # In a game of numbers, a card's own words are the answer.
    if not (books.anything_goes or of_the_story) and books.look_up(question):
        return None
    asked = AnswerQuestion(
        game=table.kit.title(),
        violence=table.violence,
        people=people_of(table),
        rule=rule.text if rule else None,
        question=question,
    )
    (text,), notes = await model.telling(asked, replying.LONGEST_ANSWER)
    return Answer(with_the_rule(text, rule), "model", notes=notes_in(notes, table, text))


def _ended(shown: str, house: Answer) -> str:
    return f"{shown} “{house.text}”" if house.speaker else f"{shown} {house.text}"


def _remembered(table: Table, question: str) -> str | None:
    """What is gone, was corrected, or is known only from an earlier game. A model would make up something else."""
    entry = next(iter(named_in(table.ledger(None), question)), None)
    if entry and entry.gone:
        return _("{name}: gone for good. “{told}”", name=capital(entry.name), told=entry.text)
    if entry and entry.corrected:
        return _("The ledger was corrected on that: “{told}”", told=entry.text)
    earlier = entry and any(memory.text == entry.text for memory in table.founding.memories)
    if entry and earlier and not any(entry.name in text for _label, text in table.guide.recap(table.view(None)).rows):
        return _("That was in an earlier tale: “{told}”", told=entry.text)
    return None
