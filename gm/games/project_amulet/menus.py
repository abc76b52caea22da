"""The numbered choices. A hero's list holds what matters now; anything else on offer can be typed in words."""

from math import prod

from gm.games.project_amulet import names, order_words
from gm.kit import MenuItem, _, capital
from rules.kernel.decision import Decision
from rules.project_amulet.bot import Turn, decision_for
from rules.project_amulet.context import Context
from rules.project_amulet.finds import magic_dice
from rules.project_amulet.level import OPEN_EXITS, Foe, Generator, Level
from rules.project_amulet.odds import chance_to_win, lead_over, wariness
from rules.project_amulet.orders import RUSES, mark_for, picked_out
from rules.project_amulet.puppeteer import rule_on_ruse
from rules.project_amulet.routes import open_frontier
from rules.project_amulet.ruses import BEST, WORST, by_the_card
from rules.project_amulet.sight import threats
from rules.project_amulet.state import Hero
from rules.project_amulet.view import View

LONGEST_MENU = 9

# What a full list gives up first.
_DISPENSABLE = (*RUSES, "wait", "teleport", "study", "fight:generator", "follow", "room", "loot", "take:gold", "take")


def menu(context: Context, turn: Turn) -> list[MenuItem]:
    view = turn.view
    if turn.ask.key == "hero":
        return [
            MenuItem(Decision("choose", {"hero": card.id}), card.name, card.text)
            for card in map(context.heroes.__getitem__, view.unchosen)
        ]
    if turn.ask.key == "hunt":
        prey = [hero for hero in view.standing() if hero.card in turn.choices("hunt", "prey")]
        return [
            MenuItem(
                Decision("hunt", {"prey": hero.card}), names.hero(context, hero.card), _("{n} Health", n=hero.health)
            )
            for hero in prey
        ]
    if turn.ask.key == "ruse":
        return _rulings(context, turn)
    if turn.ask.key != "orders":
        return []
    hero = view.heroes[turn.seat]
    orders = [order for order in turn.choices("order", "order") if _matters(view, hero, order)]
    # One stands for them all.
    likeliest = sorted(
        (each for each in orders if each in RUSES), key=lambda ruse: -_ruse_odds(context, view, hero, ruse)
    )
    orders = [order for order in orders if order not in RUSES] + likeliest[:1]
    for verb in _DISPENSABLE:
        spare = [order for order in reversed(orders) if order.startswith(verb) and order != "take:amulet"]
        for order in spare[: max(0, len(orders) - LONGEST_MENU)]:
            orders.remove(order)
    return [item_for(context, turn, order) for order in orders[:LONGEST_MENU]]


def item_for(context: Context, turn: Turn, order: str, *, half: bool = False) -> MenuItem:
    view, hero, (verb, _colon, target) = turn.view, turn.view.heroes[turn.seat], order.partition(":")
    item = MenuItem(decision_for((order,)), capital(order_words.phrase(context, order)))
    if verb in ("fight", "shoot"):
        foe = next(foe for foe in view.level.foes(hero.room) if foe.card == target)
        odds = _attack_odds(context, view.level, hero, foe, verb, half)
        return item._replace(text=_attack_detail(context, hero, foe, verb, odds, half), odds=f"{odds:.0%}")
    detail = _detail(context, view, hero, order)
    if verb in ("go", "stair", "take", "loot") and (foes := threats(context, view.level, view.heroes, hero)):
        odds = prod(chance_to_win(lead_over(context, view.level, hero, foe), half=half) for foe in foes)
        detail = _("{detail}; {odds:.0%} to get a step nearer", detail=detail, odds=odds)
        item = item._replace(odds=f"{odds:.0%}")
    return item._replace(text=detail)


def on_the_map(context: Context, turn: Turn, *, half: bool = False) -> list[MenuItem]:
    items = [item_for(context, turn, order, half=half) for order in turn.choices("order", "order")]
    for thing in turn.choices("pick_out", "thing"):
        usual = item_for(context, turn, picked_out(thing)[0])
        items.append(usual._replace(decision=Decision("pick_out", {"thing": thing})))
    return items


def _rulings(context: Context, turn: Turn) -> list[MenuItem]:
    usual, odds = rule_on_ruse(context, turn), {BEST: _("Just the thing"), 0: _("Worth a try"), WORST: _("A long shot")}
    gain = usual.args.get("gain", "truce")
    items = [
        MenuItem(Decision("contest", {"bonus": bonus, "gain": gain}), title, f"{bonus:+}; {names.gains()[gain]}")
        for bonus, title in odds.items()
    ]
    return [*items, MenuItem(Decision("refuse"), _("It cannot work"))]


def _ruse_odds(context: Context, view: View, hero: Hero, order: str) -> float:
    """As the house Keeper would rule."""
    foe, ruse = mark_for(context, view.level, view.heroes, hero), next(each for each in RUSES if each == order)
    if not (foe and (ruling := by_the_card(context, foe, ruse))):
        return 0
    room = context.room_card(view.level, hero.room)
    return chance_to_win(ruling.bonus + room.ruses - wariness(context, view.level, foe))


def _matters(view: View, hero: Hero, order: str) -> bool:
    verb, _colon, target = order.partition(":")
    level = view.level
    room, danger = level.rooms[hero.room], bool(level.hunters(hero.room))
    match verb:
        case "study":
            return not danger
        case "explore":
            return not (danger or open_frontier(level, room))
        case "wait":
            return not danger and len(view.standing()) > 1
        case "follow":
            return any(other.card == target and other.room != hero.room for other in view.standing())
        case "room":
            # Exploring and the Stair cover the rest.
            other = next(each for each in level.rooms.values() if each.card == target)
            shut = any(level.unexplored(way) and way.kind not in OPEN_EXITS for way in other.exits)
            return not danger and (shut or (view.amulet == "seen" and other.stair is not None))
    return True


def _detail(context: Context, view: View, hero: Hero, order: str) -> str:
    verb, _colon, target = order.partition(":")
    level, card = view.level, context.heroes[hero.card]
    way = level.rooms[hero.room].exit(target)
    if verb == "potion":
        return _("{n}d{die} on every foe here", n=magic_dice(context, level, hero), die=card.magic)
    if order in RUSES and (foe := mark_for(context, level, view.heroes, hero)):
        price = [_("{gold} gold", gold=context.monsters[foe.card].gold)] if order == "bribe" else []
        return ", ".join(
            [_("about {odds:.0%} to win the contest", odds=_ruse_odds(context, view, hero, order)), *price]
        )
    if verb == "go" and way:
        there = level.rooms.get(way.to)
        if there is None:
            return _("unexplored")
        back = _("back to {room}", room=names.room(there.card)) if way.side == hero.came_by else names.room(there.card)
        return ", ".join([back, *(names.foe(context, foe.card) for foe in level.hunters(way.to))])
    if verb == "pick" and way:
        return _("d{die} an action, against its {n} Health", die=card.lockpick, n=way.lock)
    if verb == "room":
        lair = view.amulet == "seen" and level.stairs()[0].card == target
        return _("the Amulet is there") if lair else _("it has a way still to open")
    if verb == "stair" and view.amulet == "held":
        return _("the way out")
    return order_words.meaning(context, order)


def _attack_odds(context: Context, level: Level, hero: Hero, foe: Foe, verb: str, half: bool) -> float:
    if isinstance(foe, Generator) or hero.swarmed or foe not in threats(context, level, {}, hero):
        return 1
    unopposed = (context.monsters[foe.card].stance == "aggressive") == (verb == "fight")
    return 1 if unopposed else chance_to_win(lead_over(context, level, hero, foe), half=half)


def _attack_detail(context: Context, hero: Hero, foe: Foe, verb: str, odds: float, half: bool) -> str:
    card = context.heroes[hero.card]
    die = card.melee if verb == "fight" else card.shot
    parts = [_("{n} damage", n=die // 2) if half else _("{n}d{die}", n="", die=die)]
    parts += [_("once you reach it")] if isinstance(foe, Generator) and verb == "fight" else []
    parts += [_("{odds:.0%} to win the contest", odds=odds)] if odds < 1 else []
    return ", ".join([*parts, _("up to 3 rounds")])
