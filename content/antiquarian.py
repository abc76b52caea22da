"""Checks that a pack for Antiquarian Adventures can be played to its end."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import is_dataclass
from typing import Any

from content.loader import PackFormat
from content.walking import parts_of
from rules.antiquarian import pack as cards
from rules.antiquarian.stats import GROUPS, HIGHEST_STAT, PERSONALITY_POINT, POINTS, ROLE_POINTS, ROLES, STATS
from rules.kernel.shapes import UNPRINTABLE
from rules.kernel.slots import SLOT

SLOTS = {"prize", "place", "leader", "rivals", "peril", "key"}
# Two passages are often joined, and must fit in one move.
LONGEST_TEXT = 440
LONGEST = {"id": 40, "name": 48, "title": 48, "goal": 110, "do": 90, "stranger": 48}
RESOURCES = 4
FEWEST_READY_MADE = 9


def faults_in(whole: object, name: str) -> Iterator[str]:
    """Of any part of a pack, and all that it holds."""
    for part, where in parts_of(whole, name):
        if part in ((), {}):
            yield f"{where}: it is empty"
        elif isinstance(part, str):
            yield from _text_faults(part, where)
        else:
            yield from (f"{where}: {fault}" for fault in _own_faults(part))


def _text_faults(text: str, where: str) -> Iterator[str]:
    longest = LONGEST.get(where.rpartition(".")[2], LONGEST_TEXT)
    if not 0 < len(text) <= longest or UNPRINTABLE.search(text):
        yield f"{where}: it must be one line of 1 to {longest} characters"
    yield from (f"{where}: nothing fills {{{slot}}}" for slot in SLOT.findall(text) if slot not in SLOTS)


def _own_faults(card: object) -> Iterator[str]:
    match card:
        case cards.Scene() if len({way.stat for way in card.ways}) < 3:
            yield "it needs three ways, each with a stat of its own"
        case cards.City():
            yield from _needs(card.scenes, "vault")
        case cards.Region():
            yield from _needs(card.anywhere, "clue", "obstacle")
        case cards.Cities():
            yield from _needs(card.anywhere, "clue", "obstacle", "escape")
        case cards.Faction() if len(card.resources) != RESOURCES:
            yield f"it needs {RESOURCES} resources"
        case cards.Resource() | cards.Leader() if card.scene.kind != "foe":
            yield "its scene must be of kind foe"
        case cards.ReadyMade():
            yield from _stat_faults(card)
        case cards.People() if len(card.ready_made) < FEWEST_READY_MADE:
            yield f"it needs {FEWEST_READY_MADE} ready-made characters"
        case cards.Trouble():
            yield from _trouble_faults(card)
        case cards.House():
            wanted: Any = {"by_stat": STATS, "blows": GROUPS, "deaths": GROUPS, "recoveries": ROLES}
            wanted["by_aim"] = ("search", "trick", "prepare", "tend")
            for name, keys in wanted.items():
                yield from (f"{name} lacks {key}" for key in keys if key not in getattr(card, name))
        case cards.Pack():
            known = {injury.id for injury in card.trouble.injuries}
            blows = [injury for group in card.house.blows.values() for injury in group]
            yield from (f"there is no injury '{injury}'" for injury in blows if injury not in known)
            yield from (f"the id '{id}' is used twice" for id, count in Counter(_ids(card)).items() if count > 1)


def _needs(scenes: Sequence[cards.Scene], *kinds: str) -> Iterator[str]:
    return (f"it needs a scene of kind {kind}" for kind in kinds if all(scene.kind != kind for scene in scenes))


def _stat_faults(card: cards.ReadyMade) -> Iterator[str]:
    left = Counter(card.stats)
    if left.total() != POINTS or not all(0 <= points <= HIGHEST_STAT for points in left.values()):
        yield f"its stats must add up to {POINTS}, with none over {HIGHEST_STAT}"
    left[PERSONALITY_POINT[card.personality]] -= 1
    wanted = Counter(ROLE_POINTS[card.role])
    fits = all(sum(left[stat] > 0 for stat in GROUPS[group]) >= count for group, count in wanted.items())
    if min(left.values()) < 0 or not fits or (not wanted and max(left.values()) < 2):
        yield "its stats leave out a point that its Role or Personality gives"
    if (card.role == "scholar") != (card.research is not None):
        yield "a Scholar, and only a Scholar, has research"


def _trouble_faults(trouble: cards.Trouble) -> Iterator[str]:
    known = {injury.id for injury in trouble.injuries}
    hurts = [(trap.id, trap.injury) for trap in trouble.traps]
    hurts += [(each.id, each.injury) for each in trouble.complications if each.effect == "injury"]
    yield from (f"{card} needs an injury, not '{injury}'" for card, injury in hurts if injury not in known)
    for locale in ("home", "abroad", "wilderness", "city"):
        if all(locale not in trap.where for trap in trouble.traps):
            yield f"there is no trap for {locale}"
        if all(locale not in each.where or each.effect != "clock" for each in trouble.complications):
            yield f"there is no clock complication for {locale}"
        if locale not in trouble.travel.to:
            yield f"there are no journeys to {locale}"


def _ids(part: object) -> Iterable[str]:
    if isinstance(part, tuple):
        return [id for item in part for id in _ids(item)]
    if not is_dataclass(part):
        return []
    return [*([vars(part)["id"]] if "id" in vars(part) else []), *_ids(tuple(vars(part).values()))]


FORMAT = PackFormat(cards.Pack, lambda pack: faults_in(pack, "pack"))
