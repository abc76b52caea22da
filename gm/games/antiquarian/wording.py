"""Words for each ask."""

from gm.games.antiquarian import board, forecasts, labels, names, order_words, typed_inventions
from gm.games.antiquarian.harm_words import HarmWords
from gm.games.antiquarian.menus import menu
from gm.games.antiquarian.race_words import RaceWords
from gm.games.antiquarian.roll_words import RollWords
from gm.games.antiquarian.story_words import StoryWords
from gm.games.antiquarian.typing_help import how_to_answer, ways_to_act
from gm.kit import Board, Forecast, Glossary, HelpRow, MenuItem, Passage, Trait, Wording, _, capital
from rules.antiquarian import pools
from rules.antiquarian.bot import Turn
from rules.antiquarian.context import SIDES, Context
from rules.antiquarian.inventing import INVENT
from rules.antiquarian.orders import ORDERS
from rules.antiquarian.stats import FREE_POINTS, HIGHEST_STAT, ROLE_POINTS
from rules.antiquarian.view import View
from rules.kernel.asks import Ask, Event, Option


class EventWords(StoryWords, RollWords, RaceWords, HarmWords):
    pass


class AntiquarianWording(Wording[Context, View]):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._events = EventWords(context)

    def event(self, event: Event) -> Passage:
        return order_words.left(event.data) if event.type == "orders_left" else self._events(event)

    def board(self, view: View, turn: Turn | None) -> Board:
        return board.board(self.context, view, turn)

    def nameless(self, seat: str) -> str:
        return capital(names.sides()[seat]) if seat in SIDES else _("The Keeper")

    def waiting(self, ask: Ask, seat: str) -> str:
        if seat in SIDES:
            return _("Waiting for {side}", side=names.sides()[seat])
        return {
            "prize": _("The Keeper is dreaming up a Prize"),
            "lead": _("The Keeper is thinking of a question"),
            "frame": _("The Keeper is setting the scene"),
            "rule": _("The Keeper is working out the roll"),
            "complication": _("The Keeper is choosing a complication"),
            "narrate": _("The Keeper is telling what happens"),
        }.get(ask.key, _("Waiting for {name}", name=self.context.names[seat]))

    def question(self, turn: Turn) -> str:
        view, key = turn.view, turn.ask.key
        hero, harm, idea = view.heroes.get(turn.seat), view.harm, view.attempt
        match key:
            case "orders" if view.orders:
                return order_words.standing(view.orders.resist, view.orders.help, view.orders.intents)
            case "talents" if hero and hero.role:
                groups = [names.groups()[group] for group in ROLE_POINTS[hero.role]]
                if len(set(groups)) == 2:
                    return _(
                        "Your Role gives a point in one {first} stat and one {second} stat. Which?",
                        first=groups[0],
                        second=groups[1],
                    )
                return (
                    _("Your Role gives a point in each of two of these stats. Which?")
                    if groups
                    else _("Your Role gives two points in one stat. Which?")
                )
            case "backstory" if hero:
                return hero.question if len(self.context.players) > 1 else _("What is your answer?")
            case "act" if hero and hero.traitor:
                return _("How do you help the rivals?")
            case "confirm" if idea:
                return forecasts.question(pools.size(idea.pool))
            case "help" if idea:
                return _("Will you spend 1 composure to give {name} a die?", name=self._called(view, idea.attempt.seat))
            case "intervene" if harm:
                name = self._called(view, harm.seat)
                if turn.offers("snatch"):
                    return _("Will you spend 1 composure to snatch {name} clear?", name=name)
                return _("Will you spend 1 composure to take it in place of {name}?", name=name)
            case "inspire":
                name = self._called(view, turn.ask.data["seat"])
                if "from" in turn.ask.data:
                    return _("Will you spend 1 composure to put heart into {name}?", name=name)
                return _("Will you spend 1 composure to keep {name} loyal?", name=name)
            case "pay" if hero and harm:
                saved = _("live, with an injury") if harm.kind == "death" else _("avoid it")
                return _("Pay {cost} of your {n} composure to {saved}?", cost=harm.cost, n=hero.composure, saved=saved)
            case "lead":
                return _("Put a leading question to {name}.", name=self._called(view, turn.ask.data["seat"]))
            case "rule" if idea:
                return _("Does “{deed}” need a roll?", deed=idea.attempt.text)
            case "narrate" if turn.ask.data["beat"] == "wonder":
                return _("Answer their question about the ancient thing.")
        return {
            "prize": _("What is the Prize?"),
            "character": _("Who takes up the hunt?") if view.route else _("Who are you?"),
            "role": _("What is your Role?"),
            "personality": _("What is your Personality?"),
            "points": _("Share out {n} more points, with no stat above {most}.", n=FREE_POINTS, most=HIGHEST_STAT),
            "research": _("What is your field?"),
            "name": _("What is your character called?"),
            "frame": _("Frame the next scene."),
            "act": _("What do you do?"),
            "narrate": _("Tell how it goes."),
            "complication": _("Choose the complication."),
            "blunder": _("Will you spend 1 composure to succeed at something else?"),
            "harm": _("How do you resist? You roll, and then see the price: 0, 1 or 2 composure."),
            "vote": _("Will you give up the Prize, and leave with them?"),
            "invent": _("You may make up a place, the rivals or the Peril."),
            "consider": _("Do you take the deal?"),
        }[key]

    def ask(self, turn: Turn) -> str:
        return f"{self.question(turn)} {how_to_answer(self.context, turn)}".strip()

    def _called(self, view: View, seat: str) -> str:
        if view.companion and seat not in view.heroes:
            return self.context.cards.companions[view.companion.card].name
        return self.context.names[seat]

    def menu(self, turn: Turn) -> list[MenuItem]:
        return menu(self.context, turn)

    def forecast(self, turn: Turn, option: Option, ticked: tuple[str, ...]) -> Forecast | None:
        idea = turn.view.attempt if (turn.ask.key, option.kind) == ("confirm", "roll") else None
        return forecasts.forecast(self.context, turn.view, idea, ticked) if idea else None

    def glossary(self, view: View) -> Glossary:
        return board.glossary(self.context, view)

    def label(self, turn: Turn, option: Option) -> str:
        return labels.label(turn, option)

    def argument(self, name: str) -> str:
        return labels.argument(self.context, name)

    def trait(self, key: str) -> Trait:
        titles = names.roles() | names.personalities() | names.stats() | names.fields()
        titles |= {"role": _("Role"), "personality": _("Personality"), "name": _("Name")}
        titles |= {"strengths": _("Best at"), "field": _("Interest")}
        return Trait(titles[key], (names.natures() | names.studies()).get(key, ""))

    def usage(self, turn: Turn) -> list[HelpRow]:
        if turn.ask.key == ORDERS:
            return order_words.usage()
        if turn.ask.key == INVENT:
            return typed_inventions.usage()
        return ways_to_act(turn) if turn.ask.key == "act" else [HelpRow(_("now"), self.ask(turn))]


def settings_help() -> dict[str, str]:
    return {
        "start": _("Where the story opens. The rules roll for it."),
        "deaths": _("Characters can die. Without it, the worst harm is an injury."),
        "violence": _("How much violence the story may show. It goes into every prompt, and at low nobody dies."),
        "pace": _("By post, each player takes three turns at a time, and standing orders answer for the others."),
    }
