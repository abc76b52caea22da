"""What every house Keeper does: choose among a pack's lines."""

from collections.abc import Container, Iterable, Sequence

from gm.story.care import Boundaries
from rules.kernel.chance import Chance


def welcome(lines: Iterable[str], boundaries: Boundaries) -> list[str]:
    """Those that touch no line or veil, and repeat nothing struck. There may be none."""
    return [line for line in lines if not boundaries.touched_by(line)]


def fresh(lines: Sequence[str], chance: Chance, heard: Container[str] = ()) -> str:
    """One that has not been heard, if there is one."""
    return chance.pick([line for line in lines if line not in heard] or lines, "line")


def quoted_in(passages: Sequence[str], lines: Iterable[str]) -> list[str]:
    """The lines that have been heard as part of a longer passage."""
    return [line for line in lines if any(line in passage for passage in passages)]
