"""Stages a level by hand, so that a test can be about one rule."""

from dataclasses import dataclass, field, replace

from gm.reading.reader import read
from rules.kernel.chance import Chance
from rules.project_amulet.bot import decision_for
from rules.project_amulet.grid import NEIGHBOURS, OPPOSITE
from rules.project_amulet.level import Exit, Generator, Item, Level, Monster, Room, Swarm
from tests.driver import GameDriver

# In the middle of the lattice, with a slot on every side.
HERE = 5


@dataclass
class LoadedChance(Chance):
    """Shows the given faces first, for each purpose, and then rolls honestly."""

    faces: dict[str, list[int]] = field(default_factory=dict)

    def copy(self):
        return LoadedChance(self.key, self.counters.copy(), {name: faces[:] for name, faces in self.faces.items()})

    def below(self, bound, purpose):
        if not self.faces.get(purpose):
            return super().below(bound, purpose)
        face = self.faces[purpose].pop(0)
        assert 1 <= face <= bound, f"a d{bound} for {purpose} cannot show {face}"
        return face - 1


class Driver(GameDriver):
    game = "project-amulet"

    @property
    def level(self):
        return self.state.level

    @property
    def cards(self):
        return self.table.game.context

    def hero(self, seat="p1"):
        return self.state.heroes[seat]

    def having(self, seat="p1", **values):
        for name, value in values.items():
            setattr(self.hero(seat), name, value)
        return self

    def dice(self, **faces):
        chance = self.state.chance
        self.state.chance = LoadedChance(chance.key, chance.counters, {name: list(f) for name, f in faces.items()})
        return self

    def room(self, slot, card, size=3, entered=True, **more):
        self.state.room_cards.remove(card)
        self.level.rooms[slot] = Room(slot, card, size, (), entered, **more)
        return self

    def fitted(self, slot=HERE, **changes):
        self.level.rooms[slot] = replace(self.level.rooms[slot], **changes)
        return self

    def way(self, side, kind="arch", slot=HERE, lock=0):
        other = NEIGHBOURS[slot][side]
        for at, way in ((slot, Exit(side, kind, other, lock)), (other, Exit(OPPOSITE[side], kind, slot, lock))):
            if at in self.level.rooms:
                self.fitted(at, exits=(*self.level.rooms[at].exits, way))
        return self

    def swarm(self, card="ghosts", health=400, slot=HERE, full=None):
        self.level.swarms[slot] = Swarm(card, slot, health, full or health)
        return self

    def monster(self, card, cell=(2, 1), slot=HERE):
        health = self.cards.monsters[card].health
        self.level.monsters.append(Monster(card, slot, cell, health, health))
        return self

    def generator(self, slot=HERE, **more):
        self.level.generators[slot] = Generator("generator", slot, (0, 0), 20, 20, "ghosts", 10, **more)
        return self

    def item(self, find, cell=(1, 1), slot=HERE):
        look, self.level.items_placed = self.cards.finds[find].look, self.level.items_placed + 1
        disguised = len(self.cards.could_be[look]) > 1
        if disguised:
            self.state.disguises[self.level.items_placed] = find
        item = Item(self.level.items_placed, look, cell, "" if disguised else find)
        return self.fitted(slot, items=(*self.level.rooms[slot].items, item))

    def offered(self, seat="p1"):
        return self.situation(seat).choices("order", "order")

    def order(self, *orders, seat="p1", half=False):
        """The Keeper then does whatever it owes."""
        decision = decision_for(orders, half=half)
        self.do(decision.kind, seat, **decision.args)
        while not self.table.over and self.ask.key != "orders":
            self.house()
        return self

    def once(self, order, **more):
        return self.order(order, "stop", **more)

    def parts(self, name, seat="p1"):
        actions = [data for data in self.all("action") if data["seat"] == seat]
        return [part for data in actions for part in data["parts"] if part["part"] == name]

    def reads(self, line, seat=None):
        return read(self.table, self.situation(seat), line)


def staged(*heroes, depth=1, size=5, seed="seed", **options):
    """The party stands in the middle of a bare room, and is being asked for orders."""
    heroes = heroes or ("warrior",)
    game = Driver(len(heroes), seed, **({"depth": options.pop("levels")} if "levels" in options else {}), **options)
    for number, hero in enumerate(heroes, 1):
        game.do("choose", f"p{number}", hero=hero)
    state = game.until("orders").state
    state.room_cards += [room.card for room in state.level.rooms.values()]
    state.level = Level(depth, "waterworks")
    for hero in state.heroes.values():
        hero.room, hero.cell = HERE, (size // 2, size // 2)
    return game.room(HERE, "cistern", size)
