"""The evidence for each thing that a line could be. Fitting and reading both get it here."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from gm.base.language import _, phrases
from gm.base.text import looks_english, word_starts, words
from gm.kit.common_words import cardinal, hedges, in_turn, ordinal, small_words, spelt, yes_or_no
from gm.kit.menus import MenuItem
from gm.kit.readings import Illegal
from gm.kit.vocabulary import Found, Term
from gm.reading import candidates
from gm.reading.kinds import KINDS, MOVES
from gm.reading.listening import Listening
from rules.kernel.asks import Option
from rules.kernel.decision import Decision
from rules.kernel.shapes import One, Text, first_fault

if TYPE_CHECKING:
    from gm.models.encoders.runtime import Meaning

Encode = Callable[[str], "Meaning"]
Evidence = dict[str, float]

# Each is compared with the line by the encoder, which takes a hundredth of a second the first time.
MOST_COMPARED = 12
_CLAUSE = r"[,;.!?:*\"“”()]+|\s[-–—]\s"
_MOST_CLAUSES = 5
_ROOT = 4
_UNKNOWN_AT_MOST = 0.3
# To take what was ruled out is the worst misreading, so it is suspected readily.
_AVOIDS = 0.3
_NAMES_NOTHING = ("small", "link", "hedge")


class _Words(NamedTuple):
    # For each of the game's phrases in a text, all that it can mean.
    terms: list[frozenset[Term]]
    # The starts of its telling words, which see past endings and most slips.
    roots: frozenset[str]


@dataclass
class Weighing:
    at: Listening
    line: str
    # The odds of each kind, from the line alone.
    odds: dict[str, float] = field(default_factory=dict)
    # The odds of each action, such as fighting or resting, if it is a move.
    actions: dict[str, float] = field(default_factory=dict)
    encode: Encode | None = None
    _read: dict[str, _Words] = field(default_factory=dict)

    def for_kinds(self, best_move: float, its_score: float) -> dict[str, Evidence]:
        """For each kind of line. `best_move` is the likeliest one's share among the moves."""
        at = self.at
        around = {
            "bias": 1.0,
            "names a player": at.names_another_player(self.line),
            "names someone in the story": at.books.addressed_in(self.line) is not None,
            "has company": bool(at.others),
        }
        own_words = bool(at.situation and at.takes_own_words)
        answers = sum(
            self.odds[kind] for kind, yes in (("yes", True), ("no", False)) if at.situation and at.kinds_meant_by(yes)
        )
        fit = {
            "best share": best_move,
            "its score": max(-5, min(its_score, 12)) / 4 * (not own_words),
            "own words": own_words,
            "a deed": own_words * (_log(self.odds["deed"]) - _log(self._odds_of_a_move)),
            "avoids": self.odds["avoid"],
            "an answer is wanted": answers > 0,
        } | (self._of_the_scene() if at.situation else {})
        odds = {kind: self.odds[kind] for kind in KINDS if kind not in MOVES} | {"move": self._odds_of_a_move + answers}
        return {
            kind: {"odds": _log(share)}
            | {f"{kind}: {name}": float(value) for name, value in (around | fit if kind == "move" else around).items()}
            for kind, share in odds.items()
        }

    def for_moves(self, items: Sequence[MenuItem]) -> list[Evidence]:
        """For each, if the line is a move; and last, for its being a move that is not among them."""
        titles, wanted = [self._words(item.title) for item in items], self._wanted
        term_spread = Counter(phrase for phrase in wanted.terms for title in titles if _matched([phrase], title.terms))
        root_spread = Counter(root for title in titles for root in title.roots)
        found: list[Evidence] = []
        for item, title in zip(items, titles, strict=True):
            known = self.actions.get(self.action_of(item))
            evidence = {"its action": _log(known + 0.002)} if known is not None else {"a new action": 1.0}
            if self.is_in_own_words(item):
                found.append(evidence | self._for_own_words(item))
                continue
            evidence["telling terms"] = sum(
                1 / n for phrase, n in term_spread.items() if _matched([phrase], title.terms)
            )
            evidence["telling roots"] = min(2, sum(1 / root_spread[root] for root in wanted.roots & title.roots))
            found.append(evidence | self._by_words(item, title) | self._by_meaning(item))
        return [
            *found,
            {"none": 1.0, "none, avoids": self.odds["avoid"], "none, hindered": float(bool(self.hindrance))},
        ]

    def for_being_sure(self, a_move: float, shares: Sequence[tuple[float, MenuItem]]) -> Evidence:
        """That the first of these is what was meant. It knows which sorts of line are often misread."""
        share, best = shares[0]
        own, named = self.is_in_own_words(best), [item for _share, item in shares if self.in_common(item) > 0.5]
        evidence = {
            "bias": 1.0,
            "a move": _log(a_move) - _log(1 - a_move),
            "that move": _log(share) - _log(1 - min(share, 1)),
            "hedged": float(any(hedged for _clause, hedged in self._clauses)),
            "clauses": min(3, len(self._clauses)) * (not own),
            "hindered": float(bool(self.hindrance)),
            "names others": min(2, sum(item != best for item in named)),
            "foreign": float(not looks_english(self.line)),
            "own words": float(own),
            "own words, an order": own * self.odds["order"],
            "own words, hedged": float(own and bool(self._shunned.roots)),
            "length": math.log(1 + len(words(self.line))) * (not own),
        }
        if not own:
            evidence |= self._by_words(best, self._words(best.title)) | self._by_meaning(best)
        return {f"sure: {name}": value for name, value in evidence.items()}

    def action_of(self, item: MenuItem) -> str:
        """What sort of thing it does, whatever it is aimed at."""
        verbs = (
            term.value for phrase in self._words(item.title).terms for term in sorted(phrase) if term.kind == "verb"
        )
        kind = item.decision.kind.partition(":")[0]
        return f"{kind} {next(verbs, '')}".strip() if kind == "order" else kind

    def is_in_own_words(self, item: MenuItem) -> bool:
        option = self.at.option(item.decision.kind)
        return any(
            isinstance(shape, Text) and shape.name in item.decision.args for shape in (option.shapes if option else ())
        )

    def shortlist(self, most: int, *, guesses: bool = True) -> list[MenuItem]:
        """The moves that have most in common with the line, in their own order, and any that the grammar finds."""
        items = candidates.ready_made(self.at)
        known = [item.decision for item in items]
        found = [candidates.described(self.at, each) for each in self._guesses if guesses and each not in known]

        def promise(item: MenuItem) -> tuple[bool, float]:
            action = self.actions.get(self.action_of(item), 0)
            return item.decision in self._guesses, self.in_common(item) + 2 * action

        ranked = sorted(items, key=promise, reverse=True)
        return [item for item in items if item in ranked[:most]] + found

    def own_words(self, option: Option | None = None) -> MenuItem | None:
        return candidates.in_own_words(self.at, option or self.at.plain_option, self.line, self._closest)

    def in_common(self, item: MenuItem) -> float:
        ours, theirs = self._said, self._words(item.title)
        return _matched(ours.terms, theirs.terms) + len(ours.roots & theirs.roots) - 0.1 * len(theirs.terms)

    @cached_property
    def only_shuns(self) -> bool:
        """It says what is not wanted, and leaves open what is. At a yes or no, that is an answer."""
        hedged = [hedged for _clause, hedged in self._clauses]
        return (all(hedged) or (self.odds["avoid"] > _AVOIDS and not any(hedged))) and not self.at.kinds_meant_by(False)

    @cached_property
    def puzzles_the_grammar(self) -> bool:
        """Its known words could mean several moves."""
        return any(type(read) is str for read in self._loosely_read[:1])

    def names(self, item: MenuItem) -> bool:
        """By a telling word or term, in a clause that does not rule it out."""
        wanted = ", ".join(clause for clause, hedged in self._clauses if not hedged)
        terms = self._words(wanted).terms, self._words(item.title).terms
        return bool(word_starts(wanted) & word_starts(item.title) or _matched(*terms))

    @property
    def is_mostly_known(self) -> bool:
        """If not, the grammar has caught at a stray word, and its reasons would be beside the point."""
        found = list(self.at.vocabulary.read(self.line)) if self.at.vocabulary else []
        return sum(not each.meanings for each in found) <= max(1, _UNKNOWN_AT_MOST * len(found))

    @property
    def changes_its_mind(self) -> bool:
        return bool(self._retractions(self._split))

    @property
    def opens_with(self) -> bool | None:
        """A yes or a no, set apart from the rest."""
        return yes_or_no(self._split[0][0].strip()) if len(self._split) > 1 else None

    @property
    def queried(self) -> MenuItem:
        assert self.at.pending
        return candidates.described(self.at, Decision(self.at.pending.kind, self.at.pending.args))

    @property
    def sets_a_condition(self) -> bool:
        """As an answer to our query, it names something in the game that the guess does not."""
        guess = self._words(self.queried.title)
        named = [phrase for phrase in self._said.terms if not any(term.kind == "verb" for term in phrase)]
        return _matched(named, guess.terms) < len(named) or any(
            word in phrases(_("but|except")) for word in words(self.line)
        )

    @cached_property
    def hindrance(self) -> str:
        """Why the grammar would refuse the line, without the words that it does not know."""
        return next((str(read) for read in self._loosely_read[:1] if isinstance(read, Illegal)), "")

    @cached_property
    def _odds_of_a_move(self) -> float:
        return sum(self.odds[kind] for kind in MOVES)

    def _of_the_scene(self) -> Evidence:
        scene = " ".join(told.text for told in self.at.books.story[:1])
        evidence = {"of the scene": float(min(3, len(self._said.roots & self._words(scene).roots)))}
        if self.encode and scene:
            evidence["like the scene"] = 4 * float(self.encode(self.line).whole @ self.encode(scene).whole)
        return evidence

    def _for_own_words(self, item: MenuItem) -> Evidence:
        plain = self.at.plain_option is not None and item.decision.kind == self.at.plain_option.kind
        names_a_player = any(words(name)[0][:_ROOT] in self._said.roots for name in self.at.others if words(name))
        evidence = {
            "bias": 1.0,
            "a deed": _log(self.odds["deed"]) - _log(self._odds_of_a_move),
            "length": math.log(1 + len(words(self.line))),
            "not the usual": float(not plain),
            "not the usual, names a player": float(not plain and names_a_player),
        }
        return {f"own words, {name}": value for name, value in (evidence | self._of_the_scene()).items()}

    def _by_words(self, item: MenuItem, title: _Words) -> Evidence:
        wanted, shunned, at, kind = self._wanted, self._shunned, self.at, item.decision.kind
        details = self._words(item.text)
        verb = [frozenset([Term("verb", kind.partition(":")[0])])]
        matched, answers = (
            _matched(wanted.terms, title.terms + verb),
            [kind in at.kinds_meant_by(each) for each in (True, False)],
        )
        place = next((n for n, listed in enumerate(at.menu.values(), 1) if listed.decision == item.decision), None)
        return {
            "listed": 1.0,
            "listed, avoids": self.odds["avoid"],
            "answers yes": self.odds["yes"] * answers[0] + self.odds["no"] * answers[1],
            "answers": float(any(answers)),
            "is a yes, to a deed": answers[0] * self.odds["deed"],
            "beside own words": float(at.takes_own_words),
            "on the menu": float(place is not None),
            "by its number": float(place is not None and place in map(cardinal, words(self.line)[:30])),
            "by its place": float(place is not None and place in map(ordinal, words(self.line)[:30])),
            "several": float(len(item.decision.args) > 1),
            "several, in turn": float(len(item.decision.args) > 1 and bool({*words(self.line)} & {*in_turn()})),
            "one, in turn": float(len(item.decision.args) <= 1 and bool({*words(self.line)} & {*in_turn()})),
            "terms": min(3, matched),
            "terms of the line": matched / max(1, len(wanted.terms)),
            "terms left over": min(3, len(wanted.terms) - matched),
            "terms of the title": _matched(title.terms, wanted.terms) / max(1, len(title.terms)),
            "terms missing": min(3, len(title.terms) - _matched(title.terms, wanted.terms)),
            "its verb": _matched(verb, wanted.terms),
            "terms shunned": min(2, _matched(shunned.terms, title.terms + verb)),
            "roots": len(wanted.roots & title.roots) / max(1, len(title.roots)),
            "roots shunned": min(2, len(shunned.roots & title.roots)),
            "terms of its terms": min(2, _matched(wanted.terms, details.terms)),
            "roots of its terms": min(2, len(wanted.roots & details.roots - title.roots)),
            "the grammar's": float(item.decision in self._loosely_read[:1]),
            "the grammar's, in part": float(item.decision in self._loosely_read[1:]),
        }

    def _by_meaning(self, item: MenuItem) -> Evidence:
        if not self.encode:
            return {}
        line, title = self.encode(self.line), self.encode(item.title)
        nearest = (title.pieces @ line.pieces.T).max(1)
        return {
            "alike": 4 * float(line.whole @ title.whole),
            "alike, word for word": 4 * float(nearest @ title.rarity / title.rarity.sum()),
            "alike, in one word": 4 * float((nearest * title.rarity).max()),
        }

    def _closest(self, shape: One) -> str:
        def closeness(place: int, title: str) -> float:
            alike = self._by_meaning(MenuItem(Decision(""), title)).values()
            named, roots = place in map(ordinal, words(self.line)[:4]), self._words(title).roots
            shunned = len(self._shunned.roots & roots - self._wanted.roots)
            return 2 * len(self._wanted.roots & roots) - 4 * shunned + sum(alike) / 2 + 3 * named

        return max(enumerate(shape.choices, 1), key=lambda each: closeness(each[0], each[1].title))[1].value

    @cached_property
    def _clauses(self) -> list[tuple[str, bool]]:
        """Each with whether it is not wanted. A bare "no, wait" takes back all that came before it."""
        last = max(self._retractions(self._split), default=0)
        return [(clause, hedged or place < last) for place, (clause, hedged) in enumerate(self._split)]

    @staticmethod
    def _retractions(clauses: Sequence[tuple[str, bool]]) -> list[int]:
        return [at for at, (text, hedged) in enumerate(clauses[:-1]) if at and hedged and len(words(text)) <= 2]

    @cached_property
    def _split(self) -> list[tuple[str, bool]]:
        doubting = {spelt(word) for word in hedges()}
        turns = "|".join(map(re.escape, phrases(_("but|just|so|because"))))
        clauses = [clause for clause in re.split(rf"{_CLAUSE}|\b(?:{turns})\b", self.line) if words(clause)]
        return [(clause, any((word,) in doubting for word in spelt(clause))) for clause in clauses]

    @cached_property
    def _said(self) -> _Words:
        return self._words(self.line)

    @cached_property
    def _wanted(self) -> _Words:
        plain = [clause for clause, hedged in self._clauses if not hedged]
        return self._words(", ".join(plain)) if plain else self._said

    @cached_property
    def _shunned(self) -> _Words:
        return self._words(", ".join(clause for clause, hedged in self._clauses if hedged))

    @cached_property
    def _loosely_read(self) -> list[Decision | str | None]:
        """The grammar's readings of the words that it knows: of the whole line, and then of each clause."""
        if (known := self.at.vocabulary) is None:
            return []
        kept = [_known_part(known.read(clause)) for clause, hedged in self._clauses[:_MOST_CLAUSES] if not hedged]
        lines = dict.fromkeys([" ".join(kept).strip(), *kept])
        return [self.at.grammar.read(self.at.turn, line) if line else None for line in lines]

    @cached_property
    def _guesses(self) -> list[Decision]:
        guesses: list[Decision] = []
        for read in self._loosely_read:
            option = self.at.option(read.kind) if isinstance(read, Decision) else None
            if isinstance(read, Decision) and option and not first_fault(option.shapes, read.args):
                guesses += [] if read in guesses else [read]
        return guesses

    def _words(self, text: str) -> _Words:
        if text not in self._read:
            self._read[text] = self._read_words(text)
        return self._read[text]

    def _read_words(self, text: str) -> _Words:
        known, small = self.at.vocabulary, small_words()
        found = [each.meanings for each in known.read(text) if each.meanings] if known else []
        terms = [frozenset(meanings) for meanings in found if meanings[0].kind not in _NAMES_NOTHING]
        telling = (word for word in spelt(text) if len(word) > 2 and word not in small)
        return _Words(list(dict.fromkeys(terms)), frozenset(word[:_ROOT] for word in telling))


def _known_part(found: Iterable[Found]) -> str:
    return " ".join(word for each in found if each.meanings for word in each.said)


def _matched(phrases: Sequence[frozenset[Term]], among: Sequence[frozenset[Term]]) -> int:
    return sum(any(phrase & other for other in among) for phrase in phrases)


def _log(odds: float) -> float:
    return math.log(odds + 1e-4)
