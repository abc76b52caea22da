"""The odds and the stakes of the roll on offer, with whatever its player has ticked."""

from gm.games.antiquarian import names
from gm.kit import Forecast, Prospect, _, capital
from rules.antiquarian import dice, pace, pools
from rules.antiquarian.context import RIVALS, Context
from rules.antiquarian.view import Idea, View


def question(size: int) -> str:
    return _("Roll {dice}?", dice=names.dice(size)) if size else _("Roll two dice, and keep the lower?")


def forecast(context: Context, view: View, idea: Idea, ticked: tuple[str, ...]) -> Forecast:
    size = pools.size(idea.pool | dict.fromkeys(ticked, 1))
    odds, aim = {band: float(chance) for band, chance in dice.odds(size).items()}, idea.attempt.aim
    if aim == "travel":
        costs = {band: _time_lost(context, view, f"travel_{band}") for band in odds}
    elif aim == "betray":
        costs = {"failure": _("giving the party an edge")}
    else:
        risk = _("a trap") if aim == "key" else names.risks()[idea.attempt.risk]
        costs = {"failure": "; ".join(filter(None, [risk, _time_lost(context, view, "failure")]))}
        costs["complication"] = names.risks()["trouble"]
    prospects = [
        Prospect(_("With style"), odds["style"], "good", costs.get("style", "")),
        Prospect(_("Success"), odds["success"], "good", costs.get("success", "")),
        Prospect(_("Success, at a cost"), odds["complication"], "mixed", costs.get("complication", "")),
        Prospect(_("Failure"), odds["failure"], "bad", costs["failure"]),
    ]
    paid = [_price(context, view, idea, each) for each in (*ticked, *["help"] * bool(idea.attempt.helper))]
    return Forecast(question(size), [each for each in prospects if each.chance], paid)


def _time_lost(context: Context, view: View, why: str) -> str:
    gone = view.prize and view.prize.held_by == "gone"
    return ", ".join(
        f"{names.sides()[name]} +{max(0, pace.steps(why, name, len(context.players)) - side.stalled)}"
        for name, side in view.opponents.items()
        if side.active and side.leader.status != "lost" and not (name == RIVALS and gone)
    )


def _price(context: Context, view: View, idea: Idea, extra: str) -> str:
    if extra == "bargain":
        price = context.cards.bargains[view.bargain or ""].price
        return _(
            "The bargain's price: {price}.",
            price=_time_lost(context, view, "devils_bargain") if price == "clock" else names.prices()[price],
        )
    if extra == "companion" and view.companion:
        who, has = context.cards.companions[view.companion.card].name, view.companion.composure
    else:
        hero = view.heroes[idea.attempt.helper or "" if extra == "help" else idea.attempt.seat]
        who, has = hero.name, hero.composure
    return _("{name}: composure {has}, down to {left}.", name=capital(who), has=has, left=has - 1)
