"""What anyone may know. The survivor has no secrets, and the monster does not exist until its die is rolled."""

from dataclasses import replace

from rules.kernel.values import transient
from rules.unbroken import numbers
from rules.unbroken.context import Context
from rules.unbroken.deals import ASKS, Deal, deals_at, threatened
from rules.unbroken.pack import Action, Blow, Bundle, Character, Condition, Effect, Skill, Weapon
from rules.unbroken.state import Run, State, Story


@transient
class Foe:
    """The monster's sheet, with its numbers as they stand."""

    id: str
    name: str
    health: int
    health_left: int
    armour: int
    armour_left: int
    surcharge: int
    blows: tuple[Blow, ...]
    ambush: Blow | None
    trick: Bundle | None
    reward: Bundle
    # None unless it was scouted.
    weakness: Action | None
    # What its roll is about to do, while the survivor may still react.
    threat: Effect | None


@transient
class Hero:
    id: str
    name: str
    abilities: tuple[Action, ...]


@transient
class View:
    """Its cards leave out the prose that is told as story, since that can be struck."""

    difficulty: str
    place: str
    run: Run
    character: Hero | None
    weapon: Weapon
    skills: tuple[Skill, ...]
    conditions: tuple[Condition, ...]
    foe: Foe | None
    food_needed: int
    score: int
    # What the survivor is choosing among, and what they cannot have yet.
    deals: tuple[Deal, ...]
    story: Story


def view_of(context: Context, state: State) -> View:
    run, ask = state.run, state.flow.stack[-1].step if state.flow.stack else ""
    return View(
        difficulty=context.difficulty,
        place=context.pack.levels[run.level - 1].name,
        run=run.copy(),
        character=_hero(context.characters[run.character]) if run.character else None,
        weapon=replace(context.weapons[run.weapon], text=""),
        skills=tuple(replace(context.skills[skill], text="") for skill in run.skills),
        conditions=tuple(context.conditions[name] for name in dict.fromkeys((*run.conditions, *run.pending))),
        foe=_foe(context, run) if run.monster else None,
        food_needed=context.food_needed(run),
        score=numbers.score(run.stock),
        deals=tuple(deals_at(context, run, ask)) if ask in ASKS else (),
        story=state.story.copy(),
    )


def _hero(card: Character) -> Hero:
    return Hero(card.id, card.name, tuple(replace(ability, text="") for ability in card.abilities))


def _foe(context: Context, run: Run) -> Foe:
    monster = context.monsters[run.monster]
    return Foe(
        id=monster.id,
        name=monster.name,
        health=context.health(run, monster),
        health_left=max(context.health_left(run), 1 if run.phase == "travel" else 0),
        armour=context.armour(run, monster),
        armour_left=context.armour_left(run),
        surcharge=monster.surcharge,
        blows=monster.blows,
        ambush=monster.ambush,
        trick=monster.trick.cost if monster.trick else None,
        reward=monster.reward,
        weakness=replace(monster.weakness, text="") if run.scouted else None,
        threat=threatened(context, run) if run.face else None,
    )
