"""Carries out an order that is known to be legal."""

from rules.dark_rituals import combat, demons, harm, movement, numbers, riding, spells, stores
from rules.dark_rituals.choices import piece_for
from rules.dark_rituals.field import NOBODY, Field, Figure
from rules.dark_rituals.order import BAMPF, Order
from rules.dark_rituals.state import Curse, Play
from rules.dark_rituals.telling import narration


def carry_out(play: Play, order: Order) -> None:
    state, field = play.state, play.context.fields[play.state.encounter]
    if order.verb == BAMPF:
        demons.bampf(play, state.turn, order)
        return
    figure = field.figures[order.who]
    stores.pay(state.sides[figure.side], order.cost)
    state.active, state.acted[order.who] = order.who, True
    state.actions += 1
    _VERBS[order.verb](play, field, figure, order)


def _move(play: Play, field: Field, figure: Figure, order: Order) -> None:
    evades = order.cost > numbers.MOVE_COST
    play.tell("moved", who=figure.name, to=field.areas[order.area], cost=order.cost, evades=evades)
    movement.arrive(play, figure, order.area)


def _attack(play: Play, field: Field, figure: Figure, order: Order) -> None:
    combat.attack(play, figure, field.figures[order.target], figure.side)


def _cast(play: Play, field: Field, figure: Figure, order: Order) -> None:
    state, own = play.state, play.state.sides[figure.side]
    if order.card in own.plagues:
        other = 1 - figure.side
        own.plagues = stores.without(own.plagues, order.card)
        locked = stores.take_away(state.sides[other], play.context.plagues[order.card].locks)
        state.curses += (Curse(order.card, figure.index, other, locked),)
        play.tell("plagued", who=figure.name, card=order.card, side=field.titles[other], amount=locked)
        return
    if order.card in own.hand:
        own.hand = stores.without(own.hand, order.card)
        state.witchcraft.face_up.append(order.card)
    target = figure if order.target == NOBODY else field.figures[order.target]
    play.tell("cast", who=figure.name, card=order.card, target="" if target is figure else target.name, cost=order.cost)
    for effect in play.context.spells[order.card].effects:
        spells.take_effect(play, effect, figure, target, order)


def _summon(play: Play, field: Field, figure: Figure, order: Order) -> None:
    called = field.figures[order.target]
    play.tell("summoned", who=figure.name, target=called.name, at=field.areas[order.area], cost=order.cost)
    if called.burns and field.encounter.witch_price:
        own = play.state.sides[figure.side]
        lost = stores.take_away(own, field.encounter.witch_price)
        own.lost += lost
        play.tell("lost", side=field.titles[figure.side], amount=lost)
    movement.arrive(play, called, order.area)


def _save(play: Play, field: Field, figure: Figure, order: Order) -> None:
    witch = field.figures[order.target]
    harm.raise_up(play, witch)
    play.tell("saved", who=figure.name, target=witch.name)
    play.then(narration("saved", witch.name, figure.name))


def _revive(play: Play, field: Field, figure: Figure, order: Order) -> None:
    harm.raise_up(play, figure)
    play.tell("revived", who=figure.name)


def _take(play: Play, field: Field, figure: Figure, order: Order) -> None:
    piece = piece_for(field, play.state, figure)
    assert piece is not None
    play.state.carriers[piece] = figure.index
    play.tell("took", who=figure.name, treasure=field.pieces[piece].treasure.name)
    movement.deliver(play)


def _gather(play: Play, field: Field, figure: Figure, order: Order) -> None:
    state = play.state
    state.herbs = tuple(area for area in state.herbs if area != state.at[figure.index])
    drawn = stores.draw_ingredients(state, figure.side, numbers.BOTANICALS_DRAWN)
    play.tell("gathered", who=figure.name, cards=drawn, held=len(state.sides[figure.side].ingredients))
    for card in drawn:
        for effect in play.context.botanicals[card].effects:
            spells.take_effect(play, effect, figure, figure, order)


def _brew(play: Play, field: Field, figure: Figure, order: Order) -> None:
    stores.spend_ingredients(play.state, figure.side, 1)
    play.state.alchemy[figure.index] += 1
    play.tell("brewed", who=figure.name, alchemy=play.state.alchemy[figure.index])


def _banish(play: Play, field: Field, figure: Figure, order: Order) -> None:
    stores.spend_ingredients(play.state, figure.side, numbers.BANISH_INGREDIENTS)
    play.tell("banished", who=figure.name, target=field.figures[order.target].name)
    harm.defeat(play, field.figures[order.target], figure, figure.side)


def _break(play: Play, field: Field, figure: Figure, order: Order) -> None:
    state = play.state
    ends = {state.at[figure.index], order.area}
    state.blockades = tuple(each for each in state.blockades if set(each) != ends)
    play.tell("broke", who=figure.name, to=field.areas[order.area])


def _mount(play: Play, field: Field, figure: Figure, order: Order) -> None:
    riding.climb_on(play, figure)


def _dismount(play: Play, field: Field, figure: Figure, order: Order) -> None:
    riding.unseat(play, figure)


def _ride(play: Play, field: Field, figure: Figure, order: Order) -> None:
    assert field.mount
    play.tell("rode", who=figure.name, mount=field.mount.name, to=field.areas[order.area])
    movement.arrive(play, field.mount, order.area)


def _trample(play: Play, field: Field, figure: Figure, order: Order) -> None:
    assert field.mount
    combat.attack(play, field.mount, field.figures[order.target], figure.side)


_VERBS = {
    "move": _move,
    "attack": _attack,
    "cast": _cast,
    "summon": _summon,
    "save": _save,
    "revive": _revive,
    "take": _take,
    "gather": _gather,
    "brew": _brew,
    "banish": _banish,
    "break": _break,
    "mount": _mount,
    "dismount": _dismount,
    "ride": _ride,
    "trample": _trample,
}
