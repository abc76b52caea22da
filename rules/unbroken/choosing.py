"""What the survivor's asks share: each open deal is an option with no arguments, so one button or number picks it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from rules.kernel.asks import Move, Option
from rules.kernel.shapes import Json
from rules.kernel.steps import AskStep, Frame
from rules.unbroken import effects, telling
from rules.unbroken.deals import Deal, open_deals
from rules.unbroken.numbers import FACES
from rules.unbroken.state import Ending, Run, State
from rules.unbroken.table import Play, Table


@dataclass(frozen=True)
class Choose(AskStep[Table, State]):
    chosen: Callable[[Play, Deal], None]

    def seats(self, context: Table, state: State, frame: Frame) -> Sequence[str]:
        return (context.player,)

    def options(self, context: Table, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        return [Option(deal.kind) for deal in open_deals(context, state.run, frame.step)]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        state = play.state
        if state.story.narrated:
            state.story = replace(state.story, narrated=False)
        self.chosen(play, next(d for d in open_deals(play.context, state.run, frame.step) if d.kind == move.kind))


def ask_unless_forced(play: Play, ask: str, chosen: Callable[[Play, Deal], None]) -> None:
    """Nobody is asked a question that has one answer."""
    first, *others = open_deals(play.context, play.state.run, ask)
    if others:
        play.then(ask)
    else:
        chosen(play, first)


def settle(table: Table, run: Run, deal: Deal) -> Json:
    """Pays for a deal and takes what it gives. It needs no dice, so a bot can try it on a copy."""
    effects.pay(run, deal.cost)
    if deal.verb == "craft":
        run.weapon = deal.subject
    elif deal.verb == "ability":
        run.uses -= 1
    elif deal.verb in ("skill", "weakness"):
        run.spent += (deal.subject,)
    return effects.carry_out(table, run, deal.effect)


def perform(play: Play, deal: Deal) -> None:
    table, run = play.context, play.state.run
    telling.story(play, _prose(table, run, deal))
    changes = settle(table, run, deal)
    play.tell("deal", verb=deal.verb, subject=deal.subject, name=deal.name, paid=deal.cost, **changes, **standing(play))
    if deal.effect.reveal and not run.monster:
        run.scouted = True
        reveal(play)


def standing(play: Play) -> Json:
    """What is left after an event, so that its line can say so."""
    table, run = play.context, play.state.run
    if run.phase != "combat":
        return {"small": run.stock["small"]} | ({"time": run.stock["time"]} if run.phase == "travel" else {})
    return {"small": run.stock["small"], "health": table.health_left(run), "armour": table.armour_left(run)}


def reveal(play: Play) -> None:
    table, run, past = play.context, play.state.run, play.state.story
    (face,) = play.state.chance.roll(1, FACES, f"lair {run.level}")
    monster = table.lairs[run.level][face - 1]
    run.monster = monster.id
    before = "killer" if monster.id in past.killers else "slain" if monster.id in past.slain_before else ""
    health, armour = table.health(run, monster), table.armour(run, monster)
    play.tell("monster", monster=monster.id, face=face, health=health, armour=armour, before=before, text=monster.text)
    if run.scouted:
        play.tell("weakness", monster=monster.id)


def finish(play: Play, ending: Ending) -> None:
    """Whatever else was going to happen does not."""
    play.state.run.ending = ending
    play.state.flow.stack.clear()
    if ending != "escaped":
        play.tell("fallen", ending=ending)
    play.then(telling.narrate("escape" if ending == "escaped" else "death"), "tally")


def _prose(table: Table, run: Run, deal: Deal) -> str:
    match deal.verb:
        case "take":
            return table.encounters[deal.subject].text
        case "craft":
            return table.weapons[deal.subject].text
        case "skill":
            return table.skills[deal.subject].text
        case "weakness":
            return table.monsters[run.monster].weakness.text
        case "ability":
            return next(each.text for each in table.characters[run.character].abilities if each.id == deal.subject)
    return ""
