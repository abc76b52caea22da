"""Finds the one order that a clause means. Where it could mean several, or none, it raises Unclear."""

from collections.abc import Sequence

from gm.games.project_amulet import names, order_words
from gm.games.project_amulet.clauses import ATTACKS, Clause
from gm.games.project_amulet.unclear import (
    illegal,
    pulls_two_ways,
    refuse_what_the_game_lacks,
    some,
    why_not,
    without_the_shunned,
)
from gm.kit import Unclear, _
from rules.project_amulet.bot import Turn
from rules.project_amulet.context import Context
from rules.project_amulet.level import OPEN_EXITS, Exit, Foe, Generator, Swarm
from rules.project_amulet.odds import best_attack
from rules.project_amulet.orders import RUSES, STOP
from rules.project_amulet.pack import GENERATOR

_OPENINGS = ("open", "unlock", "pick", "search")
# Of several verbs in a clause, the earliest here is the one that is meant: "run back", "go and shoot".
_STRONGEST_FIRST = (
    *(*RUSES, "decoy"),
    *("give", "block", "hold", "teleport", "follow", "pick", "unlock", "search", "study", "drink", "shoot", "fight"),
    *("attack", "loot", "explore", "back", "flee", "open", "eat", "take", "use", "go", "wait", "heal", "stop"),
)


def main_verb(clause: Clause) -> str:
    return min(clause.verbs, key=_STRONGEST_FIRST.index, default="")


class Meanings:
    def __init__(self, context: Context, turn: Turn) -> None:
        self.context = context
        self.view = turn.view
        self.level = turn.view.level
        self.hero = turn.view.heroes[turn.seat]
        self.room = self.level.rooms[self.hero.room]
        self.offered = turn.choices("order", "order")
        self.later = turn.choices("queue", "second")

    def order(self, verb: str, clause: Clause, *, after_a_walk: bool = False) -> str:
        if verb == "stop":
            return STOP
        if verb in ("shoot", "give") and (things := clause.named("thing")) in (["food"], ["gold"]):
            verb = (
                "feed" if things == ["food"] and not clause.named("hero") else "bribe" if clause.named("foe") else verb
            )
        # The exits of the next room are not this one's.
        if after_a_walk and verb in ("", "go") and [noun.kind for noun in clause.nouns] == ["side"]:
            onward = f"go:{clause.nouns[0].value}"
            if onward in self.later:
                return onward
        if clause.shunned and verb in ("", "go", "flee", "back", "wait"):
            verb, clause = verb or "flee", without_the_shunned(clause)
        refuse_what_the_game_lacks(verb, clause)
        wanted = list(dict.fromkeys(self._candidates(verb, clause)))
        possible = [order for order in wanted if order in self.offered]
        if len(possible) > 1:
            raise Unclear(self._which(possible))
        if not possible:
            raise illegal(why_not(wanted[0], self.hero, self.level))
        return possible[0]

    def _candidates(self, verb: str, clause: Clause) -> Sequence[str]:
        """Never empty."""
        foes, things, heroes = clause.named("foe"), clause.named("thing"), clause.named("hero")
        if verb in (*RUSES, "decoy"):
            return [verb]
        if verb == "follow" or (heroes and verb in ("go", "back")):
            others = [hero.card for hero in self.view.standing() if hero is not self.hero]
            return some([f"follow:{card}" for card in heroes or others], _("There is nobody to follow."))
        if set(heroes) - {self.hero.card} and verb != "wait":
            raise illegal(_("You give orders only for the {hero}, and cannot act on the others.", hero=self._name()))
        if verb in ("drink", "use", "shoot") and things == ["potion"]:
            return ["potion"]
        if things == ["key"] and verb in ("use", "unlock", "open"):
            return self._ways("unlock", clause)
        if pulls_two_ways(verb, clause):
            raise Unclear(_("That could mean more than one thing. Say each order by itself: “this, then that”."))
        if verb == "take" and clause.says_them and not things and self.level.hunters(self.room.slot):
            raise Unclear(_("To go for the monsters, say attack. To pick things up, say loot."))
        if verb == "study" and clause.named("exit") == ["secret"]:
            return self._ways("search", clause)
        if verb == "study" and clause.nouns and not things:
            raise illegal(_("Only a thing in disguise can be studied. Ask about anything else: that takes no time."))
        if verb in ATTACKS and not things:
            return self._attacks(verb, clause)
        if verb == "block" and clause.named("exit") == ["choke"]:
            return ["hold"]
        if verb in ("hold", "block", "wait") or (verb == "explore" and not clause.nouns):
            return [verb]
        if verb == "teleport":
            pads = [room.card for room in self.level.rooms.values() if room.teleporter and room is not self.room]
            nowhere = _("You have found no other teleporter to go to.")
            return some([f"teleport:{card}" for card in clause.named("room") or pads], nowhere)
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
            raise illegal(_("Only a shot goes through a murder hole."))
        targets = [foe for foe in beyond if isinstance(foe, Swarm | Generator)]
        specific = [card for card in named if card in self.context.monsters or card == GENERATOR]
        missing = (
            _("You have no sight of {foe} from here.", foe=names.foe(self.context, specific[0])) if specific else ""
        )
        orders = [f"snipe:{foe.card}" if isinstance(foe, Swarm) else "siege" for foe in targets]
        return some(orders, missing or _("There is nothing like that to attack here."))

    def _matching(self, foes: list[Foe], named: list[str]) -> list[Foe]:
        def fits(foe: Foe) -> bool:
            sort = "swarm" if isinstance(foe, Swarm) else "boss" if foe.card in self.context.bosses else foe.card
            return foe.card in named or sort in named or ("any" in named and not isinstance(foe, Generator))

        return [foe for foe in foes if not named or fits(foe)]

    def _weapon(self, foe: Foe) -> str:
        return "shoot" if isinstance(foe, Generator) else best_attack(self.context, self.level, self.hero, foe)

    def _handling(self, verb: str, things: list[str]) -> Sequence[str]:
        context, items = self.context, self.room.items
        if verb in ATTACKS:
            raise illegal(_("Only monsters and generators can be attacked. You can take it, or study it."))
        if verb in ("flee", "back", "unlock", "pick", "search") and things:
            raise Unclear(_("Do you mean to take {thing}? If so, say take.", thing=names.thing(context, things[0])))
        if verb == "go" and things and len(context.could_be.get(things[0], ())) > 1:
            raise Unclear(_("Take {thing}, or study it?", thing=names.thing(context, things[0])))
        if verb == "loot" and not things:
            plain = [f"take:{i.known}" for i in items if i.known and not context.finds[i.known].boon]
            return ["loot"] if "loot" in self.offered else some(plain, _("Nothing here is plainly worth taking."))
        if things:
            # Asking for the ale when there is only an unknown jug would be a guess, so it does not match.
            items = tuple(item for item in items if {item.look, item.known} & set(things))
        elif verb == "drink":
            return ["potion", *(f"take:{item.known or item.look}" for item in items if item.look == "jug")]
        orders = [f"study:{item.look}" if verb == "study" else f"take:{item.known or item.look}" for item in items]
        if things == ["potion"] and not verb:
            return [*orders, "potion"]
        look = context.finds[things[0]].look if things and things[0] in context.finds else ""
        if not orders and any(item.look == look and not item.known for item in self.room.items):
            unknown = names.thing(context, look)
            raise Unclear(_("Nobody knows yet what {thing} is. Take {thing}, or study it?", thing=unknown))
        return some(orders, _("There is no {thing} here.", thing=things[0]) if things else _("There is nothing here."))

    def _ways(self, verb: str, clause: Clause) -> Sequence[str]:
        sides, kinds, places = clause.named("side"), set(clause.named("exit")) - {"any"}, clause.named("place")
        if rooms := clause.named("room"):
            if rooms == [self.room.card]:
                raise illegal(_("You are in {room} already.", room=names.room(self.room.card)))
            next_door = [way for way in self.room.exits if way.to in self.level.rooms and way.kind in OPEN_EXITS]
            ways = {self.level.rooms[way.to].card: f"go:{way.side}" for way in next_door}
            return [ways.get(card, f"room:{card}") for card in rooms]
        if "stair" in places and verb == "search":
            raise Unclear(_("To look for a Stair, say explore. To go down one that you have found, say stair."))
        way_out = verb == "flee" and not sides and self.view.amulet == "held" and "stair" in self.offered
        if "stair" in places or way_out:
            return ["stair"]
        if places and not sides:
            # On the map, down is also south.
            return ["stair", *(self._through(verb, way)[0] for way in self.room.exits if way.side == "south")]
        if verb == "back" and not sides:
            if not self.hero.came_by:
                raise illegal(_("You did not walk into this room, so there is no way back. Name an exit."))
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
        return some(orders, missing or _("There is no such door here."))

    def _through(self, verb: str, way: Exit) -> list[str]:
        if way.kind == "locked":
            return [f"{each}:{way.side}" for each in ([verb] if verb in ("unlock", "pick") else ["unlock", "pick"])]
        if way.kind in OPEN_EXITS and verb in ("unlock", "pick", "search"):
            raise illegal(_("The way {side} is open already.", side=names.side(way.side)))
        return [f"{'search' if way.kind == 'secret' else 'go'}:{way.side}"]

    def _which(self, orders: list[str]) -> str:
        *others, last = (f"“{order_words.phrase(self.context, order)}”" for order in orders)
        return _("Which do you mean: {others} or {last}?", others=", ".join(others), last=last)

    def _name(self) -> str:
        return names.hero(self.context, self.hero.card)
