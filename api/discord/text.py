"""Text as Discord takes it: escaped, and in messages of 2,000 characters."""

import re
from collections.abc import Iterable, Iterator

from gm.base.text import one_line
from gm.story import Passage, markdown

LONGEST_MESSAGE = 2000

_FENCE = "```"
_BLOCK = re.compile(r"\n*(```.*?\n```|(?:[^\n]|\n(?!\n))+)", re.DOTALL)
# Room for a heading, and for the marks that a cut paragraph is given again.
_LONGEST_PIECE = LONGEST_MESSAGE - 120


def escaped(text: str) -> str:
    """Nothing we send may ping. This also keeps a name from looking like a mention, or a link."""
    return markdown.escaped(text).replace("@", "@\u200b").replace("://", "\\://")


def told(passages: Iterable[Passage]) -> str:
    return "\n\n".join(markdown.in_play(passage, escaped) for passage in passages)


def messages(text: str) -> list[str]:
    """Split between paragraphs where it can be, and never just after a heading."""
    packed: list[list[str]] = [[]]
    for piece in (piece for block in _BLOCK.findall(text) if block.strip() for piece in _pieces(block.strip("\n"))):
        if _length("\n\n".join([*packed[-1], piece])) > LONGEST_MESSAGE:
            heading = packed[-1][-1]
            moves_too = heading.startswith("#") and _length(f"{heading}\n\n{piece}") <= LONGEST_MESSAGE
            packed.append([packed[-1].pop()] if moves_too else [])
        packed[-1].append(piece)
    return ["\n\n".join(blocks) for blocks in packed if blocks]


def clipped(text: str, longest: int) -> str:
    """For a label, which is plain text and cannot be empty."""
    text = one_line(text) or "…"
    return text if _length(text) <= longest else _start(text, longest - 1).rstrip() + "…"


def _pieces(block: str) -> Iterator[str]:
    if _length(block) <= LONGEST_MESSAGE:
        yield block
        return
    if block.startswith(_FENCE):
        opening, closing = block[: block.index("\n") + 1], f"\n{_FENCE}"
    elif block.startswith("> "):
        opening, closing = "> ", ""
    else:
        opening = closing = "*" * (block.startswith("*") and not block.startswith("**"))
    rest = block.removeprefix(opening).removesuffix(closing)
    while rest:
        piece = _up_to_a_break(rest)
        yield f"{opening}{piece.rstrip()}{closing}"
        rest = rest[len(piece) :]


def _up_to_a_break(text: str) -> str:
    room = _start(text, _LONGEST_PIECE)
    if room == text:
        return text
    for ending in (r".*\n", r".*[.!?][\"”']? ", r".* "):
        if (found := re.match(ending, room, re.DOTALL)) and len(found[0]) > len(room) // 3:
            return found[0]
    # A backslash must stay with what it escapes.
    return room[: len(room) - (len(room) - len(room.rstrip("\\"))) % 2]


def _length(text: str) -> int:
    """In UTF-16, which is the stricter of the ways that Discord counts."""
    return len(text.encode("utf-16-le")) // 2


def _start(text: str, longest: int) -> str:
    return text.encode("utf-16-le")[: 2 * longest].decode("utf-16-le", errors="ignore")
