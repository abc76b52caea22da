"""Words for each ask."""

from gm.games.project_amulet import board, names, order_words
from gm.games.project_amulet.events import EventWords
from gm.games.project_amulet.glossary import glossary
from gm.games.project_amulet.menus import menu, on_the_map
from gm.games.project_amulet.moments import facts
from gm.kit import Board, Forecast, Glossary, HelpRow, MenuItem, Passage, Trait, Wording, _, capital
from rules.kernel.asks import Ask, Event, Option
from rules.project_amulet.bot import Turn
from rules.project_amulet.context import Context
from rules.project_amulet.orders import picked_out
from rules.project_amulet.view import View

# How long the prompt goes on showing how to type a queue.
_TUTORED_ROUNDS = 25


def settings_help() -> dict[str, str]:
    return {
        "depth": _("How many levels there are. The Amulet is on the last."),
        "endless": _("There is no last level and no Amulet: go down until you fall."),
        "lives": _("The spare lives that the party starts with."),
    }


class ProjectAmuletWording(Wording[Context, View]):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._events = EventWords(context)

    def event(self, event: Event) -> Passage:
        return self._events(event)

    def board(self, view: View, turn: Turn | None) -> Board:
        return board.board(self.context, view, turn)

    def waiting(self, ask: Ask, seat: str) -> str:
        keepers = {
            "narrate": _("The dungeon is finding its voice"),
            "hunt": _("The monsters are picking their prey"),
            "ruse": _("The Keeper is weighing that up"),
        }
        return keepers.get(ask.key, _("The Keeper is deciding for a hero"))

    def question(self, turn: Turn) -> str:
        match turn.ask.key:
            case "hero":
                return _("Which hero will you be?")
            case "hunt":
                return _("Whom will you set {foe} on?", foe=names.foe(self.context, turn.ask.data["foe"]))
            case "ruse":
                asked = turn.ask.data
                hero = names.hero(self.context, turn.view.heroes[asked["seat"]].card)
                told = {
                    "ruse": asked["text"] or names.ruses()[asked["ruse"]],
                    "foe": names.foe(self.context, asked["foe"]),
                }
                return _("The {hero} tries this on {foe}: “{ruse}”. How do you rule?", hero=hero, **told)
            case "narrate":
                return _("Tell this: {facts}", facts=" ".join(facts(self.context, turn.view, turn.ask.data)))
        return self._asking_for_orders(turn)

    def _asking_for_orders(self, turn: Turn) -> str:
        hero = turn.view.heroes[turn.seat]
        halts = {
            "swarmed": _("Someone is swarmed, so your queue has stopped."),
            "fall": _("Someone has fallen, so your queue has stopped."),
            "threat": _("There is danger here."),
        }
        state = f"{names.hero(self.context, hero.card)}: {board.condition(hero)}."
        standing, level = turn.view.standing(), turn.view.level
        over = {"swarmed": not any(each.swarmed for each in standing), "threat": not level.hunters(hero.room)}
        why = "" if hero.swarmed or over.get(hero.halt) else halts.get(hero.halt, "")
        return " ".join(filter(None, [why, state, _("Your orders?")]))

    def ask(self, turn: Turn) -> str:
        question = self.question(turn)
        if turn.ask.key == "narrate":
            return _("{question} (auto has the house Keeper tell it.)", question=question)
        if turn.ask.key != "orders":
            return _("{question} (A number or a name.)", question=question)
        if turn.view.round >= _TUTORED_ROUNDS:
            return question
        return _("{question} (Up to three numbers, or words.)", question=question)

    def menu(self, turn: Turn) -> list[MenuItem]:
        return menu(self.context, turn)

    def on_the_map(self, turn: Turn) -> list[MenuItem]:
        return on_the_map(self.context, turn)

    def forecast(self, turn: Turn, option: Option, ticked: tuple[str, ...]) -> Forecast | None:
        return Forecast(items=on_the_map(self.context, turn, half=True)) if ticked and option.kind == "order" else None

    def glossary(self, view: View) -> Glossary:
        return glossary(self.context, view)

    def label(self, turn: Turn, option: Option) -> str:
        return {
            "choose": _("Pick a hero"),
            "order": _("Give one order"),
            "queue": _("Queue two or three orders"),
            "hunt": _("Pick the prey"),
            "pick_out": _("Pick out one of several alike"),
            "idea": _("Try an idea of your own on the monsters"),
            "passing": _("Change your attack while moving"),
            "contest": _("Call for a contest"),
            "refuse": _("It cannot work"),
            "tell": _("Tell it"),
        }[option.kind]

    def trait(self, key: str) -> Trait:
        card = self.context.heroes.get(key)
        return Trait(card.name, card.text) if card else Trait(_("With the scores of"))

    def argument(self, name: str) -> str:
        if card := self.context.heroes.get(name):
            return f"{card.name}: {names.hero_scores(card)}"
        if "@" in name:
            order, (x, y) = picked_out(name)
            deed = capital(order_words.phrase(self.context, order))
            return _("{deed} in column {x}, row {y}", deed=deed, x=x + 1, y=y + 1)
        titles = {
            "hero": _("Hero"),
            "order": _("Order (an attack is kept up for three actions)"),
            "first": _("First"),
            "second": _("Then"),
            "third": _("And then"),
            "half": _("Take half: 10 in contests, and half of each die"),
            "prey": _("Prey"),
            "thing": _("Which one"),
            "text": _("In your words"),
            "attack": _("Attack"),
            "bonus": _("Bonus"),
            "gain": _("On a win"),
            **names.passing_attacks(),
            **names.gains(),
        }
        return titles.get(name) or order_words.title(self.context, name)

    def usage(self, turn: Turn) -> list[HelpRow]:
        if turn.ask.key == "narrate":
            return [HelpRow(_("a sentence or two"), _("tell the table what the dice have settled"))]
        entries = menu(self.context, turn)
        if turn.ask.key != "orders":
            return [HelpRow(_("1, or {name}", name=entries[0].title.lower()), _("pick from the list"))]
        together = [HelpRow(_("follow the Elf, wait"), _("keep a party together"))] if self.context.players[1:] else []
        return [
            HelpRow("1", _("pick from the list; an attack is kept up for three actions")),
            HelpRow("1 1 2", _("queue up to three; you are asked again as soon as something changes")),
            HelpRow(_("shoot the generator, then run north"), _("the same, in your own words")),
            HelpRow(_("attack"), _("with whichever of Melee and Shot should do more")),
            HelpRow(_("fight once, shoot twice"), _("say how often")),
            HelpRow(_("fight, taking half"), _("no rolls: 10 in contests, and half of each die")),
            HelpRow(_("loot, explore, stair, back"), _("a whole walk is one order, and so is: go to the Cistern")),
            HelpRow(_("talk, bribe, feed, scare, hide"), _("try to get round a fight")),
            HelpRow(_("idea: I roll a barrel at them"), _("anything else; the Keeper rules on it")),
            HelpRow(_("passing shot"), _("your attack while moving: best, melee, shot or none")),
            *together,
            HelpRow(_("again"), _("carry on with your last orders")),
        ]
