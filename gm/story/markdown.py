"""Markdown in which everyone's words stay words. Each kind of reader needs them escaped in its own way."""

import re
from collections.abc import Callable, Iterator

from gm.base.text import one_line, printable
from gm.story.display import Board, Chart, Passage, Sheet, Shown

Escape = Callable[[str], str]

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&]|^[-+=]")


def escaped(text: str) -> str:
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", _MARKUP.sub(r"\\\g<0>", one_line(text)))


def passage_blocks(passage: Passage, escape: Escape = escaped) -> Iterator[str]:
    first, *rest = _lines(passage, escape)
    if passage.tone in ("scene", "problem"):
        yield f"{'##' if passage.tone == 'scene' else '###'} {first}"
        yield from rest
    elif passage.tone == "speech":
        yield f"> **{first}:** {' '.join(rest)}"
    elif passage.tone == "story":
        yield from (first, *rest)
    else:
        yield f"*{' '.join((first, *rest))}*"


def in_play(passage: Passage, escape: Escape) -> str:
    """While a game is being played, the dice are the first thing that people look for."""
    if passage.tone != "dice":
        return "\n\n".join(passage_blocks(passage, escape))
    arithmetic, *rest = _lines(passage, escape)
    return " ".join(["🎲", arithmetic, *(f"**{outcome}**" for outcome in rest[:1]), *rest[1:]])


def shown(what: Shown, escape: Escape = escaped) -> str:
    if isinstance(what, str):
        return escape(what)
    return sheet(what, escape) if isinstance(what, Sheet) else board(what, escape)


def sheet(reference: Sheet, escape: Escape = escaped) -> str:
    rows = [
        f"- **{escape(label)}:** {escape(text)}" if label else f"- {escape(text)}" for label, text in reference.rows
    ]
    return "\n".join([f"### {escape(reference.title)}", "", *rows]).strip()


def board(drawn: Board, escape: Escape = escaped) -> str:
    cards = [
        f"- **{escape(card.key)}:** {escape(card.title)}" + (f" ({escape(card.text)})" if card.text else "")
        for card in drawn.cards
    ]
    chart = [_fenced(drawn.chart), escape(drawn.chart.legend)] if drawn.chart else []
    blocks = [f"### {escape(drawn.heading())}", *chart, escape(drawn.readings()), "\n".join(cards)]
    return "\n\n".join(filter(None, [*blocks, *map(escape, drawn.notes)]))


def _fenced(chart: Chart) -> str:
    # Nothing can be escaped inside a fence, and a backtick could close it.
    return "```text\n" + printable("\n".join(chart.lines())).replace("`", "'") + "\n```"


def _lines(passage: Passage, escape: Escape) -> list[str]:
    return [escape(line) for line in printable(passage.text).split("\n") if line.strip()] or [""]
