"""Finds the one order that a clause means. Where it could mean several, or none, the player is told which and why."""

from collections.abc import Sequence
from dataclasses import replace

from gm.language import _
from gm.project_amulet import names, order_words
from gm.project_amulet.clauses import Clause
from gm.reading.readings import Illegal
from rules.project_amulet.bot import Turn
from rules.project_amulet.level import OPEN_EXITS, Exit, Foe, Generator, Swarm
from rules.project_amulet.odds import best_attack
from rules.project_amulet.orders import STOP
from rules.project_amulet.pack import GENERATOR
from rules.project_amulet.state import MOST_CARRIED
from rules.project_amulet.table import Table

ATTACKS = ("fight", "shoot", "attack")
_OPENINGS = ("open", "unlock", "pick", "search")
# Of several verbs in a clause, the earliest here is the one that is meant: "run back", "go and shoot".
_STRONGEST_FIRST = (
    *("give", "block", "hold", "teleport", "follow", "pick", "unlock", "search", "study", "drink", "shoot", "fight"),
    *("attack", "loot", "explore", "back", "flee", "open", "eat", "take", "use", "go", "wait", "heal", "stop"),
)


class Unclear(Exception):
    """Carries the reply: an `Illegal`, or a plain question."""

    def __init__(self, reply: str) -> None:
        self.reply = reply


def main_verb(clause: Clause) -> str:
    return min(clause.verbs, key=_STRONGEST_FIRST.index, default="")


class Meanings:
    def __init__(self, table: Table, turn: Turn) -> None:
        self.table = table
        self.view = turn.view
        self.level = turn.view.level
        self.hero = turn.view.heroes[turn.seat]
        self.room = self.level.rooms[self.hero.room]
        self.offered = turn.choices("order", "order")

    def order(self, verb: str, clause: Clause) -> str:
        if verb == "stop":
            return STOP
        if clause.shunned and verb in ("", "go", "flee", "back", "wait"):
            verb, clause = verb or "flee", _without_the_shunned(clause)
        _refuse_what_the_game_lacks(verb, clause)
        wanted = list(dict.fromkeys(self._candidates(verb, clause)))
        possible = [order for order in wanted if order in self.offered]
        if len(possible) > 1:
            raise Unclear(self._which(possible))
        if not possible:
            raise Unclear(Illegal(self._why_not(wanted[0])))
        return possible[0]

    def _candidates(self, verb: str, clause: Clause) -> Sequence[str]:
        """Never empty."""
        foes, things, heroes = clause.named("foe"), clause.named("thing"), clause.named("hero")
        if verb == "follow" or (heroes and verb in ("go", "back")):
            others = [hero.card for hero in self.view.standing() if hero is not self.hero]
            return _some([f"follow:{card}" for card in heroes or others], _("There is nobody to follow."))
        if set(heroes) - {self.hero.card} and verb != "wait":
            raise _illegal(_("You give orders only for the {hero}, and cannot act on the others.", hero=self._name()))
        if verb in ("drink", "use", "shoot") and things == ["potion"]:
            return ["potion"]
        if things == ["key"] and verb in ("use", "unlock", "open"):
            return self._ways("unlock", clause)
        if _pulls_two_ways(verb, clause):
            raise Unclear(_("That could mean more than one thing. Say each order by itself: “this, then that”."))
        if verb == "take" and clause.says_them and not things and self.level.hunters(self.room.slot):
            raise Unclear(_("To go for the monsters, say attack. To pick things up, say loot."))
        if verb == "study" and clause.named("exit") == ["secret"]:
            return self._ways("search", clause)
        if verb == "study" and clause.nouns and not things:
            raise _illegal(_("Only a thing in disguise can be studied. Ask about anything else: that takes no time."))
        if verb in ATTACKS and not things:
            return self._attacks(verb, clause)
        if verb == "block" and clause.named("exit") == ["choke"]:
            return ["hold"]
        if verb in ("hold", "block", "wait") or (verb == "explore" and not clause.nouns):
            return [verb]
        if verb == "teleport":
            pads = [room.card for room in self.level.rooms.values() if room.teleporter and room is not self.room]
            nowhere = _("You have found no other teleporter to go to.")
            return _some([f"teleport:{card}" for card in clause.named("room") or pads], nowhere)
        if foes == ["mimic"] and verb in ("take", "open"):
            return self._handling(verb, foes)
        if things or verb in ("loot", "study", "drink", "eat") or (verb == "take" and not clause.nouns):
            return self._handling(verb, things or ["food"] * (verb == "eat"))
        return self._attacks("attack", clause) if foes and not verb else self._ways(verb, clause)

    def _attacks(self, verb: str, clause: Clause) -> Sequence[str]:
        named = clause.named("foe") or ["any"] * clause.says_them
        hole = next((way for way in self.room.exits if way.kind == "hole"), None)
        here = [] if "hole" in clause.named("exit") else self._matching(self.level.foes(self.room.slot), named)
        if here:
            return [f"{self._weapon(foe) if verb == 'attack' else verb}:{foe.card}" for foe in here]
        beyond = self._matching(self.level.foes(hole.to), named) if hole else []
        if beyond and verb == "fight":
            raise _illegal(_("Only a shot goes through a murder hole."))
        targets = [foe for foe in beyond if isinstance(foe, Swarm | Generator)]
        specific = [card for card in named if card in self.table.monsters or card == GENERATOR]
        missing = _("You have no sight of {foe} from here.", foe=names.foe(self.table, specific[0])) if specific else ""
        orders = [f"snipe:{foe.card}" if isinstance(foe, Swarm) else "siege" for foe in targets]
        return _some(orders, missing or _("There is nothing like that to attack here."))

    def _matching(self, foes: list[Foe], named: list[str]) -> list[Foe]:
        def fits(foe: Foe) -> bool:
            sort = "swarm" if isinstance(foe, Swarm) else "boss" if foe.card in self.table.bosses else foe.card
            return foe.card in named or sort in named or ("any" in named and not isinstance(foe, Generator))

        return [foe for foe in foes if not named or fits(foe)]

    def _weapon(self, foe: Foe) -> str:
        return "shoot" if isinstance(foe, Generator) else best_attack(self.table, self.level, self.hero, foe)

    def _handling(self, verb: str, things: list[str]) -> Sequence[str]:
        table, items = self.table, self.room.items
        if verb in ATTACKS:
            raise _illegal(_("Only monsters and generators can be attacked. You can take it, or study it."))
        if verb in ("flee", "back", "unlock", "pick", "search") and things:
            raise Unclear(_("Do you mean to take {thing}? If so, say take.", thing=names.thing(table, things[0])))
        if verb == "go" and things and len(table.could_be.get(things[0], ())) > 1:
            raise Unclear(_("Take {thing}, or study it?", thing=names.thing(table, things[0])))
        if verb == "loot" and not things:
            plain = [f"take:{i.known}" for i in items if i.known and not table.finds[i.known].boon]
            return ["loot"] if "loot" in self.offered else _some(plain, _("Nothing here is plainly worth taking."))
        if things:
            # Asking for the ale when there is only an unknown jug would be a guess, so it does not match.
            items = tuple(item for item in items if {item.look, item.known} & set(things))
        elif verb == "drink":
            return ["potion", *(f"take:{item.known or item.look}" for item in items if item.look == "jug")]
        orders = [f"study:{item.look}" if verb == "study" else f"take:{item.known or item.look}" for item in items]
        if things == ["potion"] and not verb:
            return [*orders, "potion"]
        look = table.finds[things[0]].look if things and things[0] in table.finds else ""
        if not orders and any(item.look == look and not item.known for item in self.room.items):
            unknown = names.thing(table, look)
            raise Unclear(_("Nobody knows yet what {thing} is. Take {thing}, or study it?", thing=unknown))
        return _some(orders, _("There is no {thing} here.", thing=things[0]) if things else _("There is nothing here."))

    def _ways(self, verb: str, clause: Clause) -> Sequence[str]:
        sides, kinds, places = clause.named("side"), set(clause.named("exit")) - {"any"}, clause.named("place")
        if rooms := clause.named("room"):
            if rooms == [self.room.card]:
                raise _illegal(_("You are in {room} already.", room=names.room(self.room.card)))
            next_door = [way for way in self.room.exits if way.to in self.level.rooms and way.kind in OPEN_EXITS]
            ways = {self.level.rooms[way.to].card: f"go:{way.side}" for way in next_door}
            return [ways.get(card, f"room:{card}") for card in rooms]
        if "stair" in places and verb == "search":
            raise Unclear(_("To look for a Stair, say explore. To go down one that you have found, say stair."))
        if "stair" in places:
            return ["stair"]
        if places and not sides:
            # On the map, down is also south.
            return ["stair", *(self._through(verb, way)[0] for way in self.room.exits if way.side == "south")]
        if verb == "back" and not sides:
            if not self.hero.came_by:
                raise _illegal(_("You did not walk into this room, so there is no way back. Name an exit."))
            sides = [self.hero.came_by]
        exits = [way for way in self.room.exits if not sides or way.side in sides]
        if verb in _OPENINGS and not sides:
            kinds = kinds or (
                {"secret"} if verb == "search" else {"locked", "secret"} if verb == "open" else {"locked"}
            )
        exits = [way for way in exits if sides or (way.kind in kinds if kinds else way.kind != "hole")]
        missing = _("There is no exit to the {side}.", side=names.side(sides[0])) if sides else ""
        orders = [order for way in exits for order in self._through(verb, way)]
        if verb == "search" and not sides:
            missing = _("Everything here is in plain sight. Only a hollow wall can be searched.")
        return _some(orders, missing or _("There is no such door here."))

    def _through(self, verb: str, way: Exit) -> list[str]:
        if way.kind == "locked":
            return [f"{each}:{way.side}" for each in ([verb] if verb in ("unlock", "pick") else ["unlock", "pick"])]
        if way.kind in OPEN_EXITS and verb in ("unlock", "pick", "search"):
            raise _illegal(_("The way {side} is open already.", side=names.side(way.side)))
        return [f"{'search' if way.kind == 'secret' else 'go'}:{way.side}"]

    def _which(self, orders: list[str]) -> str:
        *others, last = (f"“{order_words.phrase(self.table, order)}”" for order in orders)
        return _("Which do you mean: {others} or {last}?", others=", ".join(others), last=last)

    def _why_not(self, order: str) -> str:
        verb, hero = order.partition(":")[0], self.hero
        if verb == "potion":
            return _("There is nothing here for a potion to hurt.") if hero.potions else _("You have no potion.")
        if hero.swarmed:
            return _("You are swarmed, so you can only fight the monsters or drink a potion.")
        if verb == "stair":
            sealed = _("The last Stair is sealed until someone has the Amulet.")
            return sealed if self.level.stairs() else _("You have not found a Stair yet.")
        return {
            "fight": _("That generator is walled in, so it can only be shot."),
            "take": _("You are carrying {n} keys and potions, and have room for no more.", n=MOST_CARRIED),
            "study": _("There is no more to be learned about that by looking."),
            "unlock": _("You have no key. You can pick the lock."),
            "go": _("Nobody can get through a murder hole."),
            "hold": _("That needs a swarm, and a choke point that nobody else is holding."),
            "block": _("That needs a generator against a murder hole, and nobody else standing there."),
            "snipe": _("There is room for only one at a murder hole."),
            "siege": _("That generator is out of range, or someone else has the murder hole."),
            "explore": _("No open way leads anywhere new. What is left is behind a lock or a hollow wall."),
            "teleport": _("That needs a teleporter in this room, and another in a room that you have entered."),
            "follow": _("You can follow only another hero who is standing on this level."),
            "room": _("You know no way there in one order. Go part of the way first."),
        }.get(verb, _("You cannot do that now."))

    def _name(self) -> str:
        return names.hero(self.table, self.hero.card)


def _without_the_shunned(clause: Clause) -> Clause:
    """'Walk away from the chest' says where not to go. Only monsters are shunned by whatever way is open."""
    rest = replace(clause, nouns=[noun for noun in clause.nouns if noun not in clause.shunned])
    if not rest.nouns and any(noun.kind != "foe" for noun in clause.shunned):
        raise Unclear(_("You touch nothing unless you say so. Where do you go? Name an exit, or say explore."))
    return rest


def _refuse_what_the_game_lacks(verb: str, clause: Clause) -> None:
    if verb == "give":
        raise _illegal(_("Nothing that you carry can be handed over or put down."))
    if "heal" in clause.verbs and (not clause.nouns or clause.named("thing") == ["potion"]):
        raise _illegal(_("Only food, ale and a Stair give Health. A potion is a weapon."))
    if verb in ATTACKS and {"any", "locked"} & set(clause.named("exit")) and not clause.named("foe"):
        raise _illegal(_("A door cannot be broken. Unlock it with a key, or pick the lock."))
    if verb == "use" and not clause.nouns:
        raise Unclear(_("Use what? Name a potion, a key or a teleporter."))


def _pulls_two_ways(verb: str, clause: Clause) -> bool:
    """Its verb wants one sort of object and it names another, so some of it would have to be ignored."""
    foes, things = clause.named("foe"), clause.named("thing")
    somewhere = any(noun.kind in ("side", "exit", "room", "place") and noun.value != "hole" for noun in clause.nouns)
    if verb in ATTACKS:
        return somewhere and not foes
    if verb == "wait":
        return bool(foes or things or somewhere)
    if verb in ("go", "take", "use", "study", "loot") and foes not in ([], ["mimic"]) and not things:
        return not somewhere
    return bool(things) and somewhere


def _illegal(why: str) -> Unclear:
    return Unclear(Illegal(why))


def _some(orders: list[str], otherwise: str) -> list[str]:
    if not orders:
        raise _illegal(otherwise)
    return orders
