"""Each choice in words: what it is, what it costs, what it gives, and if it is out of reach, why."""

from dataclasses import replace

from gm.games.unbroken import terms
from gm.kit import MenuItem, _, capital, ngettext, shortened
from rules.kernel.decision import Decision
from rules.unbroken.context import Context
from rules.unbroken.deals import Deal, cards_drawn
from rules.unbroken.effects import lacking
from rules.unbroken.numbers import ORIENTEER_CARDS
from rules.unbroken.pack import Effect
from rules.unbroken.view import Foe, View

LONGEST_LABEL = 80


def menu(context: Context, view: View) -> list[MenuItem]:
    """A meal is numbered by how much is eaten, so that `2` cannot mean two things."""
    return [
        MenuItem(
            Decision(deal.kind),
            title(deal),
            terms_of(context, view, deal),
            deal.subject * (deal.verb == "eat"),
            risky=deal.ambush or deal.fatal or deal.verb == "yield",
        )
        for deal in view.deals
        if not deal.barred
    ]


def title(deal: Deal) -> str:
    match deal.verb:
        case "craft":
            return _("Craft {weapon}", weapon=deal.name)
        case "rest":
            return _("Rest on {card}", card=deal.name)
        case "eat":
            return _("Eat {n}", n=deal.subject) if int(deal.subject) else _("Eat nothing")
        case "break":
            return _("Break down {effort}", effort=terms.goods(deal.cost))
        case "supply":
            return capital(terms.goods(deal.effect.gain))
    return deal.name or _plain_titles()[deal.verb]


def terms_of(context: Context, view: View, deal: Deal, *, brief: bool = False) -> str:
    gives = _gives(context, view, deal, brief)
    pays = terms.price(deal.cost, use=deal.verb == "ability") if deal.cost or deal.verb == "ability" else ""
    warning = _("AMBUSH") if deal.ambush else _("FATAL") if deal.fatal else ""
    once = _("once") if deal.verb in ("skill", "weakness") and not brief else ""
    return "; ".join(filter(None, [warning, pays, gives, once]))


def label(context: Context, view: View, deal: Deal) -> str:
    full, brief = (f"{title(deal)}: {terms_of(context, view, deal, brief=brief)}" for brief in (False, True))
    return full if len(full) <= LONGEST_LABEL else shortened(brief, LONGEST_LABEL)


def why_barred(view: View, deal: Deal) -> str:
    name = title(deal)
    match deal.barred:
        case "cost":
            short = lacking(view.run, deal.cost)
            missing = terms.goods({r: n for r, n in short.items() if r != "time" or deal.verb != "take"})
            return _(
                "{name} costs {cost}, and you lack {short}.", name=name, cost=terms.goods(deal.cost), short=missing
            )
        case "uses":
            return _("{name} needs an ability use, and you have none until the next level.", name=name)
        case "spent":
            return _("You have already used {name} on this level.", name=name)
        case "committed":
            return _("You are committed to one more card, unseen, so you must explore first.")
        case "pointless" if deal.effect.reveal:
            return _("You already know what is waiting.")
        case "pointless" if deal.effect.wounds:
            return _("{name} cannot wound it until its armour is broken.", name=name)
        case "pointless" if deal.effect.breaks:
            return _("It has no armour for {name} to break.", name=name)
    return _("{name} would do nothing now.", name=name)


def _plain_titles() -> dict[str, str]:
    return {
        "explore": _("Explore"),
        "orienteer": _("Orienteer"),
        "scout": _("Scout"),
        "focus": _("Focus"),
        "inspire": _("Inspiration"),
        "plan": _("Plan"),
        "face": _("Face the monster"),
        "fight": _("Fight"),
        "trick": _("Trick it"),
        "endure": _("Take the blow"),
        "yield": _("Yield"),
    }


def _gives(context: Context, view: View, deal: Deal, brief: bool) -> str:
    run, foe = view.run, view.foe
    match deal.verb:
        case "play":
            return context.characters[deal.subject].knack
        case "learn":
            return _skill(context, deal, brief)
        case "explore" if run.committed:
            return _("you are committed: one card, taken unseen")
        case "explore" | "orienteer":
            cards = cards_drawn(context, run) + (ORIENTEER_CARDS if deal.verb == "orienteer" else 0)
            return ngettext("draw {n} card, to take or rest on", "draw {n} cards, and take or rest on one", cards)
        case "craft":
            weapon = context.weapons[deal.subject]
            return weapon.knack if brief else f"{weapon.knack} ({terms.attacks(context, weapon)})"
        case "face":
            return _("no ambush; your {n} time left is lost", n=run.stock["time"])
        case "fight" if foe:
            return _("win {reward} and a skill", reward=terms.goods(foe.reward))
        case "attack" | "weakness" | "ability" | "skill" if foe and run.phase == "combat" and not deal.barred:
            return _as_it_would_land(context, foe, deal.effect, brief)
        case "yield":
            return _("nothing that you can pay for will hurt it; this ends the game")
        case "trick":
            return _("no fight, but no reward or skill")
        case "endure" if foe and foe.threat:
            return terms.effect(context, foe.threat, brief=brief)
        case "eat" if not deal.effect.gain:
            return _("keep your food")
        case "break" if run.phase == "combat":
            return _("{effect}; takes no turn", effect=terms.effect(context, deal.effect))
        case "take" if deal.effect.reveal and run.monster:
            return _("nothing new: you know the monster") if not deal.effect.gain else _get(deal)
        case "take" | "ability" | "skill" if run.phase == "travel" and (deal.effect.pierce or deal.effect.breaks):
            does = terms.effect(context, deal.effect, brief=brief)
            return does if brief else _("a trap for the monster: {effect}", effect=does)
    return terms.effect(context, deal.effect, brief=brief)


def _as_it_would_land(context: Context, foe: Foe, effect: Effect, brief: bool) -> str:
    """A card's wounds are no promise while armour would still be standing."""
    wounds = effect.wounds if foe.armour_left <= effect.breaks else 0
    lands = terms.effect(
        context, replace(effect, breaks=min(effect.breaks, foe.armour_left), wounds=wounds), brief=brief
    )
    lands = lands or _("no effect")
    return _("{effect}; kills it", effect=lands) if wounds + effect.pierce >= foe.health_left else lands


def _get(deal: Deal) -> str:
    return _("get {goods}", goods=terms.goods(deal.effect.gain))


def _skill(context: Context, deal: Deal, brief: bool) -> str:
    if brief and (action := context.skill_actions.get(deal.subject)):
        return terms.action(context, action)
    return terms.skill(context, context.skills[deal.subject])
