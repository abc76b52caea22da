"""Keys, and the edge that stands in for one."""

from rules.antiquarian import pace, telling
from rules.antiquarian.context import Context
from rules.antiquarian.state import Play, State
from rules.kernel.deck import dealable


def unfound(context: Context, state: State) -> list[str]:
    gone = {*state.keys, *state.stolen_keys, *state.lost_keys}
    return [key for key in context.cards.keys if key not in gone]


def can_find(context: Context, state: State) -> bool:
    return len(state.keys) < pace.MOST_KEYS and bool(unfound(context, state))


def find(play: Play) -> None:
    """With full pockets, the party gains an edge instead."""
    context, state = play.context, play.state
    if not can_find(context, state):
        shift_edge(play, 1)
        return
    key = state.chance.pick(
        dealable(map(context.cards.keys.__getitem__, unfound(context, state)), context.withheld), "key"
    )
    state.keys += (key.id,)
    telling.story(play, key.found)
    play.tell("key", name=key.name, change="found")


def keep(play: Play, key: str) -> None:
    play.state.keys += (key,)
    play.tell("key", name=play.context.cards.keys[key].name, change="kept")


def lose(play: Play, key: str, *, to_rivals: bool = False) -> None:
    state = play.state
    state.keys = tuple(other for other in state.keys if other != key)
    if to_rivals:
        state.stolen_keys += (key,)
    else:
        state.lost_keys += (key,)
    play.tell("key", name=play.context.cards.keys[key].name, change="taken" if to_rivals else "lost")


def win_back(play: Play) -> None:
    state = play.state
    key, state.stolen_keys = state.stolen_keys[-1], state.stolen_keys[:-1]
    state.keys += (key,)
    play.tell("key", name=play.context.cards.keys[key].name, change="regained")


def shift_edge(play: Play, dice: int) -> None:
    play.state.edge = max(-1, min(pace.MOST_EDGE, play.state.edge + dice))
    play.tell("edge", change=dice, edge=play.state.edge)
