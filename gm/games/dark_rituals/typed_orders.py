"""Turns plain words into an order. It narrows the legal orders to those that fit, and never picks among several."""

from collections.abc import Sequence
from itertools import takewhile

from gm.games.dark_rituals.hindrances import hindrance
from gm.games.dark_rituals.mentions import Lexicon, Mention
from gm.games.dark_rituals.order_words import OrderWords
from gm.games.dark_rituals.wishes import Wish, wish_of
from gm.kit import Illegal, Unclear, _
from rules.dark_rituals.bot.forecast import HARMLESS, after, sandbox
from rules.dark_rituals.choices import legal_orders
from rules.dark_rituals.context import Context
from rules.dark_rituals.field import NOBODY
from rules.dark_rituals.order import Order
from rules.dark_rituals.ordering import THEN, draft_of
from rules.dark_rituals.state import State
from rules.kernel.decision import Decision

_MOST_SHOWN = 4
_HARMFUL = ("wound", "share_pain", "blast", "compel", "exhaust", "exhaust_all")


def read_order(context: Context, state: State, line: str) -> Decision | str | None:
    """None if the line names nothing on the table, or has a word that is not the game's."""
    try:
        clauses = _clauses(Lexicon(context, state).read(line))
        return Decision("order", {"order": _Reading(context, state).order(clauses)}) if clauses else None
    except Unclear as unclear:
        return unclear.reply


def _clauses(mentions: list[Mention]) -> list[list[Mention]]:
    """'And' and 'then' begin a new clause, and so does a second verb that is unlike the first."""
    clauses: list[list[Mention]] = [[]]
    for mention in mentions:
        if "twice" in mention.values and mention.sort == "link":
            clauses.append([each for each in clauses[-1] if each.link != "with"])
        elif mention.sort == "link":
            clauses.append([])
        elif mention.sort == "verb" and any(_another_deed(each, mention) for each in clauses[-1]):
            clauses.append([mention])
        else:
            clauses[-1].append(mention)
    return [clause for clause in clauses if clause]


def _another_deed(earlier: Mention, verb: Mention) -> bool:
    return earlier.sort == "verb" and earlier.values != verb.values and "cast" not in earlier.values


class _Reading:
    def __init__(self, context: Context, state: State) -> None:
        self.context = context
        self.state = state
        self.field = context.fields[state.encounter]
        self.legal = legal_orders(context, state)

    def order(self, clauses: list[list[Mention]]) -> str:
        wish = wish_of(self.context, self.state, clauses[0])
        if wish.only_names_someone and not self._fitting_the_draft(wish):
            if len(clauses) > 1:
                raise Unclear(_("One character acts at a time. Give an order for one of them."))
            return self._choose(wish)
        fitting = self._fitting(wish)
        orders = fitting if len(fitting) == 1 else [] if fitting else self._route(wish)
        if not orders:
            return self._narrowed(fitting, whole=len(clauses) > 1)
        if len(orders) + len(clauses) - 1 + self.state.actions > 2:
            raise Unclear(
                Illegal(_("That is more Actions than are left: a character takes two, and each Move is one."))
            )
        self._check_intent(wish, orders[0])
        if len(clauses) > 1:
            orders = [*orders, self._second(orders[0], clauses[1])]
        return THEN.join(order.written(self.field) for order in orders)

    def _check_intent(self, wish: Wish, order: Order) -> None:
        """A spell may have only one target, and that one of your own. It must then be named."""
        spell = self.context.spells.get(order.card) if order.verb == "cast" and order.target != NOBODY else None
        hurts = spell and any(effect.do in _HARMFUL for effect in spell.effects)
        named = any(each.sort == "figure" and order.target in each.values for each in wish.as_answer().things)
        if hurts and self.field.figures[order.target].side == self.state.turn and not named:
            whole = OrderWords(self.context, self.state).whole(order)
            raise Unclear(_("That can only fall on one of your own. If you mean it, type: {order}", order=whole))

    def _choose(self, wish: Wish) -> str:
        able = list(dict.fromkeys(order.who for order in self.legal if order.who in wish.actor))
        if not able:
            raise Unclear(Illegal(hindrance(self.context, self.state, wish)))
        if len(able) > 1:
            raise Unclear(_("Which one? {names}.", names=", ".join(self.field.figures[who].name for who in able)))
        return self.field.figures[able[0]].id

    def _fitting_the_draft(self, wish: Wish) -> list[Order]:
        """Past the choice of a verb, a bare name or place is an answer to the question in hand."""
        draft = tuple(draft_of(self.field, self.state).split())
        within = [order for order in self.legal if order.path(self.field)[: len(draft)] == draft]
        return (
            [order for order in within if wish.as_answer().fits(order)] if len(draft) > 1 or draft == ("bampf",) else []
        )

    def _fitting(self, wish: Wish) -> list[Order]:
        if not wish.verbs and (answers := self._fitting_the_draft(wish)):
            return answers
        draft = tuple(draft_of(self.field, self.state).split())
        fitting = [order for order in self._open_to(wish) if wish.fits(order)]
        return [order for order in fitting if order.path(self.field)[: len(draft)] == draft] or fitting

    def _open_to(self, wish: Wish) -> list[Order]:
        """Whoever has been chosen is meant, unless someone else is named."""
        chosen = draft_of(self.field, self.state).split()[:1]
        own = [order for order in self.legal if order.who == NOBODY or [self.field.figures[order.who].id] == chosen]
        return own if chosen and not wish.actor else self.legal

    def _route(self, wish: Wish) -> list[Order]:
        """For a place that one Move does not reach: two Moves to it, or one towards it."""
        moves = [order for order in self._open_to(wish) if wish.anywhere().fits(order) and wish.goals()]
        if len({order.who for order in moves}) > 1:
            raise Unclear(_("Who should go there? Start with a name."))
        distance = self.field.ground(self.state.blockades).distance
        left = {order: min(distance[order.area][goal] for goal in wish.goals()) for order in moves}
        if moves and wish.toward:
            best = [order for order in moves if left[order] == min(left.values())]
            if len(best) > 1:
                raise Unclear(self._which(best))
            return best
        routes = [
            [first, second]
            for first in moves
            for second in legal_orders(self.context, self._after(first))
            if second.verb == first.verb and second.area in wish.goals() and self.state.at[first.who] != second.area
        ]
        if not routes:
            raise Unclear(Illegal(hindrance(self.context, self.state, wish)))
        if len({second.area for _first, second in routes}) > 1:
            raise Unclear(_("There is more than one such place. Name the Area."))
        return min(routes, key=lambda route: sum(order.cost for order in route))

    def _narrowed(self, fitting: Sequence[Order], *, whole: bool) -> str:
        """As much of the order as is certain, so that the rest is asked for."""
        paths = [order.path(self.field) for order in fitting]
        shared = tuple(step[0] for step in takewhile(lambda step: len({*step}) == 1, zip(*paths, strict=False)))
        beneath = [order for order in self.legal if order.path(self.field)[: len(shared)] == shared]
        if whole or not shared or len(beneath) > len(fitting):
            raise Unclear(self._which(fitting))
        return " ".join(shared)

    def _which(self, orders: Sequence[Order]) -> str:
        actors = dict.fromkeys(order.who for order in orders)
        if len(actors) > 1 and NOBODY not in actors:
            names = ", ".join(self.field.figures[who].name for who in actors)
            return _("Who should do that? Say it again, starting with one of: {names}.", names=names)
        shown = [f"“{OrderWords(self.context, self.state).whole(order)}”" for order in orders[:_MOST_SHOWN]]
        return _("Which do you mean? {orders}", orders=", ".join(shown) + ("…" if orders[_MOST_SHOWN:] else "."))

    def _second(self, first: Order, clause: list[Mention]) -> Order:
        """It is read against the board as the first Action would leave it, if that defeated nobody."""
        then = _Reading(self.context, self._after(first))
        wish = wish_of(self.context, then.state, clause)
        try:
            fitting = then._fitting(wish)
            if len(fitting) != 1:
                raise Unclear(then._which(fitting) if fitting else Illegal(hindrance(self.context, then.state, wish)))
        except Unclear as unclear:
            why = _("Nothing was done, because of the second part. {why}", why=unclear)
            raise Unclear(type(unclear.reply)(why)) from None
        then._check_intent(wish, fitting[0])
        return fitting[0]

    def _after(self, order: Order) -> State:
        state = sandbox(self.state.copy())
        state.sides[state.turn].draft = ""
        return after(self.context, state, order, HARMLESS)
