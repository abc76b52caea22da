"""Answers what a player says to someone in the story. It moves no clock, and wins nothing."""

from gm.base.language import _
from gm.kit.asking import Asker
from gm.kit.books import Books
from gm.kit.phrasing import capital
from gm.kit.prose_checks import never_concedes
from gm.story.narration_checks import no_dice
from gm.table.table import Table
from prompts.shared.questions import Reply

_LONGEST_REPLY = 500
_PASSAGES_RECALLED = 4


def by_the_house(books: Books, said: str) -> str:
    if not (person := books.addressed_in(said) or next(iter(books.people), None)):
        return _("Your words hang in the air, and nobody answers. Talk costs nothing.")
    heard = _("{name} heard you out, but the house Keeper has no answer written for that.", name=capital(person.name))
    return f"{heard} {person.about}".strip()


async def by_a_model(table: Table, seat: str, said: str, model: Asker) -> str:
    books = table.keeper.books(table.view(None))
    story = [told.text for told in books.story[:_PASSAGES_RECALLED]][::-1]
    question = Reply(
        game=table.kit.title(),
        violence=table.violence,
        player=table.arrangement.chair(seat).name,
        people=tuple(books.people),
        recall=model.recalling(story or [each.text for each in table.arrangement.tellings]),
        said=said,
    )
    return await model.prose(question, _LONGEST_REPLY, checks=[no_dice, never_concedes], already_told=[said])
