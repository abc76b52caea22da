"""Checks that a pack for Antiquarian Adventures can be played to its end."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, get_args

from content.checks import Checks, at_least, exactly
from content.faults import Fault, unknown
from content.loader import PackFormat, Plain
from rules.antiquarian import pack as cards
from rules.antiquarian.stats import GROUPS, HIGHEST_STAT, PERSONALITY_POINT, POINTS, ROLE_POINTS, ROLES, STATS

RESOURCES = 4
FEWEST_READY_MADE = 9
LONGEST_ROAD = 4

_ROAD = ("home.places", "abroad.places", "wilderness.places")


def _own_faults(card: object, pack: cards.Pack) -> Iterator[Fault]:
    injuries = [injury.id for injury in pack.trouble.injuries]
    match card:
        case cards.Scene() if len({way.stat for way in card.ways}) < 3:
            yield Fault("it needs three ways, each with a stat of its own", "Add a way, or change a stat.", ("ways",))
        case cards.City() if all(scene.kind != "vault" for scene in pack.cities.anywhere):
            yield from _needs(card.scenes, "scenes", "vault")
        case cards.Region():
            yield from at_least(pack.order != "written", card.places, "places")
            yield from _needs(card.anywhere, "anywhere", "clue", "obstacle")
        case cards.Pack(order="written") if sum(len(each.places) for each in _road(card)) > LONGEST_ROAD:
            cause = f"the rivals would always win a race through more than {LONGEST_ROAD} places before the city"
            yield Fault(cause, "Remove a place, or let them be shuffled.", ("order",))
        case cards.Cities():
            yield from at_least(1, card.places, "places")
            yield from _needs(card.anywhere, "anywhere", "clue", "obstacle", "escape")
        case cards.Faction():
            yield from exactly(RESOURCES, card.resources, "resources")
        case cards.Resource() | cards.Leader() if card.scene.kind != "foe":
            yield Fault("this scene is a fight", "Write 'kind: foe'.", ("scene", "kind"))
        case cards.ReadyMade():
            yield from _stat_faults(card)
        case cards.People():
            yield from at_least(FEWEST_READY_MADE, card.ready_made, "ready_made")
        case cards.Trap() | cards.Complication(effect="injury") if card.injury not in injuries:
            yield unknown("injury", card.injury, injuries).at("injury")
        case cards.Trouble():
            yield from _trouble_faults(card)
        case cards.House():
            yield from _house_faults(card, injuries)


def _road(pack: cards.Pack) -> tuple[cards.Region, ...]:
    return pack.home, pack.abroad, pack.wilderness


def _needs(scenes: Sequence[cards.Scene], field: str, *kinds: str) -> Iterator[Fault]:
    for kind in kinds:
        if all(scene.kind != kind for scene in scenes):
            yield Fault(f"it needs a scene of kind {kind}", f"Add one with 'kind: {kind}'.", (field,))


def _stat_faults(card: cards.ReadyMade) -> Iterator[Fault]:
    left = Counter(card.stats)
    if left.total() != POINTS:
        yield Fault(f"they must add up to {POINTS}, not {left.total()}", "Add or remove points.", ("stats",))
    left[PERSONALITY_POINT[card.personality]] -= 1
    wanted = Counter(ROLE_POINTS[card.role])
    fits = all(sum(left[stat] > 0 for stat in GROUPS[group]) >= count for group, count in wanted.items())
    if min(left.values()) < 0 or not fits or (not wanted and max(left.values()) < 2):
        by_role = f"one each in stats of {', '.join(wanted.elements())}" if wanted else "two in any one stat"
        fix = f"Put one in {PERSONALITY_POINT[card.personality]}, and besides it {by_role}."
        yield Fault("they leave out a point that its Role or Personality gives", fix, ("stats",))
    if (card.role == "scholar") != (card.research is not None):
        yield Fault("a Scholar, and only a Scholar, has research", "Add or remove 'research'.")


def _trouble_faults(trouble: cards.Trouble) -> Iterator[Fault]:
    for locale in get_args(cards.Locale):
        fix = f"Add '{locale}' to the 'where' of one."
        if all(locale not in trap.where for trap in trouble.traps):
            yield Fault(f"there is no trap for {locale}", fix, ("traps",))
        if all(locale not in each.where or each.effect != "clock" for each in trouble.complications):
            yield Fault(f"there is no clock complication for {locale}", fix, ("complications",))
        if locale not in trouble.travel.to:
            yield Fault(f"there are no journeys to {locale}", f"Add '{locale}'.", ("travel", "to"))


def _house_faults(house: cards.House, injuries: list[str]) -> Iterator[Fault]:
    wanted: Any = {"by_stat": STATS, "blows": GROUPS, "deaths": GROUPS, "recoveries": ROLES}
    wanted["by_aim"] = ("search", "trick", "prepare", "tend")
    for name, keys in wanted.items():
        lacking = (key for key in keys if key not in getattr(house, name))
        yield from (Fault(f"it has no lines for '{key}'", f"Add '{key}'.", (name,)) for key in lacking)
    for group, blows in house.blows.items():
        yield from (unknown("injury", id, injuries).at("blows", group, id) for id in blows if id not in injuries)


FORMAT = PackFormat(
    cards.Pack,
    Checks(
        _own_faults,
        longest={"id": 40, "name": 48, "title": 48, "goal": 110, "do": 90, "stranger": 48},
        # Two passages are often joined, and must fit in one move.
        longest_otherwise=440,
        ranges={"stats": (0, HIGHEST_STAT), "dice": (-3, 3)},
        slots_otherwise=("prize", "place", "leader", "rivals", "peril", "key"),
        may_be_empty=("places",),
        ids_span_the_pack=True,
    ),
    plain=Plain(
        dict.fromkeys((*_ROAD, "cities.places", "prizes", "rivals", "perils", "people.companions"), 1)
        | {"trouble.keys": 4},
        dict.fromkeys(_ROAD, 0) | {"cities.places": 1},
    ),
)
