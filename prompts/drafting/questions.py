"""A question's fields are its templates' inputs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from prompts.question import Question


class Flaw(NamedTuple):
    path: str
    # What is wrong, and what would mend it.
    told: str
    # What stands there now, as JSON.
    now: str


@dataclass(frozen=True, kw_only=True)
class Draft(Question):
    """Answered with one JSON object, whose keys are paths in the pack."""

    template: ClassVar[str] = "drafting/draft"
    # With the room for thinking, this is the most that several providers will write.
    answer_tokens: ClassVar[int] = 6600
    temperature: ClassVar[float] = 0.8

    game: str
    premise: str
    # The players' own characters.
    party: tuple[str, ...]
    # The template that says what is wanted, and its inputs. With none, it is only asked to mend flaws.
    wanted: str = ""
    inputs: Mapping[str, object] = field(default_factory=dict)
    # From earlier calls: the world, and the names that it has used.
    setting: str = ""
    names: tuple[str, ...] = ()
    flaws: tuple[Flaw, ...] = ()
