"""Picks the Encounter and the sides, where the table's options have not, and lays out the map."""

from collections.abc import Sequence

from rules.dark_rituals import demons
from rules.dark_rituals.context import Context
from rules.dark_rituals.field import NOBODY, WILD
from rules.dark_rituals.numbers import STARTING_ALCHEMY
from rules.dark_rituals.state import Asking, Play, Side, State
from rules.kernel.asks import Move, Option
from rules.kernel.casting import casting
from rules.kernel.shapes import Choice, One
from rules.kernel.steps import Frame


def prologue(play: Play, frame: Frame) -> None:
    play.tell("provenance")
    if len(play.context.fields) > 1:
        play.then("encounter")
    else:
        _set_the_scene(play, next(iter(play.context.fields)))


class PickEncounter(Asking):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return (context.players[0].id,)

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        choices = tuple(Choice(key, field.encounter.name) for key, field in context.fields.items())
        return (Option("encounter", (One("encounter", choices),)),)

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        _set_the_scene(play, move.args["encounter"])


class PickSide(Asking):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return (context.players[0].id,)

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        field = context.fields[state.encounter]
        choices = tuple(Choice(force.id, name) for force, name in zip(field.encounter.forces, field.names, strict=True))
        return (Option("side", (One("side", choices),)),)

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        forces = play.context.fields[play.state.encounter].encounter.forces
        _take_sides(play, swapped=move.args["side"] == forces[1].id)


def _set_the_scene(play: Play, encounter: str) -> None:
    state, field = play.state, play.context.fields[encounter]
    state.encounter = encounter
    state.at = [figure.starts for figure in field.figures]
    state.wounds = [0] * len(field.figures)
    state.down, state.acted = [False] * len(field.figures), [False] * len(field.figures)
    state.alchemy = [STARTING_ALCHEMY * (figure.card.kind == "hero") for figure in field.figures]
    state.lying, state.carriers = [piece.starts for piece in field.pieces], [NOBODY] * len(field.pieces)
    state.herbs, state.blockades = tuple(map(field.areas.index, field.map.botanicals)), field.blockades
    for demon, lair in zip(field.sides[WILD], field.encounter.demons, strict=False):
        demons.build_deck(play, demon, lair)
    play.tell("encounter", name=field.encounter.name, text=field.recast(field.encounter.opening))
    play.tell("credit", text=field.encounter.credit)
    first, second = play.context.wishes
    if first or second:
        _take_sides(play, swapped=first == field.encounter.forces[1].id or second == field.encounter.forces[0].id)
    else:
        play.then("side")


def _take_sides(play: Play, *, swapped: bool) -> None:
    state, field = play.state, play.context.fields[play.state.encounter]
    players = play.context.players[:: -1 if swapped else 1]
    state.sides = [Side(seat.id, force.stamina) for seat, force in zip(players, field.encounter.forces, strict=True)]
    for number, side in enumerate(state.sides):
        play.tell("side", seat=side.seat, encounter=state.encounter, side=number)
    state.first = state.chance.below(2, "first player")
    play.then("refill", *casting(play.context.seats), "round")
