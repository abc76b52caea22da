"""How people type the moves of Unbroken. An order that could mean two things is asked about, and never guessed."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from gm.games.unbroken import menus, terms, vocabulary
from gm.games.unbroken.orders import Order, understood
from gm.kit import (
    Grammar,
    Illegal,
    Read,
    Vocabulary,
    _,
    by_key,
    cardinal,
    is_just,
    ordinal,
    phrases,
    spelt,
    which_one,
)
from rules.kernel.decision import Decision
from rules.unbroken.bot import Turn
from rules.unbroken.context import KEEPER, Context
from rules.unbroken.deals import Deal
from rules.unbroken.view import View


class UnbrokenGrammar(Grammar[Context, View]):
    yes_and_no: ClassVar = {"react": ("ability|skill|weakness", "endure"), "hunger": ("", "eat:0")}

    def read(self, turn: Turn, line: str) -> Read:
        view = turn.view
        if turn.seat == KEEPER:
            return None
        if turn.offers(line.strip("/")) and line.strip("/") != "talk":
            return Decision(line.strip("/"))
        reactions = [
            deal for deal in view.deals if turn.ask.key == "react" and deal.verb != "endure" and not deal.barred
        ]
        if reactions and is_just(line, phrases(_("react|use it"))):
            return Decision(reactions[0].kind) if len(reactions) == 1 else self._which(view, reactions)
        if lacking := self._not_in_hand(view, line):
            return Illegal(lacking)
        return self._order(view, _narrowed(self.context, view, understood(self.context, view, line)))

    def vocabulary(self, turn: Turn) -> Vocabulary | None:
        return None if turn.seat == KEEPER else vocabulary.of(self.context, turn.view)

    def speech(self, turn: Turn, line: str, words: str) -> Decision | None:
        return Decision("talk", {"text": words}) if turn.offers("talk") else None

    def verbs(self) -> Mapping[str, tuple[str, ...]]:
        return vocabulary.verbs() | {"eat:0": phrases(_("none|nothing|don't eat|eat none|go hungry|skip"))}

    def why_not(self, kind: str, view: View) -> str | None:
        if barred := [deal for deal in view.deals if deal.verb == kind and deal.barred]:
            return " ".join(menus.why_barred(view, deal) for deal in barred)
        reasons = {
            "rest": _("You rest on a card, so explore first."),
            "take": _("Whatever there is to take is on a card, so explore first."),
            "heal": _("Small effort is your life. Rests and meals bring it back, as do some cards and abilities."),
            "eat": _("You eat after each monster, and only then."),
            "flee": _("There is nowhere to run. The only way out is up, past each monster."),
            "trick": _("A trick is offered as you face a monster, if it has one, you can pay, and it is no ambush."),
        }
        if kind not in ("heal", "eat", "flee") and (first := _comes_first(view)):
            return first
        if view.run.phase == "combat":
            reasons |= dict.fromkeys(("explore", "orienteer", "take"), _("The monster is in your way."))
            reasons["rest"] = _("There is no rest in a fight.")
            reasons["wait"] = _("A turn cannot be passed. Only an ability or a skill can answer a blow.")
            reasons |= {} if view.run.scouted else {"weakness": _("You did not scout it, so you know of no weakness.")}
        return reasons.get(kind)

    def _order(self, view: View, order: Order) -> Read:
        if not order.deals and not order.verbs:
            return None
        if "craft" in order.verbs and (too_soon := self._not_yet_craftable(view, order)):
            return Illegal(too_soon)
        if open_deals := [deal for deal in order.deals if not deal.barred]:
            # Rests of one length differ only in name.
            clear = all(deal.verb == "rest" and deal.cost == open_deals[0].cost for deal in open_deals[1:])
            clear = clear and len({deal.verb for deal in open_deals}) == 1
            if clear:
                return Decision(open_deals[0].kind) if order.certain else None
            return self._which(view, open_deals) if len(open_deals) > 1 else None
        reasons = [menus.why_barred(view, deal) for deal in order.deals]
        reasons = reasons or [self.why_not(verb, view) or "" for verb in order.verbs]
        return Illegal(" ".join(dict.fromkeys(filter(None, reasons))) or _("That is not one of your choices now."))

    def _not_in_hand(self, view: View, line: str) -> str | None:
        if view.run.phase != "combat":
            return None
        said, held = set(spelt(line)), {*spelt(view.weapon.name), *view.weapon.called}
        others = (word for weapon in self.context.pack.weapons[1:] for word in (weapon.name.lower(), *weapon.called))
        if not (lacking := next((word for word in others if word in said - held), None)):
            return None
        told = {"lacking": lacking, "held": view.weapon.name, "attacks": terms.attacks(self.context, view.weapon)}
        return _("You have no {lacking}. {held}: {attacks}.", **told)

    def _which(self, view: View, deals: Sequence[Deal]) -> str:
        listed, kinds = by_key(menus.menu(self.context, view)), [deal.kind for deal in deals]
        return which_one({key: item for key, item in listed.items() if item.decision.kind in kinds})

    def _not_yet_craftable(self, view: View, order: Order) -> str | None:
        for weapon in self.context.pack.weapons[1:]:
            named = {*spelt(weapon.name), *weapon.called} & set(order.rest)
            if named and weapon.id != view.run.weapon and view.run.weapon not in weapon.made_from:
                bases = _(" or ").join(self.context.weapons[base].name for base in weapon.made_from)
                told = {"weapon": weapon.name, "bases": bases, "held": view.weapon.name}
                return _("The {weapon} is made from: {bases}. Your weapon: {held}.", **told)
        return None


def _on_offer(view: View, verb: str) -> bool:
    return any(deal.verb == verb for deal in view.deals)


def _comes_first(view: View) -> str | None:
    """A choice that must be made before anything else can be done."""
    waiting = {
        "play": _("First choose who you are."),
        "supply": _("First choose a supply."),
        "rest": _("First take one of these cards, or rest on one."),
        "endure": _("First take the blow, or answer it with a reaction from the list."),
        "learn": _("First keep one of these skills."),
        "eat": _("First say how much you eat."),
    }
    return next((said for verb, said in waiting.items() if _on_offer(view, verb)), None)


def _narrowed(context: Context, view: View, order: Order) -> Order:
    """By a number after the verb: 'eat 2', 'take the second', 'rest for 3'. One that fits nothing leaves a doubt."""
    deals, rest = order.deals, order.rest
    meals = [deal for deal in deals if deal.verb == "eat"]
    if meals and set(rest) & set(phrases(_("all|everything|enough|fill"))):
        return replace(order, deals=meals[:1])
    place = next(filter(None, map(ordinal, rest)), None)
    number = place or next((n for n in map(cardinal, rest) if n is not None), None)
    if number is None or (len(deals) == 1 and number == 1 and not meals):
        return order
    amounts = [resource for resource, name in terms.resources().items() if name in rest]
    if place and not meals:
        # Counted as they are listed, and a card that cannot be paid for is not.
        fits = [deal for deal in deals if not deal.barred][place - 1 : place]
    elif amounts and all(deal.verb == "take" for deal in deals):
        fits = [deal for deal in deals if deal.effect.gain.get(amounts[0]) == number]
    else:
        by_length = [deal for deal in deals if deal.verb == "rest" and deal.cost["time"] == number]
        item = by_key(menus.menu(context, view)).get(str(number))
        listed = next((deal for deal in view.deals if item and deal.kind == item.decision.kind), None)
        # "Rest on 2" may give the number that the card has for taking it.
        card = listed.subject if listed and listed.verb == "take" else None
        by_number = [deal for deal in deals if deal == listed or (deal.verb == "rest" and deal.subject == card)]
        fits = by_length if _("for") in rest else by_number + [deal for deal in by_length if deal not in by_number]
    return replace(order, deals=fits) if fits else replace(order, certain=False)
