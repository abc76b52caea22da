"""The seats, options and cards of one game, none of which play ever changes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, get_args

from rules.kernel import steps
from rules.kernel.seating import KEEPER as KEEPER
from rules.kernel.seating import KEEPERS_SEAT
from rules.kernel.seats import Seat, SetupRefused, one_of, with_defaults
from rules.unbroken.numbers import LEVELS
from rules.unbroken.pack import Action, Blow, Monster, Pack, Trait
from rules.unbroken.state import Run, State

GAME = "unbroken"
SURVIVOR = "survivor"

LONGEST_PASSAGE = 900
LONGEST_TALK = 300

SETTINGS = (one_of("difficulty", "normal", "easy", "hard"),)

_NO_TRAITS = dict.fromkeys(get_args(Trait), 0)


class Context:
    def __init__(self, pack: Pack, players: Sequence[Seat], options: Mapping[str, object]) -> None:
        if len(players) != 1:
            raise SetupRefused("too_many_players", most=1)
        self.pack = pack
        self.seen: tuple[str, ...] = ()
        self.player = players[0].id
        self.seats = (replace(players[0], name=players[0].name or "Survivor"), KEEPERS_SEAT)
        self.difficulty: str = with_defaults(SETTINGS, options)["difficulty"]
        self.characters = {card.id: card for card in pack.characters}
        self.weapons = {card.id: card for card in pack.weapons}
        self.skills = {card.id: card for card in pack.skills}
        self.conditions = {card.id: card for card in pack.conditions}
        self.encounters = {card.id: card for card in pack.encounters}
        self.monsters = {card.id: card for card in pack.monsters}
        self.lairs = {n: tuple(card for card in pack.monsters if card.level == n) for n in range(1, LEVELS + 1)}
        self.skill_actions = {
            card.id: Action(card.id, card.name, card.effect, card.cost, card.when, card.text)
            for card in pack.skills
            if card.effect
        }
        # What `deals` and `choosing` have already worked out. It saves time, and decides nothing.
        self.general_deals: dict[tuple[str, int, bool], list[Any]] = {}
        self.last_menu: Any = None
        self._summed = lru_cache(256)(self._sum_of)

    def traits(self, run: Run) -> Mapping[Trait, int]:
        return self._summed(run.skills, tuple(run.conditions)) if run.skills or run.conditions else _NO_TRAITS

    def health(self, run: Run, monster: Monster) -> int:
        return max(1, monster.health + self.traits(run)["monster_health"])

    def armour(self, run: Run, monster: Monster) -> int:
        return max(0, monster.armour + self.traits(run)["monster_armour"])

    def health_left(self, run: Run) -> int:
        return max(0, self.health(run, self.monsters[run.monster]) - run.wounds)

    def armour_left(self, run: Run) -> int:
        return max(0, self.monsters[run.monster].armour + self.traits(run)["monster_armour"] - run.broken)

    def food_needed(self, run: Run) -> int:
        return max(0, run.level + self.traits(run)["appetite"])

    def _sum_of(self, skills: tuple[str, ...], conditions: tuple[str, ...]) -> Mapping[Trait, int]:
        # Every trait is listed, since a Counter is slow to find that it lacks one.
        total = Counter[Trait](_NO_TRAITS)
        for traits in [self.skills[s].traits for s in skills] + [self.conditions[c].traits for c in conditions]:
            total.update(traits)
        return dict(total)


def blow_on(monster: Monster, face: int) -> Blow:
    for blow in monster.blows:
        if face in blow.on:
            return blow
    raise LookupError(f"{monster.id} has no blow on a {face}")


Play = steps.Play[Context, State]
