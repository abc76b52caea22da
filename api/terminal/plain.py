"""Plain lines in and out, for pipes, scripts and screen readers."""

import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from textwrap import indent

from gm.base.text import one_line, printable, shortened
from gm.reading import LONGEST_LINE
from gm.story import Board, Chart, Sheet, ToldEvent, joined


class PlainTerminal:
    def __init__(self) -> None:
        self._streamed: list[str] = []
        self._said_to_wait = False
        self._last_heading = ("", "")
        self._last_chart: Chart | None = None
        self._last_asked: tuple[Board, str, str] | None = None

    def title(self, title: str, notes: Sequence[str]) -> None:
        self._print("\n".join([title.upper(), *notes]))

    def event(self, event: ToldEvent) -> None:
        first, _break, rest = event.text.partition("\n")
        self._last_asked = None
        if event.tone == "story":
            unseen = event.text.removeprefix(joined(self._streamed)).strip()
            self._streamed = []
            self._print(_as_story(unseen))
        elif event.tone in ("scene", "problem"):
            rule = "==" if event.tone == "scene" else "--"
            self._print(f"{rule} {first} {rule}\n{_as_story(rest)}".strip())
        elif event.tone == "speech":
            self._print(_as_story(f"{first}:\n{indent(rest, '  ')}"))
        else:
            self._print("* " + event.text.replace("\n", " "))

    def say(self, text: str) -> None:
        self._print(text)

    def show(self, reference: Sheet | Board, *, headed: bool = True) -> None:
        if isinstance(reference, Sheet):
            self._print(
                "\n".join(
                    [
                        f"{reference.title}:",
                        *(f"  {label}: {text}" if label else f"  {text}" for label, text in reference.rows),
                    ]
                )
            )
            return
        self._last_heading = (reference.heading(), reference.readings())
        lines = [*filter(None, self._last_heading)] if headed else []
        if (chart := reference.chart) and (headed or chart != self._last_chart):
            lines += [*chart.lines(), *filter(None, [chart.legend])]
        self._last_chart = chart
        lines += [f"  [{card.key}] {card.title}" + (f" ({card.text})" if card.text else "") for card in reference.cards]
        if lines or reference.notes:
            self._print("\n".join([*lines, *reference.notes]), end="\n")

    @contextmanager
    def waiting(self, what: str) -> Iterator[Callable[[str], None]]:
        def release(sentence: str) -> None:
            goes_on = self._streamed and not sentence.startswith("\n")
            self._streamed.append(sentence)
            self._print(f" {sentence}" if goes_on else _as_story(sentence), end="")

        self._streamed = []
        if not self._said_to_wait:
            self._print(f"({what}...)", end="\n")
        self._said_to_wait = True
        try:
            yield release
        finally:
            if self._streamed:
                self._print("")

    @contextmanager
    def busy(self, what: str) -> Iterator[None]:
        yield

    def ask(self, board: Board, question: str, name: str) -> str:
        if self._last_asked != (board, question, name):
            # Clocks that have not moved are not worth reading out again for a yes or no.
            self.show(board, headed=bool(board.cards) or self._last_heading != (board.heading(), board.readings()))
            self._print(question, end="\n")
        self._last_asked = (board, question, name)
        self._print(f"{name}> ", end="")
        line = rest = sys.stdin.readline(LONGEST_LINE + 2)
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(1 << 16)
        self._print("" if sys.stdin.isatty() else shortened(one_line(line), LONGEST_LINE))
        if not line:
            raise EOFError
        return line.rstrip("\r\n")

    def echo(self, line: str) -> None:
        """Every line is already in the transcript."""

    def _print(self, text: str, end: str = "\n\n") -> None:
        self._said_to_wait = False
        print(printable(text), end=end if text else "\n", flush=True)


def _as_story(text: str) -> str:
    """A star at the start of a line marks what the rules did, so nobody's own words may begin with one."""
    return re.sub(r"(?m)^(\s*)(?=\*)", r"\1\\", text)
