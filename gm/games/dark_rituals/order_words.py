"""Words for an order, whole or half given: what it is, what it costs and what it gives."""

from collections.abc import Sequence

from gm.games.dark_rituals import names
from gm.games.dark_rituals.wishes import heading
from gm.kit import MenuItem, _, capital, compass, listed
from rules.dark_rituals import combat, movement, numbers
from rules.dark_rituals.bot.forecast import expected_wounds
from rules.dark_rituals.context import Context
from rules.dark_rituals.field import NOBODY, NOWHERE, Figure
from rules.dark_rituals.order import Order
from rules.dark_rituals.state import State
from rules.kernel.decision import Decision


class OrderWords:
    """`state` is a redealt copy, so it holds nothing that the seat does not know."""

    def __init__(self, context: Context, state: State) -> None:
        self.context = context
        self.state = state
        self.field = context.fields[state.encounter]

    def whole(self, *orders: Order) -> str:
        """As it could be typed."""
        deeds = _(", then ").join(self._deed([order]) for order in orders)
        return deeds if orders[0].who == NOBODY else f"{self.field.figures[orders[0].who].name}: {deeds}"

    def step(self, path: str, orders: Sequence[Order]) -> tuple[str, str]:
        """A title and a note for the choice that leads to these orders."""
        if " " not in path and orders[0].who != NOBODY:
            figure = self.field.figures[orders[0].who]
            return figure.name, self._status(figure, orders)
        low, high = min(order.cost for order in orders), max(order.cost for order in orders)
        cost = names.stamina(low) if low == high else _("{low} to {high} Stamina", low=low, high=high)
        return capital(self._deed(orders)), "; ".join(filter(None, [cost, self._gives(orders)]))

    def item(self, path: str, orders: Sequence[Order]) -> MenuItem:
        item, order = MenuItem(Decision("order", {"order": path}), *self.step(path, orders)), orders[0]
        if len(orders) > 1 or " " not in path:
            return item
        if order.verb in ("attack", "trample"):
            return item._replace(
                odds=f"≈{self._likely_wounds(self._striker(order), self.field.figures[order.target]):.1f}"
            )
        return item._replace(risky=self._harms_its_own(order))

    def _harms_its_own(self, order: Order) -> bool:
        spell = self.context.spells.get(order.card) if order.verb == "cast" else None
        harms = spell and any(each.do in ("wound", "share_pain", "blast", "compel") for each in spell.effects)
        return bool(harms) and order.target != NOBODY and self.field.figures[order.target].side == self.state.turn

    def _striker(self, order: Order) -> Figure:
        return self.field.mount if order.verb == "trample" and self.field.mount else self.field.figures[order.who]

    def _likely_wounds(self, attacker: Figure, target: Figure) -> float:
        dice = combat.attack_dice(self.field, self.state, attacker, target)
        return expected_wounds(dice, target.card.defence, combat.extra_hits(self.state))

    def terms(self, order: Order) -> str:
        return "; ".join(filter(None, [names.stamina(order.cost), self._heading(order), self._gives([order])]))

    def _heading(self, order: Order) -> str:
        way = heading(self.field, self.state.at[order.who], order.area) if order.verb in ("move", "ride") else None
        return compass()[way][0] if way else ""

    def _status(self, figure: Figure, orders: Sequence[Order]) -> str:
        state, index = self.state, figure.index
        parts = [self.field.areas[state.at[index]], _("stunned") if state.down[index] else self._health(figure)]
        if index in state.carriers:
            parts.append(_("carrying {it}", it=self.field.pieces[state.carriers.index(index)].treasure.name))
        parts.append(_("can attack") if any(order.verb == "attack" for order in orders) else "")
        return ", ".join(filter(None, parts))

    def _health(self, figure: Figure) -> str:
        health = figure.card.health
        return _("health {left}/{health}", left=health - self.state.wounds[figure.index], health=health)

    def _deed(self, orders: Sequence[Order]) -> str:
        """Only what all of the orders have in common."""
        card, target, victim, area = _shared(orders)
        figures, order = self.field.figures, orders[0]
        whom, where = figures[target].name if target != NOBODY else "", self.field.areas[area] * (area != NOWHERE)
        to, at = (_(" to {area}", area=where), _(" at {area}", area=where)) if where else ("", "")
        if order.verb == "cast":
            on = _(" on {whom}", whom=whom) if whom else ""
            against = _(" against {whom}", whom=figures[victim].name) if victim != NOBODY else ""
            spell = names.card_name(self.context, card) if card else _("a spell")
            return _("cast {spell}", spell=spell) + (on + against + to if card else "")
        mount = self.field.mount.name if self.field.mount else ""
        treasure = next((piece.treasure.name for piece in self.field.pieces if piece.treasure.id == card), "")
        return {
            "move": (_("evade") if order.cost > numbers.MOVE_COST else _("move")) + to,
            "attack": _("attack {whom}", whom=whom),
            "summon": _("summon {whom}", whom=whom).strip() + at,
            "save": _("save {whom}", whom=whom),
            "revive": _("revive"),
            "take": _("pick up {treasure}", treasure=treasure),
            "gather": _("gather Botanicals"),
            "brew": _("brew"),
            "banish": _("banish {whom}", whom=whom),
            "break": _("break the Blockade") + to,
            "mount": _("mount {mount}", mount=mount),
            "dismount": _("dismount"),
            "ride": _("ride") + to,
            "trample": _("trample {whom}", whom=whom),
            "bampf": _("Bampf {whom}", whom=whom).strip() + at,
        }[order.verb].strip()

    def _gives(self, orders: Sequence[Order]) -> str:
        order, field = orders[0], self.field
        card, target, victim, area = _shared(orders)
        match order.verb:
            case "cast" if not card:
                return ", ".join(dict.fromkeys(names.card_name(self.context, each.card) for each in orders))
            case "cast":
                aimed = field.figures[victim if victim != NOBODY else target]
                about = [self._whose(aimed)] if (victim, target) != (NOBODY, NOBODY) else []
                warning = [_("it hurts your own side")] if len(orders) == 1 and self._harms_its_own(order) else []
                return "; ".join([*warning, names.effects(self.context, card, feud=field.feud), *about])
            case "move" | "ride" if area == NOWHERE:
                return _("to {areas}", areas=", ".join(field.areas[each.area] for each in orders))
            case "move" | "ride":
                return self._sights(area, field.figures[order.who])
            case "attack" | "trample" | "summon" | "bampf" if target == NOBODY:
                return ", ".join(dict.fromkeys(field.figures[each.target].name for each in orders))
            case "attack" | "trample":
                return self._odds(self._striker(order), field.figures[target])
            case "summon" | "bampf":
                called, price = field.figures[target], field.encounter.witch_price
                loss = (
                    [_("and {n} lost for good", n=price)] if price and called.burns and order.verb == "summon" else []
                )
                return ", ".join([*loss, _("health {n}", n=called.card.health), names.fighting(called.card)])
        return {
            "gather": _("{n} Ingredients", n=numbers.BOTANICALS_DRAWN),
            "brew": _("1 Ingredient for 1 Alchemy"),
            "banish": _("{n} Ingredients defeat it outright", n=numbers.BANISH_INGREDIENTS),
            "save": _("back on her feet, with no Wounds"),
        }.get(order.verb, "")

    def _whose(self, figure: Figure) -> str:
        return self._health(figure) + (_(", yours") if figure.side == self.state.turn else "")

    def _odds(self, attacker: Figure, target: Figure) -> str:
        dice, likely = (
            combat.attack_dice(self.field, self.state, attacker, target),
            self._likely_wounds(attacker, target),
        )
        told = _("{dice}, about {n:.1f} Wounds if defended", dice=names.dice(dice), n=likely)
        return f"{told}; {self._health(target)}"

    def _sights(self, area: int, walker: Figure) -> str:
        state, field = self.state, self.field
        seen = [each.name for each in movement.enemies_of(field, state, walker.side) if state.at[each.index] == area]
        for piece, lying, carrier in zip(field.pieces, state.lying, state.carriers, strict=True):
            if carrier == walker.index and movement.goal(state, piece) == area:
                return _("delivers {it}, for a token", it=piece.treasure.name)
            seen += [piece.treasure.name] if (lying, carrier) == (area, NOBODY) else []
        seen += [_("Botanicals")] * (area in state.herbs) + [_("a Circle")] * (area in field.circles)
        return listed(seen) if seen else ""


def _shared(orders: Sequence[Order]) -> tuple[str, int, int, int]:
    def common(values: set[int]) -> int:
        return values.pop() if len(values) == 1 else NOBODY

    cards = {order.card for order in orders}
    targets, victims = {order.target for order in orders}, {order.victim for order in orders}
    return cards.pop() if len(cards) == 1 else "", common(targets), common(victims), common({o.area for o in orders})
