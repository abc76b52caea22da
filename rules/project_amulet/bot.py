"""Plays a hero from that hero's own view. The first hero who is standing leads, and the others keep with them."""

from dataclasses import dataclass
from typing import Literal

from rules.kernel.decision import Decision, Situation
from rules.project_amulet.context import Context
from rules.project_amulet.grid import distance
from rules.project_amulet.level import Hunter, Item, Room, Swarm
from rules.project_amulet.odds import CLOSE, best_attack, lead_over
from rules.project_amulet.orders import LONGEST_QUEUE, PLACES
from rules.project_amulet.pack import AMULET, GENERATOR, MIMIC, WRAITH
from rules.project_amulet.routes import nearest
from rules.project_amulet.sight import threats
from rules.project_amulet.state import Hero
from rules.project_amulet.view import View

Turn = Situation[View]
Reason = Literal[
    "banish", "blast", "flee", "hold", "melee", "shoot", "generator", "gather", "amulet", "rejoin", "regroup",
    "gallery", "stair", "linger", "explore",
]  # fmt: skip

_DEPARTURES = ("go", "explore", "stair", "room", "teleport", "unlock", "pick", "search")
_DESPERATE = 14
_FIT = 0.8
# A swarm beyond a murder hole is shot if it has no more Health than this many of the best shots.
_PATIENCE = 3
_ROOMS_WORTH_SEARCHING = 9
# Rounds to allow for reaching a treasure level's Stair.
_TIME_TO_LEAVE = 10


@dataclass(frozen=True, slots=True)
class Advice:
    orders: tuple[str, ...]
    reason: Reason
    half: bool = False

    def decision(self) -> Decision:
        return decision_for(self.orders, half=self.half)


def decision_for(orders: tuple[str, ...], *, half: bool = False) -> Decision:
    flags = {"half": True} if half else {}
    if len(orders) == 1:
        return Decision("order", {"order": orders[0], **flags})
    return Decision("queue", {**dict(zip(PLACES, orders, strict=False)), **flags})


def decide(context: Context, turn: Turn) -> Decision:
    if turn.ask.key == "hero":
        return Decision("choose", {"hero": turn.chance.pick(turn.view.unchosen, "hero")})
    return advise(context, turn).decision()


def advise(context: Context, turn: Turn) -> Advice:
    return _Adviser(context, turn).advise()


def _is_leaving(hero: Hero) -> bool:
    return bool(hero.queue) and hero.queue[0].startswith(_DEPARTURES)


class _Adviser:
    def __init__(self, context: Context, turn: Turn) -> None:
        self.context = context
        self.view = view = turn.view
        self.level = view.level
        self.me = view.heroes[turn.seat]
        self.card = context.heroes[self.me.card]
        self.room = view.level.rooms[self.me.room]
        self.offered = turn.choices("order", "order")
        self.party = view.standing()
        self.here = [hero for hero in self.party if hero.room == self.me.room]
        self.threats = threats(context, view.level, view.heroes, self.me)
        self.someone_below = any(hero.status == "below" for hero in view.heroes.values())

    def advise(self) -> Advice:
        hunters = self.level.hunters(self.me.room) if self.me.swarmed else self.threats
        advice = self._in_danger(hunters) if hunters else self._at_leisure()
        orders = tuple(order for order in advice.orders if order in self.offered)[:LONGEST_QUEUE]
        return Advice(orders or (self.offered[0],), advice.reason, advice.half)

    def _in_danger(self, hunters: list[Hunter]) -> Advice:
        me, others = self.me, [foe for foe in hunters if foe.card != WRAITH]
        wraith, drunk = len(others) < len(hunters), any(hero.queue[:1] == ("potion",) for hero in self.here)
        if me.potions and not drunk and (wraith or self._worth_a_potion(others)):
            return Advice(("potion",), "banish" if wraith else "blast")
        if me.swarmed:
            return Advice((f"fight:{hunters[0].card}",), "melee")
        if "stair" in self.offered and self.room.stair and (self.someone_below or self.view.amulet == "held"):
            return Advice(("stair",), "stair")
        if wraith and not any(hero.potions for hero in self.here) and not any(hero.swarmed for hero in self.here):
            return Advice(self._with_the_party().orders, "flee")
        if self._leader_is_running(others) and not any(hero.swarmed for hero in self.here):
            return self._with_the_party()
        return self._attack(min(others or hunters, key=lambda foe: foe.health))

    def _leader_is_running(self, foes: list[Hunter]) -> bool:
        """A person who leads may choose to race past what a bot would fight."""
        leader = self.party[0]
        if leader is self.me or all(foe.card == MIMIC for foe in foes):
            return False
        if leader.room == self.me.room:
            return _is_leaving(leader)
        behind = self.level.rooms[leader.room].exit(leader.came_by)
        return behind is not None and behind.to == self.me.room and leader.queue[:1] != (f"follow:{self.me.card}",)

    def _worth_a_potion(self, foes: list[Hunter]) -> bool:
        """The last one is kept for a wraith, a mini-boss or a tight corner."""
        blast, health = 3 * (self.card.magic + 1), sum(foe.health for foe in foes)
        if self.me.health <= _DESPERATE or any(foe.card in self.context.bosses for foe in foes):
            return health > self.card.melee
        return health >= 0.8 * blast and (self.me.potions > 1 or bool(self.me.swarmed))

    def _attack(self, foe: Hunter) -> Advice:
        if isinstance(foe, Swarm) and self.context.monsters[foe.card].stance == "aggressive" and self._should_hold():
            return Advice(("hold",), "hold")
        verb = best_attack(self.context, self.level, self.me, foe)
        half = lead_over(self.context, self.level, self.me, foe) > CLOSE
        return Advice((f"{verb}:{foe.card}",), "melee" if verb == "fight" else "shoot", half)

    def _should_hold(self) -> bool:
        """From a choke point that they are already in, if nobody there is fitter."""
        at_choke = any(way.kind == "choke" and self.room.doorstep(way) == self.me.cell for way in self.room.exits)
        if not at_choke or "hold" not in self.offered or any("hold" in hero.queue for hero in self.here):
            return False
        return self.me is max(self.here, key=lambda hero: hero.health + 10 * self.context.heroes[hero.card].armor)

    def _at_leisure(self) -> Advice:
        if friend := next(filter(self._needs_help, self.party), None):
            return Advice((f"follow:{friend.card}",), "rejoin")
        if f"take:{AMULET}" in self.offered and not any(f"take:{AMULET}" in hero.queue for hero in self.here):
            return Advice((f"take:{AMULET}",), "amulet")
        if self.view.amulet == "held":
            return Advice(("stair",), "stair")
        if self.room.slot in self.level.generators:
            return Advice((f"shoot:{GENERATOR}",), "generator")
        if errands := self._errands():
            return Advice(errands, "gather")
        if self.me is self.party[0] and self.me.health > _DESPERATE and (shot := self._through_the_hole()):
            return Advice((shot,), "gallery")
        if self.me is self.party[0] and len(self.party) > 1 and self._others_are_busy():
            return Advice(("wait",), "regroup")
        return self._with_the_party()

    def _needs_help(self, hero: Hero) -> bool:
        """The leader goes back for anyone who is not on their way. The others go only to the leader, or to a rescue."""
        if self.someone_below or all(foe.card == WRAITH for foe in self.level.hunters(hero.room)):
            return False
        coming = bool(hero.queue) and hero.queue[0].startswith("follow")
        return bool(hero.swarmed) or hero is self.party[0] or (self.me is self.party[0] and not coming)

    def _through_the_hole(self) -> str | None:
        """Only what a few shots will finish is worth the countdown."""
        for way in self.room.exits:
            swarm = self.level.swarms.get(way.to)
            if way.kind == "hole" and swarm and not swarm.bred and swarm.health <= _PATIENCE * self.card.shot:
                return next((order for order in self.offered if order.startswith("snipe")), None)
        return None

    def _errands(self) -> tuple[str, ...]:
        """What is this hero's to take. Anything doubtful is studied first, and left alone if it proves a bane."""
        errands: list[str] = []
        for item in sorted(self.room.items, key=lambda item: distance(self.me.cell, item.cell)):
            take, study = f"take:{item.known or item.look}", f"study:{item.look}"
            if any(order in (take, study, "loot") for hero in self.here for order in hero.queue):
                continue
            if self._owner(item) is self.me:
                if item.known or item.studied:
                    errands.append(take)
                else:
                    return (*errands, study)
        return tuple(errands)

    def _owner(self, item: Item) -> Hero | None:
        """Food to the weakest, potions and study to the best at Magic, and the rest to the nearest."""
        staying = [hero for hero in self.here if not _is_leaving(hero)]
        find = self.context.finds.get(item.known) or self.context.could_be[item.look][0]
        unstudied = not (item.known or item.studied)
        if not unstudied and (find.boon if item.known else find.effect != "gold"):
            return None
        if find.effect in ("key", "potion"):
            staying = [hero for hero in staying if not hero.laden]
        if unstudied or find.effect == "potion":
            return max(staying, key=lambda hero: self.context.heroes[hero.card].magic, default=None)
        if find.effect in ("health", "ward"):
            return min(staying, key=lambda hero: hero.health, default=None)
        return min(staying, key=lambda hero: distance(hero.cell, item.cell), default=None)

    def _others_are_busy(self) -> bool:
        """Only for as long as a queue is running, or one is about to begin, so that nobody waits for ever."""
        if self.me.unfinished == ("wait",):
            return False
        return any(self._owner(item) for item in self.room.items) or len(self.here) < len(self.party)

    def _with_the_party(self) -> Advice:
        leader = self.party[0]
        if leader is self.me or self.someone_below:
            return self._onward()
        same_way = leader.room == self.me.room and leader.queue and leader.queue[0].startswith(("go", "stair"))
        return Advice((leader.queue[0] if same_way else f"follow:{leader.card}",), "rejoin")

    def _onward(self) -> Advice:
        level = self.level
        if "stair" in self.offered and not self._can_linger():
            return Advice(("stair",), "stair")
        if self.view.amulet == "seen":
            lair = level.stairs()[0]
            return Advice((f"take:{AMULET}",) if lair is self.room else self._way_to(lair), "amulet")
        found = nearest(level, self.me.room, lambda room: any(map(level.unexplored, room.exits)))
        assert found, "every level has a route to a Stair"
        why: Reason = "linger" if "stair" in self.offered else "explore"
        if found[0] is not self.room:
            return Advice(self._way_to(found[0]), why)
        way = min(filter(level.unexplored, self.room.exits), key=lambda way: (not way.hoard, way.kind == "locked"))
        verb = {"secret": "search", "locked": "unlock" if self.me.keys else "pick"}.get(way.kind, "go")
        return Advice((f"{verb}:{way.side}",), why)

    def _can_linger(self) -> bool:
        """For a treasure level's gold, or, with everyone fit, for a second Stair and the chance of such a level."""
        level = self.level
        if self.someone_below or self.view.amulet == "held" or "explore" not in self.offered:
            return False
        if level.closes:
            return level.closes - self.view.round > _TIME_TO_LEAVE
        fit = all(hero.health >= _FIT * self.context.heroes[hero.card].health for hero in self.view.heroes.values())
        return fit and len(level.stairs()) == 1 and len(level.rooms) < _ROOMS_WORTH_SEARCHING

    def _way_to(self, room: Room) -> tuple[str, ...]:
        """A lone hero may teleport. A party would be left behind."""
        jump = f"teleport:{room.card}"
        if jump in self.offered and len(self.party) == 1:
            return (jump,)
        found = nearest(self.level, self.me.room, lambda other: other is room)
        assert found and found[1]
        return (f"room:{room.card}",) if f"room:{room.card}" in self.offered else (f"go:{found[1].side}",)
