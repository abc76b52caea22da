"""The clock, the monster, what the survivor holds, and the things to pick."""

from collections.abc import Iterator

from gm.games.unbroken import menus, sheets, terms
from gm.kit import Board, Chart, Meter, Stroke, _, as_cards
from rules.unbroken.context import Context
from rules.unbroken.effects import lacking
from rules.unbroken.numbers import LEVELS
from rules.unbroken.pack import Resource
from rules.unbroken.view import View

_EFFORT: tuple[Resource, ...] = ("small", "medium", "large")
_GOODS: tuple[Resource, ...] = ("cunning", "food", "wood", "metal", "treasure")


def board(context: Context, view: View, *, choosing: bool) -> Board:
    cards = as_cards(menus.menu(context, view) if choosing else ())
    if not view.character:
        return Board(_("The bottom of the mine"), None, (), cards, listed=True)
    place = _("Level {n} of {levels}: {place}", n=view.run.level, levels=LEVELS, place=view.place)
    if view.run.phase == "combat" and view.foe:
        place = _("{place}, against {monster}", place=place, monster=view.foe.name)
    return Board(place, None, tuple(_notes(context, view)), cards, tuple(_meters(context, view)), True, _stock(view))


def _stock(view: View) -> Chart:
    names, stock = terms.resources(), view.run.stock

    def row(label: str, resources: tuple[Resource, ...], *more: Stroke) -> tuple[Stroke, ...]:
        counts = [Stroke(f"{stock[r]} {names[r]}  ", "friend" if stock[r] else "faint") for r in resources]
        return (Stroke(f"{label:<6} "), *counts, *more)

    return Chart((row(_("Effort"), _EFFORT, Stroke(f"({view.weapon.name})")), row(_("Pack"), _GOODS)))


def _meters(context: Context, view: View) -> Iterator[Meter]:
    run, foe = view.run, view.foe
    if run.phase == "aftermath" or any(deal.verb in ("learn", "supply") for deal in view.deals):
        return
    if run.phase == "travel":
        yield Meter(_("Time"), run.stock["time"], max(run.stock["time"], context.pack.levels[run.level - 1].time), True)
    elif foe:
        yield Meter(_("Its health"), foe.health_left, foe.health, False)
        if foe.armour:
            yield Meter(_("Its armour"), foe.armour_left, foe.armour, False)
    yield Meter(_("Ability uses"), run.uses, max(run.uses, run.level), True)


def _notes(context: Context, view: View) -> Iterator[str]:
    run, foe = view.run, view.foe
    verbs = {deal.verb for deal in view.deals}
    for deal in view.deals:
        if deal.barred == "cost" and deal.verb in ("take", "weakness"):
            yield _("Cannot pay for {name} ({terms}).", name=deal.name, terms=menus.terms_of(context, view, deal))
    if "explore" in verbs:
        yield from _goals(context, view)
    if foe and verbs & {"attack", "endure", "fight"}:
        yield sheets.die(context, context.monsters[foe.id])
    if run.phase != "aftermath":
        yield from (f"{name}: {does}." for name, does in sheets.conditions(context, view) if "explore" not in verbs)
        if run.conditions and "explore" in verbs:
            yield _("You are {names}.", names=", ".join(context.conditions[name].name for name in run.conditions))


def _goals(context: Context, view: View) -> Iterator[str]:
    """What is worth looking for."""
    wants = [
        _("{short} for a {weapon}", short=terms.goods(lacking(view.run, deal.cost)), weapon=deal.name)
        for deal in view.deals
        if deal.verb == "craft" and deal.barred
    ]
    if (hungry := view.food_needed - view.run.stock["food"]) > 0:
        wants.append(_("{n} food for after the fight", n=hungry))
    if wants:
        yield _("You lack {wants}.", wants="; ".join(wants))
    if (foe := view.foe) and foe.weakness:
        card = context.monsters[foe.id]
        rows = [*sheets.stakes(context, card)[:2], (_("Weakness"), terms.action(context, foe.weakness))]
        build = sheets.build(card, foe.health_left, foe.armour_left)
        yield _("Ahead: {name}. {build} {more}", name=foe.name, build=build, more=sheets.in_a_line(rows))
