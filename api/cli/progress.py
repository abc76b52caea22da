"""Progress on standard error, for commands that wait."""

import sys
import time

from gm.models import EncoderLoader

_SECONDS_BETWEEN_LINES = 5


class Progress:
    """One line that changes, in a terminal. Elsewhere, a line every few seconds."""

    def __init__(self) -> None:
        self._shown_at = 0.0

    def show(self, text: str, *, last: bool = False) -> None:
        if sys.stderr.isatty():
            print(f"\r{text}\x1b[K", end="\n" if last else "", file=sys.stderr, flush=True)
        elif last or time.monotonic() > self._shown_at + _SECONDS_BETWEEN_LINES:
            self._shown_at = time.monotonic()
            print(text, file=sys.stderr, flush=True)


def wait_for_the_judge(encoders: EncoderLoader) -> bool:
    progress, shown = Progress(), ""
    while not (loaded := encoders.loaded(patience=0.5)) and not encoders.trouble:
        progress.show(shown := encoders.progress() or shown)
    if shown and sys.stderr.isatty():
        print(file=sys.stderr)
    return loaded is not None
