"""What the survivor's asks share: each open deal is an option with no arguments, so one button or number picks it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from rules.kernel.asks import Move, Option
from rules.kernel.deck import fresh_cards
from rules.kernel.shapes import Json
from rules.kernel.steps import AskStep, Frame
from rules.unbroken import effects, telling
from rules.unbroken.context import Context, Play
from rules.unbroken.deals import Deal, open_deals
from rules.unbroken.numbers import FACES
from rules.unbroken.pack import Monster
from rules.unbroken.state import Ending, Run, State

_option = lru_cache(1024)(Option)


class Menu:
    """The deals that are open to a run, by their options' kinds."""

    def __init__(self, context: Context, run: Run, ask: str) -> None:
        self.ask, self.run = ask, run.copy()
        self.open = {deal.kind: deal for deal in open_deals(context, run, ask)}
        self.options = tuple(map(_option, self.open))


def menu_at(context: Context, run: Run, ask: str) -> Menu:
    """The same ask is priced to open it, to show it and to answer it, so the last menu is kept."""
    menu: Menu | None = context.last_menu
    if not (menu and menu.ask == ask and menu.run == run):
        menu = context.last_menu = Menu(context, run, ask)
    return menu


@dataclass(frozen=True)
class Choose(AskStep[Context, State]):
    chosen: Callable[[Play, Deal], None]

    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return (context.player,)

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        return menu_at(context, state.run, frame.step).options

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        play.state.story.narrated = False
        self.chosen(play, menu_at(play.context, play.state.run, frame.step).open[move.kind])


def ask_unless_forced(play: Play, ask: str, chosen: Callable[[Play, Deal], None]) -> None:
    """Nobody is asked a question that has one answer."""
    first, *others = menu_at(play.context, play.state.run, ask).open.values()
    if others:
        play.then(ask)
    else:
        chosen(play, first)


def settle(context: Context, run: Run, deal: Deal) -> Json:
    """Pays for a deal and takes what it gives. It needs no dice, so a bot can try it on a copy."""
    effects.pay(run, deal.cost)
    if deal.verb == "craft":
        run.weapon = deal.subject
    elif deal.verb == "ability":
        run.uses -= 1
    elif deal.verb in ("skill", "weakness"):
        run.spent += (deal.subject,)
    return effects.carry_out(context, run, deal.effect)


def perform(play: Play, deal: Deal) -> None:
    context, run = play.context, play.state.run
    if prose := _prose(context, run, deal):
        telling.story(play, prose)
    changes = settle(context, run, deal)
    play.tell("deal", verb=deal.verb, subject=deal.subject, name=deal.name, paid=deal.cost, **changes, **standing(play))
    if deal.effect.reveal and not run.monster:
        run.scouted = True
        reveal(play)


def standing(play: Play) -> Json:
    """What is left after an event, so that its line can say so."""
    context, run = play.context, play.state.run
    if run.phase == "travel":
        return {"small": run.stock["small"], "time": run.stock["time"]}
    if run.phase == "aftermath":
        return {"small": run.stock["small"]}
    return {"small": run.stock["small"], "health": context.health_left(run), "armour": context.armour_left(run)}


def reveal(play: Play) -> None:
    context, run, past = play.context, play.state.run, play.state.story
    (face,) = play.state.chance.roll(1, FACES, f"lair {run.level}")
    monster = _sheets(play)[face - 1]
    run.monster = monster.id
    play.state.flow.meet(monster.id)
    before = "killer" if monster.id in past.killers else "slain" if monster.id in past.slain_before else ""
    health, armour = context.health(run, monster), context.armour(run, monster)
    play.tell("monster", monster=monster.id, face=face, health=health, armour=armour, before=before, text=monster.text)
    if run.scouted:
        play.tell("weakness", monster=monster.id)


def _sheets(play: Play) -> Sequence[Monster]:
    """One for each face of the die. Where a level has more, those that have not been met are laid out first."""
    lair = play.context.lairs[play.state.run.level]
    if len(lair) == FACES:
        return lair
    return play.state.chance.shuffled(fresh_cards(lair, play.context.seen, FACES), "sheets")[:FACES]


def finish(play: Play, ending: Ending) -> None:
    """Whatever else was going to happen does not."""
    play.state.run.ending = ending
    play.state.flow.stack.clear()
    if ending != "escaped":
        play.tell("fallen", ending=ending)
    play.then(telling.narrate("escape" if ending == "escaped" else "death"), "tally")


def _prose(context: Context, run: Run, deal: Deal) -> str:
    match deal.verb:
        case "take":
            return context.encounters[deal.subject].text
        case "craft":
            return context.weapons[deal.subject].text
        case "skill":
            return context.skills[deal.subject].text
        case "weakness":
            return context.monsters[run.monster].weakness.text
        case "ability":
            return next(each.text for each in context.characters[run.character].abilities if each.id == deal.subject)
    return ""
