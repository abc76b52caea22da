"""Checks a map, and an Encounter on it: valid Forces, and objectives that can be reached."""

from collections import Counter
from collections.abc import Iterable, Iterator

from content.checks import parts_of
from content.faults import Fault, instead, quoted, unknown
from rules.dark_rituals.field import Field
from rules.dark_rituals.ground import COLUMNS, MOST_ROWS, UNREACHABLE, area_names, as_the_crow_flies
from rules.dark_rituals.line_ups import MOST_OF_A_KIND, everyone, members
from rules.dark_rituals.numbers import COMMON_CARDS, OWN_CARDS
from rules.dark_rituals.pack import Character, Encounter, Force, Map, Pack

LARGEST_FORCE = 10


def map_faults(plan: Map) -> Iterator[Fault]:
    if not (1 <= plan.columns <= len(COLUMNS) and 1 <= plan.rows <= MOST_ROWS):
        yield Fault(f"a map has 1 to {len(COLUMNS)} columns and 1 to {MOST_ROWS} rows", "Change 'columns' or 'rows'.")
        return
    areas = area_names(plan)
    yield from _off_the_map(plan, plan.circles, "circles")
    yield from _off_the_map(plan, plan.botanicals, "botanicals")
    yield from _off_the_map(plan, [mark.at for mark in plan.landmarks], "landmarks")
    if len(set(plan.circles)) < len(plan.circles):
        yield Fault("an Area has one Summoning Circle at most", "List each once.", ("circles",))
    edges = set()
    for field in ("walls", "blockades"):
        for at, written in enumerate(getattr(plan, field)):
            ends = written.split("-")
            if len(ends) != 2 or not set(ends) <= set(areas) or as_the_crow_flies(plan, *map(areas.index, ends)) != 1:
                yield Fault(f"{quoted(written)} is no edge", "Name two Areas side by side, as in A1-B1.", (field, at))
            elif frozenset(ends) in edges:
                yield Fault(f"the edge {written} is listed twice", "Keep one.", (field, at))
            edges.add(frozenset(ends))


def encounter_faults(pack: Pack, encounter: Encounter) -> list[Fault]:
    """In stages, since each takes the one before for granted."""
    maps, cast = {plan.id: plan for plan in pack.maps}, {card.id: card for card in pack.characters}
    if not (plan := maps.get(encounter.map)):
        return [unknown("map", encounter.map, maps).at("map")]
    if any(map_faults(plan)):
        return list(_strangers(encounter, cast))
    return (
        [*_strangers(encounter, cast), *_strays(encounter, plan)]
        or list(_line_up_faults(pack, encounter, plan, cast))
        or list(_reach_faults(Field(pack, encounter, {}, champions=False)))
    )


def _off_the_map(plan: Map, areas: Iterable[str], *trail: str | int) -> Iterator[Fault]:
    known = area_names(plan)
    fix = f"Use one from A1 to {known[-1]}."
    return (Fault(f"there is no Area {quoted(area)}", fix, trail) for area in areas if area not in known)


def _strangers(encounter: Encounter, cast: dict[str, Character]) -> Iterator[Fault]:
    for trail, name, who in parts_of(encounter):
        if isinstance(who, str) and name.endswith((".who", ".reserve")) and who not in cast:
            yield unknown("character", who, cast).at(*trail)


def _strays(encounter: Encounter, plan: Map) -> Iterator[Fault]:
    for trail, name, area in parts_of(encounter):
        if isinstance(area, str) and name.endswith((".at", ".home")):
            yield from _off_the_map(plan, [area], *trail)


def _line_up_faults(pack: Pack, encounter: Encounter, plan: Map, cast: dict[str, Character]) -> Iterator[Fault]:
    heroic = [any(cast[placed.who].kind == "hero" for placed in force.start) for force in encounter.forces]
    if all(heroic) or encounter.forces[0].id == encounter.forces[1].id:
        yield Fault("the two must differ, and only one can be the Heroes", "Let a Witch lead one.", ("forces",))
        return
    for at, (force, heroes) in enumerate(zip(encounter.forces, heroic, strict=True)):
        found = _hero_faults(force, cast) if heroes else _legion_faults(force, plan, cast, feud=not any(heroic))
        yield from (fault.at("forces", at) for fault in found)
        if len(members(force)) > LARGEST_FORCE:
            yield Fault(f"a Force has at most {LARGEST_FORCE} characters", "Remove some.", ("forces", at))
    for who, count in Counter(everyone(encounter)).items():
        if count > (most := MOST_OF_A_KIND if cast[who].kind in ("minion", "serf") else 1):
            yield Fault(
                f"{who} is there {count} times, and the limit is {most}", f"Remove {count - most}.", ("forces",)
            )
    yield from (fault.at("demons") for fault in _demon_faults(pack, encounter, cast, feud=not any(heroic)))
    yield from (fault.at("treasures") for fault in _treasure_faults(encounter, plan, cast))


def _hero_faults(force: Force, cast: dict[str, Character]) -> Iterator[Fault]:
    for who in (who for who in members(force) if cast[who].kind not in ("hero", "serf")):
        yield Fault(f"{who} is no Hero or Serf", "Move them to the other Force.")
    if force.reserve or force.tokens:
        yield Fault("the Heroes have no Reserve and no tokens", "Remove 'reserve' and 'tokens'.")


def _legion_faults(force: Force, plan: Map, cast: dict[str, Character], *, feud: bool) -> Iterator[Fault]:
    kinds = ("witch", "minion", "demon") if feud else ("witch", "minion")
    for who in members(force):
        if cast[who].kind not in kinds:
            yield Fault(f"{who} cannot be in this Force", f"Use only these kinds: {', '.join(kinds)}.")
    if not force.start or cast[force.start[0].who].kind != "witch":
        yield Fault("the first character must be a Witch", "List its leader first.", ("start",))
    if not force.tokens:
        yield Fault("it needs a number of tokens to win with", "Add 'tokens: 1'.")
    if feud and force.home not in plan.circles:
        yield Fault("it must be a Summoning Circle", f"Use one of: {', '.join(plan.circles)}.", ("home",))


def _demon_faults(pack: Pack, encounter: Encounter, cast: dict[str, Character], *, feud: bool) -> Iterator[Fault]:
    if feud and encounter.demons:
        yield Fault("between Witches a Demon has no deck", "List it in a Force.")
    known, size = {card.id for card in pack.demons if not card.control}, OWN_CARDS + COMMON_CARDS
    for at, lair in enumerate(encounter.demons):
        if cast[lair.who].kind != "demon":
            yield Fault(f"{lair.who} is no Demon", "List them in a Force.", (at, "who"))
        if lair.deck and (len(lair.deck) != size or not set(lair.deck) <= known or "mount" in cast[lair.who].traits):
            cause = f"a mixed deck is {size} cards from demons.yaml, and is not for a mount"
            yield Fault(cause, "Correct it, or remove it to use the Demon's own.", (at, "deck"))
    if sum("mount" in cast[lair.who].traits for lair in encounter.demons) > 1:
        yield Fault("there can be only one mount", "Remove the others.")


def _treasure_faults(encounter: Encounter, plan: Map, cast: dict[str, Character]) -> Iterator[Fault]:
    carriers = [force.id for force in encounter.forces if any(cast[who].kind == "minion" for who in members(force))]
    witches = [each.who for force in encounter.forces for each in force.start if cast[each.who].kind == "witch"]
    for at, treasure in enumerate(encounter.treasures):
        if treasure.force not in carriers:
            cause = f"{quoted(treasure.force)} is not a Force with a Minion to carry it"
            yield Fault(cause, "Name one that has a Minion, or give it one.", (at, "force"))
        if treasure.to not in (goals := (*witches, *area_names(plan))):
            cause = f"{quoted(treasure.to)} is neither an Area nor a Witch who starts on the map"
            yield Fault(cause, instead(treasure.to, goals), (at, "to"))


def _reach_faults(field: Field) -> Iterator[Fault]:
    """Blockades can be broken, so only walls count."""
    distance, areas = field.ground(()).distance, field.areas
    for side, force in enumerate(field.encounter.forces):
        if not force.start:
            continue
        walk = distance[areas.index(force.start[0].at)]
        wanted = {each.name: each.starts for each in field.figures if each.starts >= 0 and each.side != side}
        wanted |= {f"the Summoning Circle in {areas[circle]}": circle for circle in field.circles}
        for piece in (each for each in field.pieces if each.side == side):
            wanted[f"{piece.treasure.name} in {areas[piece.starts]}"] = piece.starts
            if piece.area >= 0:
                wanted[f"{areas[piece.area]}, where {piece.treasure.name} scores"] = piece.area
        for what in (what for what, at in wanted.items() if walk[at] == UNREACHABLE):
            yield Fault(f"walls cut it off from {what}", "Make a wall into a Blockade.", ("forces", side))
        to_be_had = sum(each.card.kind == "serf" for each in field.figures)
        to_be_had += len({piece.treasure.id for piece in field.pieces if piece.side == side})
        if not field.feud and force.tokens > to_be_had:
            cause = f"it needs {force.tokens} tokens, and only {to_be_had} can be had"
            yield Fault(cause, "Lower it, or add Serfs or Treasures.", ("forces", side, "tokens"))
