"""Checks that a pack for The Dark Amulet can be played to its end."""

from collections.abc import Iterator

from content.checks import Checks, at_least, each, exactly, parts_of, shared_ids, unfilled
from content.faults import Fault, unknown
from content.loader import PackFormat, Plain
from rules.dark_amulet.context import HAND_SIZE, LOCATIONS, PROBLEMS, PROBLEMS_DRAWN
from rules.dark_amulet.pack import BEST_FATE, WORST_FATE, Forms, Pack, Story
from rules.kernel.slots import SLOT_WITH_CASE

# Each leaves room, within a move's limit, for scenery and for the lines that are joined to it.
SCENE, LINE, NAME = 500, 250, 60
LONGEST = {
    "id": 40,
    "house": LINE // 2,
    **dict.fromkeys(("scene", "undone", "secrets", "story.finale"), SCENE),
    **dict.fromkeys(("setbacks", "overcome", "by_approach", "ideas", "example", "answer", "closing", "threads"), LINE),
    **dict.fromkeys(("obstacle", "scenery", "name", "heart", "category", "world"), NAME),
    **dict.fromkeys(("solutions.text", "problems.text", "challenges.text"), LINE // 2),
}
SLOTS = {
    "ideas": ["obstacle"],
    "house.helped": ["ally"],
    "house.own_character": ["character"],
    "house.finale": ["allies"],
    "story.finale": ["curse"],
    "threads": ["name", "tale"],
    **{name: [] for name in ("house", "obstacle", "example", "scenery", "name", "undone", "heart", "answer")},
    **{name: [] for name in ("closing", "prologue", "arrival", "threat", "omens", "secrets")},
}
FEWEST = {
    "solutions": 2 * HAND_SIZE,
    "problems": PROBLEMS + PROBLEMS_DRAWN - 1,
    "characters": 1,
    "locations": LOCATIONS - 1,
    "curses": 1,
}
IN_ORDER = {"problems": PROBLEMS, "locations": LOCATIONS - 1, "curses": 1}
FEWEST_EPILOGUES = 4


def _covers_every_fate(results: list[int]) -> bool:
    """Each is told for its own result, and for those above it that have none."""
    return len(set(results)) == len(results) >= FEWEST_EPILOGUES and WORST_FATE in results and max(results) <= BEST_FATE


def _own_faults(part: object, pack: Pack) -> Iterator[Fault]:
    match part:
        case Story() if not _covers_every_fate([entry.result for entry in part.epilogues]):
            cause = f"there must be {FEWEST_EPILOGUES} or more, for different results from {WORST_FATE} to {BEST_FATE}"
            cause += f", and one for {WORST_FATE}"
            yield Fault(cause, "A list with no ids is replaced whole, so write them all.", ("epilogues",))
        case Forms():
            for name, forms in part.names.items():
                yield from exactly(len(part.cases), forms, "names", name)
        case Pack():
            for deck, fewest in (FEWEST | (IN_ORDER if part.order == "written" else {})).items():
                yield from at_least(fewest, getattr(part, deck), deck)
            yield from shared_ids(each(part.locations, "id", "locations"), each(part.curses, "id", "curses"))
            yield from _slot_faults(part)


def _slot_faults(pack: Pack) -> Iterator[Fault]:
    """A Problem can be set in any place, so every place needs all the scenery that any Problem names."""
    scenery = {slot for place in pack.locations + pack.curses for slot in place.scenery}
    if not (pack.locations or pack.curses):
        return
    needed = set()
    for trail, name, text in parts_of(pack):
        if not (isinstance(text, str) and (marks := list(SLOT_WITH_CASE.finditer(text)))):
            continue
        if name.startswith((".problems.scene", ".problems.setbacks", ".problems.overcome", ".problems.by_approach")):
            yield from (fault.at(*trail) for fault in unfilled(text, {"ally", "curse", *scenery}))
            needed |= scenery & {mark[1] for mark in marks}
        for case in filter(None, (mark[2] for mark in marks)):
            if case not in pack.forms.cases:
                yield unknown("grammatical case", case, pack.forms.cases).at(*trail)
    for deck in ("locations", "curses"):
        for at, place in enumerate(getattr(pack, deck)):
            for slot in sorted(needed - set(place.scenery)):
                cause = f"it has no '{slot}', which a Problem set here would need"
                yield Fault(cause, f"Add '{slot}' to it.", (deck, at, "scenery"))


FORMAT = PackFormat(
    Pack,
    Checks(
        _own_faults,
        longest=LONGEST,
        longest_otherwise=2 * SCENE,
        ranges={"number": (1, 20)},
        out_of_range={"number": "It picks an Epilogue, so cards may share one. Leave it out to have one chosen."},
        slots=SLOTS,
        may_be_empty=(*FEWEST, "challenges", "scenery", "omens", "lexicon.*"),
        paragraphs=["prologue"],
    ),
    trials=lambda pack: [{}, {"challenges": True, "scoring": True}] if pack.challenges else [{}],
    plain=Plain(
        FEWEST | {"solutions": 8 * HAND_SIZE, "characters": 4}, IN_ORDER, ("story", "world"), ("story", "house")
    ),
)
