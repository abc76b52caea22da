"""The story so far, as a capable model is shown it. It grows only at its end, so a provider can cache the rest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from prompts.quoting import quote
from prompts.tokens import estimate_tokens
from rules.kernel.ledger import Entry


class Line(NamedTuple):
    seq: int
    who: Literal["Keeper", "Rules", "Speech"]
    text: str
    # What a ruling may cite it as, such as "fact 7".
    label: str = ""
    noted: tuple[Entry, ...] = ()


class Premise(NamedTuple):
    """What a game's `system.j2` is filled in from. It must not change during a game."""

    folder: str
    inputs: Mapping[str, object]


@dataclass(frozen=True)
class Story:
    premise: Premise | None = None
    # Of the chapters that are no longer shown, with the ledger as they left it.
    summary: str = ""
    established: tuple[Entry, ...] = ()
    lines: tuple[Line, ...] = ()
    # All that the table may know of how things stand.
    state: tuple[str, ...] = ()
    # What each of the Keeper's levers does, by its kind.
    levers: Mapping[str, str] = field(default_factory=dict)

    def holds(self, text: str) -> bool:
        return " ".join(text.split()) in self._whole

    def blocks(self, room: int) -> list[str]:
        """Each but the last ends with the Keeper's words, and never changes. The oldest go if there is no room."""
        blocks, begun = [], ""
        for line in self.lines:
            begun += written(line)
            if line.who == "Keeper":
                blocks.append(begun)
                begun = ""
        opening = self._opening(room // 2)
        excess = sum(map(tokens_in, self.lines)) + estimate_tokens(opening) - room
        while excess > 0 and blocks:
            excess -= estimate_tokens(blocks.pop(0))
        return [opening, *blocks, f"{begun}\n" if excess <= 0 else "\n"]

    def _opening(self, room: int) -> str:
        if not self.summary:
            return "# The story so far\n"
        summary, entries = f"# Earlier chapters\n{quote(self.summary)}\n", []
        room -= estimate_tokens(summary)
        for entry in reversed(self.established):
            if (room := room - estimate_tokens(_noted(entry))) >= 0:
                entries.append(_noted(entry))
        return f"{summary}{''.join(reversed(entries))}\n# The story since\n"

    @cached_property
    def _whole(self) -> str:
        return "\n".join(line.text for line in self.lines)


@lru_cache(4096)
def written(line: Line) -> str:
    label = f" ({line.label})" if line.label else ""
    return f"{line.who}{label}: {quote(line.text)}\n" + "".join(map(_noted, line.noted))


@lru_cache(4096)
def tokens_in(line: Line) -> int:
    return estimate_tokens(written(line))


def oldest(lines: Sequence[Line], tokens: int) -> Sequence[Line]:
    """As many as fit, and at least one."""
    for count, line in enumerate(lines):
        if (tokens := tokens - tokens_in(line)) < 0:
            return lines[: max(count, 1)]
    return lines


def _noted(entry: Entry) -> str:
    return f"Ledger: {quote(entry.name)}{' (gone for good)' * entry.gone}: {quote(entry.text)}\n"
