"""Complications, traps and devil's bargains."""

from collections.abc import Sequence
from typing import Any, cast

from rules.antiquarian import clocks, composure, harm, keys, pace, telling
from rules.antiquarian.context import COMPANION, KEEPER, LONGEST_SPEECH, PERIL, RIVALS, SIDES, Context
from rules.antiquarian.pack import DevilsBargain
from rules.antiquarian.state import AskStep, Harm, Play, State, locale_now
from rules.antiquarian.stats import Group
from rules.kernel.asks import Move, Option
from rules.kernel.shapes import Choice, One, Text, keyed
from rules.kernel.steps import Frame

COMPLICATIONS_DRAWN = 3
# One trap in this many is the companion's doing.
COMPANIONS_SHARE = 3


def moving_sides(state: State) -> list[str]:
    gone = RIVALS if state.prize and state.prize.held_by == "gone" else None
    return [name for name in SIDES if state.sides[name].active and not state.sides[name].beaten and name != gone]


def complicate(play: Play, frame: Frame) -> None:
    """The Keeper picks from a few that are drawn by lot, so can be neither always kind nor always cruel."""
    context, state = play.context, play.state
    here = locale_now(context, state)
    fitting = [card for card in context.pack.trouble.complications if here in card.where]
    fitting = [card for card in fitting if card.effect != "drop_key" or state.keys]
    traps = [card for card in context.pack.trouble.traps if here in card.where]
    piles = {
        "card": [card.id for card in telling.candidates(context, state, fitting, COMPLICATIONS_DRAWN, "complication")],
        "trap": [card.id for card in telling.candidates(context, state, traps, COMPLICATIONS_DRAWN, "complication")],
        "side": state.chance.shuffled(moving_sides(state), "complication"),
    }
    if frame.data.get("trap"):
        piles["trap"] = [frame.data["trap"]]
    drawn: list[str] = []
    while len(drawn) < COMPLICATIONS_DRAWN and any(piles.values()):
        weights = {kind: weight for kind, weight in pace.COMPLICATIONS[here].items() if piles[kind]}
        drawn.append(piles[telling.weighted(state, weights, "complication")].pop(0))
    play.then(Frame("complication", frame.data | {"cards": drawn}))


class Complication(AskStep):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return [KEEPER]

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        def choice(card: str) -> Choice:
            if card in SIDES:
                return Choice(card)
            text = (
                context.cards.traps[card].sprung
                if card in context.cards.traps
                else context.cards.complications[card].text
            )
            return Choice(card, telling.filled(context, state, text))

        effects = ["clock", "setback", "injury", *(["drop_key"] if state.keys else []), "story"]
        own = Option("own", (One("effect", keyed(effects)), Text("text", LONGEST_SPEECH)))
        return [Option("complicate", (One("card", tuple(map(choice, frame.data["cards"]))),)), own]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        context, state, chosen, seat = play.context, play.state, move.args.get("card"), frame.data["seat"]
        if chosen is None:
            play.voice("narration", beat="complication", text=move.args["text"])
            telling.remember(state, move.args["text"])
            _threaten(
                play, seat, move.args["effect"], "adventure", state.chance.pick(list(context.cards.injuries), "injury")
            )
            return
        play.voice("complication", card=chosen)
        if chosen in SIDES:
            play.then(Frame("scheme", {"side": chosen}))
            return
        if chosen in context.cards.traps:
            play.then(Frame("spring_trap", {"card": chosen, "seat": seat, "known": chosen == frame.data.get("trap")}))
            return
        card = context.cards.complications[chosen]
        telling.see(state, card.id)
        telling.story(play, card.text)
        _threaten(play, seat, card.effect, card.resist, card.injury)


def _threaten(play: Play, seat: str, effect: str, resist: Group, injury: str) -> None:
    if effect != "story":
        card = {"injury": injury, "drop_key": "".join(play.state.keys[-1:])}.get(effect, "")
        harm.threaten(play, Harm(seat, cast("Any", effect), resist, card, mishap=True))


def draw_trap(context: Context, state: State, *, deadly: bool = False) -> str:
    here = [card for card in context.pack.trouble.traps if locale_now(context, state) in card.where]
    return telling.draw(context, state, [card for card in here if card.death or not deadly] or here, "trap").id


def trap(context: Context, state: State, seat: str, *, deadly: bool = False) -> Frame:
    return Frame("spring_trap", {"card": draw_trap(context, state, deadly=deadly), "seat": seat, "deadly": deadly})


def blunder_into_a_trap(play: Play, frame: Frame) -> None:
    play.state.trap_found = None
    play.then(trap(play.context, play.state, frame.data["seat"]))


def spring_trap(play: Play, frame: Frame) -> None:
    """A trap that was found beforehand takes the place of the next one, and is avoided."""
    context, state, data = play.context, play.state, frame.data
    found, state.trap_found = state.trap_found, None
    if found and not (data.get("known") or data.get("deadly")):
        play.tell("trap_avoided", name=context.cards.traps[found].name)
        return
    card, seat, in_city = context.cards.traps[data["card"]], data["seat"], locale_now(context, state) == "city"
    telling.see(state, card.id)
    state.after_trap = True
    play.tell("trap", seat=seat, name=card.name)
    companion = state.companion and not state.companion.traitor and not data.get("deadly")
    if companion and not state.chance.below(COMPANIONS_SHARE, "victim"):
        seat = COMPANION
    telling.story(play, card.sprung)
    if in_city:
        play.then(Frame("disturb", {"awake": state.sides[PERIL].active}))
    kills = bool(card.death) and context.deaths and (in_city or bool(data.get("deadly"))) and seat != COMPANION
    threat = Harm(seat, "death" if kills else "injury", card.resist, card.injury, mishap=True)
    harm.threaten(play, threat, card.death if kills else "")


def disturb(play: Play, frame: Frame) -> None:
    state = play.state
    if not frame.data["awake"]:
        clocks.wake(play)
    elif state.leaving and not state.city_falling:
        state.city_falling = True
        telling.story(play, play.context.cards.cities[state.route[-1]].fall)
        play.tell("city_falling", deadly=play.context.deaths)


def deal_bargain(context: Context, state: State) -> None:
    """One for each scene, so that rewording a deed cannot fish for a cheaper price."""
    here = [card for card in context.pack.trouble.bargains if locale_now(context, state) in card.where]
    payable = [card for card in here if card.price != "key" or state.keys]
    state.bargain = telling.draw(context, state, payable, "bargain").id if payable else None


def bargain_for(context: Context, state: State, seat: str) -> DevilsBargain | None:
    """The scene's bargain, if this character could pay for it and would gain by it."""
    card: DevilsBargain | None = context.cards.bargains.get(state.bargain or "")
    hero = state.heroes[seat]
    if not card or hero.traitor or not hero.composure:
        return None
    # Two, which leaves one for an Infiltrator's tool on the same roll.
    return (
        None if (card.price == "key" and not state.keys) or (card.price == "composure" and hero.composure < 2) else card
    )


def pay_bargain(play: Play, seat: str) -> list[Frame]:
    """Returns what is still to pay after the roll."""
    context, state = play.context, play.state
    card, state.bargain = context.cards.bargains[state.bargain or ""], None
    if card.price == "composure":
        composure.spend(play, seat, 1, "devils_bargain")
    elif card.price == "key":
        keys.lose(play, state.keys[-1])
    else:
        return [clocks.tick("devils_bargain") if card.price == "clock" else trap(context, state, seat)]
    return []
