"""How people type this game's moves."""

import re
from collections.abc import Mapping, Sequence
from typing import get_args

from gm.games.project_amulet.clauses import ATTACKS, Clause, clauses_of, vocabulary
from gm.games.project_amulet.meanings import Meanings, main_verb
from gm.games.project_amulet.menus import item_for, menu
from gm.kit import (
    Grammar,
    Illegal,
    MenuItem,
    Read,
    Term,
    Unclear,
    Vocabulary,
    _,
    after_phrase,
    by_key,
    folded,
    in_turn,
    is_just,
    keys_in,
    no_such_number,
    phrases,
    words,
)
from rules.kernel.decision import Decision
from rules.project_amulet.bot import Turn, decision_for
from rules.project_amulet.context import Context
from rules.project_amulet.orders import LONGEST_QUEUE, STOP
from rules.project_amulet.state import Passing
from rules.project_amulet.view import View

# "Take the key and the potion" says its verb once.
_CARRIED_OVER = {"thing": ("take", "study"), "foe": ATTACKS}


class ProjectAmuletGrammar(Grammar[Context, View]):
    def read(self, turn: Turn, line: str) -> Read:
        if turn.ask.key in ("narrate", "ruse"):
            return None
        try:
            return self._orders(turn, line) if turn.ask.key == "orders" else self._pick(turn, line)
        except Unclear as unclear:
            return unclear.reply

    def vocabulary(self, turn: Turn) -> Vocabulary | None:
        if turn.ask.key in ("narrate", "ruse"):
            return None
        known = vocabulary(self.context, turn.view)
        known.learn(Term("link"), _ways_to_say_again())
        known.learn(Term("small"), phrases(_("be|play|as")))
        return known

    def unlisted(self, turn: Turn) -> Sequence[MenuItem]:
        orders = turn.choices("order", "order")
        if not orders:
            return ()
        level = turn.view.level
        exits = level.rooms[turn.view.heroes[turn.seat].room].exits
        # To go to the next room by its name is the same as to go through its door.
        twins = {
            f"room:{level.rooms[way.to].card}" for way in exits if way.to in level.rooms and f"go:{way.side}" in orders
        }
        return [item_for(self.context, turn, order) for order in orders if order not in twins]

    def verbs(self) -> Mapping[str, tuple[str, ...]]:
        return {"tell": phrases(_("tell|narrate")), "idea": phrases(_("idea")), "passing": phrases(_("passing"))}

    def why_not(self, kind: str, view: View) -> str:
        return _("There is no monster here to try that on.") if kind == "idea" else _("The Keeper does the telling.")

    def several(self, turn: Turn, picked: Sequence[Decision]) -> Decision | str:
        if any(decision.kind != "order" for decision in picked):
            return super().several(turn, picked)
        return _queued([decision.args["order"] for decision in picked])

    def _pick(self, turn: Turn, line: str) -> Read:
        """A hero to be, or to hunt."""
        (option,), clauses = turn.options, clauses_of(line, vocabulary(self.context, turn.view))
        named = list(dict.fromkeys(card for clause in clauses for card in clause.named("hero")))
        if not named:
            return None
        if len(named) > 1 or any(clause.hedged for clause in clauses):
            return _("Which one? Give one number or one name.")
        if named[0] not in turn.choices(option.kind, option.shapes[0].name):
            return Illegal(_("The {hero} is not on the list.", hero=self.context.heroes[named[0]].name))
        return Decision(option.kind, {option.shapes[0].name: named[0]})

    def _orders(self, turn: Turn, line: str) -> Read:
        if (attack := folded(after_phrase(line, self.verbs()["passing"]) or "").strip()) in get_args(Passing):
            is_new = attack in turn.choices("passing", "attack")
            return Decision("passing", {"attack": attack}) if is_new else Illegal(_("That is how it is set already."))
        line, halves = re.subn(_(r"\b(?:(?:take|taking|with|on) )?(?:a )?half\b"), ",", folded(line))
        if halves and not words(line):
            return _("Take half on what? Add it to an order, as in “fight, taking half”.")
        hero, offered = turn.view.heroes[turn.seat], turn.choices("order", "order")
        if _says_again(line):
            orders = [order for order in hero.unfinished if order in offered or order == STOP]
            if orders[:1] in ([], [STOP]):
                return Illegal(_("Your last orders are done with, or cannot go on. Give new ones, such as explore."))
            return decision_for(tuple(orders), half=hero.half or bool(halves))
        orders = self._by_number(turn, keys_in(line)) or self._in_words(turn, line)
        # In "wait, take the potion" nobody means to wait. In "wait, then take it" they do.
        if orders[1:] and orders[0] == "wait" and re.match(r"\D+[,!]", line) and not {*words(line)} & {*in_turn()}:
            orders = orders[1:]
        return _queued(orders, half=bool(halves)) if orders else None

    def _by_number(self, turn: Turn, keys: list[str]) -> list[str]:
        listed = by_key(menu(self.context, turn)) if keys else {}
        if wrong := [key for key in keys if key not in listed]:
            raise Unclear(no_such_number(wrong[0], list(listed)))
        return [listed[key].decision.args["order"] for key in keys]

    def _in_words(self, turn: Turn, line: str) -> list[str]:
        # "Well, shoot them" is no order to go to the Well.
        line = re.sub(_(r"^(oh |ok |okay )?well\b\W*(?=\w)"), "", line)
        clauses, meanings = clauses_of(line, vocabulary(self.context, turn.view)), Meanings(self.context, turn)
        if not any(clause.verbs or clause.nouns for clause in clauses):
            return []
        if any(clause.hedged or ("stop" in clause.verbs and len(clause.verbs) > 1) for clause in clauses):
            raise Unclear(_("A queue has no ifs, nots or befores. Say just what to do, in order: “this, then that”."))
        orders: list[str] = []
        verb, counted = "", False
        for clause, following in zip(clauses, [*clauses[1:], None], strict=True):
            if _only_leads_in(clause, following, meanings.hero.card) or (orders and _goes_through(clause, orders[-1])):
                continue
            carried = [verb for noun in clause.nouns if verb in _CARRIED_OVER.get(noun.kind, ())]
            verb = main_verb(clause) or next(iter(carried), "")
            if len(clause.unknown) == 1 and not (verb or clause.nouns) and clause.unknown[0].isdecimal():
                order = self._by_number(turn, keys_in(clause.unknown[0]) or ["0"])[0]
            elif clause.unknown or not (verb or clause.nouns):
                return []
            else:
                order = meanings.order(verb, clause, after_a_walk=any(each.startswith("go:") for each in orders))
            orders += [order] * (clause.times or 1)
            counted = clause.times is not None
        return [*orders, STOP] if counted and len(orders) < LONGEST_QUEUE else orders


def _queued(orders: list[str], *, half: bool = False) -> Decision | str:
    if len(orders) > LONGEST_QUEUE:
        return Illegal(_("A queue holds {n} orders at most. Give the first {n}.", n=LONGEST_QUEUE))
    if orders[0] == STOP:
        return Illegal(_("Nothing moves until you give an order. To let time pass, wait."))
    return decision_for(tuple(orders), half=half)


def _says_again(line: str) -> bool:
    return is_just(line, _ways_to_say_again())


def _ways_to_say_again() -> tuple[str, ...]:
    return phrases(_("again|same|same again|continue|carry on|go on|keep going|keep at it|more"))


def _only_leads_in(clause: Clause, following: Clause | None, own_card: str) -> bool:
    """As with 'go and get the key', or 'Warrior, attack'."""
    if following is None or clause.unknown:
        return False
    return (clause.verbs, clause.nouns) in ((["go"], []), (["take"], []), ([], [Term("hero", own_card)]))


def _goes_through(clause: Clause, before: str) -> bool:
    """Opening a door goes on through it, so 'pick the lock and go north' is one order."""
    verb, _colon, side = before.partition(":")
    same_way = all(noun.kind == "exit" or noun == Term("side", side) for noun in clause.nouns)
    return verb in ("unlock", "pick", "search") and main_verb(clause) == "go" and same_way and not clause.unknown
