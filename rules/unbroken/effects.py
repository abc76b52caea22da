"""What paying a cost and carrying out an effect do to a run. Each says what changed, for an event to tell."""

from dataclasses import replace

from rules.kernel.shapes import Json
from rules.unbroken.context import Context
from rules.unbroken.numbers import BREAKS_INTO, LEVELS
from rules.unbroken.pack import NOTHING, Bundle, Effect, Resource
from rules.unbroken.state import Run


def lacking(run: Run, cost: Bundle) -> Bundle:
    return {resource: n - run.stock[resource] for resource, n in cost.items() if n > run.stock[resource]}


def pay(run: Run, cost: Bundle) -> None:
    """Only time can be overspent, by an encounter that outlasts it."""
    stock = run.stock
    for resource, n in cost.items():
        stock[resource] = stock[resource] - n if n < stock[resource] else 0


def gain(run: Run, goods: Bundle) -> None:
    for resource, n in goods.items():
        run.stock[resource] += n


def plus(cost: Bundle, resource: Resource, n: int) -> Bundle:
    return {**cost, resource: cost.get(resource, 0) + n} if n else cost


def in_the_last_fight(run: Run) -> bool:
    return run.level == LEVELS and run.phase != "travel"


def timeless(run: Run, cost: Bundle) -> Bundle:
    """In the last fight there is no next level to take time from, so it is paid in small effort."""
    if "time" not in cost or not in_the_last_fight(run):
        return cost
    return plus({resource: n for resource, n in cost.items() if resource != "time"}, "small", cost["time"])


def all_effort(run: Run) -> int:
    """As small effort, if the rest were broken down."""
    medium = run.stock["medium"] + run.stock["large"] * BREAKS_INTO["large"]["medium"]
    from_large = run.stock["large"] * BREAKS_INTO["large"]["small"]
    return run.stock["small"] + from_large + medium * BREAKS_INTO["medium"]["small"]


def exact(run: Run, small: int) -> Json:
    """Takes effort that must be spent, breaking larger effort down if need be. `short` is what could not be found."""
    if small <= run.stock["small"]:
        run.stock["small"] -= small
        return {}
    broke: Bundle = {}
    while run.stock["small"] < small and (larger := next((r for r in BREAKS_INTO if run.stock[r]), None)):
        run.stock[larger] -= 1
        gain(run, BREAKS_INTO[larger])
        broke = plus(broke, larger, 1)
    short = max(0, small - run.stock["small"])
    pay(run, {"small": small})
    return _some(broke_down=broke, short=short)


def carry_out(context: Context, run: Run, effect: Effect) -> Json:
    """A survivor's effect, all but `reveal`, which needs the die."""
    gain(run, effect.gain)
    run.uses += effect.uses
    run.stunned += effect.stun
    run.committed |= effect.commit
    cured = [*run.conditions] if effect.cure else []
    if cured:
        run.conditions = {}
    changes: Json = {"gained": effect.gain} if effect.gain else {}
    if effect.uses or effect.stun or effect.commit or cured:
        changes |= _some(uses=effect.uses, stun=effect.stun, commit=effect.commit, cured=cured)
    if effect.breaks or effect.wounds or effect.pierce:
        changes |= _harm(context, run, effect)
    return changes | _afflict(context, run, effect.condition) if effect.condition else changes


def helps(context: Context, run: Run, effect: Effect) -> bool:
    """Whether it would do anything at all."""
    if effect.gain or effect.pierce or effect.stun or effect.uses:
        return True
    if (effect.cure and run.conditions) or (effect.reveal and not run.monster):
        return True
    if run.phase != "combat":
        return bool(effect.breaks)
    armour = context.armour_left(run)
    return bool((effect.breaks and armour) or (effect.wounds and armour <= effect.breaks))


def ignored(context: Context, run: Run, effect: Effect) -> bool:
    traits = context.traits(run)
    return bool(
        (traits["ignore_conditions"] and effect.condition)
        or (traits["ignore_recovery"] and (effect.heal or effect.mend))
        or (traits["ignore_theft"] and effect.lose.keys() - {"small", "medium", "large", "time"})
    )


def landing(context: Context, run: Run, effect: Effect) -> Effect:
    """What a monster's effect comes to as things stand: itself, its alternative, or nothing."""
    if ignored(context, run, effect):
        return NOTHING
    lose = timeless(run, effect.lose)
    waits = effect.condition and not context.conditions[effect.condition].rounds
    if (
        lacking(run, lose).keys() - {"small"}
        or (effect.heal and not run.wounds)
        or (effect.mend and not run.broken)
        or (waits and (run.level == LEVELS or effect.condition in run.pending))
    ):
        return landing(context, run, effect.otherwise) if effect.otherwise else NOTHING
    return effect if lose is effect.lose and not effect.otherwise else replace(effect, lose=lose, otherwise=None)


def suffer(context: Context, run: Run, effect: Effect, softened: int = 0) -> Json:
    """Carries out what `landing` gave."""
    small = max(0, effect.lose.get("small", 0) - softened)
    goods: Bundle = {resource: n for resource, n in effect.lose.items() if resource != "small"}
    pay(run, goods)
    healed, mended = min(effect.heal, run.wounds), min(effect.mend, run.broken)
    run.wounds -= healed
    run.broken -= mended
    changes = _some(lost=plus(goods, "small", small), healed=healed, mended=mended) | exact(run, small)
    return changes | _afflict(context, run, effect.condition) if effect.condition else changes


def _harm(context: Context, run: Run, effect: Effect) -> Json:
    if run.phase != "combat":
        # A trap laid for a monster that may not be known yet. It is cut down to size when the fight begins.
        run.broken += effect.breaks
        run.wounds += effect.pierce
        return _some(trap_breaks=effect.breaks, trap_wounds=effect.pierce)
    breaks = min(effect.breaks, context.armour_left(run))
    run.broken += breaks
    wounds = effect.pierce + (0 if context.armour_left(run) else effect.wounds)
    run.wounds += wounds
    return _some(breaks=breaks, wounds=wounds)


def _afflict(context: Context, run: Run, condition: str) -> Json:
    rounds = context.conditions[condition].rounds
    if not rounds:
        run.pending += (condition,)
        return {"pending": condition}
    lengthened = condition in run.conditions
    run.conditions[condition] = run.conditions.get(condition, 0) + rounds
    return {"lengthened" if lengthened else "condition": condition, "rounds": run.conditions[condition]}


def _some(**changes: object) -> Json:
    return {name: change for name, change in changes.items() if change}
