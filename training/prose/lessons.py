"""Reads the model-labelled prose. In a telling, `|` parts sentences and `*` marks the one that settles the outcome."""

import random
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from gm.base.text import sentences
from gm.models.encoders.prose import beside_its_deed, claiming
from gm.story.ledger.noting import at_stake
from gm.tools.evaluation.case_files import LedgerCase, read_cases
from gm.tools.evaluation.ledger import is_among
from training.cases import filled, scenes

FOLDER = Path(__file__).parent
FAULTS = {"ACTS": "acts", "SPEAKS": "speaks", "META": "leaves", "NOTES": "working"}
_OUTCOMES = {"WORKS": "worked", "FAILS": "failed", "REPLY": None}
# The shares that are shown in each epoch, of what there is plenty of.
_GOOD_SENTENCES, _UNFINISHED, _BEGUN_LATE, _WAYS = 0.35, 0.25, 0.25, 0.6


class Lesson(NamedTuple):
    head: str
    pair: tuple[str, str]
    label: str


class Telling(NamedTuple):
    sentences: list[str]
    outcome: str | None
    # How many sentences it takes to settle it.
    settled_by: int


class Block(NamedTuple):
    deed: str
    tellings: list[Telling]
    # Single sentences, each with its fault or "fine".
    singles: list[tuple[str, str]]


def sets_the_bars(text: str) -> bool:
    """One in seven is kept out of the tuning."""
    return crc32(text.encode()) % 7 == 0


@cache
def blocks() -> list[Block]:
    found = []
    for path in sorted((FOLDER / "tellings").glob("*.txt")):
        for label, _colon, text in (line.partition(": ") for line in path.read_text("utf-8").splitlines() if line):
            if label == "DEED":
                found.append(Block(text, [], []))
            elif label in _OUTCOMES:
                told = text.split(" | ")
                settled_by = next((n for n, each in enumerate(told, 1) if each.startswith("*")), len(told))
                found[-1].tellings.append(Telling([each.lstrip("*") for each in told], _OUTCOMES[label], settled_by))
            else:
                found[-1].singles.append((text, FAULTS.get(label, "fine")))
    return found


def short_lessons(name: str) -> Iterator[Lesson]:
    for row in (line.split(" | ") for line in (FOLDER / f"{name}.txt").read_text("utf-8").splitlines() if line):
        if name in ("approach", "subject"):
            yield Lesson(name, ("", row[1]), row[0])
        else:
            pair = claiming(row[2], row[1]) if name == "claim" else claiming(row[2], name, row[1])
            yield Lesson("claim", pair, row[0])


def losses() -> list[LedgerCase]:
    return list(read_cases(FOLDER.parent / "ledger.jsonl", LedgerCase))


def losses_for_the_bars() -> list[LedgerCase]:
    return list(filter(_is_kept_back, losses()))


def _is_kept_back(case: LedgerCase) -> bool:
    return crc32(case.deed.encode()) % 2 == 0


def of_a_loss(case: LedgerCase) -> Iterator[Lesson]:
    for entry in at_stake(case.deed, ()):
        yield Lesson("claim", claiming(case.deed, "lost", entry.name), "yes" if is_among(entry, *case.gone) else "no")


def is_for_the_bars(lesson: Lesson) -> bool:
    return sets_the_bars(lesson.pair[0] or lesson.pair[1])


def an_epoch(chance: random.Random) -> Iterator[Lesson]:
    for name in ("lost", "returns", "claim", "approach", "subject"):
        yield from (each for each in short_lessons(name) if not is_for_the_bars(each))
    yield from (each for case in losses() if not _is_kept_back(case) for each in of_a_loss(case))
    for block in (each for each in blocks() if not sets_the_bars(each.deed)):
        yield from _of_a_block(block, chance)
    for way in (way for scene in scenes().values() for way in scene.ways if chance.random() < _WAYS):
        for text, outcome in ((filled(way.won), "worked"), (filled(way.lost), "failed")):
            yield Lesson("outcome", beside_its_deed(filled(way.do), text), outcome)
        yield Lesson("sentence", beside_its_deed(None, chance.choice(sentences(filled(way.lost)))), "fine")


def _of_a_block(block: Block, chance: random.Random) -> Iterator[Lesson]:
    def beside(sentence: str, label: str) -> Lesson:
        # In play there is often no deed, and then nothing can overstep it.
        alone = label not in ("acts", "speaks") and chance.random() < 0.15
        return Lesson("sentence", beside_its_deed(None if alone else block.deed, sentence), label)

    yield from (beside(*single) for single in block.singles)
    for told, outcome, settled_by in block.tellings:
        yield from (beside(each, "fine") for each in told if chance.random() < _GOOD_SENTENCES)
        if not outcome:
            continue
        # A telling often ends on a turn the other way. Shown only whole ones, it would learn to expect that.
        cuts = {(0, settled_by), (0, chance.randint(settled_by, max(settled_by, min(len(told), 4))))}
        cuts |= {(chance.randrange(settled_by), settled_by)} if chance.random() < _BEGUN_LATE else set()
        for start, end in sorted(cuts):
            yield Lesson("outcome", beside_its_deed(block.deed, " ".join(told[start:end])), outcome)
        if settled_by > 1 and chance.random() < _UNFINISHED:
            begun = " ".join(told[: chance.randrange(1, settled_by)])
            yield Lesson("outcome", beside_its_deed(block.deed, begun), "untold")
