"""How people type this game's moves. It is all read by code, and what is unclear is asked about."""

import re
from collections.abc import Mapping, Sequence

from gm.games.project_amulet import order_words
from gm.games.project_amulet.clauses import ATTACKS, Clause, Term, clauses_of, vocabulary
from gm.games.project_amulet.meanings import Meanings, main_verb
from gm.games.project_amulet.menus import menu
from gm.kit import (
    Grammar,
    Illegal,
    Read,
    Unclear,
    Unreadable,
    _,
    after_phrase,
    by_key,
    command_in,
    folded,
    how_questioning,
    is_remark,
    is_talk,
    keys_in,
    no_such_number,
    phrases,
    words,
)
from rules.kernel.decision import Decision
from rules.project_amulet.bot import Turn, decision_for
from rules.project_amulet.context import Context
from rules.project_amulet.orders import LONGEST_QUEUE, STOP
from rules.project_amulet.view import View

# "Take the key and the potion" says its verb once.
_CARRIED_OVER = {"thing": ("take", "study"), "foe": ATTACKS}


class ProjectAmuletGrammar(Grammar[Context, View]):
    def read_first(self, turn: Turn, line: str) -> Read:
        carries_on = turn.ask.key == "orders" and _says_again(line)
        if turn.ask.key == "narrate" or not words(line) or (_is_for_the_table(line) and not carries_on):
            return None
        try:
            return self._orders(turn, line) if turn.ask.key == "orders" else self._pick(turn, line)
        except Unclear as unclear:
            return unclear.reply

    def verbs(self) -> Mapping[str, tuple[str, ...]]:
        return {"tell": phrases(_("tell|narrate"))}

    def why_not(self, kind: str, view: View) -> str:
        return _("The Keeper does the telling.")

    def several(self, turn: Turn, picked: Sequence[Decision]) -> Decision | str:
        if turn.ask.key != "orders":
            return super().several(turn, picked)
        return _queued([decision.args["order"] for decision in picked])

    def _pick(self, turn: Turn, line: str) -> Read:
        """A hero to be, or to hunt."""
        (option,), clauses = turn.options, clauses_of(line, vocabulary(self.context, turn.view))
        named = list(dict.fromkeys(card for clause in clauses for card in clause.named("hero")))
        picked = named or [card for card in self.context.heroes if len(line) > 2 and card.startswith(folded(line))]
        if not picked:
            return None
        if len(picked) > 1 or any(clause.hedged for clause in clauses):
            return _("Which one? Give one number or one name.")
        if picked[0] not in turn.choices(option.kind, option.shapes[0].name):
            return Illegal(_("The {hero} is not on the list.", hero=self.context.heroes[picked[0]].name))
        return Decision(option.kind, {option.shapes[0].name: picked[0]})

    def _orders(self, turn: Turn, line: str) -> Read:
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
            self._give_up(turn, clauses)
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
            else:
                self._check_understood(turn, verb, clause)
                order = meanings.order(verb, clause)
            orders += [order] * (clause.times or 1)
            counted = clause.times is not None
        return [*orders, STOP] if counted and len(orders) < LONGEST_QUEUE else orders

    def _check_understood(self, turn: Turn, verb: str, clause: Clause) -> None:
        """Words of colour do no harm beside a verb and its object. Anywhere else they may be what was meant."""
        if any(word.isdecimal() or word == _("times") for word in clause.unknown):
            raise Unclear(_("An order can be given once, twice or three times. Which?"))
        if not (verb or clause.nouns) or (clause.unknown and not (verb and clause.nouns)):
            self._give_up(turn, [clause], certain=True)

    def _give_up(self, turn: Turn, clauses: list[Clause], *, certain: bool = False) -> None:
        """Returns only for a word or two that the table's own reader may make more of."""
        unknown = [word for clause in clauses for word in clause.unknown]
        for word, close in (slip for clause in clauses for slip in clause.slips):
            raise Unclear(Unreadable(_("I do not know “{word}”. Did you mean {close}?", word=word, close=close)))
        if certain or len(unknown) > 1:
            example = order_words.phrase(self.context, turn.choices("order", "order")[0])
            what = (
                _("I do not know “{words}”.", words=" ".join(unknown)[:40]) if unknown else _("I could not read that.")
            )
            raise Unclear(Unreadable(_("{what} Pick a number, or try: {example}.", what=what, example=example)))


def _queued(orders: list[str], *, half: bool = False) -> Decision | str:
    if len(orders) > LONGEST_QUEUE:
        return Illegal(_("A queue holds {n} orders at most. Give the first {n}.", n=LONGEST_QUEUE))
    if orders[0] == STOP:
        return Illegal(_("Nothing moves until you give an order. To let time pass, wait."))
    return decision_for(tuple(orders), half=half)


def _says_again(line: str) -> bool:
    ways = phrases(_("again|same|same again|continue|carry on|go on|keep going|keep at it|more"))
    return " ".join(words(line)) in ways and not re.search(r"[?/(]", line)


def _is_for_the_table(line: str) -> bool:
    """A command, a question or talk. To examine a thing is an order here, and so is a bare 'wait'."""
    if command_in(line) or line.startswith(("?", "//", "(")) or is_remark(line):
        return True
    if is_talk(line):
        return words(line) not in map(words, phrases(_("wait|hold|go|go right")))
    studies = after_phrase(line, phrases(_("examine|inspect|do nothing"))) is not None and "?" not in line
    return not studies and how_questioning(line) != "no"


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
