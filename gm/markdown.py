"""Markdown in which everyone's words stay words."""

import re
from collections.abc import Iterator

from gm.display import Board, Chart, Passage, Sheet
from gm.text import one_line, printable

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&]|^[-+=]")


def escaped(text: str) -> str:
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", _MARKUP.sub(r"\\\g<0>", one_line(text)))


def passage_blocks(passage: Passage) -> Iterator[str]:
    first, *rest = [escaped(line) for line in printable(passage.text).split("\n") if line.strip()] or [""]
    if passage.tone in ("scene", "problem"):
        yield f"{'##' if passage.tone == 'scene' else '###'} {first}"
        yield from rest
    elif passage.tone == "speech":
        yield f"> **{first}:** {' '.join(rest)}"
    elif passage.tone == "story":
        yield from (first, *rest)
    else:
        yield f"*{' '.join((first, *rest))}*"


def sheet(reference: Sheet) -> str:
    rows = [f"- **{escaped(label)}:** {escaped(text)}" for label, text in reference.rows]
    return "\n".join([f"### {escaped(reference.title)}", "", *rows]).strip()


def board(shown: Board) -> str:
    cards = [
        f"- **{escaped(card.key)}:** {escaped(card.title)}" + (f" ({escaped(card.text)})" if card.text else "")
        for card in shown.cards
    ]
    drawn = _chart(shown.chart) if shown.chart else []
    blocks = [f"### {escaped(shown.heading())}", *drawn, escaped(shown.readings()), "\n".join(cards)]
    return "\n\n".join(filter(None, [*blocks, *map(escaped, shown.notes)]))


def _chart(chart: Chart) -> list[str]:
    # Nothing can be escaped inside a fence, and a backtick could close it.
    drawn = printable("\n".join(chart.lines())).replace("`", "'")
    return [f"```text\n{drawn}\n```", escaped(chart.legend)]
