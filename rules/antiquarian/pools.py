"""Which dice a roll has, and why."""

from rules.antiquarian.context import PERIL, RIVALS, ROAD, Context
from rules.antiquarian.pack import Way
from rules.antiquarian.state import Attempt, State, locale_now
from rules.antiquarian.stats import KNACKS, group_of

# Each reason, and the dice that it adds or takes.
Pool = dict[str, int]


def size(pool: Pool) -> int:
    return max(0, sum(pool.values()))


def pool_for(context: Context, state: State, attempt: Attempt, extras: tuple[str, ...] = ()) -> Pool:
    """`extras` are what the player has agreed to pay for, a die each."""
    hero, scene = state.heroes[attempt.seat], state.scene
    if not hero.composure:
        return {"rattled": 0}
    if attempt.stat is None:
        pool = _travel(context, state, attempt.target)
    else:
        impeded = any(attempt.stat in context.cards.injuries[injury].impedes for injury in hero.injuries)
        against_the_scene = scene is not None and attempt.aim in ("overcome", "key")
        more = {
            KNACKS.get(hero.role or "veteran", ""): attempt.knack,
            "first_after_trap": state.after_trap and hero.role == "veteran",
            "key": attempt.aim == "key",
            "friend": against_the_scene and scene and "old_friend" in scene.spent,
            "equipped": against_the_scene and scene and f"tool:{attempt.seat}" in scene.spent,
            "foretold": against_the_scene and scene and scene.side == PERIL and state.sides[PERIL].foretold,
        }
        pool = {attempt.stat: hero.stats.get(attempt.stat, 0)} | {reason: 1 for reason, has in more.items() if has}
        pool |= {"injury": -1} if impeded else {}
    # A setback is ours, and never digs a hole that help would have to fill before it counted.
    if state.edge and not hero.traitor and sum(pool.values()) + state.edge >= 0:
        pool["edge" if state.edge > 0 else "setback"] = state.edge
    return pool | dict.fromkeys(("help", *extras) if attempt.helper else extras, 1)


def has_knack(context: Context, state: State, seat: str, way: Way) -> bool:
    hero = state.heroes[seat]
    if hero.role == "scholar":
        field = context.cards.scenes[state.scene.card].field if state.scene and not hero.traitor else None
        return field == hero.research and group_of(way.stat) == "mystery"
    return way.knack is not None and way.knack == KNACKS.get(hero.role or "veteran")


def _travel(context: Context, state: State, place: str) -> Pool:
    has = {
        "key": any(context.cards.keys[key].guides for key in state.keys),
        "friend": state.friend,
        "tracks": ROAD.index(state.sides[RIVALS].locale) > ROAD.index(locale_now(context, state)),
        "known": place in state.route,
        "injured": any(state.heroes[seat].injuries for seat in state.party()),
    }
    return {"luck": 1} | {reason: dice for reason, dice in context.pack.trouble.travel.dice.items() if has[reason]}
