"""A table's tale, as Markdown."""

from collections.abc import Sequence

from gm.base.language import speaking
from gm.kit.parts import Kit
from gm.story import markdown
from gm.story.display import Passage
from gm.story.events import ToldEvent
from gm.table import story_so_far
from gm.table.redaction import without_struck


def public_story(events: Sequence[ToldEvent]) -> list[ToldEvent]:
    """From a table's events as they were first told."""
    return story_so_far.public_story(without_struck(events))


def as_markdown(
    kit: Kit, language: str, events: Sequence[ToldEvent], escape: markdown.Escape = markdown.escaped
) -> str:
    with speaking(language):
        title, credit = kit.title(), kit.credit()
    passages = [Passage(event.tone, event.text) for event in public_story(events)]
    blocks = [
        f"# {title}",
        *(block for passage in passages for block in markdown.passage_blocks(passage, escape)),
    ]
    return "\n\n".join([*blocks, "---", escape(credit)]) + "\n"
