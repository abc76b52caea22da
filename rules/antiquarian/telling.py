"""Draws cards that the table has not seen, and tells the pack's prose."""

from collections.abc import Mapping, Sequence
from typing import TypeVar
from zlib import crc32

from rules.antiquarian.context import PERIL, RIVALS, Context
from rules.antiquarian.pack import Faction
from rules.antiquarian.state import Fact, FactKind, Heard, Play, State
from rules.kernel.deck import Card, dealable, fresh_cards
from rules.kernel.slots import fill

RECENT = 6
HEARD = 30

T = TypeVar("T")
C = TypeVar("C", bound=Card)


def slots(context: Context, state: State) -> dict[str, str]:
    cards = context.cards
    rivals = cards.factions[state.sides[RIVALS].card]
    return {
        "prize": state.prize.name if state.prize else context.pack.house.any_prize.name,
        "place": cards.places[state.route[-1]].name if state.route else "",
        "leader": rivals.leader.name,
        "rivals": rivals.name,
        "peril": cards.factions[state.sides[PERIL].card].name,
        "key": cards.keys[state.keys[-1]].name if state.keys else "",
    }


def filled(context: Context, state: State, text: str) -> str:
    return fill(text, slots(context, state)) if "{" in text else text


def story(play: Play, *texts: str) -> str:
    text = filled(play.context, play.state, " ".join(filter(None, texts)))
    play.tell("story", text=text)
    remember(play.state, text)
    return text


def entrance(context: Context, state: State, faction: Faction) -> str:
    """The leader's description is a caption, and seldom a whole sentence."""
    name = faction.leader.name
    return filled(context, state, f"{faction.entrance} {name[:1].upper()}{name[1:]}: {faction.leader.text}")


def remember(state: State, passage: str) -> None:
    state.recent = (*state.recent, passage)[-RECENT:]


def establish(state: State, kind: FactKind, text: str, seat: str | None = None) -> None:
    state.facts += (Fact(kind, text, seat),)


def overhear(state: State, side: str, heard: Heard) -> None:
    """The only way by which anyone's words reach a faction."""
    if heard.text:
        state.change_side(side, heard=(*state.sides[side].heard, heard)[-HEARD:])


def candidates(context: Context, state: State, cards: Sequence[C], count: int, purpose: str) -> list[C]:
    """Unseen cards at random; when there are none, those that were seen longest ago."""
    cards = dealable(cards, context.withheld)
    unseen = [card for card in cards if card.id not in state.seen]
    if unseen:
        return state.chance.shuffled(fresh_cards(unseen, context.seen), purpose)[:count]
    return sorted(cards, key=lambda card: state.seen.index(card.id))[:count]


def see(state: State, card: str) -> None:
    state.seen = (*(other for other in state.seen if other != card), card)


def draw(context: Context, state: State, cards: Sequence[C], purpose: str) -> C:
    (card,) = candidates(context, state, cards, 1, purpose)
    see(state, card.id)
    state.flow.meet(card.id)
    return card


def line(state: State, lines: Sequence[str]) -> str:
    """Lines have no ids, so they are remembered by a checksum."""
    marks = {f"{crc32(text.encode()):x}": text for text in lines}
    unseen = [mark for mark in marks if mark not in state.seen]
    mark = state.chance.pick(unseen, "line") if unseen else min(marks, key=state.seen.index)
    see(state, mark)
    return marks[mark]


def weighted(state: State, weights: Mapping[T, int], purpose: str) -> T:
    return state.chance.pick([item for item, weight in weights.items() for _ in range(weight)], purpose)
