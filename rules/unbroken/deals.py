"""All that a survivor could choose at an ask, priced as things stand. One list drives options, menus and bots."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from rules.unbroken import numbers
from rules.unbroken.effects import all_effort, helps, lacking, landing, plus, timeless
from rules.unbroken.pack import NOTHING, Action, Bundle, Effect, Monster, When
from rules.unbroken.state import Run
from rules.unbroken.table import Table, blow_on

Verb = Literal[
    "play", "supply", "learn", "explore", "orienteer", "scout", "craft", "focus", "inspire", "plan", "break", "face",
    "take", "rest", "trick", "fight", "attack", "ability", "skill", "weakness", "endure", "eat",
]  # fmt: skip
Bar = Literal["cost", "uses", "spent", "pointless", "committed"]

_REVEAL = Effect(reveal=True)
_MEDIUM, _LARGE, _CUNNING = Effect(gain={"medium": 1}), Effect(gain={"large": 1}), Effect(gain={"cunning": 1})


@dataclass(slots=True)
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


def deals_at(table: Table, run: Run, ask: str) -> list[Deal]:
    deals = list(_BY_ASK[ask](table, run))
    for deal in deals:
        # An encounter may outlast the time that is left, and hunger takes its effort whether or not it is there.
        short = lacking(run, deal.cost) if deal.cost and deal.verb != "eat" else None
        if short and not deal.barred and not (deal.verb in ("take", "rest") and len(short) == 1 and "time" in short):
            deal.barred = "cost"
        deal.ambush = run.phase == "travel" and 0 < run.stock["time"] <= deal.cost.get("time", 0)
    return deals


def open_deals(table: Table, run: Run, ask: str) -> list[Deal]:
    return [deal for deal in deals_at(table, run, ask) if not deal.barred]


def cards_drawn(table: Table, run: Run) -> int:
    return max(1, numbers.CARDS + table.traits(run)["cards"])


def focus_cost(table: Table, run: Run) -> int:
    return max(numbers.CHEAPEST_FOCUS, numbers.FOCUS + table.traits(run)["focus_cost"])


def with_weapon(table: Table, run: Run, attack: Action, monster: Monster) -> tuple[Bundle, Effect]:
    """An attack's cost and effect, after the monster's surcharge and any conditions."""
    traits, effect = table.traits(run), attack.effect
    if more := traits["weapon_wounds"]:
        wounds, pierce = (n and max(1, n + more) for n in (effect.wounds, effect.pierce))
        effect = replace(effect, wounds=wounds, pierce=pierce)
    return plus(attack.cost, "small", max(0, monster.surcharge + traits["attack_cost"])), effect


def threatened(table: Table, run: Run) -> Effect:
    """What the monster's roll will do if nothing stops it."""
    return landing(table, run, blow_on(table.monsters[run.monster], run.face).effect)


def _characters(table: Table, run: Run) -> Iterator[Deal]:
    return (Deal("play", card.id, card.name) for card in table.pack.characters)


def _supplies(table: Table, run: Run) -> Iterator[Deal]:
    return (Deal("supply", resource, effect=Effect(gain={resource: 1})) for resource in numbers.SUPPLIES)


def _skills(table: Table, run: Run) -> Iterator[Deal]:
    return (Deal("learn", card, table.skills[card].name) for card in run.shown)


def _preparations(table: Table, run: Run) -> Iterator[Deal]:
    committed: Bar | None = "committed" if run.committed else None
    yield Deal("explore")
    yield Deal("orienteer", cost=numbers.ORIENTEER, barred=committed)
    yield Deal("scout", "", "", numbers.SCOUT[run.level - 1], _REVEAL, "pointless" if run.monster else None)
    yield from _talents(table, run, "travel", "general")
    yield from _general(table, run)
    yield Deal("face", barred=committed)


def _encounters(table: Table, run: Run) -> Iterator[Deal]:
    cards = [table.encounters[card] for card in run.shown]
    for card in cards:
        yield Deal("take", card.id, card.name, plus(card.cost, "time", card.time), card.effect)
    for card in () if run.committed else cards:
        rested = plus({}, "small", max(0, card.time + table.traits(run)["rest"]))
        yield Deal("rest", card.id, card.name, {"time": card.time}, Effect(gain=rested))


def _approaches(table: Table, run: Run) -> Iterator[Deal]:
    yield Deal("fight")
    if trick := table.monsters[run.monster].trick:
        yield Deal("trick", cost=trick.cost)


def _turns(table: Table, run: Run) -> Iterator[Deal]:
    monster = table.monsters[run.monster]
    for attack in table.weapons[run.weapon].attacks:
        cost, effect = with_weapon(table, run, attack, monster)
        yield Deal("attack", attack.id, attack.name, cost, effect, None if helps(table, run, effect) else "pointless")
    if run.scouted:
        yield _action(table, run, "weakness", monster.weakness, "spent" if monster.weakness.id in run.spent else None)
    yield from _talents(table, run, "combat", "general")
    yield from _general(table, run)


def _reactions(table: Table, run: Run) -> Iterator[Deal]:
    yield Deal("endure", fatal=threatened(table, run).lose.get("small", 0) > all_effort(run))
    yield from _talents(table, run, "reaction")


def _meals(table: Table, run: Run) -> Iterator[Deal]:
    needed, each = table.food_needed(run), 1 + table.traits(run)["meal"]
    for eaten in range(min(needed, run.stock["food"]), -1, -1):
        hunger = numbers.hunger(needed - eaten)
        cost, fed = plus(plus({}, "food", eaten), "small", hunger), Effect(gain=plus({}, "small", eaten * each))
        yield Deal("eat", str(eaten), "", cost, fed, fatal=hunger > all_effort(run) + eaten * each)


def _general(table: Table, run: Run) -> Iterator[Deal]:
    for weapon in table.pack.weapons:
        if run.weapon in weapon.made_from:
            yield Deal("craft", weapon.id, weapon.name, timeless(run, weapon.cost))
    yield Deal("focus", cost={"small": focus_cost(table, run)}, effect=_MEDIUM)
    yield Deal("inspire", cost=numbers.INSPIRE, effect=_LARGE)
    yield Deal("plan", cost=numbers.PLAN, effect=_CUNNING)
    for larger, pieces in numbers.BREAKS_INTO.items():
        yield Deal("break", larger, cost={larger: 1}, effect=Effect(gain=pieces))


def _talents(table: Table, run: Run, *whens: When) -> Iterator[Deal]:
    for ability in table.characters[run.character].abilities:
        if ability.when in whens:
            yield _action(table, run, "ability", ability, None if run.uses else "uses")
    for skill in run.skills:
        if (action := table.skill_actions.get(skill)) and action.when in whens:
            yield _action(table, run, "skill", action, "spent" if skill in run.spent else None)


def _action(table: Table, run: Run, verb: Verb, action: Action, barred: Bar | None) -> Deal:
    effect = action.effect
    if not barred and not (_answers(table, run, effect) if action.when == "reaction" else helps(table, run, effect)):
        barred = "pointless"
    return Deal(verb, action.id, action.name, timeless(run, action.cost), effect, barred)


def _answers(table: Table, run: Run, reaction: Effect) -> bool:
    threat = threatened(table, run)
    softens = reaction.soften and "small" in threat.lose
    return threat != NOTHING and bool(reaction.block or reaction.reroll or softens or (reaction.lower and run.face > 1))


_BY_ASK: dict[str, Callable[[Table, Run], Iterator[Deal]]] = {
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
