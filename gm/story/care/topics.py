"""What a table has agreed to leave out of its story, or to pass over, in its players' own words."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from gm.base.errors import Invalid
from gm.base.language import _
from gm.base.text import folded, one_line

LONGEST_TOPIC = 60
# They go whole into every prompt, and a small model's has little room.
LONGEST_CARE = 400


@dataclass(frozen=True)
class Care:
    # Never in the story at all.
    lines: tuple[str, ...] = ()
    # May happen, but off the page.
    veils: tuple[str, ...] = ()
    # Those of either that hold without being shown, since showing them would tell who asked.
    unlisted: Annotated[tuple[str, ...], Field(exclude_if=lambda topics: not topics)] = ()

    @property
    def topics(self) -> tuple[str, ...]:
        return self.lines + self.veils

    @property
    def listed(self) -> "Care":
        return self._only(lambda topic: topic not in self.unlisted)

    @property
    def hidden(self) -> "Care":
        """The unlisted ones, as if they were all that there is."""
        return self._only(lambda topic: topic in self.unlisted)

    def with_more(self, lines: Iterable[str] = (), veils: Iterable[str] = ()) -> "Care":
        """A topic that is both is a line."""
        return self.joined(Care(tuple(lines), tuple(veils)))

    def with_unlisted(self, more: "Care") -> "Care":
        return self.joined(Care(more.lines, more.veils, more.topics))

    def joined(self, other: "Care") -> "Care":
        """A topic stays unlisted only if neither lists it."""
        lines = _topics(self.lines + other.lines)
        veils = {key: topic for key, topic in _topics(self.veils + other.veils).items() if key not in lines}
        if sum(map(len, (lines | veils).values())) > LONGEST_CARE:
            message = _("A table's lines and veils may have {longest} characters in all.", longest=LONGEST_CARE)
            raise Invalid("too_much_care", message)
        shown = _topics(self.listed.topics + other.listed.topics)
        unlisted = tuple(topic for key, topic in (lines | veils).items() if key not in shown)
        return Care(tuple(lines.values()), tuple(veils.values()), unlisted)

    def relisted(self, shown: "Care") -> "Care":
        """With these in place of the listed ones. Whoever rewrites the list cannot see the rest, so they stay."""
        return shown.with_unlisted(self.hidden)

    def _only(self, wanted: Callable[[str], bool]) -> "Care":
        return Care(tuple(filter(wanted, self.lines)), tuple(filter(wanted, self.veils)))


def _topics(typed: Iterable[str]) -> dict[str, str]:
    topics: dict[str, str] = {}
    for topic in filter(None, map(one_line, typed)):
        if len(topic) > LONGEST_TOPIC:
            raise Invalid("too_much_care", _("A line or veil may have {longest} characters.", longest=LONGEST_TOPIC))
        topics.setdefault(folded(topic), topic)
    return topics
