"""Checks that a pack for Project: Amulet can be played to its end."""

import re
from collections import Counter
from collections.abc import Iterator

from content.loader import PackFormat
from content.walking import parts_of
from rules.kernel.shapes import UNPRINTABLE
from rules.project_amulet import pack as cards
from rules.project_amulet.grid import SIZES, SLOTS
from rules.project_amulet.table import MOST_PLAYERS

# Up to four lines are joined into one passage.
LONGEST_TEXT = 220
LONGEST = {"name": 24, "mark": 1}
DICE = (4, 6, 8, 10, 12)
# By the name of the field, wherever it is. Any other number is from 1 to 9999.
RANGES = {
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
_DIE_FIELDS = ("magic", "melee", "shot", "lockpick")
_ID = re.compile(r"[a-z]{1,12}")
_LONGEST_ROOM_ID = 8


def faults_in(whole: object, name: str) -> Iterator[str]:
    """Of any part of a pack, and all that it holds."""
    for part, where in parts_of(whole, name):
        if part in ((), {}):
            yield f"{where}: it is empty"
        elif isinstance(part, str | int):
            yield from (f"{where}: {fault}" for fault in _value_faults(part, where.rpartition(".")[2]))
        else:
            yield from (f"{where}: {fault}" for fault in _own_faults(part))


def _value_faults(value: str | int, name: str) -> Iterator[str]:
    if isinstance(value, str):
        longest = LONGEST.get(name, LONGEST_TEXT)
        if not 0 < len(value) <= longest or UNPRINTABLE.search(value):
            yield f"it must be one line of 1 to {longest} characters"
        elif name == "id" and not _ID.fullmatch(value):
            yield "an id must be one word of 1 to 12 small letters"
        return
    least, most = RANGES.get(name, (1, 9999))
    if name in _DIE_FIELDS and value not in DICE:
        yield f"a die must have one of these numbers of sides: {', '.join(map(str, DICE))}"
    elif not least <= value <= most:
        yield f"it must be from {least} to {most}"


def _own_faults(card: object) -> Iterator[str]:
    match card:
        case cards.RoomCard() if len(card.id) > _LONGEST_ROOM_ID:
            yield f"the map has room for {_LONGEST_ROOM_ID} letters"
        case cards.Stratum() if len(card.rooms) < SLOTS:
            yield f"it needs {SLOTS} rooms"
        case cards.MonsterCard() if card.stance == "defensive" and not card.shot:
            yield "a defensive monster needs a shot, or it could hurt nobody"
        case cards.Find() if card.effect == "trap" and card.amount not in DICE:
            yield "a trap's amount is its die"
        case cards.Plan() if sorted(card.contents) != list(range(2, 17)):
            yield "its contents need one entry for each roll from 2 to 16"
        case cards.Monsters():
            if all(swarm.from_depth > 1 for swarm in card.swarms):
                yield "it needs a swarm for level 1"
            if (card.mimic.id, card.wraith.id) != (cards.MIMIC, cards.WRAITH):
                yield f"the ids of the mimic and the wraith must be '{cards.MIMIC}' and '{cards.WRAITH}'"
            loners = (*card.bosses, card.mimic, card.wraith)
            yield from (f"{each.id} is alone, so it cannot go for all" for each in loners if each.tactic == "all")
        case cards.Finds():
            yield from _find_faults(card)
        case cards.Pack():
            yield from _pack_faults(card)


def _find_faults(finds: cards.Finds) -> Iterator[str]:
    looks, by_id = Counter(card.look for card in finds.cards), {card.id: card for card in finds.cards}
    known = {look.id for look in finds.looks}
    for card in finds.cards:
        if card.look not in known:
            yield f"{card.id} has the look '{card.look}', which is not listed"
        if card.boon and card.boon not in by_id:
            yield f"the boon of {card.id} is '{card.boon}', which is not a find"
        if card.effect in ("key", "potion", "amulet") and looks[card.look] > 1:
            yield f"{card.id} is carried, so it cannot share its look"
        if (card.effect == "amulet") != (card.id == cards.AMULET):
            yield f"only '{cards.AMULET}' has, and must have, the effect amulet"
    if cards.AMULET not in by_id:
        yield f"it needs a find called '{cards.AMULET}'"


def _pack_faults(pack: cards.Pack) -> Iterator[str]:
    tables, monsters, strata = pack.tables, pack.monsters, (*pack.levels.dungeon, pack.levels.treasure)
    if len(pack.heroes) < MOST_PLAYERS:
        yield f"it needs {MOST_PLAYERS} heroes"
    known = {*cards.FEATURES, *(card.id for card in pack.finds.cards)} - {cards.AMULET}
    lists = (*tables.dungeon.contents.values(), *tables.treasure.contents.values(), *tables.hoards, *tables.lairs)
    yield from (f"a room cannot hold '{thing}'" for things in lists for thing in things if thing not in known)
    if any(thing in cards.FEATURES for things in tables.lairs for thing in things):
        yield "a lair can hold only finds"
    ids = Counter([cards.WRAITH, cards.GENERATOR, *(room.id for stratum in strata for room in stratum.rooms)])
    for group in (pack.heroes, monsters.swarms, monsters.bosses, strata, pack.finds.cards):
        ids.update(card.id for card in group)
    yield from (f"the id '{id}' is used twice" for id, count in ids.items() if count > 1)


FORMAT = PackFormat(cards.Pack, lambda pack: faults_in(pack, "pack"))
