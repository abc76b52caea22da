"""Checks that a pack for Project: Amulet can be played to its end."""

import re
from collections import Counter
from collections.abc import Iterator

from content.checks import Checks, at_least, each, parts_of, shared_ids
from content.faults import Fault, Trail, instead, quoted, unknown
from content.loader import PackFormat
from rules.project_amulet import pack as cards
from rules.project_amulet.context import MOST_PLAYERS
from rules.project_amulet.grid import SIZES, SLOTS

DICE = (4, 6, 8, 10, 12)
RANGES = {
    **{f"rooms.{name}": (-3, 3) for name in ("speed", "armor", "melee", "shot", "magic", "ruses")},
    "rooms.health": (-5, 5),
    "closes": (0, 3),
    "kinds_on_a_level": (0, 50),
    "regrows": (1, 3),
    "thorns": (1, 3),
    "flees_at": (1, 60),
    "armor": (0, 6),
    "speed": (0, 10),
    "surprise": (0, 10),
    "grip": (0, 10),
    "shots": (1, 4),
    "count": (1, 50),
    "amount": (-999, 9999),
    "exits": (1, 4),
    "sizes": (min(SIZES), max(SIZES)),
    "stair_between": (2, SLOTS),
    "percent_per_level": (1, 100),
}
_LARGEST = 9999
_A_DIE = f"Use one of: {', '.join(map(str, DICE))}."


def _own_faults(card: object, pack: cards.Pack) -> Iterator[Fault]:
    match card:
        case cards.HeroCard():
            yield from _die_faults(card, "magic", "melee", "shot", "lockpick")
        case cards.MonsterCard():
            yield from _die_faults(card, "melee", "shot", "bursts")
            if card.stance == "defensive" and not card.shot:
                yield Fault("a defensive monster needs a shot, or it could hurt nobody", "Add 'shot: 6'.")
        case cards.Stratum():
            yield from at_least(SLOTS, card.rooms, "rooms")
        case cards.Find():
            yield from _find_faults(card, pack.finds)
        case cards.Finds() if all(find.id != cards.AMULET for find in card.cards):
            yield Fault(f"it needs a find whose id is '{cards.AMULET}'", "Add one, with 'effect: amulet'.", ("cards",))
        case cards.Plan() if sorted(card.contents) != list(range(2, 17)):
            yield Fault("it needs one entry for each roll from 2 to 16", "Add or remove rolls.", ("contents",))
        case cards.Monsters():
            yield from _monster_faults(card)
        case cards.Tables():
            yield from _table_faults(card, pack.finds)
        case cards.Pack():
            yield from at_least(MOST_PLAYERS, card.heroes, "heroes")
            yield from _id_faults(card)


def _die_faults(card: object, *names: str) -> Iterator[Fault]:
    for name in names:
        if (sides := getattr(card, name)) and sides not in DICE and sides <= _LARGEST:
            yield Fault(f"no die has {sides} sides", _A_DIE, (name,))


def _monster_faults(monsters: cards.Monsters) -> Iterator[Fault]:
    if all(swarm.from_depth > 1 for swarm in monsters.swarms):
        yield Fault("it needs a swarm for level 1", "Remove 'from_depth' from one.", ("swarms",))
    loners: dict[Trail, cards.MonsterCard] = {("bosses", at): boss for at, boss in enumerate(monsters.bosses)}
    for id, card in ((cards.MIMIC, monsters.mimic), (cards.WRAITH, monsters.wraith)):
        loners[id,] = card
        if card.id != id:
            yield Fault("the rules know it by its id", f"Write 'id: {id}'.", (id, "id"))
    for trail, card in loners.items():
        if card.tactic == "all":
            yield Fault("it is alone, so it cannot go for all", "Try 'nearest'.", (*trail, "tactic"))


def _find_faults(card: cards.Find, finds: cards.Finds) -> Iterator[Fault]:
    looks, ids = [look.id for look in finds.looks], [find.id for find in finds.cards]
    if card.look not in looks:
        yield unknown("look", card.look, looks).at("look")
    if card.boon and card.boon not in ids:
        yield unknown("find", card.boon, ids).at("boon")
    if card.effect == "trap" and card.amount not in DICE:
        yield Fault("a trap's amount is its die", _A_DIE, ("amount",))
    if card.effect in ("key", "potion", "amulet") and Counter(find.look for find in finds.cards)[card.look] > 1:
        yield Fault("it is carried, so it cannot share its look", "Give it a look of its own.", ("look",))
    if (card.effect == "amulet") != (card.id == cards.AMULET):
        yield Fault(f"only '{cards.AMULET}' has, and must have, the effect amulet", "Change the effect.", ("effect",))


def _table_faults(tables: cards.Tables, finds: cards.Finds) -> Iterator[Fault]:
    things = [card.id for card in finds.cards if card.id != cards.AMULET]
    for trail, name, thing in parts_of(tables):
        if isinstance(thing, str) and name.endswith((".contents", ".hoards", ".lairs")):
            known = things if name == ".lairs" else [*things, *cards.FEATURES]
            if thing not in known:
                yield Fault(f"such a room cannot hold {quoted(thing)}", instead(thing, known), trail, about_a_lack=True)


def _id_faults(pack: cards.Pack) -> Iterator[Fault]:
    """Players type these, so each must mean one thing."""
    levels = pack.levels
    return shared_ids(
        [((), cards.WRAITH), ((), cards.GENERATOR), (("levels", "treasure", "id"), levels.treasure.id)],
        each(pack.heroes, "id", "heroes"),
        each(pack.monsters.swarms, "id", "monsters", "swarms"),
        each(pack.monsters.bosses, "id", "monsters", "bosses"),
        each(pack.finds.cards, "id", "finds", "cards"),
        each(levels.dungeon, "id", "levels", "dungeon"),
        each(levels.treasure.rooms, "id", "levels", "treasure", "rooms"),
        *(each(stratum.rooms, "id", "levels", "dungeon", at, "rooms") for at, stratum in enumerate(levels.dungeon)),
    )


FORMAT = PackFormat(
    cards.Pack,
    Checks(
        _own_faults,
        # A room's id is its name on the map.
        longest={"name": 24, "mark": 1, "rooms.id": 8},
        # Up to four lines are joined into one passage.
        longest_otherwise=220,
        ranges=RANGES,
        range_otherwise=(1, _LARGEST),
        ids=(re.compile("[a-z]{1,12}"), "one word of 1 to 12 small letters from a to z"),
    ),
    trials=lambda pack: [{}, {"depth": 5, "lives": 9}],
)
