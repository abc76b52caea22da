"""Every Action that a side could take now."""

from collections.abc import Iterator

from rules.dark_rituals import combat, movement, numbers, riding, spells
from rules.dark_rituals.context import Context
from rules.dark_rituals.field import ABSENT, NOBODY, RESERVE, WILD, Field, Figure
from rules.dark_rituals.order import BAMPF, Order
from rules.dark_rituals.state import State


def legal_orders(context: Context, state: State, who: str = "") -> list[Order]:
    """For the side whose turn it is. Given the first step of an order, no other figure's are worked out."""
    field = context.fields[state.encounter]
    enemies = movement.enemies_of(field, state, state.turn)
    figures = [each for each in ready_figures(field, state) if who in ("", each.id)]
    orders = [order for figure in figures for order in orders_of(context, state, figure, enemies)]
    return orders + bampf_orders(context, state, state.turn)


def able_figures(context: Context, state: State) -> list[Figure]:
    """Those who have any order that their side can pay for."""
    field, ready = context.fields[state.encounter], state.sides[state.turn].ready
    enemies, able = movement.enemies_of(field, state, state.turn), []
    for figure in ready_figures(field, state):
        # Nearly everyone can move, and that is quick to find out.
        if not state.down[figure.index] and figure.index != state.rider:
            areas, cost = movement.walks(field, state, figure, enemies)
            if areas and cost <= ready:
                able.append(figure)
                continue
        if any(order.cost <= ready for order in at_any_price(context, state, figure, enemies)):
            able.append(figure)
    return able


def ready_figures(field: Field, state: State) -> list[Figure]:
    """Those who could be given the next order. Anyone can see who they are."""
    if state.active != NOBODY:
        able = state.actions < numbers.ACTIONS and state.stands(state.active)
        return [field.figures[state.active]] if able else []
    return [
        each
        for each in field.sides[state.turn]
        if state.at[each.index] >= 0
        and not state.acted[each.index]
        and each.card.speed
        and not (each.burns and state.down[each.index])
    ]


def orders_of(context: Context, state: State, figure: Figure, enemies: list[Figure]) -> list[Order]:
    ready = state.sides[figure.side].ready
    return [order for order in at_any_price(context, state, figure, enemies) if order.cost <= ready]


def at_any_price(context: Context, state: State, figure: Figure, enemies: list[Figure]) -> Iterator[Order]:
    field, who, card = context.fields[state.encounter], figure.index, figure.card
    if state.down[who]:
        yield Order(who, "revive", numbers.REVIVE_COST)
        return
    if who != state.rider:
        areas, cost = movement.walks(field, state, figure, enemies)
        for area in areas:
            yield Order(who, "move", cost, "", NOBODY, NOBODY, area)
    riderless = field.mount and state.rider == NOBODY and state.stands(field.mount.index)
    for target in [*enemies, field.mount] if field.mount and riderless else enemies:
        if combat.attack_dice(field, state, figure, target):
            yield Order(who, "attack", card.attack_cost, target=target.index)
    if card.kind in ("witch", "hero"):
        yield from _castings(context, state, figure)
    if card.kind == "witch" or (card.kind == "minion" and field.feud and _leaderless(field, state, figure.side)):
        yield from _rites(field, state, figure)
    yield from _errands(field, state, figure, enemies)
    if field.mount:
        yield from _rides(context, state, figure, field.mount, enemies)


def bampf_orders(context: Context, state: State, side: int) -> list[Order]:
    field = context.fields[state.encounter]
    if not context.bampf or state.bampf_spent:
        return []
    if field.legion[side]:
        able = state.sides[side].aura == numbers.MOST_AURA
    else:
        able = any(state.alchemy[f.index] == numbers.MOST_ALCHEMY for f in field.sides[side])
    demons = [f for f in field.sides[side if field.feud else WILD] if f.card.kind == "demon" and f.starts == ABSENT]
    return [Order(NOBODY, BAMPF, 0, target=f.index, area=circle) for f in demons for circle in field.circles if able]


def _leaderless(field: Field, state: State, side: int) -> bool:
    return not any(each.card.kind == "witch" and state.stands(each.index) for each in field.sides[side])


def _castings(context: Context, state: State, caster: Figure) -> Iterator[Order]:
    field, side, own = context.fields[state.encounter], state.sides[caster.side], caster.card.spell
    witch = caster.card.kind == "witch"
    surcharges = dict.fromkeys(side.hand, 0)
    if own:
        surcharges.setdefault(own, numbers.FAVORED_SURCHARGE if witch else 0)
    for card, surcharge in surcharges.items():
        spell = context.spells[card]
        if spell.needs <= (side.aura if witch else state.alchemy[caster.index]):
            yield from spells.castings(field, state, caster, spell, spell.cost + surcharge)
    yield from (Order(caster.index, "cast", context.plagues[card].cost, card) for card in side.plagues)


def _rites(field: Field, state: State, figure: Figure) -> Iterator[Order]:
    who, friends = figure.index, field.sides[figure.side]
    # One of a kind is as good as another.
    waiting = {each.card.id: each for each in reversed(friends) if state.at[each.index] == RESERVE}
    circles = spells.circles_for(field, state, figure.side) if waiting else []
    for each in reversed(waiting.values()):
        yield from (Order(who, "summon", each.card.summon_cost, target=each.index, area=area) for area in circles)
    for each in friends:
        if state.down[each.index] and state.at[each.index] == state.at[who]:
            yield Order(who, "save", numbers.SAVE_COST, target=each.index)


def _errands(field: Field, state: State, figure: Figure, enemies: list[Figure]) -> Iterator[Order]:
    who, kind, here = figure.index, figure.card.kind, state.at[figure.index]
    ingredients = len(state.sides[figure.side].ingredients)
    if kind == "minion" and who not in state.carriers and (piece := piece_for(field, state, figure)) is not None:
        yield Order(who, "take", numbers.PICK_UP_COST, field.pieces[piece].treasure.id)
    if here in state.herbs and (field.feud or kind == "hero"):
        yield Order(who, "gather", numbers.PICK_UP_COST)
    if kind == "hero" and ingredients and state.alchemy[who] < numbers.MOST_ALCHEMY:
        yield Order(who, "brew", numbers.BREW_COST)
    for each in enemies if ingredients >= numbers.BANISH_INGREDIENTS else ():
        if "spectral" in each.card.traits and state.at[each.index] == here:
            yield Order(who, "banish", numbers.BANISH_COST, target=each.index)
    for ends in state.blockades:
        if here in ends:
            yield Order(who, "break", numbers.BREAK_COST, area=sum(ends) - here)


def piece_for(field: Field, state: State, minion: Figure) -> int | None:
    """A piece of Treasure that lies in its Area, and that its side may carry."""
    for number, piece in enumerate(field.pieces):
        lies_here = state.lying[number] == state.at[minion.index] and state.carriers[number] == NOBODY
        if lies_here and piece.side == minion.side:
            return number
    return None


def _rides(context: Context, state: State, figure: Figure, mount: Figure, enemies: list[Figure]) -> Iterator[Order]:
    field, who = context.fields[state.encounter], figure.index
    if riding.can_mount(state, figure, mount):
        yield Order(who, "mount", numbers.MOUNT_COSTS[figure.card.kind])
    if who != state.rider:
        return
    control = context.demon_cards[state.control].control
    if control in ("full", "move"):
        areas, cost = movement.walks(field, state, mount, enemies)
        yield from (Order(who, "ride", cost, area=area) for area in areas)
    for target in enemies if control in ("full", "attack") else ():
        if combat.attack_dice(field, state, mount, target):
            yield Order(who, "trample", mount.card.attack_cost, target=target.index)
    yield Order(who, "dismount", numbers.DISMOUNT_COST)
