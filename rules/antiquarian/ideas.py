"""What can be attempted now: the aims that a deed may have, and the rolls that need no ruling."""

from collections.abc import Iterator
from dataclasses import replace

from rules.antiquarian import journey, pace, pools, scenes, treachery, trouble
from rules.antiquarian.context import Context
from rules.antiquarian.pack import Danger
from rules.antiquarian.state import Aim, Attempt, State, investigating, locale_now
from rules.antiquarian.stats import Stat

# With this many dice, the table does not tempt anyone with a devil's bargain.
PLENTY = 2
_TENDING: tuple[Stat, ...] = ("books", "magic", "strength")


def aims(context: Context, state: State, seat: str) -> Iterator[tuple[Aim, str]]:
    """Each with its target, if it has one."""
    if state.heroes[seat].traitor:
        yield "betray", ""
        return
    scene, card = state.scene, scenes.card_of(context, state)
    spent = scene.spent if scene else state.spent
    if scene and card:
        yield "overcome", ""
        if card.kind == "vault" or (card.kind == "clue" and investigating(context, state)):
            yield from (("key", key) for key in state.keys if key not in state.spent)
    yield from (("travel", place) for place in journey.destinations(context, state))
    if not state.trap_found and "search" not in spent:
        yield "search", ""
    if state.edge < pace.MOST_EDGE and "prepare" not in spent:
        yield "prepare", ""
    if "tend" not in spent and any(state.heroes[other].injuries for other in state.party()):
        yield "tend", ""
    yield from (("trick", side) for side in trouble.moving_sides(state) if f"trick:{side}" not in state.spent)


def risks(context: Context, state: State) -> tuple[Danger, ...]:
    """The Keeper may set the stakes one step either side of the scene's own, which come first."""
    near: dict[Danger, tuple[Danger, ...]] = {
        "trouble": ("trouble", "injury"),
        "injury": ("injury", "trouble", "death"),
        "death": ("death", "injury"),
    }
    return tuple(
        risk for risk in near[scenes.danger(context, state)] if risk != "death" or scenes.can_kill(context, state)
    )


def attempts(context: Context, state: State, seat: str) -> list[Attempt]:
    return [each for aim, target in aims(context, state, seat) for each in _suggest(context, state, seat, aim, target)]


def suggested(context: Context, state: State, seat: str) -> list[Attempt]:
    """The attempts, each with whether a bargain would be offered for it."""
    tempting = trouble.bargain_for(context, state, seat) is not None
    return [
        replace(
            each, bargain=tempting and bool(each.stat) and pools.size(pools.pool_for(context, state, each)) < PLENTY
        )
        for each in attempts(context, state, seat)
    ]


def _suggest(context: Context, state: State, seat: str, aim: Aim, target: str) -> Iterator[Attempt]:
    scene, card, hero = state.scene, scenes.card_of(context, state), state.heroes[seat]
    match aim:
        case "overcome" if scene and card:
            risk = scenes.danger(context, state)
            for number, way in enumerate(card.ways, 1):
                if str(number) not in scene.spent:
                    yield Attempt(
                        seat, "", aim, str(number), way.stat, risk, pools.has_knack(context, state, seat, way)
                    )
        case "betray":
            for key, way in treachery.ways(context, state, seat).items():
                yield Attempt(seat, "", aim, key, way.stat, knack=pools.has_knack(context, state, seat, way))
        case "key":
            yield Attempt(seat, "", aim, target, context.cards.keys[target].stat)
        case "travel":
            yield Attempt(seat, "", aim, target)
        case "search" if locale_now(context, state) == "city" and not (scene and scene.side):
            yield Attempt(seat, "", aim, "", "espionage")
        case "tend" if not (scene and scene.side):
            yield Attempt(seat, "", aim, "", max(_TENDING, key=lambda stat: hero.stats.get(stat, 0)))
