"""What a player can look up: the rules, a recap, the facts, a suggestion and an example of each move."""

from collections.abc import Iterable

from gm.games.project_amulet import board, names, order_words
from gm.games.project_amulet.house import House
from gm.games.project_amulet.lessons import lessons
from gm.games.project_amulet.memories import chronicle_of, hero_of, memories_of
from gm.games.project_amulet.menus import menu
from gm.games.project_amulet.rulebook import basics, particulars
from gm.kit import Books, Boundaries, Guide, Lesson, Sheet, _, capital, listed
from rules.kernel.asks import Option
from rules.kernel.characters import OwnCharacter
from rules.kernel.episodes import Chronicle
from rules.kernel.memory import Memory
from rules.kernel.shapes import Json, sample_args
from rules.project_amulet import bot
from rules.project_amulet.bot import Advice, Turn
from rules.project_amulet.context import Context
from rules.project_amulet.orders import STOP
from rules.project_amulet.view import View


class ProjectAmuletGuide(Guide[Context, View]):
    teaches = True
    turning_points = ("fell", "amulet", "destroyed")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.house = House(context, Boundaries())

    def rules(self) -> Sheet:
        more = listed(topic.title.lower() for topic in particulars())
        rows = [(topic.title, topic.text) for topic in basics(self.context)]
        return Sheet(_("The rules"), (*rows, (_("Ask about"), capital(more) + ".")))

    def cast(self, view: View) -> list[tuple[str, str]]:
        cards = [self.context.heroes[hero.card] for hero in view.heroes.values() if hero.card]
        return [(card.name, card.text) for card in cards]

    def characters(self, view: View) -> Sheet:
        return board.sheets(self.context, view)

    def standing(self, view: View) -> Sheet:
        return Sheet(_("Where things stand"), (self._goal(view), *board.sheets(self.context, view).rows))

    def recap(self, view: View) -> Sheet:
        rows = [self._goal(view)]
        if view.level.rooms:
            where = board.place(view, board.in_focus(view))
            rows.append((_("Now"), _("{where}. Round {n}, {gold} gold.", where=where, n=view.round, gold=view.gold)))
        rows += [(_("Slain"), listed(names.foe(self.context, card) for card in view.slain))] if view.slain else []
        return Sheet(_("The story so far"), (*rows, *((_("Lately"), text) for text in view.recent[-2:])))

    def facts(self, view: View) -> Sheet:
        level = view.level
        rows = [(names.hero(self.context, hero.card), board.condition(hero)) for hero in view.heroes.values()]
        for room in level.rooms.values():
            left = [f"{names.foe(self.context, foe.card)} ({foe.health})" for foe in level.foes(room.slot)]
            left += [names.thing(self.context, item.known or item.look) for item in room.items]
            left += [_("a Stair")] * (room.stair is not None) + [_("a teleporter")] * (room.teleporter is not None)
            left += [
                _("an unexplored {exit} to the {side}", exit=names.exit_kind(way.kind), side=names.side(way.side))
                for way in filter(level.unexplored, room.exits)
            ]
            rows += [(capital(names.room(room.card)), listed(left))] if left else []
        return Sheet(_("What you have, and what you have left behind"), tuple(rows))

    def memories(self, view: View) -> list[Memory]:
        return memories_of(self.context, view)

    def chronicle(self, view: View) -> Chronicle:
        return chronicle_of(self.context, view)

    def hero(self, view: View, seat: str, own: OwnCharacter | None) -> OwnCharacter | None:
        return hero_of(self.context, view, seat, own)

    def lessons(self, turn: Turn) -> Iterable[Lesson]:
        return lessons(turn)

    def hint(self, turn: Turn) -> Sheet:
        if turn.ask.key == "orders":
            advice = bot.advise(self.context, turn)
            return Sheet(
                _("A suggestion"), ((_("Type"), self._typed(advice)), (_("Why"), _reason(advice)), self._tip(turn))
            )
        decision = self.house.decide(turn)
        rows = [(_("Try"), item.in_full) for item in menu(self.context, turn) if item.decision == decision]
        return Sheet(_("A suggestion"), tuple(rows))

    def example(self, turn: Turn, option: Option) -> Json:
        if option.kind == "idea":
            return {"text": _("I point behind them, and gasp.")}
        if option.kind in ("passing", "pick_out", "contest", "refuse"):
            return sample_args([shape for shape in option.shapes if not shape.optional], turn.chance)
        if turn.ask.key != "orders":
            return self.house.decide(turn).args
        orders = bot.advise(self.context, turn).orders
        if option.kind == "order":
            return {"order": orders[0]}
        repeated = orders[0].startswith(("fight", "shoot", "hold", "snipe"))
        return bot.decision_for(orders if orders[1:] else orders * 3 if repeated else (*orders, STOP)).args

    def _tip(self, turn: Turn) -> tuple[str, str]:
        """A rule that bears on this room. Asking again brings another."""
        level = turn.view.level
        room = level.rooms[turn.view.heroes[turn.seat].room]
        here = [foe.card for foe in level.foes(room.slot)] + [item.look for item in room.items]
        here += [names.exit_kind(way.kind) for way in room.exits] + [_("swarm")] * (room.slot in level.swarms)
        here += [_("stair")] * (room.stair is not None) + [_("teleporter")] * (room.teleporter is not None)
        here += [_("contest"), _("take half")] if level.hunters(room.slot) else [_("countdown")]
        topics = [*basics(self.context), *particulars()]
        topic = turn.chance.pick([found for word in here if (found := Books(topics).rule_on(word))], "tip")
        return topic.title, topic.text

    def _typed(self, advice: Advice) -> str:
        return order_words.queue(self.context, advice.orders) + (_(", taking half") if advice.half else "")

    def _goal(self, view: View) -> tuple[str, str]:
        if view.ending:
            return _("The end"), _("You got out with the Amulet.") if view.ending == "won" else _("All have fallen.")
        if view.amulet == "held":
            return _("Goal"), _("You have the Amulet. Get everyone to the Stair.")
        return _("Goal"), basics(self.context)[0].text


def _reason(advice: Advice) -> str:
    reason = {
        "banish": _("A potion destroys a wraith outright, and little else will."),
        "blast": _("Six Magic dice will not be wasted here, and a short fight is a cheap one."),
        "flee": _("A wraith has too much Health to fight, and nobody here has a potion."),
        "hold": _("From the choke point you cannot be swarmed, and nobody else can be touched."),
        "melee": _("Melee should do you more good here than shooting."),
        "shoot": _("Your Shot should do more damage here than your Melee."),
        "generator": _("It will fill this room again if you leave it, and it is worth gold."),
        "gallery": _("Nothing can hit back through a murder hole, and a swarm is worth gold."),
        "gather": _("It is safe here. Study anything doubtful before you touch it."),
        "amulet": _("The last Stair stays sealed until someone has the Amulet."),
        "rejoin": _("Swarms are sized for the whole party, so stay together."),
        "regroup": _("The others need a moment, and the next room may need all of you."),
        "stair": _("The countdown never stops, and a Stair gives Health."),
        "linger": _("You can afford to look for more before you take the Stair."),
        "explore": _("There is nothing more for you here."),
    }[advice.reason]
    return reason + (_(" You lead by 3 or more, so by taking half you win the next contest.") if advice.half else "")
