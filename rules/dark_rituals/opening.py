"""Picks the Encounter and the sides and Forces, where the table's options have not, and lays out the map."""

from collections.abc import Sequence

from rules.dark_rituals import demons, line_ups
from rules.dark_rituals.context import RIVAL, Context
from rules.dark_rituals.field import NOBODY, WILD
from rules.dark_rituals.numbers import STARTING_ALCHEMY
from rules.dark_rituals.pack import Encounter
from rules.dark_rituals.state import Asking, Play, Side, State
from rules.kernel.asks import Move, Option
from rules.kernel.casting import casting
from rules.kernel.shapes import Choice, Flag, Json, One
from rules.kernel.steps import Frame

_READY = Option("ready")


def prologue(play: Play, frame: Frame) -> None:
    play.tell("provenance")
    if len(play.context.encounters) > 1:
        play.then("encounter")
    else:
        _set_the_scene(play, play.context.encounters[0].id)


def on_offer(context: Context) -> list[Encounter]:
    """Those that the players have not met come first."""
    when = {card: place for place, card in enumerate(context.seen)}
    return sorted(context.encounters, key=lambda each: when.get(each.id, -1))


class PickEncounter(Asking):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return (context.players[0].id,)

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        choices = tuple(Choice(each.id, each.name) for each in on_offer(context))
        return (Option("encounter", (One("encounter", choices),)),)

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        _set_the_scene(play, move.args["encounter"])


class PickSide(Asking):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return (context.players[0].id,)

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        field = context.fields[state.encounter]
        choices = tuple(Choice(force.id, name) for force, name in zip(field.encounter.forces, field.names, strict=True))
        return (Option("side", (One("side", choices), *([Flag("build")] if context.may_build else []))),)

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        forces = play.context.fields[play.state.encounter].encounter.forces
        _sides_chosen(play, swapped=move.args["side"] == forces[1].id, build=move.args.get("build", False))


class Muster(Asking):
    """One place in a Force, and who may fill it. Every choice is like for like, so the Force keeps its shape."""

    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return (frame.data["seat"],) if len(candidates(context, state.encounter, frame.data)) > 1 else ()

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        cards = candidates(context, state.encounter, frame.data)
        return Option(
            "enlist", (One("who", tuple(Choice(who, context.characters[who].name) for who in cards)),)
        ), _READY

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        state, side = play.state, frame.data["side"]
        if move.kind == "ready":
            *later, this = state.flow.stack
            state.flow.stack = [
                *(each for each in later if (each.step, each.data.get("side")) != ("muster", side)),
                this,
            ]
            return
        forces = forces_of(play.context, state.encounter)
        forces[side][frame.data["place"]] = move.args["who"]
        _lay_out(play, line_ups.key_for(state.encounter.partition("/")[0], forces))
        play.tell("enlisted", seat=move.seat, who=play.context.characters[move.args["who"]].name)


def forces_of(context: Context, key: str) -> list[list[str]]:
    name, *built = key.split("/")
    encounter = context.fields[name].encounter
    return [each.split(",") for each in built] or list(map(line_ups.members, encounter.forces))


def candidates(context: Context, key: str, place: Json) -> list[str]:
    """Whoever has the place now comes first."""
    encounter, forces = context.fields[key.partition("/")[0]].encounter, forces_of(context, key)
    side, at = place["side"], place["place"]
    printed, now = line_ups.members(encounter.forces[side])[at], forces[side].pop(at)
    others = [*forces[0], *forces[1], *(lair.who for lair in encounter.demons)]
    # Serfs are what is fought over.
    alike = (
        [] if context.characters[printed].kind == "serf" else line_ups.stand_ins(context.characters, encounter, printed)
    )
    return list(
        dict.fromkeys([now, *(who for who in alike if not line_ups.too_many(context.characters, [*others, who]))])
    )


def _lay_out(play: Play, encounter: str) -> None:
    state, field = play.state, play.context.fields[encounter]
    state.encounter = encounter
    state.at = [figure.starts for figure in field.figures]
    state.wounds = [0] * len(field.figures)
    state.down, state.acted = [False] * len(field.figures), [False] * len(field.figures)
    state.alchemy = [STARTING_ALCHEMY * (figure.card.kind == "hero") for figure in field.figures]
    state.lying, state.carriers = [piece.starts for piece in field.pieces], [NOBODY] * len(field.pieces)
    state.herbs, state.blockades = tuple(map(field.areas.index, field.map.botanicals)), field.blockades


def _set_the_scene(play: Play, encounter: str) -> None:
    field = play.context.fields[encounter]
    _lay_out(play, encounter)
    play.state.flow.meet(encounter)
    for demon, lair in zip(field.sides[WILD], field.encounter.demons, strict=False):
        demons.build_deck(play, demon, lair)
    play.tell("encounter", name=field.encounter.name, text=field.recast(field.encounter.opening))
    play.tell("credit", text=field.encounter.credit)
    first, second = play.context.wishes
    if first or second:
        _sides_chosen(play, swapped=first == field.encounter.forces[1].id or second == field.encounter.forces[0].id)
    else:
        play.then("side")


def _sides_chosen(play: Play, *, swapped: bool, build: bool = False) -> None:
    context, places = play.context, list[Frame]()
    for side, seat in enumerate(context.players[:: -1 if swapped else 1]):
        size = len(forces_of(context, play.state.encounter)[side]) * (seat.id != RIVAL and (build or context.build))
        places += [Frame("muster", {"seat": seat.id, "side": side, "place": n, "of": size}) for n in range(size)]
    play.then(*places, Frame("take_sides", {"swapped": swapped}))


def take_sides(play: Play, frame: Frame) -> None:
    state, field = play.state, play.context.fields[play.state.encounter]
    players = play.context.players[:: -1 if frame.data["swapped"] else 1]
    state.sides = [Side(seat.id, force.stamina) for seat, force in zip(players, field.encounter.forces, strict=True)]
    for number, side in enumerate(state.sides):
        play.tell("side", seat=side.seat, encounter=state.encounter, side=number)
    state.first = state.chance.below(2, "first player")
    play.then("refill", *casting(play.context.seats), "round")
