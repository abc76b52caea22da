"""A side's Stamina and Ingredients."""

from rules.dark_rituals.numbers import EXHAUST_LIMIT
from rules.dark_rituals.state import Play, Side, State


def pay(side: Side, cost: int) -> None:
    side.ready -= cost
    side.exhausted += cost


def recover(side: Side, most: int) -> int:
    back = min(most, side.exhausted)
    pay(side, -back)
    return back


def take_away(side: Side, most: int) -> int:
    """For Stamina that is locked or lost. What is ready goes first."""
    from_ready = min(most, side.ready)
    from_exhausted = min(most - from_ready, side.exhausted)
    side.ready -= from_ready
    side.exhausted -= from_exhausted
    return from_ready + from_exhausted


def exhaust(play: Play, side: int, most: int) -> None:
    """By an effect, as against paying for something."""
    field, own = play.context.fields[play.state.encounter], play.state.sides[side]
    amount = min(most, own.ready, EXHAUST_LIMIT if field.legion[side] else most)
    pay(own, amount)
    play.tell("exhausted", side=field.titles[side], amount=amount)


def draw_ingredients(state: State, side: int, count: int) -> list[str]:
    drawn = state.botanicals.draw(state.chance, count)
    state.sides[side].ingredients += tuple(drawn)
    return drawn


def spend_ingredients(state: State, side: int, count: int) -> None:
    """Any will do, so the oldest go."""
    own = state.sides[side]
    state.botanicals.face_up += own.ingredients[:count]
    own.ingredients = own.ingredients[count:]


def without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]
