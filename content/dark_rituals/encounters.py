"""Checks a map, and an Encounter on it: valid Forces, and objectives that can be reached."""

from collections import Counter
from collections.abc import Iterable, Iterator

from rules.dark_rituals.field import Field
from rules.dark_rituals.ground import COLUMNS, MOST_ROWS, UNREACHABLE, area_names, as_the_crow_flies
from rules.dark_rituals.numbers import COMMON_CARDS, OWN_CARDS
from rules.dark_rituals.pack import Character, Encounter, Force, Map, Pack

LARGEST_FORCE = 10
# A tag has room for one digit.
MOST_OF_A_KIND = 9


def map_faults(plan: Map) -> Iterator[str]:
    if not (1 <= plan.columns <= len(COLUMNS) and 1 <= plan.rows <= MOST_ROWS):
        yield f"a map has 1 to {len(COLUMNS)} columns and 1 to {MOST_ROWS} rows"
        return
    areas = area_names(plan)
    yield from _off_the_map(plan, [*plan.circles, *plan.botanicals, *(mark.at for mark in plan.landmarks)])
    if not plan.circles:
        yield "it needs a Summoning Circle"
    if len(set(plan.circles)) < len(plan.circles):
        yield "an Area has one Summoning Circle at most"
    for written in plan.walls + plan.blockades:
        ends = written.split("-")
        if len(ends) != 2 or not set(ends) <= set(areas) or as_the_crow_flies(plan, *map(areas.index, ends)) != 1:
            yield f"'{written}' must be two Areas side by side, as in A1-B1"
    edges = Counter(frozenset(written.split("-")) for written in plan.walls + plan.blockades)
    yield from (f"the edge {'-'.join(sorted(ends))} is listed twice" for ends, count in edges.items() if count > 1)


def encounter_faults(pack: Pack, encounter: Encounter) -> list[str]:
    """In stages, since each takes the one before for granted."""
    plan = next((each for each in pack.maps if each.id == encounter.map), None)
    if not plan:
        return [f"there is no map '{encounter.map}'"]
    cast = {card.id: card for card in pack.characters}
    return (
        list(_unknowns(encounter, plan, cast))
        or list(_line_up_faults(pack, encounter, plan, cast))
        or list(_reach_faults(Field(pack, encounter, {}, champions=False)))
    )


def _members(force: Force) -> list[str]:
    return [*(placed.who for placed in force.start), *force.reserve]


def _off_the_map(plan: Map, areas: Iterable[str]) -> Iterator[str]:
    known = area_names(plan)
    return (f"there is no Area '{area}': they run from A1 to {known[-1]}" for area in areas if area not in known)


def _unknowns(encounter: Encounter, plan: Map, cast: dict[str, Character]) -> Iterator[str]:
    placed = [(each.who, each.at) for force in encounter.forces for each in force.start]
    placed += [(lair.who, lair.at) for lair in encounter.demons]
    everyone = [who for who, _at in placed] + [who for force in encounter.forces for who in force.reserve]
    yield from (f"there is no character '{who}'" for who in dict.fromkeys(everyone) if who not in cast)
    yield from _off_the_map(plan, [at for _who, at in placed] + [at for each in encounter.treasures for at in each.at])


def _line_up_faults(pack: Pack, encounter: Encounter, plan: Map, cast: dict[str, Character]) -> Iterator[str]:
    heroic = [any(cast[placed.who].kind == "hero" for placed in force.start) for force in encounter.forces]
    if all(heroic) or encounter.forces[0].id == encounter.forces[1].id:
        yield "it needs two Forces with different ids, and only one can be the Heroes"
        return
    if not encounter.rounds:
        yield "it needs at least one round"
    for force, heroes in zip(encounter.forces, heroic, strict=True):
        found = _hero_faults(force, cast) if heroes else _legion_faults(force, plan, cast, feud=not any(heroic))
        yield from (f"{force.id}: {fault}" for fault in found)
        if not force.stamina or len(_members(force)) > LARGEST_FORCE:
            yield f"{force.id}: a Force needs some Stamina, and has at most {LARGEST_FORCE} characters"
    everyone = [who for force in encounter.forces for who in _members(force)] + [each.who for each in encounter.demons]
    for who, count in Counter(everyone).items():
        if count > (most := MOST_OF_A_KIND if cast[who].kind in ("minion", "serf") else 1):
            yield f"{who} is there {count} times, and the limit is {most}"
    yield from _demon_faults(pack, encounter, cast, feud=not any(heroic))
    yield from _treasure_faults(encounter, plan, cast)


def _hero_faults(force: Force, cast: dict[str, Character]) -> Iterator[str]:
    yield from (f"{who} is no Hero or Serf" for who in _members(force) if cast[who].kind not in ("hero", "serf"))
    if force.reserve or force.tokens:
        yield "the Heroes have no Reserve and no tokens"


def _legion_faults(force: Force, plan: Map, cast: dict[str, Character], *, feud: bool) -> Iterator[str]:
    kinds = ("witch", "minion", "demon") if feud else ("witch", "minion")
    for who in _members(force):
        if cast[who].kind not in kinds or "mount" in cast[who].traits:
            yield f"{who} cannot be in this Force"
    if not force.start or cast[force.start[0].who].kind != "witch":
        yield "the first character in `start` must be a Witch"
    if not force.tokens:
        yield "it needs a number of tokens to win with"
    if feud and force.home not in plan.circles:
        yield f"its home must be a Summoning Circle: {', '.join(plan.circles)}"
    elif force.home:
        yield from _off_the_map(plan, [force.home])


def _demon_faults(pack: Pack, encounter: Encounter, cast: dict[str, Character], *, feud: bool) -> Iterator[str]:
    if feud and encounter.demons:
        yield "between Witches a Demon has no deck, so list it in a Force"
    known, size = {card.id for card in pack.demons if not card.control}, OWN_CARDS + COMMON_CARDS
    for lair in encounter.demons:
        if cast[lair.who].kind != "demon":
            yield f"{lair.who} is no Demon"
        if lair.deck and (len(lair.deck) != size or not set(lair.deck) <= known or "mount" in cast[lair.who].traits):
            yield f"{lair.who}: a mixed deck is {size} cards from demons.yaml, and is not for a mount"
    if sum("mount" in cast[lair.who].traits for lair in encounter.demons) > 1:
        yield "it can have only one mount"


def _treasure_faults(encounter: Encounter, plan: Map, cast: dict[str, Character]) -> Iterator[str]:
    forces = {force.id: force for force in encounter.forces}
    witches = [each.who for force in encounter.forces for each in force.start if cast[each.who].kind == "witch"]
    if len({each.id for each in encounter.treasures}) < len(encounter.treasures):
        yield "two Treasures have the same id"
    for treasure in encounter.treasures:
        if treasure.force not in forces or all(cast[who].kind != "minion" for who in _members(forces[treasure.force])):
            yield f"{treasure.id}: '{treasure.force}' must be a Force with a Minion to carry it"
        if treasure.to not in (*witches, *area_names(plan)):
            yield f"{treasure.id}: '{treasure.to}' must be an Area, or a Witch who starts on the map"
        if not treasure.at:
            yield f"{treasure.id}: it must lie somewhere"


def _reach_faults(field: Field) -> Iterator[str]:
    """Blockades can be broken, so only walls count."""
    distance, areas = field.ground(()).distance, field.areas
    for side, force in enumerate(field.encounter.forces):
        walk = distance[areas.index(force.start[0].at)]
        wanted = {each.name: each.starts for each in field.figures if each.starts >= 0 and each.side != side}
        wanted |= {f"the Summoning Circle in {areas[circle]}": circle for circle in field.circles}
        for piece in (each for each in field.pieces if each.side == side):
            wanted[f"{piece.treasure.name} in {areas[piece.starts]}"] = piece.starts
            if piece.area >= 0:
                wanted[f"{areas[piece.area]}, where {piece.treasure.name} scores"] = piece.area
        yield from (
            f"{force.id}: walls cut it off from {what}" for what, at in wanted.items() if walk[at] == UNREACHABLE
        )
        to_be_had = sum(each.card.kind == "serf" for each in field.figures)
        to_be_had += len({piece.treasure.id for piece in field.pieces if piece.side == side})
        if not field.feud and force.tokens > to_be_had:
            yield f"{force.id}: it needs {force.tokens} tokens, and only {to_be_had} can be had"
