"""What one clause of a typed order asks for, and whether an order fits it."""

from dataclasses import dataclass, replace

from gm.games.dark_rituals.mentions import Mention
from rules.dark_rituals.context import Context
from rules.dark_rituals.field import NOBODY, Field
from rules.dark_rituals.order import Order
from rules.dark_rituals.state import State

# What else people call each Action, or a spell with each effect.
_ALSO = {"gather": {"take"}, "ride": {"move"}, "mount": {"ride"}, "save": {"revive"}, "bampf": {"summon", "cast"}}
_BY_EFFECT = {"teleport": "teleport", "portal": "teleport", "heal": "heal", "summon": "summon"}
_COMPASS = {(-1, 0): "north", (1, 0): "south", (0, 1): "east", (0, -1): "west"}
_GOING = ("move", "ride")


@dataclass(frozen=True)
class Wish:
    context: Context
    state: State
    verbs: frozenset[str | int]
    actor: frozenset[str | int]
    # All else that it names.
    things: tuple[Mention, ...]

    @property
    def field(self) -> Field:
        return self.context.fields[self.state.encounter]

    @property
    def only_names_someone(self) -> bool:
        return bool(self.actor) and not self.verbs and not self.things

    @property
    def toward(self) -> bool:
        return any(each.link == "toward" for each in self.things)

    def as_answer(self) -> "Wish":
        named = (Mention("figure", self.actor),) if self.actor else ()
        return replace(self, verbs=frozenset(["any"]), actor=frozenset(), things=named + self.things)

    def anywhere(self) -> "Wish":
        """The same Move, with no place to go to."""
        going = not self.verbs or self.verbs & {*_GOING}
        things = tuple(each for each in self.things if each.link == "in" or each.sort == "card")
        return replace(self, verbs=frozenset(["move"] if going else ["none"]), things=things)

    def goals(self) -> set[int]:
        """The Areas that it could be a Move to."""
        places = [each for each in self.things if each.link != "in"]
        return self._areas(places[-1]) if places else set()

    def fits(self, order: Order) -> bool:
        if self.actor and order.who not in self.actor:
            return False
        if self.verbs:
            verb_fits = "any" in self.verbs or self.verbs <= self._verbs_of(order)
        else:
            # A card's name says what is wanted, and so does a place. An enemy's name alone does not.
            sorts = {each.sort for each in self.things}
            goes = bool(sorts & {"area", "way"}) or any(each.link in ("to", "toward") for each in self.things)
            verb_fits = order.verb == "cast" if "card" in sorts else goes and order.verb in _GOING
        return verb_fits and all(self._accounts_for(order, each) for each in self.things)

    def _verbs_of(self, order: Order) -> set[str]:
        verbs = {order.verb, *_ALSO.get(order.verb, ())}
        if order.verb == "cast" and (spell := self.context.spells.get(order.card)):
            return verbs | {_BY_EFFECT.get(effect.do, "cast") for effect in spell.effects}
        return verbs | {"plague"} if order.verb == "cast" else verbs

    def _accounts_for(self, order: Order, thing: Mention) -> bool:
        at, values, figures = self.state.at, thing.values, self.field.figures
        if thing.sort == "card":
            return order.verb == "cast" and order.card in values
        if thing.sort == "way":
            return order.area >= 0 and heading(self.field, at[order.who], order.area) in values
        if thing.sort == "area":
            involved = (each for each in (order.who, order.target, order.victim) if each != NOBODY)
            stands_there = any(at[each] in values for each in involved)
            if order.verb in _GOING and thing.link == "in":
                return stands_there
            return order.area in values or (order.area < 0 and stands_there) or (thing.link == "in" and stands_there)
        if order.verb in _GOING:
            return order.area in self._areas(thing) or self._carries(order.who, thing)
        if thing.sort == "treasure":
            picks_it_up = order.verb in ("take", "gather") and order.card in values
            return picks_it_up or (order.target != NOBODY and self._carries(order.target, thing))
        if order.verb in ("summon", "bampf"):
            return any(figures[int(each)].card == figures[order.target].card for each in values)
        if order.verb in ("mount", "dismount", "trample") and self.field.mount and self.field.mount.index in values:
            return True
        if thing.link == "against" and order.victim != NOBODY:
            return order.victim in values
        on_itself = order.verb == "cast" and order.target == NOBODY and order.who in values
        return order.target in values or order.victim in values or on_itself

    def _carries(self, figure: int, thing: Mention) -> bool:
        held = zip(self.field.pieces, self.state.carriers, strict=True)
        return any(carrier == figure and piece.treasure.id in thing.values for piece, carrier in held)

    def _areas(self, thing: Mention) -> set[int]:
        state = self.state
        if thing.sort == "area":
            return set(map(int, thing.values))
        if thing.sort == "figure":
            return {state.at[int(each)] for each in thing.values if state.at[int(each)] >= 0}
        pieces = zip(self.field.pieces, state.lying, state.carriers, strict=True)
        lying = {at for piece, at, carrier in pieces if piece.treasure.id in thing.values and carrier == NOBODY}
        return lying | {*state.herbs} if "" in thing.values else lying


def heading(field: Field, start: int, end: int) -> str | None:
    """From one Area to the next."""
    (row, column), (to_row, to_column) = (divmod(area, field.map.columns) for area in (start, end))
    return _COMPASS.get((to_row - row, to_column - column))


def wish_of(context: Context, state: State, clause: list[Mention]) -> Wish:
    verbs = frozenset(verb for each in clause if each.sort == "verb" for verb in each.values)
    actor = _actor(context.fields[state.encounter], state, clause, verbs)
    things = tuple(each for each in clause if each.sort != "verb" and each is not actor)
    return Wish(context, state, verbs, actor.values if actor else frozenset(), things)


def _actor(field: Field, state: State, clause: list[Mention], verbs: frozenset[str | int]) -> Mention | None:
    """Whoever comes first, or after 'with'. In 'move Pekka' it is the first of one's own after the verb."""
    figures = [
        each for each in clause if each.sort == "figure" and not (field.mount and each.values == {field.mount.index})
    ]
    named = next((each for each in figures if each.link == "with" or (each is clause[0] and not each.link)), None)
    if named or not verbs & {"move", "brew", "dismount", "gather"}:
        return named
    own = {each.index for each in field.sides[state.turn]}
    return next((each for each in figures if each.values & own and not each.link), None)
