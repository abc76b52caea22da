"""Spoils, Sacrifice tokens, and who has won."""

from rules.dark_rituals import stores
from rules.dark_rituals.context import RIVAL
from rules.dark_rituals.field import RESERVE, Field, Figure
from rules.dark_rituals.numbers import MOST_AURA
from rules.dark_rituals.order import BAMPF
from rules.dark_rituals.state import Outcome, Play, State
from rules.dark_rituals.telling import narration, taunt
from rules.kernel.shapes import Json
from rules.kernel.steps import Frame


def take_spoils(play: Play, side: int, victim: Figure) -> None:
    state, field = play.state, play.context.fields[play.state.encounter]
    own, title = state.sides[side], field.titles[side]
    if not field.legion[side]:
        for card in stores.draw_ingredients(state, side, 1):
            play.tell("salvaged", side=title, card=card)
        return
    own.aura, own.souls = min(MOST_AURA, own.aura + 1), own.souls + 1
    play.tell("spoils", side=title, aura=own.aura, souls=own.souls)
    if own.souls in field.encounter.plague_rewards:
        for card in state.plagues.draw(state.chance):
            own.plagues += (card,)
            play.tell("plague_won", side=title, card=card)
    if victim.burns:
        place_token(play, side)


def place_token(play: Play, side: int) -> None:
    state, field = play.state, play.context.fields[play.state.encounter]
    own, needed = state.sides[side], field.encounter.forces[side].tokens
    own.tokens += 1
    play.tell("token", side=field.titles[side], tokens=own.tokens, needed=needed)
    play.then(taunt("gloating" if own.seat == RIVAL else "stung"))
    if own.tokens >= needed and not state.outcome:
        state.outcome = Outcome(side, "tokens")


def check_for_collapse(field: Field, state: State, side: int) -> None:
    """Stunned Heroes get up again, so only a Legion can be finished by its losses."""
    if state.outcome or not field.legion[side]:
        return
    standing = [each for each in field.sides[side] if state.stands(each.index)]
    if not field.feud and not any(each.burns for each in standing):
        state.outcome = Outcome(1 - side, "burned")
    elif not (standing or reserves(field, state, side)):
        state.outcome = Outcome(1 - side, "rout")


def reserves(field: Field, state: State, side: int) -> list[Figure]:
    return [each for each in field.sides[side] if state.at[each.index] == RESERVE and each.card.kind == "minion"]


def at_the_limit(field: Field, state: State) -> Outcome:
    if not field.feud:
        return Outcome(field.legion.index(True), "limit")
    one, other = ((side.tokens, side.souls) for side in state.sides)
    return Outcome(None if one == other else int(other > one), "limit")


def end(play: Play, frame: Frame) -> None:
    state, field = play.state, play.context.fields[play.state.encounter]
    assert state.outcome
    play.withdraw(BAMPF)
    winner, why = state.outcome.winner, state.outcome.why
    if winner is None:
        play.then(narration("draw"), "verdict")
        return
    beat = why if why in ("limit", "rout") else "won"
    told = narration(beat, field.titles[1 - winner], field.titles[winner], field.encounter.forces[winner].id)
    play.then(told, taunt("won" if state.sides[winner].seat == RIVAL else "lost"), "verdict")


def verdict(play: Play, frame: Frame) -> None:
    state, field = play.state, play.context.fields[play.state.encounter]
    assert state.outcome
    winner = state.outcome.winner
    title = "" if winner is None else field.titles[winner]
    play.tell("verdict", side=title, why=state.outcome.why, round=state.round, feud=field.feud)


def result(field: Field, state: State) -> Json:
    assert state.outcome
    winner, forces = state.outcome.winner, field.encounter.forces
    return {
        "encounter": field.encounter.id,
        "winner": None if winner is None else forces[winner].id,
        "seat": None if winner is None else state.sides[winner].seat,
        "why": state.outcome.why,
        "rounds": state.round,
        "tokens": {force.id: side.tokens for force, side in zip(forces, state.sides, strict=True)},
    }
