"""Checks that a pack for The Dark Amulet can be played to its end."""

from collections import Counter
from collections.abc import Iterable, Iterator

from content.loader import PackFormat
from rules.dark_amulet.pack import BEST_FATE, WORST_FATE, Pack
from rules.dark_amulet.table import HAND_SIZE, LOCATIONS, PROBLEMS, PROBLEMS_DRAWN
from rules.kernel.shapes import UNPRINTABLE
from rules.kernel.slots import SLOT

# Each leaves room, within a move's limit, for scenery and for the lines that are joined to it.
LONGEST_SCENE = 500
LONGEST_LINE = 250
LONGEST_SCENERY = 60


def _faults(pack: Pack) -> Iterator[str]:
    places = pack.locations + pack.curses
    for deck, ids, fewest in (
        ("solutions", [card.id for card in pack.solutions], 2 * HAND_SIZE),
        ("problems", [card.id for card in pack.problems], PROBLEMS + PROBLEMS_DRAWN - 1),
        ("challenges", [card.id for card in pack.challenges], 0),
        ("characters", [card.id for card in pack.characters], 1),
        ("locations", [card.id for card in pack.locations], LOCATIONS - 1),
        ("curses", [card.id for card in pack.curses], 1),
        ("locations and curses", [card.id for card in places], 0),
    ):
        if len(ids) < fewest:
            yield f"{deck}: a game needs at least {fewest} cards"
        yield from (f"{deck}: the id '{id}' is used twice" for id, count in Counter(ids).items() if count > 1)

    if sorted(entry.result for entry in pack.story.epilogues) != list(range(WORST_FATE, BEST_FATE + 1)):
        yield f"story: the epilogues need one entry for each result from {WORST_FATE} to {BEST_FATE}"
    yield from (f"{card.id}: its number must be 1 to 20" for card in pack.solutions if not 1 <= card.number <= 20)
    yield from (f"{card.id}: it needs a setback" for card in pack.problems if not card.setbacks)
    yield from (f"house: {name} is empty" for name, lines in vars(pack.house).items() if not lines)
    yield from _text_faults(pack)


def _text_faults(pack: Pack) -> Iterator[str]:
    places = pack.locations + pack.curses
    scenery = {"ally", "curse"} | (set.intersection(*(set(place.scenery) for place in places)) if places else set())
    for problem in pack.problems:
        yield from _check(problem.id, [problem.scene], LONGEST_SCENE, scenery)
        yield from _check(problem.id, [*problem.setbacks, problem.overcome], LONGEST_LINE, scenery)
        yield from _check(problem.id, [problem.obstacle], LONGEST_SCENERY)
    for solution in pack.solutions:
        yield from _check(solution.id, vars(solution.ideas).values(), LONGEST_LINE, {"obstacle"})
    for character in pack.characters:
        yield from _check(character.id, vars(character.ideas).values(), LONGEST_LINE, {"obstacle"})
    for challenge in pack.challenges:
        yield from _check(challenge.id, [challenge.example], LONGEST_LINE)
    for place in places:
        yield from _check(place.id, [*place.scenery.values(), place.ally.name], LONGEST_SCENERY)
    for curse in pack.curses:
        yield from _check(curse.id, [curse.undone], LONGEST_SCENE)
        yield from _check(curse.id, [curse.name, curse.heart], LONGEST_SCENERY)
    for entry in pack.story.epilogues:
        yield from _check(f"epilogue {entry.result}", [entry.answer, entry.closing], LONGEST_LINE)
    for name, lines in vars(pack.house).items():
        slots = {"helped": {"ally"}, "own_character": {"character"}, "finale": {"allies"}}.get(name, set())
        yield from _check(f"house: {name}", [lines] if isinstance(lines, str) else lines, LONGEST_LINE // 2, slots)
    for name, lines in vars(pack.story.threads).items():
        yield from _check(f"story: threads: {name}", lines, LONGEST_LINE, {"name", "tale"})
    yield from _check("story: finale", [pack.story.finale], LONGEST_SCENE, {"curse"})


def _check(where: str, texts: Iterable[str], longest: int, slots: Iterable[str] = ()) -> Iterator[str]:
    for text in texts:
        if not 0 < len(text.strip()) <= longest or UNPRINTABLE.search(text):
            yield f"{where}: a text must be one line of 1 to {longest} characters"
        yield from (f"{where}: nothing fills {{{slot}}}" for slot in SLOT.findall(text) if slot not in slots)


FORMAT = PackFormat(Pack, _faults)
