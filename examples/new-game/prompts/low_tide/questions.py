"""A question's fields are its templates' inputs."""

from dataclasses import dataclass
from typing import ClassVar

from prompts.question import ProseQuestion


@dataclass(frozen=True, kw_only=True)
class TellTheEnding(ProseQuestion):
    template: ClassVar[str] = "low_tide/ending"

    caught: int
