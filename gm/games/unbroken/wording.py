"""How the asks of Unbroken are put, for every frontend."""

from collections.abc import Mapping

from gm.games.unbroken import menus, terms
from gm.games.unbroken.board import board
from gm.games.unbroken.events import Events
from gm.kit import Board, Forecast, Gloss, Glossary, HelpRow, MenuItem, Passage, Prospect, Trait, Wording, _, by_key
from rules.kernel.asks import Ask, Event, Option
from rules.unbroken.bot import Turn
from rules.unbroken.context import KEEPER, Context
from rules.unbroken.numbers import FACES
from rules.unbroken.pack import NOTHING
from rules.unbroken.telling import SPOKEN
from rules.unbroken.view import View


def settings_help() -> Mapping[str, str]:
    return {
        "difficulty": _(
            "On easy you start with a skill and a supply. On hard you start with 10 small effort, not 13, "
            "and monsters act first."
        )
    }


class UnbrokenWording(Wording[Context, View]):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.events = Events(context)

    def event(self, event: Event) -> Passage:
        return self.events.passage(event)

    def question(self, turn: Turn) -> str:
        view = turn.view
        match turn.ask.key:
            case "narrate":
                return _to_tell(turn)
            case "prepare":
                return _("{n} time left. What next?", n=view.run.stock["time"])
            case "encounter":
                return _("{n} time left. Take a card, or rest on one?", n=view.run.stock["time"])
            case "turn" if view.foe:
                told = {"n": view.run.round, "health": view.foe.health_left, "armour": view.foe.armour_left}
                if view.foe.armour_left:
                    return _("Round {n}: {armour} armour and {health} health to go. What do you do?", **told)
                return _("Round {n}: {health} health to go. What do you do?", **told)
            case "hunger":
                return _("You need {n} food. How much do you eat?", n=view.food_needed)
        return {
            "character": _("Who are you?"),
            "supply": _("What is in your pocket?"),
            "skill": _("Which skill do you keep?"),
            "approach": _("Fight it, or trick it?"),
            "react": _("Do you react?"),
        }[turn.ask.key]

    def ask(self, turn: Turn) -> str:
        if turn.seat == KEEPER:
            return self.question(turn)
        if turn.offers("talk") and turn.view.run.round == 1 and not turn.view.run.talks:
            return self.question(turn) + " " + _("You can also speak to it, in quotes.")
        # By the second level nobody needs telling.
        return self.question(turn) + (" " + _("Type a number, or say it.") if turn.view.run.level == 1 else "")

    def menu(self, turn: Turn) -> list[MenuItem]:
        return [] if turn.seat == KEEPER else menus.menu(self.context, turn.view)

    def forecast(self, turn: Turn, option: Option, ticked: tuple[str, ...]) -> Forecast | None:
        """The monster's answer is the same whatever is done, so the first option carries it."""
        if turn.ask.key != "turn" or option is not turn.options[0] or not turn.view.foe:
            return None
        prospects = [
            Prospect(blow.name, len(blow.on) / FACES, "bad" if does else "good", does)
            for blow in self.context.monsters[turn.view.foe.id].blows
            for does in [terms.effect(self.context, blow.effect, brief=True) if blow.effect != NOTHING else ""]
        ]
        return Forecast(prospects=prospects, costs=[_("Unless it dies, it answers:")])

    def glossary(self, view: View) -> Glossary:
        return {key: Gloss(name) for key, name in terms.resources().items()}

    def label(self, turn: Turn, option: Option) -> str:
        if deal := next((deal for deal in turn.view.deals if deal.kind == option.kind), None):
            return menus.label(self.context, turn.view, deal)
        return _("Say something to it: free, and changes nothing") if option.kind == "talk" else _("Tell it")

    def argument(self, name: str) -> str:
        return _("Your words")

    def trait(self, key: str) -> Trait:
        card = self.context.characters.get(key)
        return Trait(card.name, f"{card.knack}. {card.text}") if card else Trait(_("With the abilities of"))

    def usage(self, turn: Turn) -> list[HelpRow]:
        if turn.seat == KEEPER:
            return [HelpRow(_("a few sentences"), self.question(turn))]
        usage = [
            HelpRow(_("{key}, or {name}", key=key, name=item.title.lower()), item.text)
            for key, item in by_key(self.menu(turn)).items()
        ]
        if turn.offers("talk"):
            usage.append(HelpRow(_("say ..."), _("speak to the monster; it is free, and changes nothing")))
        return [*usage, HelpRow(_("what is ...?"), _("explain any card, weapon, condition or word, such as armour"))]

    def waiting(self, ask: Ask, seat: str) -> str:
        if seat != KEEPER:
            return _("The survivor is deciding")
        return _("The monster is speaking") if ask.data["beat"] in SPOKEN else _("The Keeper is telling it")

    def board(self, view: View, turn: Turn | None) -> Board:
        return board(self.context, view, choosing=turn is not None and turn.seat != KEEPER)


def _to_tell(turn: Turn) -> str:
    view = turn.view
    names = {"monster": view.foe.name if view.foe else "", "place": view.place}
    return {
        "arrive": _("Tell how the survivor comes to {place}.", **names),
        "meet": _("Speak as {monster}, meeting the survivor.", **names),
        "bloodied": _("Speak as {monster}, badly hurt.", **names),
        "reply": _("Answer as {monster}.", **names),
        "slain": _("Tell how {monster} dies.", **names),
        "tricked": _("Tell how {monster} is tricked.", **names),
        "death": _("Tell how the survivor falls."),
        "escape": _("Tell how the survivor comes out into the open."),
    }[turn.ask.data["beat"]]
