"""How people type the moves of Unbroken. An order that could mean two things is asked about, and never guessed."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from gm.base.language import _, phrases
from gm.base.text import words
from gm.games.unbroken import menus, terms, vocabulary
from gm.games.unbroken.orders import Order, spelt, understood
from gm.kit import intent
from gm.kit.arguments import after_phrase
from gm.kit.parts import Grammar, Read
from gm.kit.readings import Command, Illegal, Unreadable
from rules.kernel.decision import Decision
from rules.unbroken.bot import Turn
from rules.unbroken.context import KEEPER, Context
from rules.unbroken.deals import Deal
from rules.unbroken.view import View

_QUOTED = re.compile(r"[\"“](.+?)[\"”]?")


class UnbrokenGrammar(Grammar[Context, View]):
    def read_first(self, turn: Turn, line: str) -> Read:
        view = turn.view
        if turn.seat == KEEPER or not words(line) or line.startswith("?"):
            return None
        if command := intent.command_in(line):
            if command == Command("table") and _("time") in words(line):
                return _("You have {n} time left on this level.", n=view.run.stock["time"])
            may_be_a_rest = command == Command("quit") and _("break") in words(line) and _on_offer(view, "rest")
            return _("To rest on a card, type rest. To stop playing, type quit.") if may_be_a_rest else None
        if (speech := _speech(line)) is not None:
            return _talk(turn, speech)
        if "?" in line:
            return None
        if exact := [deal for _key, deal in menus.menu(view) if _is_just(line, turn, deal)]:
            return Decision(exact[0].kind) if len(exact) == 1 else _which(view, exact)
        # Elsewhere "look around" asks for a description. Down here, looking for something is exploring.
        if turn.offers("explore") and re.match(_(r"(i )?look (a?round|about) for\b"), line, re.IGNORECASE):
            return Decision("explore")
        if intent.how_questioning(line) == "wholly":
            return None
        if (number := _number(line, turn)) is not None:
            return _numbered(view, number)
        return self._order(view, _narrowed(view, understood(self.context, view, line)), line)

    def verbs(self) -> Mapping[str, tuple[str, ...]]:
        return vocabulary.verbs()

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

    def _order(self, view: View, order: Order, line: str) -> Read:
        if not order.deals and not order.verbs:
            return None
        if "craft" in order.verbs and (too_soon := self._not_yet_craftable(view, order)):
            return Illegal(too_soon)
        if open_deals := [deal for deal in order.deals if not deal.barred]:
            # Rests of one length differ only in name.
            clear = all(deal.verb == "rest" and deal.cost == open_deals[0].cost for deal in open_deals[1:])
            clear = clear and len({deal.verb for deal in open_deals}) == 1
            return Decision(open_deals[0].kind) if order.certain and clear else _which(view, open_deals)
        if any(words(line) == words(way) for verb in order.verbs for way in self.verbs()[verb]):
            return None  # The table's reader calls a bare verb illegal, and asks `why_not`.
        reasons = [menus.why_barred(view, deal) for deal in order.deals]
        reasons = reasons or [self.why_not(verb, view) or "" for verb in order.verbs]
        return Illegal(" ".join(dict.fromkeys(filter(None, reasons))) or _("That is not one of your choices now."))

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


def _is_just(line: str, turn: Turn, deal: Deal) -> bool:
    ways = [deal.kind, menus.title(deal)]
    if turn.ask.key == "react" and deal.verb != "endure":
        ways += phrases(_("yes|y|yeah|yep|yes please|react|use it"))
    if deal.verb == "endure":
        ways += phrases(_("no thanks|no thank you|let it hit"))
    if deal.kind == "eat:0":
        ways += phrases(_("no|none|nothing|don't eat|eat none|go hungry|skip"))
    return spelt(line) in map(spelt, ways)


def _speech(line: str) -> str | None:
    if quoted := _QUOTED.fullmatch(line):
        return quoted[1]
    openings = phrases(_("say|i say|shout|i shout|yell|i yell|taunt|i taunt|tell it|i tell it|ask it|i ask it|talk"))
    if (rest := after_phrase(line, openings)) is None:
        return None
    addressed = after_phrase(rest, phrases(_("to it|to the monster|at it|the monster")))
    rest = rest if addressed is None else addressed
    return "" if words(rest) == [_("it")] else rest.strip(' :,"“”')


def _talk(turn: Turn, speech: str) -> Read:
    if not turn.offers("talk"):
        spent = turn.ask.key == "turn"
        why = _("It has stopped listening.") if spent else _("You can speak to a monster on your turn in battle.")
        return Illegal(why)
    if not words(speech):
        return Unreadable(_("Put your words after it: say Let me pass."))
    return Decision("talk", {"text": speech})


def _number(line: str, turn: Turn) -> str | None:
    """Of '2', 'number two' or 'I pick the second one'."""
    small = {word for way in (*vocabulary.openers(), *vocabulary.choosing()) for word in spelt(way)}
    left = [word for word in spelt(line) if word not in small]
    # A meal's number is an amount, so it has no first or second.
    if left and turn.ask.key != "hunger" and left[0] in vocabulary.ordinals() and left[1:] in ([], [_("one")]):
        return vocabulary.ordinals()[left[0]]
    number = _digits(left[0]) if len(left) == 1 else None
    return f"-{number}" if number and re.search(r"-\d", line) else number


def _digits(word: str) -> str | None:
    return (word.lstrip("0") or "0") if word.isdecimal() else vocabulary.cardinals().get(word)


def _numbered(view: View, number: str) -> Read:
    items = dict(menus.menu(view))
    if number in items:
        return Decision(items[number].kind)
    low, high = min(map(int, items)), max(map(int, items))
    return Illegal(_("There is no number {n} here. Pick from {low} to {high}.", n=number[:6], low=low, high=high))


def _narrowed(view: View, order: Order) -> Order:
    """By a number after the verb: 'eat 2', 'take the second', 'rest for 3'. One that fits nothing leaves a doubt."""
    deals, rest = order.deals, order.rest
    meals = [deal for deal in deals if deal.verb == "eat"]
    if meals and set(rest) & set(phrases(_("all|everything|enough|fill"))):
        return replace(order, deals=meals[:1])
    ordinal = next(filter(None, map(vocabulary.ordinals().get, rest)), None)
    number = ordinal or next(filter(None, map(_digits, rest)), None)
    if number is None or (len(deals) == 1 and number == "1" and not meals):
        return order
    amounts = [resource for resource, name in terms.resources().items() if name in rest]
    if ordinal and not meals:
        # Counted as they are listed, and a card that cannot be paid for is not.
        fits = [deal for deal in deals if not deal.barred][int(number) - 1 : int(number)]
    elif amounts and all(deal.verb == "take" for deal in deals):
        fits = [deal for deal in deals if str(deal.effect.gain.get(amounts[0])) == number]
    else:
        by_length = [deal for deal in deals if deal.verb == "rest" and str(deal.cost["time"]) == number]
        listed = dict(menus.menu(view)).get(number)
        # "Rest on 2" may give the number that the card has for taking it.
        card = listed.subject if listed and listed.verb == "take" else None
        by_key = [deal for deal in deals if deal == listed or (deal.verb == "rest" and deal.subject == card)]
        fits = by_length if _("for") in rest else by_key + [deal for deal in by_length if deal not in by_key]
    return replace(order, deals=fits) if fits else replace(order, certain=False)


def _which(view: View, deals: Sequence[Deal]) -> str:
    meant = [f"{key} ({menus.title(deal)})" for key, deal in menus.menu(view) if deal in deals]
    if len(meant) == 1:
        return _("Do you mean {choice}? If so, type its number. It is one move at a time.", choice=meant[0])
    return _("Which one: {others} or {last}?", others=", ".join(meant[:-1]), last=meant[-1])
