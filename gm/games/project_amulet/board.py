"""The board: the map, the numbered choices, and how everyone stands."""

from gm.games.project_amulet import names, order_words
from gm.games.project_amulet.chart import chart
from gm.games.project_amulet.menus import menu
from gm.kit import Board, Meter, Sheet, _, as_cards, capital, listed, ngettext
from rules.project_amulet.bot import Turn
from rules.project_amulet.context import Context
from rules.project_amulet.dungeon import COUNTDOWN
from rules.project_amulet.level import Foe, Generator, Swarm
from rules.project_amulet.sight import decoyed
from rules.project_amulet.state import Hero
from rules.project_amulet.view import View


def board(context: Context, view: View, turn: Turn | None) -> Board:
    cards = as_cards(menu(context, turn) if turn else ())
    if not view.level.rooms:
        return Board(_("At the gate"), None, (), cards, listed=True)
    slot = turn.ask.data["room"] if turn and "room" in turn.ask.data else in_focus(view)
    purse = _("{lives}, {gold} of {next} gold", lives=names.lives(view.lives), gold=view.gold, next=view.next_life_at)
    countdown = Meter(_("Countdown"), COUNTDOWN - view.countdown, COUNTDOWN, good=False, note=purse)
    # Whoever is asked has their own state in the question.
    others = [hero for hero in view.heroes.values() if not (turn and hero.seat == turn.seat)]
    notes = [foe_note(context, view, foe) for foe in view.level.foes(slot)]
    if notes and (traits := names.room_traits(context.room_card(view.level, slot))):
        notes.append(_("In this room: {traits}.", traits=", ".join(traits)))
    notes += [" ".join(_brief_note(context, hero) for hero in others)] if others else []
    return Board(
        place(view, slot), None, tuple(notes), cards, (countdown,), listed=True, chart=chart(context, view, slot)
    )


def in_focus(view: View) -> int:
    """The viewer's own room while they stand in it, or else the leader's."""
    standing = view.standing() or list(view.heroes.values())
    return next((hero for hero in standing if hero.seat == view.you), standing[0]).room


def place(view: View, slot: int) -> str:
    level, room = view.level, names.room(view.level.rooms[slot].card)
    if level.closes:
        left = level.closes - view.round
        return ngettext(
            "Treasure level, {n} action left: {room}", "Treasure level, {n} actions left: {room}", left, room=room
        )
    if view.last_level:
        return _("Level {depth} of {last}: {room}", depth=level.depth, last=view.last_level, room=room)
    return _("Level {depth}: {room}", depth=level.depth, room=room)


def condition(hero: Hero) -> str:
    if hero.status == "fallen":
        return _("fallen")
    notes = [
        _("{n} Health", n=hero.health),
        names.belongings(hero.keys, hero.potions),
        _("warded") if hero.ward else "",
        _("SWARMED ({n} damage to break free)", n=hero.swarmed) if hero.swarmed else "",
        _("TRAPPED") if hero.trapped else "",
        {"choke": _("holding the choke point"), "hole": _("at the murder hole")}.get(hero.post, ""),
        _("down the Stair") if hero.status == "below" else "",
    ]
    return ", ".join(filter(None, notes))


def foe_note(context: Context, view: View, foe: Foe) -> str:
    name = capital(names.foe(context, foe.card))
    said = _("{name}: {health} of {full} Health", name=name, health=foe.health, full=foe.full)
    if isinstance(foe, Generator):
        due = ngettext("breeds in {n} round", "breeds in {n} rounds", foe.due - view.round)
        return ", ".join(filter(None, [said, names.castle(foe.castle), due])) + "."
    card = context.monsters[foe.card]
    bonus = foe.bonus_against(view.you or "") if isinstance(foe, Swarm) else 0
    said += f", {names.monster_scores(card)}" + (f"+{bonus}" if bonus else "")
    said = ", ".join([said, *names.monster_traits(card)])
    if decoyed(context, view.level, view.heroes, foe):
        return _("{foe}; busy with the decoy.", foe=said)
    if foe.temper.spares:
        spared = listed(names.hero(context, view.heroes[seat].card) for seat in foe.temper.spares)
        return _(
            "{foe}; leaves {heroes} alone. Rounds left: {n}.", foe=said, heroes=spared, n=foe.temper.until - view.round
        )
    if len(view.heroes) == 1:
        return f"{said}."
    holders = [hero.seat for hero in view.heroes_in(foe.room) if hero.post == "choke" and isinstance(foe, Swarm)]
    seat = next(iter(holders), foe.prey)
    prey = _("the {hero}", hero=names.hero(context, view.heroes[seat].card)) if seat else names.tactic(card)
    return _("{foe}; after {prey}.", foe=said, prey=prey)


def sheets(context: Context, view: View) -> Sheet:
    rows = []
    for hero in view.heroes.values():
        card = context.heroes[hero.card]
        now = _("Now: {condition}, {gold} gold.", condition=condition(hero), gold=hero.gold)
        rows.append((names.player(context, hero.seat, hero.card), f"{names.hero_scores(card)}. {now}"))
    if not view.level.rooms:
        rows += [(context.heroes[card].name, f"{names.hero_scores(context.heroes[card])}.") for card in view.unchosen]
    return Sheet(_("The heroes"), tuple(rows))


def _brief_note(context: Context, hero: Hero) -> str:
    doing = _(", to {order}", order=order_words.phrase(context, hero.queue[0])) if hero.queue else ""
    return f"{names.hero(context, hero.card)}: {condition(hero)}{doing}."
