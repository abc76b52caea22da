"""Words for the asks and their options."""

from collections.abc import Mapping

from gm.games.dark_rituals import board, events, menus, names
from gm.kit import Board, Glossary, HelpRow, MenuItem, Passage, Wording, _, ngettext
from rules.dark_rituals.bot.reflexes import Turn
from rules.dark_rituals.context import KEEPER, Context
from rules.dark_rituals.view import View
from rules.kernel.asks import Ask, Event, Option


def settings_help() -> Mapping[str, str]:
    return {
        "encounter": _("An Encounter, such as stolen-treasures, red-vs-white or harrowmere. ask offers a list."),
        "side": _("The first player's Force, such as skriga or heroes. ask offers a list."),
        "strength": _("How well the Keeper and any bots play."),
        "swap": _("Like-for-like substitutes, as in haborym:golus, pekka:madra."),
        "demon_deck": _("own, mixed for six cards of any Demon, or the ids of eight cards."),
        "champions": _("Each Hero gets the Champion upgrade of their class."),
        "bampf": _("The Bampf card is in play."),
        "build": _("Each player builds their own Force, one place at a time."),
    }


class RitualsWording(Wording[Context, View]):
    def event(self, event: Event) -> Passage:
        return events.worded(self.context, event)

    def question(self, turn: Turn) -> str:
        view = turn.view
        match turn.ask.key:
            case "encounter":
                return _("Which Encounter will you play?")
            case "side":
                return _("Which side will you take?")
            case "muster":
                place = turn.ask.data
                return _("Who fills place {n} of {of} in your Force?", n=place["place"] + 1, of=place["of"])
            case "bampf":
                return _("You may play Bampf at any moment.")
            case "order":
                return self._order_question(turn)
            case "defence" | "luck" | "dislodge":
                return self._reaction_question(turn)
            case "remount":
                return _("The saddle is empty. Does anyone jump on?")
            case "stack_deck":
                demon = self.context.fields[view.encounter].figures[turn.ask.data["who"]]
                return _("Which two cards complete the deck of {name}?", name=demon.name)
            case "discard":
                return _("The round is over. Discard any cards before your hand is refilled?")
            case "taunt":
                return _("What does {name} say?", name=view.figure(view.speaker or "").name)
        return _("Tell what has just happened.")

    def ask(self, turn: Turn) -> str:
        view = turn.view
        if turn.ask.key == "order":
            if view.draft:
                how = _("Pick a number, or type back.")
            elif view.active:
                how = _("Pick a number, say it in words, or type done.")
            else:
                how = _("Pick a number, give an order in words, or pass.")
        else:
            how = {
                "defence": _("Type yes, no or always."),
                "luck": _("Pick a number, or name dice: reroll 1 3."),
                "bampf": _("Type bampf, a Demon and a Circle."),
                "stack_deck": _("Type two numbers."),
                "discard": _("Type their numbers, keep, or always keep."),
                "narrate": _("Type a sentence or two."),
                "taunt": _("Type a sentence or two."),
            }.get(turn.ask.key, _("Pick a number."))
        return f"{self.question(turn)} {how}"

    def menu(self, turn: Turn) -> list[MenuItem]:
        return menus.menu(self.context, turn)

    def on_the_map(self, turn: Turn) -> list[MenuItem]:
        return menus.on_the_map(self.context, turn)

    def glossary(self, view: View) -> Glossary:
        return board.glossary(self.context, view)

    def label(self, turn: Turn, option: Option) -> str:
        return menus.label(turn, option.kind)

    def argument(self, name: str) -> str:
        titles = {
            "encounter": _("Encounter"),
            "side": _("Side"),
            "build": _("Build my own Force"),
            "order": _("Order"),
            "answer": _("Standing answer"),
            "dice": _("Dice to reroll"),
            "cards": _("Cards"),
            "who": _("Who"),
            "text": _("Your words"),
        }
        return titles.get(name, name)

    def usage(self, turn: Turn) -> list[HelpRow]:
        if turn.ask.key != "order":
            return [HelpRow(_("now"), self.ask(turn))]
        return [
            HelpRow("2", _("pick from the list: who, then what, then where")),
            HelpRow(_("Pekka to B1"), _("a whole order; a tag from the map, such as co1, does for a name")),
            HelpRow(_("move to C2 and attack Ikrek"), _("both of a character's Actions at once")),
            HelpRow(_("summon Draugr, cast Portal"), _("start an order, and be asked for the rest")),
            HelpRow(_("back"), _("start the order again")),
            HelpRow(_("done"), _("take no second Action")),
            HelpRow(_("pass"), _("do nothing more this round, and keep your Stamina")),
            HelpRow(_("always defend, never use luck"), _("be asked less; “ask about luck” undoes it")),
        ]

    def nameless(self, seat: str) -> str:
        return _("The Keeper") if seat == KEEPER else _("The Keeper's side")

    def waiting(self, ask: Ask, seat: str) -> str:
        return _("The Keeper is finding the words") if seat == KEEPER else _("The Keeper is plotting")

    def board(self, view: View, turn: Turn | None) -> Board:
        return board.board(self.context, view, turn)

    def _order_question(self, turn: Turn) -> str:
        view, steps = turn.view, turn.view.draft.split()
        if not turn.offers("order"):
            return _("There is nothing that you can both do and afford.")
        if len(steps) > 1 or steps == ["bampf"]:
            last = turn.choices("order", "order")[0].split()[-1]
            return _("Where?") if last in self.context.fields[view.encounter].areas else _("Which?")
        if view.active:
            return _("What is the second Action of {name}?", name=view.figure(view.active).name)
        return _("What does {name} do?", name=view.figure(steps[0]).name) if steps else _("Who acts?")

    def _reaction_question(self, turn: Turn) -> str:
        clash = turn.view.clash
        assert clash
        target = turn.view.figure(clash.target)
        hits = ngettext("{n} Hit", "{n} Hits", clash.hits)
        told = _("{name} (health {health}) faces {hits}.", name=target.name, health=board.health(target), hits=hits)
        if turn.ask.key == "defence":
            return _("{told} Defend?", told=told)
        if turn.ask.key == "dislodge":
            wounds = names.wounds(clash.hits - sum(clash.defence))
            return _("Dislodge {name}, or deal {wounds}?", name=target.name, wounds=wounds)
        faces = ", ".join(map(str, clash.defence or clash.attack))
        roll = _("The Defence dice") if clash.defence else _("The Attack dice")
        return _("{told} {roll} show {faces}. Use Luck?", told=told, roll=roll, faces=faces)
