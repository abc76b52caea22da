"""Renders a question within a token budget."""

from collections.abc import Callable
from typing import NamedTuple

from prompts.question import Question
from prompts.quoting import clipped, quote
from prompts.sandbox import rendered
from prompts.story import Story
from prompts.tokens import MESSAGE_OVERHEAD, estimate_tokens
from rules.kernel.ledger import Entry

# How long a quoted passage may be, at each try, once everything optional has been left out.
_CLIP_LENGTHS = (500, 300, 160, 80)
_UNCLIPPED = 10_000
_LONGEST_ENTRY = 160


class Prompt(NamedTuple):
    system: str
    user: str
    # The start of `user`, in the blocks that a cache can keep.
    story: tuple[str, ...] = ()

    @property
    def tokens(self) -> int:
        return estimate_tokens(self.system) + estimate_tokens(self.user) + 2 * MESSAGE_OVERHEAD


class Style(NamedTuple):
    # Its English name, unless it is English.
    language: str | None = None
    # What the table's voice asks for, which is an instruction.
    manner: str = ""
    # From a chat's character card, which anyone may have written.
    character: str = ""
    # What the players have asked for along the way, in their own words.
    wishes: tuple[str, ...] = ()
    # The game is not in our setting. What it is in, and the players' own characters by name, are anyone's words.
    own_world: bool = False
    world: str = ""
    cast: tuple[tuple[str, str], ...] = ()


class Wishes(NamedTuple):
    """What a table asks of every question, in any game. No template can leave it out."""

    lines: tuple[str, ...] = ()
    veils: tuple[str, ...] = ()
    retelling: bool = False
    # From the ledger, the most important first. They are the last thing to be left out.
    established: tuple[Entry, ...] = ()
    style: Style = Style()


_NO_WISHES = Wishes()


def render(
    question: Question, budget: int, complaint: str = "", wishes: Wishes = _NO_WISHES, story: Story | None = None
) -> Prompt:
    """Leaves out the least important recall first, then the ledger, then clips quotations that may be clipped.

    What must be quoted whole can still be too long. The gateway refuses such a prompt.
    """
    care = _shared("care", lines=[*map(quote, wishes.lines)], veils=[*map(quote, wishes.veils)])
    language, manner, character, wished, own_world, world, cast = wishes.style
    style = [manner, character and _shared("voice", voice=quote(character))]
    style += [_shared("world", world=world, cast=cast, quote=quote)] if world or cast else []
    style += [_shared("wishes", wishes=[*map(quote, wished)])] if wished else []
    tongue = _shared("language", language=language) if language else ""
    # With a story, every question has the same system prompt, so the style comes after what is cached.
    lasting = [care, tongue] if story else [care, *style, tongue]
    # A model heeds most what it has read last.
    last = [*(style if story else ()), _shared("retell") * wishes.retelling, tongue * question.writes_story]
    retry = f"\n\nYour last answer could not be used: {complaint} Answer again." if complaint else ""
    now = _shared("state", rows=story.state, quote=quote) if story else ""

    def attempt(recalled: int, clip: int, entries: int) -> Prompt:
        ledger = _shared("ledger", entries=wishes.established[:entries], quote=_clipping(_LONGEST_ENTRY))
        inputs = vars(question) | {
            "recall": sorted(question.recall[:recalled]),
            "whole": quote,
            "quote": _clipping(clip),
            "has_story": story is not None,
            "own_world": own_world,
        }
        folder, premise = story.premise if story and story.premise else (question.template.split("/")[0], {})
        system = rendered(f"{folder}/templates/system.j2", inputs | dict(premise))
        craft = _shared("keeper", levers=story.levers) if story else ""
        user = rendered(question.template.replace("/", "/templates/") + ".j2", inputs)
        return Prompt(_lines(system, craft, *lasting), _lines(f"{now}{ledger}{user.strip()}", *last) + retry)

    entries = len(wishes.established)
    tries = [(recalled, _UNCLIPPED, entries) for recalled in range(len(question.recall), -1, -1)]
    tries += [(0, _UNCLIPPED, fewer) for fewer in range(entries - 1, -1, -1)]
    for sizes in tries + [(0, clip, 0) for clip in _CLIP_LENGTHS]:
        if (prompt := attempt(*sizes)).tokens <= budget:
            break
    if not (story and (story.lines or story.summary)):
        return prompt
    blocks = story.blocks(budget - prompt.tokens - 1)
    return Prompt(prompt.system, "".join(blocks) + prompt.user, tuple(blocks[:-1]))


def _lines(*parts: str) -> str:
    return "\n".join(filter(None, map(str.strip, parts)))


def _shared(name: str, **inputs: object) -> str:
    return rendered(f"templates/{name}.j2", inputs)


def _clipping(longest: int) -> Callable[[str], str]:
    return lambda text: quote(clipped(text, longest))
