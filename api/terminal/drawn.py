"""A real terminal. The story scrolls; the hand is part of the prompt, and vanishes with it."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING

from rich.console import Console, Group, RenderableType
from rich.constrain import Constrain
from rich.live import Live
from rich.spinner import Spinner

from api.terminal import drawing
from gm.base.text import one_line, shortened
from gm.story import Board, Sheet, ToldEvent, joined

if TYPE_CHECKING:
    from prompt_toolkit import PromptSession

WIDEST = 96
_SET_CLOSE = {"mechanic", "notice"}


class DrawnTerminal:
    def __init__(self) -> None:
        self._console = Console(markup=False, highlight=False, emoji=False)
        self._last_tone = ""

    def title(self, title: str, notes: Sequence[str]) -> None:
        self._print(drawing.title(title, notes), "notice")

    def event(self, event: ToldEvent) -> None:
        self._print(drawing.event(event, self._width), event.tone)

    def say(self, text: str) -> None:
        self._print(drawing.text(text, "yellow"), "mechanic" if self._last_tone == "echo" else "")

    def show(self, reference: Sheet | Board) -> None:
        self._print(drawing.sheet(reference) if isinstance(reference, Sheet) else drawing.board(reference, self._width))

    def echo(self, line: str) -> None:
        self._print(drawing.text(f"> {shortened(one_line(line), 700)}", "dim"), "echo")

    @contextmanager
    def waiting(self, what: str) -> Iterator[Callable[[str], None]]:
        sentences: list[str] = []
        spinner, started = Spinner("dots", style=drawing.ACCENT), time.monotonic()

        def picture() -> RenderableType:
            seconds = int(time.monotonic() - started)
            spinner.update(text=drawing.text(f"{what}… {seconds} s" if seconds else f"{what}…", "dim"))
            told = [drawing.story(joined(sentences))] if sentences else []
            return Constrain(Group("", *told, spinner), self._width)

        # What is drawn here is erased afterwards, and the stored event takes its place.
        with Live(console=self._console, get_renderable=picture, transient=True, refresh_per_second=8):
            yield sentences.append

    @contextmanager
    def busy(self, what: str) -> Iterator[None]:
        with self.waiting(what):
            yield

    def ask(self, board: Board, question: str, name: str) -> str:
        from prompt_toolkit.formatted_text import ANSI

        drawn: dict[int, ANSI] = {}

        def message() -> ANSI:
            # Called at every key, and again when the window is resized.
            if (width := self._width) not in drawn:
                with self._console.capture() as captured:
                    self._console.print(
                        "", drawing.board(board, width), drawing.text(question, "bold"), sep="\n", width=width
                    )
                    self._console.print(drawing.text(f"{name}> ", "bold cyan"), end="")
                drawn[width] = ANSI(captured.get())
            return drawn[width]

        return self._session.prompt(message)

    @cached_property
    def _session(self) -> "PromptSession[str]":
        from prompt_toolkit import PromptSession
        from prompt_toolkit.filters import Condition
        from prompt_toolkit.key_binding import KeyBindings

        keys = KeyBindings()
        # As in a shell, Ctrl-C clears a half-typed line. On an empty one it leaves the game.
        half_typed = Condition(lambda: bool(session.default_buffer.text))
        keys.add("c-c", filter=half_typed)(lambda pressed: pressed.current_buffer.reset())
        session: PromptSession[str] = PromptSession(erase_when_done=True, key_bindings=keys)
        return session

    @property
    def _width(self) -> int:
        return max(20, min(self._console.width - 1, WIDEST))

    def _print(self, picture: RenderableType, tone: str = "") -> None:
        if not (tone in _SET_CLOSE and self._last_tone in (tone, "dice", "echo")):
            self._console.print()
        self._console.print(picture, width=self._width)
        self._last_tone = tone
