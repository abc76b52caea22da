"""Wounds, defeat and getting up again."""

from rules.dark_rituals import movement, riding, scoring
from rules.dark_rituals.field import ABSENT, RESERVE, WILD, Figure
from rules.dark_rituals.state import Play
from rules.dark_rituals.telling import narration

_FATES = {
    "witch": "burning",
    "hero": "stunned",
    "serf": "slain",
    "demon": "banished",
    "minion": "reserve",
    "creature": "gone",
}


def wound(play: Play, victim: Figure, amount: int, by: Figure, credit: int) -> None:
    wounds = play.state.wounds
    wounds[victim.index] += amount
    left = max(0, victim.card.health - wounds[victim.index])
    play.tell("wounded", who=victim.name, amount=amount, left=left, health=victim.card.health)
    if not left:
        defeat(play, victim, by, credit)


def heal(play: Play, figure: Figure, most: int) -> int:
    wounds = play.state.wounds
    if healed := min(most, wounds[figure.index]):
        wounds[figure.index] -= healed
        left = figure.card.health - wounds[figure.index]
        play.tell("healed", who=figure.name, amount=healed, left=left, health=figure.card.health)
    return healed


def defeat(play: Play, victim: Figure, by: Figure, credit: int) -> None:
    state, field = play.state, play.context.fields[play.state.encounter]
    fate = "burning" if victim.burns else _FATES[victim.card.kind]
    play.tell("defeated", who=victim.name, fate=fate)
    movement.drop(play, victim)
    riding.unseat(play, victim)
    state.wounds[victim.index] = 0
    if fate in ("burning", "stunned"):
        state.down[victim.index] = True
        # A stunned Hero loses what is left of this round.
        state.acted[victim.index] |= fate == "stunned"
    else:
        state.at[victim.index] = RESERVE if fate == "reserve" else ABSENT
    _cure_plagues(play, victim)
    if credit not in (victim.side, WILD):
        scoring.take_spoils(play, credit, victim)
    if fate == "slain":
        scoring.place_token(play, field.legion.index(True))
    if victim.side != WILD:
        scoring.check_for_collapse(field, state, victim.side)
    if fate not in ("reserve", "gone"):
        play.then(narration(fate, victim.name, by.name))


def raise_up(play: Play, figure: Figure) -> None:
    play.state.down[figure.index] = False
    play.state.wounds[figure.index] = 0


def _cure_plagues(play: Play, witch: Figure) -> None:
    state = play.state
    for curse in [each for each in state.curses if each.caster == witch.index]:
        state.curses = tuple(each for each in state.curses if each is not curse)
        state.sides[curse.side].ready += curse.locked
        state.plagues.face_up.append(curse.card)
        title = play.context.fields[state.encounter].titles[curse.side]
        play.tell("cured", card=curse.card, side=title, amount=curse.locked)
