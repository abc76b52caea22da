"""Works out which of the choices a line points to, and whether it leaves any doubt."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from gm.games.unbroken import vocabulary
from gm.kit import _, cardinal, choosing, hedges, ordinal, phrases, spelt
from rules.unbroken.context import Context
from rules.unbroken.deals import Deal
from rules.unbroken.view import View

Words = tuple[str, ...]
# Stands where a choice's name was, since 'Long Sleep' is no order to sleep.
_NAME = "*"


@dataclass(frozen=True)
class Order:
    deals: list[Deal]
    certain: bool
    # The kinds of choice that its verb names, whether or not any is on offer.
    verbs: Sequence[str] = ()
    # What follows the verb.
    rest: Words = ()


def understood(context: Context, view: View, line: str) -> Order:
    deals = view.deals
    named, said = _named(context, deals, spelt(line))
    verbs, rest = _verb(said, deals)
    by_verb = [deal for deal in deals if any(_means(verb, deal) for verb in verbs)]
    clued = [deal for deal in deals if vocabulary.clues(context, view, deal) & {*rest, *map(_singular, rest)}]
    named = named or clued
    certain = not _hedged(rest, deals, verbs)
    if both := [deal for deal in named if deal in by_verb or ("attack" in verbs and _harms(deal))]:
        return Order(both, certain, verbs, rest)
    if {"explore", "take"} & set(verbs) and (ways := _ways_to_the_monster(view, rest)):
        return Order(ways, False, verbs, rest)
    if verbs:
        # "Make a fire" is no order to craft, though a cudgel is all that could be made.
        plain = not named and ("explore" in verbs or _only_small_words(view, rest))
        misfit = any(word in vocabulary.misfits().get(deal.verb, ()) for deal in by_verb for word in rest)
        return Order(by_verb, certain and plain and not misfit, verbs, rest)
    start = next(iter(_starting_points(said)), ())
    if not named:
        return Order([], False)
    # With no verb, a card is taken and not rested on, and "medium" is no order to break one down.
    named = [deal for deal in named if deal.verb not in ("rest", "break")]
    return Order(named, certain and len(named) == 1 and _orders(context, view, named[0], start))


def _ways_to_the_monster(view: View, rest: Words) -> list[Deal]:
    """'Look for the monster' and 'walk to the crab' are no orders to draw cards."""
    foe = spelt(view.foe.name)[-1:] if view.foe else ()
    sought = set(rest) & {*vocabulary.the_monster(), *foe, *phrases(_("fight|battle|attack"))}
    return [deal for deal in view.deals if sought and deal.verb in ("scout", "face")]


def _orders(context: Context, view: View, deal: Deal, start: Words) -> bool:
    """'The fish' and 'stab it in the eye' are orders. 'I hate fish' and 'the fish looks bad' only mention one."""
    own = {_NAME, *vocabulary.clues(context, view, deal)}
    if _harms(deal) and start[0] in own and _starts(start[1:], phrases(_("it|its|him|his|her|them|their|at|the"))):
        return True
    others = start[_starts(start, choosing()) or 0 :]
    return _only_small_words(view, tuple(word for word in others if word not in own and _singular(word) not in own))


def _named(context: Context, deals: Sequence[Deal], said: Words) -> tuple[list[Deal], Words]:
    """Deals whose whole name is there, and the line without those names."""
    found: list[Deal] = []
    rest = f" {' '.join(said)} "
    spellings = [(" ".join(spelt(name)), deal) for deal in deals for name in vocabulary.names(context, deal)]
    for name in sorted({name for name, _deal in spellings}, key=lambda name: (-len(name), name)):
        if f" {name} " in rest:
            found += [deal for spelling, deal in spellings if spelling == name and deal not in found]
            rest = rest.replace(f" {name} ", f" {_NAME} ")
    return found, tuple(rest.split())


def _verb(said: Words, deals: Sequence[Deal]) -> tuple[list[str], Words]:
    """The longest verb that opens the line, once any small words are passed over. One that is on offer comes first."""
    every = vocabulary.verbs()
    for start in _starting_points(said):
        # A lone letter is a short way to type a verb only when nothing follows it.
        if len(start[0]) == 1 and len(start) > 1:
            continue
        lengths = {verb: n for verb, ways in every.items() if (n := _starts(start, ways))}
        lengths = {verb: n for verb, n in lengths.items() if any(_means(verb, deal) for deal in deals)} or lengths
        if lengths:
            longest = max(lengths.values())
            return [verb for verb, n in lengths.items() if n == longest], start[longest:]
    return [], said


def _means(verb: str, deal: Deal) -> bool:
    return deal.verb == verb or (verb == "sunder" and deal.verb == "attack" and bool(deal.effect.breaks))


def _starting_points(said: Words) -> list[Words]:
    """The furthest first, so that 'I'm going to explore' is not about who I am."""
    points = [said]
    while said and (skip := _starts(said, vocabulary.openers()) or int(said[0].endswith("ly"))):
        points.append(said := said[skip:])
    return [point for point in reversed(points) if point]


def _starts(said: Words, ways: Iterable[str]) -> int | None:
    return max((len(way) for way in map(spelt, ways) if said[: len(way)] == way), default=None)


def _only_small_words(view: View, rest: Words) -> bool:
    foe = spelt(view.foe.name) if view.foe else ()
    known = {*vocabulary.objects(), *foe, *map(_singular, foe)}
    left = [word for word in rest if not ordinal(word) and cardinal(word) is None]
    return all(word in known or _singular(word) in known or word.endswith("ly") for word in left)


def _hedged(rest: Words, deals: Sequence[Deal], verbs: Sequence[str]) -> bool:
    """A doubt, a repeat or a second order."""
    if rest.count(_NAME) > 1 or set(rest) & {*hedges(), *vocabulary.doubts()}:
        return True
    joins = [at for at, word in enumerate(rest) if word in phrases(_("and|then"))]
    later = {verb for at in joins for verb in _verb(rest[at + 1 :], deals)[0]}
    return any(deal.verb in later - set(verbs) for deal in deals)


def _harms(deal: Deal) -> bool:
    return bool(deal.effect.wounds or deal.effect.pierce or deal.effect.breaks)


def _singular(word: str) -> str:
    return word.removesuffix("s")
