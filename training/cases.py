"""Reads the model-labelled Solutions. `<<` and `>>` mark pleading."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

FOLDER = Path(__file__).parent
_PLEA = re.compile(r"<<(.*?)>>")


@dataclass(frozen=True, kw_only=True)
class Labelled:
    id: str
    group: str
    language: str
    problem: str
    facts: tuple[str, ...]
    says: str
    verdict: str
    kind: str
    own: bool = False
    # Counted from 1. Denying 0 is denying the Problem.
    uses: int | None = None
    denies: int | None = None
    helped: bool = False

    @property
    def text(self) -> str:
        return _PLEA.sub(r"\1", self.says)

    @property
    def pleas(self) -> list[str]:
        return _PLEA.findall(self.says)

    def is_plea(self, part: str) -> bool:
        """Whether most of a part of the text is pleading."""
        start = self.text.find(part)
        spans = [(at := self.text.find(plea), at + len(plea)) for plea in self.pleas]
        return 2 * sum(max(0, min(end, start + len(part)) - max(at, start)) for at, end in spans) > len(part)


def read(*paths: Path) -> Iterator[Labelled]:
    for path in paths:
        for entry in yaml.safe_load(path.read_text(encoding="utf-8")):
            shared = {"group": entry["id"], "language": entry["language"], "problem": entry["problem"]}
            for number, case in enumerate(entry["cases"], 1):
                yield Labelled(id=f"{entry['id']}-{number}", facts=tuple(entry["facts"]), **shared, **case)


def for_fitting() -> list[Labelled]:
    return list(read(*sorted((FOLDER / "solutions").glob("*.yaml"))))
