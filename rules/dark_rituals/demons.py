"""Demons that follow a deck, and the Bampf card that calls one."""

from collections.abc import Sequence

from rules.dark_rituals import combat, harm, movement, stores
from rules.dark_rituals.choices import bampf_orders
from rules.dark_rituals.context import Context
from rules.dark_rituals.field import WILD, Field, Figure
from rules.dark_rituals.ground import UNREACHABLE, as_the_crow_flies
from rules.dark_rituals.numbers import COMMON_CARDS, OWN_CARDS
from rules.dark_rituals.order import BAMPF, Order
from rules.dark_rituals.pack import DemonCard, Lair
from rules.dark_rituals.state import Asking, Play, State
from rules.dark_rituals.telling import narration
from rules.kernel.asks import Move, Option
from rules.kernel.deck import Deck
from rules.kernel.shapes import Choice, One, Some, keyed
from rules.kernel.steps import Frame

_PREY = {
    "heroes": ("hero",),
    "serfs": ("serf",),
    "legion": ("witch", "minion", "creature"),
    "anyone": ("hero", "serf", "witch", "minion", "creature"),
}


def own_cards(context: Context, demon: str) -> list[str]:
    """With no Demon, the common cards."""
    return [card.id for card in context.pack.demons if card.demon == demon]


def build_deck(play: Play, demon: Figure, lair: Lair) -> None:
    context, state = play.context, play.state
    if demon.mount:
        cards = own_cards(context, demon.card.id)
    elif context.demon_deck == ("mixed",):
        anyones = [card.id for card in context.pack.demons if card.demon and not card.control]
        cards = sorted(state.chance.shuffled(anyones, "mixed deck")[:OWN_CARDS]) + own_cards(context, "")
    elif context.demon_deck != ("own",):
        cards = list(context.demon_deck)
    else:
        cards = list(lair.deck) or own_cards(context, demon.card.id) + own_cards(context, "")
    state.demon_decks[demon.id] = Deck(f"demon {demon.id}", cards)


def prowl(play: Play, frame: Frame) -> None:
    state, field = play.state, play.context.fields[play.state.encounter]
    demon = field.figures[frame.data["who"]]
    if state.outcome or demon.mount or not state.stands(demon.index):
        return
    deck = state.demon_decks[demon.id]
    card = play.context.demon_cards[deck.draw(state.chance)[0]]
    deck.face_up.append(card.id)
    play.tell("demon_card", who=demon.name, card=card.id)
    harm.heal(play, demon, card.heals)
    if not (prey := _nearest(field, state, demon, card)):
        return
    area = _approach(field, state, demon, prey, card)
    if area != state.at[demon.index]:
        if card.teleports:
            play.tell("teleported", who=demon.name, to=field.areas[area])
        else:
            play.tell("moved", who=demon.name, to=field.areas[area], cost=0, evades=False)
        movement.arrive(play, demon, area)
    if card.exhausts:
        stores.exhaust(play, prey.side, card.exhausts)
    play.then(*[Frame("maul", {"who": demon.index, "card": card.id})] * card.attacks)


def maul(play: Play, frame: Frame) -> None:
    state, field = play.state, play.context.fields[play.state.encounter]
    demon = field.figures[frame.data["who"]]
    prey = _nearest(field, state, demon, play.context.demon_cards[frame.data["card"]])
    if prey and not state.outcome and combat.attack_dice(field, state, demon, prey):
        combat.attack(play, demon, prey, WILD)


def offer_bampf(play: Play) -> None:
    """It may be played at any point, so it stands open to a side that can, and holds nothing up."""
    state = play.state
    holders = {frame.waiting for frame in state.flow.offers if frame.step == BAMPF}
    for number, side in enumerate(state.sides):
        if (side.seat,) not in holders and bampf_orders(play.context, state, number):
            # It is played once, so it needs none of the numbers that other asks have.
            state.flow.offers.append(Frame(BAMPF, {"side": number}, f"{BAMPF}-{number}", (side.seat,)))


class Bampf(Asking):
    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        return (Option(BAMPF, (One("order", keyed(calls(context, state, frame.data["side"]))),)),)

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        side = frame.data["side"]
        bampf(play, side, calls(play.context, play.state, side)[move.args["order"]])


def calls(context: Context, state: State, side: int) -> dict[str, Order]:
    return {order.written(context.fields[state.encounter]): order for order in bampf_orders(context, state, side)}


def bampf(play: Play, side: int, order: Order) -> None:
    """Between Witches the Demon obeys its caller, and needs no deck."""
    state, field = play.state, play.context.fields[play.state.encounter]
    demon, state.bampf_spent = field.figures[order.target], True
    play.withdraw(BAMPF)
    for each in state.sides:
        each.draft = ""
    play.tell("bampf", side=field.titles[side], who=demon.name, at=field.areas[order.area])
    movement.arrive(play, demon, order.area)
    if demon.side == WILD:
        state.demon_decks[demon.id] = Deck(f"demon {demon.id}", own_cards(play.context, demon.card.id))
        play.then(Frame("stack_deck", {"who": demon.index, "side": 1 - side}))
    play.then(narration("bampf", demon.name, field.titles[side]))


class StackDeck(Asking):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return (state.sides[frame.data["side"]].seat,)

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        demon = context.fields[state.encounter].figures[frame.data["who"]]
        others = [card for card in context.pack.demons if card.demon != demon.card.id and not card.control]
        choices = tuple(Choice(card.id, card.name) for card in others)
        return (Option("stack", (Some("cards", choices, COMMON_CARDS, COMMON_CARDS),)),)

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        field = play.context.fields[play.state.encounter]
        demon = field.figures[frame.data["who"]]
        play.state.demon_decks[demon.id].stock += move.args["cards"]
        play.tell("stacked", side=field.titles[frame.data["side"]], who=demon.name, cards=list(move.args["cards"]))


def _apart(field: Field, state: State, card: DemonCard, one: int, other: int) -> int:
    walking = field.ground(state.blockades).distance[one][other]
    return as_the_crow_flies(field.map, one, other) if card.teleports else walking


def _nearest(field: Field, state: State, demon: Figure, card: DemonCard) -> Figure | None:
    """Of two that are as near, the weaker."""
    found = [
        (_apart(field, state, card, state.at[demon.index], state.at[i]), each.card.health - state.wounds[i], i)
        for i, each in enumerate(field.figures)
        if each.card.kind in _PREY[card.prey] and state.stands(i)
    ]
    return field.figures[min(found)[2]] if found and min(found)[0] < UNREACHABLE else None


def _approach(field: Field, state: State, demon: Figure, prey: Figure, card: DemonCard) -> int:
    """A Demon needs no Evade, and stops for nobody."""
    here, there = state.at[demon.index], state.at[prey.index]
    within = [area for area in range(len(field.areas)) if _apart(field, state, card, here, area) <= card.move]
    return min(within, key=lambda area: _apart(field, state, card, area, there))
