"""What a player can look up: the rules, the Forces, their cards, a suggestion and an example of each move."""

from collections.abc import Iterable

from gm.games.dark_rituals import board, names, rulebook
from gm.games.dark_rituals.books import goals, whereabouts
from gm.games.dark_rituals.house import House
from gm.games.dark_rituals.lessons import lessons
from gm.games.dark_rituals.memories import chronicle_of, memories_of
from gm.games.dark_rituals.menus import as_seen, label, menu
from gm.games.dark_rituals.order_words import OrderWords
from gm.kit import Boundaries, Guide, Lesson, Sheet, _, capital, listed
from rules.dark_rituals.bot.player import Bot
from rules.dark_rituals.bot.reflexes import Turn, react
from rules.dark_rituals.context import Context
from rules.dark_rituals.numbers import FAVORED_SURCHARGE
from rules.dark_rituals.view import View
from rules.kernel.asks import Option
from rules.kernel.episodes import Chronicle
from rules.kernel.memory import Memory
from rules.kernel.shapes import Json

_HINTS = 3

Rows = list[tuple[str, str]]


class RitualsGuide(Guide[Context, View]):
    teaches = True
    turning_points = ("defeated",)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.adviser = Bot(context, "adept")
        # An example is worked out at every look at the table, so it has to be cheap.
        self.hasty = Bot(context, "novice")

    def rules(self) -> Sheet:
        rows = [(topic.title, topic.text) for topic in rulebook.core()]
        more = ", ".join(topic.title for topic in rulebook.finer_points())
        return Sheet(_("The rules"), (*rows, (_("Ask about"), _("{more}, or any character or card.", more=more))))

    def recap(self, view: View) -> Sheet:
        field = self.context.field_of(view.encounter)
        rows = [(field.encounter.name, field.recast(field.encounter.opening))] if field else []
        rows += goals(self.context, view) + [(_("Lately"), text) for text in view.told[-2:]]
        return Sheet(_("The story so far"), tuple(rows) or ((_("Nothing yet"), _("No Encounter has been chosen.")),))

    def facts(self, view: View) -> Sheet:
        rows = self._hand(view)
        for number, side in enumerate(view.sides):
            rows.append((board.owner(view, number), board.holdings(view, number)))
            for curse in side.curses:
                told = {"side": side.name, "n": curse.locked, "caster": view.figure(curse.caster).name}
                text = _("{n} Stamina of {side} is locked until {caster} falls.", **told)
                rows.append((names.card_name(self.context, curse.card), text))
        for each in view.scene.treasures if view.scene and view.sides else ():
            told = {"at": each.at, "goal": each.goal, "side": view.sides[each.side].name}
            rows.append((capital(each.name), _("In {at}. It scores in {goal}, for {side}.", **told)))
        for demon in (each for each in (view.scene.figures if view.scene else ()) if each.id in view.demon_decks):
            cards = [self.context.demon_cards[card].name for card in view.demon_decks[demon.id]]
            rows.append((demon.name, _("Yet to draw: {cards}.", cards=listed(cards or [_("a fresh deck")]))))
        return Sheet(_("Cards and stores"), tuple(rows))

    def cast(self, view: View) -> list[tuple[str, str]]:
        figures = view.scene.figures if view.scene else ()
        return [(each.name, each.card.text) for each in figures if each.card.kind in ("witch", "hero", "demon")]

    def characters(self, view: View) -> Sheet:
        figures = sorted(view.scene.figures if view.scene else (), key=lambda each: each.side != view.you)
        rows = []
        for card in dict.fromkeys(each.card for each in figures):
            alike = [each for each in figures if each.card == card]
            where = "; ".join(f"{each.tag} {whereabouts(each)}" for each in alike if each.at)
            waiting = _("{n} in the Reserve", n=n) if (n := sum(not each.at for each in alike)) else ""
            rows.append(
                (card.name, f"{names.profile(self.context, card)} {'; '.join(filter(None, [where, waiting]))}.")
            )
        return Sheet(_("The Forces"), tuple(rows))

    def standing(self, view: View) -> Sheet:
        return Sheet(_("Where things stand"), (*goals(self.context, view), *self._hand(view)))

    def memories(self, view: View) -> list[Memory]:
        return memories_of(self.context, view)

    def chronicle(self, view: View) -> Chronicle:
        return chronicle_of(self.context, view)

    def lessons(self, turn: Turn) -> Iterable[Lesson]:
        return lessons(self.context, turn)

    def hint(self, turn: Turn) -> Sheet:
        if turn.offers("tell"):
            rows = [(_("You could say"), House(self.context, Boundaries()).passage(turn))]
        elif turn.ask.key == "order":
            words = OrderWords(self.context, as_seen(turn))
            rows = [(_("Try"), words.whole(*plan.orders)) for plan in self.adviser.varied_plans(turn)[:_HINTS]]
            rows = rows or [(_("Try"), _("done") if turn.offers("done") else _("pass"))]
        else:
            decision = react(self.context, turn)
            cards = decision.args.get("cards", ())
            items = menu(self.context, turn)
            fits = [i.title for i in items if i.decision == decision or i.decision.args.get("cards", [""])[0] in cards]
            rows = [(_("Try"), listed(fits or [label(turn, decision.kind)]))]
        return Sheet(_("A suggestion"), tuple(rows))

    def example(self, turn: Turn, option: Option) -> Json:
        """An order's example is the listed step that leads to a good plan, since a schema names only those."""
        if option.kind == "tell":
            return {"text": House(self.context, Boundaries()).passage(turn)}
        if option.kind == "order":
            field, steps = self.context.fields[turn.view.encounter], turn.choices("order", "order")
            best = [plan.orders[0].written(field) + " " for plan in self.hasty.plans(turn)]
            return {"order": next((step for order in best for step in steps if order.startswith(f"{step} ")), steps[0])}
        return super().example(turn, option)

    def _hand(self, view: View) -> Rows:
        if view.you is None or not view.scene:
            return []
        feud = self.context.fields[view.encounter].feud
        held = dict.fromkeys(view.hand + view.sides[view.you].plagues, "")
        for each in (each for each in view.scene.figures if each.side == view.you and each.card.spell and each.at):
            favored = _(" ({name}'s Favored Spell, for {n} more)", name=each.name, n=FAVORED_SURCHARGE)
            held.setdefault(each.card.spell, favored if each.card.kind == "witch" else f" ({each.name})")
        return [
            (
                names.card_name(self.context, card) + owner,
                names.card_in_full(self.context, card, feud=feud),
            )
            for card, owner in held.items()
        ]
