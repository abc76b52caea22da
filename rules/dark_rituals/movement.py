"""Where a figure can go, and what comes of its arriving."""

from rules.dark_rituals import scoring
from rules.dark_rituals.field import ABSENT, NOBODY, Field, Figure, Piece
from rules.dark_rituals.numbers import EVADE_COST, MOVE_COST
from rules.dark_rituals.state import Play, State
from rules.dark_rituals.telling import narration


def enemies_of(field: Field, state: State, side: int) -> list[Figure]:
    """Those standing. A mount is nobody's enemy, though it can be attacked."""
    at, down = state.at, state.down
    return [f for f in field.figures if f.side != side and at[f.index] >= 0 and not down[f.index] and not f.mount]


def walks(field: Field, state: State, walker: Figure, enemies: list[Figure]) -> tuple[list[int], int]:
    """The Areas that one Move reaches, and its cost. Leaving enemies is an Evade, and meeting them ends the Move."""
    at, start = state.at, state.at[walker.index]
    here = [each for each in enemies if at[each.index] == start]
    if not walker.card.speed or (not walker.agile and any(each.agile for each in here)):
        return [], 0
    exits = field.ground(state.blockades).exits
    reached = [*exits[start]]
    if walker.card.speed > 1:
        held = {at[each.index] for each in enemies}
        for _step in range(walker.card.speed - 1):
            reached += [there for area in reached if area not in held for there in exits[area]]
        reached = sorted({*reached} - {start})
    return reached, EVADE_COST if here else MOVE_COST


def arrive(play: Play, figure: Figure, area: int) -> None:
    state = play.state
    state.at[figure.index] = area
    if figure.mount and state.rider != NOBODY:
        state.at[state.rider] = area
    deliver(play)


def goal(state: State, piece: Piece) -> int:
    return piece.area if piece.owner == NOBODY else state.at[piece.owner]


def deliver(play: Play) -> None:
    state, field = play.state, play.context.fields[play.state.encounter]
    for number, piece in enumerate(field.pieces):
        carrier = state.carriers[number]
        if carrier == NOBODY or state.at[carrier] != goal(state, piece):
            continue
        for other, alike in enumerate(field.pieces):
            if alike.treasure is piece.treasure:
                state.lying[other], state.carriers[other] = ABSENT, NOBODY
        who = field.figures[carrier].name
        play.tell("delivered", who=who, treasure=piece.treasure.name, at=field.areas[state.at[carrier]])
        scoring.place_token(play, piece.side)
        play.then(narration("delivered", who, card=piece.treasure.id))


def drop(play: Play, figure: Figure) -> None:
    state, field = play.state, play.context.fields[play.state.encounter]
    if figure.index in state.carriers:
        number, area = state.carriers.index(figure.index), state.at[figure.index]
        state.lying[number], state.carriers[number] = area, NOBODY
        play.tell("dropped", who=figure.name, treasure=field.pieces[number].treasure.name, at=field.areas[area])
