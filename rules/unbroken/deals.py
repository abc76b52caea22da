"""All that a survivor could choose at an ask, priced as things stand. One list drives options, menus and bots."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import field, replace
from functools import cache
from typing import Literal

from rules.kernel.values import transient
from rules.unbroken import numbers
from rules.unbroken.context import Context, blow_on
from rules.unbroken.effects import all_effort, helps, in_the_last_fight, landing, plus, timeless
from rules.unbroken.pack import NOTHING, Action, Bundle, Effect, Monster, When
from rules.unbroken.state import Run

Verb = Literal[
    "play", "supply", "learn", "explore", "orienteer", "scout", "craft", "focus", "inspire", "plan", "break", "face",
    "take", "rest", "trick", "fight", "attack", "ability", "skill", "weakness", "endure", "eat", "yield",
]  # fmt: skip
Bar = Literal["cost", "uses", "spent", "pointless", "committed"]

_REVEAL = Effect(reveal=True)


@transient
class Deal:
    verb: Verb
    # The card, action, resource or amount that it is about.
    subject: str = ""
    name: str = ""
    cost: Bundle = field(default_factory=dict)
    effect: Effect = NOTHING
    # Why it cannot be chosen now.
    barred: Bar | None = None
    # It would use up the level's time, or cost more effort than there is.
    ambush: bool = False
    fatal: bool = False

    @property
    def kind(self) -> str:
        return f"{self.verb}:{self.subject}" if self.subject else self.verb


def deals_at(context: Context, run: Run, ask: str) -> list[Deal]:
    """All of them, each marked with what bars it and whether it would bring an ambush."""
    time_left = run.stock["time"] if run.phase == "travel" else 0
    return [
        Deal(
            deal.verb,
            deal.subject,
            deal.name,
            deal.cost,
            deal.effect,
            deal.barred or (None if _can_pay(run.stock, deal) else "cost"),
            0 < time_left <= deal.cost.get("time", 0),
            deal.fatal,
        )
        for deal in _BY_ASK[ask](context, run)
    ]


def open_deals(context: Context, run: Run, ask: str) -> list[Deal]:
    """Those that can be chosen. They are not marked."""
    return [deal for deal in _BY_ASK[ask](context, run) if not deal.barred and _can_pay(run.stock, deal)]


def cards_drawn(context: Context, run: Run) -> int:
    return max(1, numbers.CARDS + context.traits(run)["cards"])


def focus_cost(context: Context, run: Run) -> int:
    return max(numbers.CHEAPEST_FOCUS, numbers.FOCUS + context.traits(run)["focus_cost"])


def with_weapon(context: Context, run: Run, attack: Action, monster: Monster) -> tuple[Bundle, Effect]:
    """An attack's cost and effect, after the monster's surcharge and any conditions."""
    traits, effect = context.traits(run), attack.effect
    if more := traits["weapon_wounds"]:
        wounds, pierce = (n and max(1, n + more) for n in (effect.wounds, effect.pierce))
        effect = replace(effect, wounds=wounds, pierce=pierce)
    surcharge = monster.surcharge + traits["attack_cost"]
    return plus(attack.cost, "small", surcharge) if surcharge > 0 else attack.cost, effect


def threatened(context: Context, run: Run) -> Effect:
    """What the monster's roll will do if nothing stops it."""
    return landing(context, run, blow_on(context.monsters[run.monster], run.face).effect)


def _can_pay(stock: Bundle, deal: Deal) -> bool:
    """An encounter may outlast the time that is left, and hunger takes its effort whether or not it is there."""
    for resource in deal.cost:
        if deal.cost[resource] > stock[resource] and not (resource == "time" and deal.verb in ("take", "rest")):
            return deal.verb == "eat"
    return True


def _characters(context: Context, run: Run) -> Iterator[Deal]:
    return (Deal("play", card.id, card.name) for card in context.pack.characters)


def _supplies(context: Context, run: Run) -> Iterator[Deal]:
    return (Deal("supply", resource, effect=Effect(gain={resource: 1})) for resource in numbers.SUPPLIES)


def _skills(context: Context, run: Run) -> Iterator[Deal]:
    return (Deal("learn", card, context.skills[card].name) for card in run.shown)


def _preparations(context: Context, run: Run) -> list[Deal]:
    explore, orienteer, scout, face = _ways_on(run.level, run.committed, bool(run.monster))
    return [explore, orienteer, scout, *_talents(context, run, "travel", "general"), *_general(context, run), face]


@cache
def _ways_on(level: int, committed: bool, monster_known: bool) -> tuple[Deal, ...]:
    barred: Bar | None = "committed" if committed else None
    return (
        Deal("explore"),
        Deal("orienteer", cost=numbers.ORIENTEER, barred=barred),
        Deal("scout", "", "", numbers.SCOUT[level - 1], _REVEAL, "pointless" if monster_known else None),
        Deal("face", barred=barred),
    )


def _encounters(context: Context, run: Run) -> Iterator[Deal]:
    cards = [context.encounters[card] for card in run.shown]
    for card in cards:
        yield Deal("take", card.id, card.name, plus(card.cost, "time", card.time), card.effect)
    for card in () if run.committed else cards:
        rested = plus({}, "small", max(0, card.time + context.traits(run)["rest"]))
        yield Deal("rest", card.id, card.name, {"time": card.time}, Effect(gain=rested))


def _approaches(context: Context, run: Run) -> Iterator[Deal]:
    yield Deal("fight")
    if trick := context.monsters[run.monster].trick:
        yield Deal("trick", cost=trick.cost)


def _turns(context: Context, run: Run) -> list[Deal]:
    monster, deals = context.monsters[run.monster], []
    for attack in context.weapons[run.weapon].attacks:
        cost, effect = with_weapon(context, run, attack, monster)
        barred: Bar | None = None if helps(context, run, effect) else "pointless"
        deals.append(Deal("attack", attack.id, attack.name, cost, effect, barred))
    if run.scouted:
        weakness = monster.weakness
        deals.append(_action(context, run, "weakness", weakness, "spent" if weakness.id in run.spent else None))
    deals += [*_talents(context, run, "combat", "general"), *_general(context, run)]
    affordable = [deal for deal in deals if _can_pay(run.stock, deal)]
    if all(deal.barred for deal in affordable) and any(deal.verb == "attack" for deal in affordable):
        # The fight is hopeless, but it is not lost while any effort can be spent.
        return [*(replace(deal, barred=None) if deal.verb == "attack" else deal for deal in deals), Deal("yield")]
    return deals


def _reactions(context: Context, run: Run) -> Iterator[Deal]:
    yield Deal("endure", fatal=threatened(context, run).lose.get("small", 0) > all_effort(run))
    yield from _talents(context, run, "reaction")


def _meals(context: Context, run: Run) -> Iterator[Deal]:
    needed, each = context.food_needed(run), 1 + context.traits(run)["meal"]
    for eaten in range(min(needed, run.stock["food"]), -1, -1):
        hunger = numbers.hunger(needed - eaten)
        cost, fed = plus(plus({}, "food", eaten), "small", hunger), Effect(gain=plus({}, "small", eaten * each))
        yield Deal("eat", str(eaten), "", cost, fed, fatal=hunger > all_effort(run) + eaten * each)


def _general(context: Context, run: Run) -> list[Deal]:
    focus = focus_cost(context, run)
    key = run.weapon, focus, in_the_last_fight(run)
    if key not in context.general_deals:
        weapons = [card for card in context.pack.weapons if run.weapon in card.made_from]
        crafts = [Deal("craft", card.id, card.name, timeless(run, card.cost)) for card in weapons]
        context.general_deals[key] = [*crafts, *_conversions(focus)]
    return context.general_deals[key]


def _conversions(focus: int) -> tuple[Deal, ...]:
    return (
        Deal("focus", cost={"small": focus}, effect=Effect(gain={"medium": 1})),
        Deal("inspire", cost=numbers.INSPIRE, effect=Effect(gain={"large": 1})),
        Deal("plan", cost=numbers.PLAN, effect=Effect(gain={"cunning": 1})),
        *(Deal("break", big, cost={big: 1}, effect=Effect(gain=bits)) for big, bits in numbers.BREAKS_INTO.items()),
    )


def _talents(context: Context, run: Run, *whens: When) -> Iterator[Deal]:
    for ability in context.characters[run.character].abilities:
        if ability.when in whens:
            yield _action(context, run, "ability", ability, None if run.uses else "uses")
    for skill in run.skills:
        if (action := context.skill_actions.get(skill)) and action.when in whens:
            yield _action(context, run, "skill", action, "spent" if skill in run.spent else None)


def _action(context: Context, run: Run, verb: Verb, action: Action, barred: Bar | None) -> Deal:
    effect = action.effect
    if not barred and not (
        _answers(context, run, effect) if action.when == "reaction" else helps(context, run, effect)
    ):
        barred = "pointless"
    return Deal(verb, action.id, action.name, timeless(run, action.cost), effect, barred)


def _answers(context: Context, run: Run, reaction: Effect) -> bool:
    threat = threatened(context, run)
    softens = reaction.soften and "small" in threat.lose
    return threat != NOTHING and bool(reaction.block or reaction.reroll or softens or (reaction.lower and run.face > 1))


_BY_ASK: dict[str, Callable[[Context, Run], Iterable[Deal]]] = {
    "character": _characters,
    "supply": _supplies,
    "skill": _skills,
    "prepare": _preparations,
    "encounter": _encounters,
    "approach": _approaches,
    "turn": _turns,
    "react": _reactions,
    "hunger": _meals,
}
ASKS = frozenset(_BY_ASK)
