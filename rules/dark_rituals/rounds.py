"""Rounds, and the turns within them."""

from collections.abc import Sequence

from rules.dark_rituals import demons, movement, ordering, scoring, stores
from rules.dark_rituals.choices import ready_figures
from rules.dark_rituals.combat import extra_hits, set_standing
from rules.dark_rituals.context import Context
from rules.dark_rituals.field import NOBODY, WILD
from rules.dark_rituals.numbers import HAND, WITCHING_HOURS
from rules.dark_rituals.state import Asking, Play, State
from rules.dark_rituals.telling import taunt
from rules.kernel.asks import Move, Option
from rules.kernel.series import hard_moment
from rules.kernel.shapes import Choice, Some
from rules.kernel.steps import Frame


def begin_round(play: Play, frame: Frame) -> None:
    state, field = play.state, play.context.fields[play.state.encounter]
    state.round += 1
    if state.round > 1:
        state.first = 1 - state.first
    state.turn, state.acted = state.first, [False] * len(state.acted)
    for side in state.sides:
        side.passed = False
        stores.recover(side, (side.exhausted + 1) // 2)
    stamina = [{"side": name, "ready": side.ready} for name, side in zip(field.names, state.sides, strict=True)]
    play.tell("round", round=state.round, of=field.encounter.rounds, first=field.titles[state.first], stamina=stamina)
    for number in (0, 1) if field.feud else ():
        _rally(play, number)
    if state.round in WITCHING_HOURS:
        play.tell("witching_hour", hits=extra_hits(state))
    speech = [taunt("greeting")] if state.round == 1 else [taunt("scheming")] * (state.round % 2 == 0)
    weary = [side.seat for side in state.sides if side.exhausted]
    play.then(*speech, *hard_moment(state, *weary), "control", "turn")


def turn(play: Play, frame: Frame) -> None:
    """Asks for the next order from whoever can give one, or ends the round."""
    state = play.state
    if state.outcome:
        play.then("end")
        return
    demons.offer_bampf(play)
    if state.active != NOBODY:
        if _can_act(play):
            play.then("turn")
            if not (state.sides[state.turn].queued and ordering.follow_up(play)):
                play.then("order")
            return
        state.sides[state.turn].queued = ""
        state.active, state.actions, state.turn = NOBODY, 0, 1 - state.turn
    for _side in state.sides:
        own = state.sides[state.turn]
        if not own.passed and _can_act(play):
            play.then("order", "turn")
            return
        own.queued, state.turn = "", 1 - state.turn
    wild = play.context.fields[state.encounter].sides[WILD]
    play.then(*(Frame("prowl", {"who": each.index}) for each in wild), "end_round")


def end_round(play: Play, frame: Frame) -> None:
    state, field = play.state, play.context.fields[play.state.encounter]
    if state.round == field.encounter.rounds and not state.outcome:
        state.outcome = scoring.at_the_limit(field, state)
    play.then(*(["end"] if state.outcome else ["discard", "refill", "round"]))


def refill(play: Play, frame: Frame) -> None:
    state, field = play.state, play.context.fields[play.state.encounter]
    for number, side in enumerate(state.sides):
        if field.legion[number] and (drawn := state.witchcraft.draw(state.chance, HAND - len(side.hand))):
            side.hand += tuple(drawn)
            play.whisper([side.seat], "drew", cards=drawn)


def copies(hand: Sequence[str]) -> list[str]:
    """A second copy of a card is `card#2`, so that each can be picked."""
    return [f"{card}#{n}" if (n := hand[: at + 1].count(card)) > 1 else card for at, card in enumerate(hand)]


def card_of(copy: str) -> str:
    return copy.partition("#")[0]


class Discard(Asking):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return [side.seat for side in state.sides if side.hand and side.standing.discard == "ask"]

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        hand = next(side.hand for side in state.sides if side.seat == seat)
        choices = tuple(Choice(key, context.spells[card_of(key)].name) for key in copies(hand))
        return Option("discard", (Some("cards", choices, 1, len(choices)),)), Option("keep"), Option("always_keep")

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        state, number = play.state, play.state.side_of(move.seat)
        assert number is not None
        cards = list(map(card_of, move.args.get("cards", ())))
        for card in cards:
            state.sides[number].hand = stores.without(state.sides[number].hand, card)
        state.witchcraft.face_up += cards
        play.tell("discarded", side=play.context.fields[state.encounter].titles[number], cards=cards)
        if move.kind == "always_keep":
            set_standing(play, number, "discard", "never")


def _rally(play: Play, side: int) -> None:
    """A side with nobody standing could otherwise never save its Witch."""
    state, field = play.state, play.context.fields[play.state.encounter]
    if not any(state.stands(each.index) for each in field.sides[side]) and (
        waiting := scoring.reserves(field, state, side)
    ):
        play.tell("appeared", who=waiting[0].name, at=field.areas[field.homes[side]])
        movement.arrive(play, waiting[0], field.homes[side])


def _can_act(play: Play) -> bool:
    """By what everyone can see: it may turn out that nothing is both possible and affordable."""
    state = play.state
    return bool(state.sides[state.turn].ready and ready_figures(play.context.fields[state.encounter], state))
