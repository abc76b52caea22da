"""What the party and its Keeper know, and the much smaller part that each faction does."""

from dataclasses import dataclass

from rules.antiquarian import abilities, acting, ideas, pace, pools, scenes, telling
from rules.antiquarian.context import PERIL, RIVALS, Context
from rules.antiquarian.pack import Danger, Locale
from rules.antiquarian.pools import Pool
from rules.antiquarian.state import (
    Attempt,
    Companion,
    Ending,
    Fact,
    Harm,
    Heard,
    Hero,
    Orders,
    Prize,
    Scene,
    State,
    locale_now,
)
from rules.antiquarian.stats import PERSONALITIES, Personality, Role


@dataclass(frozen=True)
class Figure:
    """A faction's leader or one of its resources."""

    name: str
    kind: str
    status: str
    role: Role | None
    personality: Personality | None


@dataclass(frozen=True)
class Opponent:
    card: str
    name: str
    goal: str
    leader: Figure
    resources: tuple[Figure, ...]
    active: bool
    clock: int
    length: int
    stalled: int
    locale: Locale


@dataclass(frozen=True)
class Idea:
    """A roll that is on offer, with the dice that it would have."""

    attempt: Attempt
    title: str
    pool: Pool


@dataclass(frozen=True)
class Facing:
    scene: Scene
    kind: str
    title: str
    goal: str
    danger: Danger
    newcomer: str

    @property
    def prize_in_reach(self) -> bool:
        return self.kind == "vault" or bool(self.scene.showdown and self.scene.wins)


@dataclass(frozen=True)
class View:
    you: str | None
    heroes: dict[str, Hero]
    fallen: tuple[Hero, ...]
    companion: Companion | None
    prize: Prize | None
    route: tuple[str, ...]
    locale: Locale | None
    lead: str | None
    investigation: int
    depths: int
    leaving: bool
    escapes: int
    city_falling: bool
    # Those that the party has met, or been told of.
    opponents: dict[str, Opponent]
    facing: Facing | None
    # For whoever is in the spotlight.
    ideas: tuple[Idea, ...]
    attempt: Idea | None
    bargain: str | None
    harm: Harm | None
    edge: int
    trap_found: str | None
    keys: tuple[str, ...]
    facts: tuple[Fact, ...]
    recent: tuple[str, ...]
    rolls: int
    ending: Ending | None
    # The names that the pack's prose may use, as far as they are known.
    slots: dict[str, str]
    # The rivals' secret plan, for a traitor.
    learned: str | None
    # Their own, in a game by post.
    orders: Orders | None = None


@dataclass(frozen=True)
class SideView:
    """A faction knows where the party is and what it carries, and only those words that reached it."""

    you: str
    itself: Opponent
    plan: str | None
    moves: tuple[str, ...]
    heard: tuple[Heard, ...]
    party: tuple[tuple[Personality | None, Role | None], ...]
    party_locale: Locale | None
    party_keys: int
    prize_held_by: str
    slots: dict[str, str]
    # The scene that it is in, as its card has it, if it is in one.
    scene: str


def party_view(context: Context, state: State, seat: str | None) -> View:
    opponents = {
        name: _opponent(context, state, name) for name, side in state.sides.items() if side.active or side.foretold
    }
    hero, card, rivals = state.heroes.get(seat or ""), scenes.card_of(context, state), state.sides[RIVALS]
    asked = state.flow.stack[-1] if state.flow.stack else None
    suggested = ideas.suggested(context, state, asked.waiting[0]) if asked and asked.step == "act" else []
    facing = None
    if state.scene and card:
        title, goal = (telling.filled(context, state, words) for words in (card.title, card.goal))
        facing = Facing(
            state.scene, card.kind, title, goal, scenes.danger(context, state), abilities.newcomer(context, state)
        )
    return View(
        you=seat,
        heroes=dict(state.heroes),
        fallen=state.fallen,
        companion=state.companion,
        prize=state.prize,
        route=state.route,
        locale=locale_now(context, state) if state.route else None,
        lead=state.lead,
        investigation=state.investigation,
        depths=state.depths,
        leaving=state.leaving,
        escapes=state.escapes,
        city_falling=state.city_falling,
        opponents=opponents,
        facing=facing,
        ideas=tuple(_idea(context, state, attempt) for attempt in suggested),
        attempt=_idea(context, state, state.attempt)
        if state.attempt and asked and asked.step in _ABOUT_A_ROLL
        else None,
        bargain=state.bargain,
        harm=state.harm,
        edge=state.edge,
        trap_found=state.trap_found,
        keys=state.keys,
        facts=state.facts,
        recent=state.recent,
        orders=state.orders.get(seat or ""),
        rolls=state.rolls,
        ending=state.ending,
        slots=_known_slots(context, state, set(opponents)),
        learned=_plan(context, state, RIVALS) if hero and hero.traitor and not rivals.sprung else None,
    )


def side_view(context: Context, state: State, name: str) -> SideView:
    side = state.sides[name]
    met = {name} | {other for other, each in state.sides.items() if each.active}
    card = scenes.card_of(context, state) if state.scene and state.scene.side == name else None
    return SideView(
        scene=telling.filled(context, state, card.text) if card else "",
        you=name,
        itself=_opponent(context, state, name),
        plan=None if side.sprung else side.plan,
        moves=side.moves,
        heard=side.heard,
        party=tuple((state.heroes[seat].personality, state.heroes[seat].role) for seat in state.living()),
        party_locale=locale_now(context, state) if state.route else None,
        party_keys=len(state.keys),
        prize_held_by=state.prize.held_by if state.prize else "vault",
        slots=_known_slots(context, state, met) | {"key": ""},
    )


_ABOUT_A_ROLL = ("rule", "confirm", "help", "narrate", "complication")


def _idea(context: Context, state: State, attempt: Attempt) -> Idea:
    """Once it has been rolled, its dice are in the event, and its scene may have gone."""
    rolled = attempt.band is not None
    settled = rolled and state.flow.stack[-1].step != "narrate"
    ruled = not rolled and (attempt.stat is not None or attempt.aim == "travel")
    pool = pools.pool_for(context, state, attempt) if ruled else {}
    return Idea(attempt, "" if settled else acting.title(context, state, attempt), pool)


def _plan(context: Context, state: State, name: str) -> str:
    return telling.filled(context, state, context.cards.plans[state.sides[name].plan].secret)


def _known_slots(context: Context, state: State, met: set[str]) -> dict[str, str]:
    unknown = [*([] if RIVALS in met else ["leader", "rivals"]), *([] if PERIL in met else ["peril"])]
    return telling.slots(context, state) | dict.fromkeys(unknown, "")


def _opponent(context: Context, state: State, name: str) -> Opponent:
    side = state.sides[name]
    card = context.cards.factions[side.card]
    taken = {(hero.role, hero.personality) for hero in (*state.heroes.values(), *state.fallen)}

    def figure(name: str, kind: str, status: str, role: Role | None, personality: Personality | None) -> Figure:
        # No rival is a copy of a player's character.
        if role and (role, personality) in taken:
            personality = next((other for other in PERSONALITIES if (role, other) not in taken), None)
        return Figure(name, kind, status, role, personality)

    leader = card.leader
    return Opponent(
        card=card.id,
        name=card.name,
        goal=telling.filled(context, state, card.goal),
        leader=figure(leader.name, "leader", "lost" if side.beaten else "ready", leader.role, leader.personality),
        resources=tuple(
            figure(each.name, each.kind, status, each.role, each.personality)
            for each, status in zip(card.resources, side.resources, strict=True)
        ),
        active=side.active,
        clock=side.clock,
        length=pace.CLOCKS[name],
        stalled=side.stalled,
        locale=side.locale,
    )
