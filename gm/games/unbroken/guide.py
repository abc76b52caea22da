"""What a player can look up: the rules, a recap, the sheets, a suggestion and an example of each move."""

from collections.abc import Iterable

from gm.games.unbroken import menus, sheets, terms
from gm.games.unbroken.house import House
from gm.games.unbroken.lessons import lessons
from gm.games.unbroken.memories import chronicle_of, hero_of, memories_of
from gm.games.unbroken.rulebook import ESSENTIALS, topics
from gm.kit import Boundaries, Guide, Lesson, Sheet, _, by_key, sentences
from rules.kernel.asks import Option
from rules.kernel.characters import OwnCharacter
from rules.kernel.episodes import Chronicle
from rules.kernel.memory import Memory
from rules.kernel.shapes import Json
from rules.unbroken.bot import Turn
from rules.unbroken.context import KEEPER, Context
from rules.unbroken.deals import Deal, cards_drawn
from rules.unbroken.view import View


class UnbrokenGuide(Guide[Context, View]):
    teaches = True
    turning_points = ("reward", "tally")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.house = House(context, Boundaries())

    def rules(self) -> Sheet:
        written = topics(self.context)
        more = _("Ask about: {topics}.", topics=", ".join(topic.title.lower() for topic in written[ESSENTIALS:]))
        return Sheet(
            _("The rules"), (*((topic.title, topic.text) for topic in written[:ESSENTIALS]), (_("More"), more))
        )

    def cast(self, view: View) -> list[tuple[str, str]]:
        cards = [self.context.characters[view.run.character]] if view.character else []
        return [(card.name, "".join(sentences(card.text)[:1])) for card in cards]

    def characters(self, view: View) -> Sheet:
        return Sheet(
            _("Your sheet") if view.character else _("Who you could be"), tuple(sheets.survivor(self.context, view))
        )

    def facts(self, view: View) -> Sheet:
        rows = [(_("You have"), sheets.holdings(view)), (_("Worth"), _("{n} points, if you get out", n=view.score))]
        rows += sheets.crafting(self.context, view.run.weapon) + sheets.monster(self.context, view)
        return Sheet(_("What you have, and what you know"), tuple(rows))

    def recap(self, view: View) -> Sheet:
        rows = [*self._climb(view), *((_("Lately"), text) for text in view.story.recent[-2:])]
        return Sheet(_("The story so far"), tuple(rows))

    def standing(self, view: View) -> Sheet:
        rows = [*self._climb(view), *(sheets.survivor(self.context, view) if view.character else ())]
        return Sheet(_("Where things stand"), tuple(rows))

    def memories(self, view: View) -> list[Memory]:
        return memories_of(self.context, view)

    def chronicle(self, view: View) -> Chronicle:
        return chronicle_of(self.context, view)

    def hero(self, view: View, seat: str, own: OwnCharacter | None) -> OwnCharacter | None:
        return hero_of(self.context, view, seat, own)

    def lessons(self, turn: Turn) -> Iterable[Lesson]:
        return lessons(turn)

    def hint(self, turn: Turn) -> Sheet:
        if turn.seat == KEEPER:
            return Sheet(_("A suggestion"), ((_("You could say"), self.house.tell(turn)),))
        view, deal = turn.view, self.house.bot.choose(turn)
        listed = by_key(menus.menu(self.context, view)).items()
        rows = [(_("Try {n}", n=key), item.in_full) for key, item in listed if item.decision.kind == deal.kind]
        rows += [(_("Why"), why)] if (why := _why(deal)) else []
        return Sheet(_("A suggestion"), (*rows, *self._outlook(turn)))

    def example(self, turn: Turn, option: Option) -> Json:
        if option.kind == "tell":
            return {"text": self.house.tell(turn)}
        return {"text": _("Stand aside. I am going home.")} if option.kind == "talk" else {}

    def _climb(self, view: View) -> list[sheets.Row]:
        levels, run = self.context.pack.levels, view.run
        rows = []
        for level, fate in zip(levels, run.fates, strict=False):
            name = self.context.monsters[fate.monster].name
            did = _("You killed {name}.", name=name) if fate.how == "slain" else _("You tricked {name}.", name=name)
            rows.append((level.name, did))
        if len(rows) < run.level:
            foe = view.foe.name if view.foe else _("something unknown")
            now = _("You fell to {foe}.", foe=foe) if run.ending else _("You are here, and so is {foe}.", foe=foe)
            rows.append((view.place, now))
        return rows

    def _outlook(self, turn: Turn) -> list[sheets.Row]:
        run, bot = turn.view.run, self.house.bot
        if turn.ask.key not in ("prepare", "encounter", "approach", "turn"):
            return []
        cost = max(1, round(bot.appraiser.fight(run)))
        held = terms.goods({size: n for size, n in run.stock.items() if size in ("small", "medium", "large") and n})
        fight = _("As you are, it should take about {n} small effort, or its worth in larger.", n=cost)
        rows = [(_("The fight"), fight + (" " + _("You have {held}.", held=held) if held else ""))]
        if turn.ask.key == "prepare":
            risk = bot.risk_of_ambush(run, 1 if run.committed else cards_drawn(self.context, run))
            rows += [(_("Ambush"), _("About {risk:.0%} likely if you explore again.", risk=risk))] if risk else []
        return rows


def _why(deal: Deal) -> str | None:
    if deal.effect.reveal:
        return _("Knowing the monster gives you its weakness, and time to find what that takes.")
    return {
        "play": _("Any of the four can get out. Type sheet to compare them."),
        "explore": _("Time that you do not use is lost, and most cards give more than they cost."),
        "orienteer": _("More cards mean a better pick, and more chance of one that fits the time left."),
        "craft": _("It saves more effort in the fights ahead than it costs."),
        "focus": _("Big attacks end a fight sooner, and making the effort now costs no turn."),
        "inspire": _("Your weapon's largest attack is worth it here."),
        "face": _("Another card is not worth the risk of an ambush."),
        "rest": _("The plain effort is worth more to you than what the cards offer."),
        "trick": _("The fight would cost more than it pays."),
        "weakness": _("It does more for its price than your weapon can."),
        "ability": _("Uses do not carry over to the next level."),
        "break": _("You are too short of small effort for anything better."),
    }.get(deal.verb)
