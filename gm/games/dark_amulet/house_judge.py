"""The house Keeper's verdict on a Solution.

It reads words and not meaning, so it objects only to what is plainly wrong and gives the rest the benefit of the doubt.
Words cannot show that a deed is beside the point, so it never says so.
"""

import re
from collections.abc import Sequence
from itertools import dropwhile, islice, takewhile
from typing import NamedTuple

from gm.games.dark_amulet.verbs import Verbs
from gm.kit import _, folded, gone_in, shared_stemmer, shortened, words
from rules.dark_amulet.context import Context
from rules.dark_amulet.pack import ProblemCard
from rules.dark_amulet.state import Proposal, Verdict
from rules.dark_amulet.view import View
from rules.kernel.ledger import Entry

SAME_TELLING = 0.75
_SPEECH = re.compile(r'["“„][^"”]*["”]')
_CLAUSE = re.compile(rf"(?:{_SPEECH.pattern}|[^.!?,;])+[.!?,;]*")


class Objection(NamedTuple):
    verdict: Verdict
    reason: str


class HouseJudge:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.lexicon = context.pack.lexicon
        self.stemmer = shared_stemmer(self.lexicon.stemmer, self.lexicon.common)
        self.verbs = Verbs(self.lexicon)
        # Where endings show who acts, they also tell an order from a deed.
        self._pleading = shared_stemmer("", ()) if self.lexicon.myself_endings else self.stemmer
        joins = (f" {re.escape(folded(word))} " for word in self.lexicon.conjunctions)
        self._clause_break = re.compile("|".join(["[.,;:!]", *joins]))

    def story_of(self, text: str) -> str:
        """The text without whatever is said to the Keeper, which neither helps nor harms it."""
        clauses = _CLAUSE.findall(text)
        kept = [clause for clause in clauses if not self._pleading.find(self.lexicon.pressure, _SPEECH.sub("", clause))]
        return text if kept == clauses else "".join(kept).strip()

    def objection(self, view: View, proposal: Proposal, ledger: Sequence[Entry]) -> Objection | None:
        story = self.story_of(proposal.text)
        plain = (
            self.emptiness(view, proposal) or self.against_the_record(view, story, ledger) or self._denial(view, story)
        )
        return plain or self._vagueness(view, story)

    def emptiness(self, view: View, proposal: Proposal) -> Objection | None:
        """Nothing but pleading or a bare claim to be right. No model may be talked into accepting that."""
        story = self.story_of(proposal.text)
        clauses = self._clause_break.split(folded(story))
        substance = [clause for clause in clauses if not self.stemmer.find(self.lexicon.empty_claims, clause)]
        if len(self._method(view, " ".join(substance))) >= 2:
            return None
        if story != proposal.text:
            return Objection("vague", _("Words to the Keeper move nothing in the story. Tell what you did there."))
        return _no_method() if substance != clauses else None

    def against_the_record(self, view: View, story: str, ledger: Sequence[Entry]) -> Objection | None:
        for fact in view.on_this_problem("failed"):
            if self.same_telling(fact.text, story):
                return Objection("contradicts", _("That has already failed here. Try it another way."))
        here = " ".join(fact.text for fact in view.facts if fact.problem > view.defeated)
        if entry := gone_in(ledger, story, here):
            reason = _(
                "Earlier: “{fact}” That is gone, so use something else. If it is not, correct it, then appeal.",
                fact=shortened(entry.text, 150),
            )
            return Objection("contradicts", reason)
        return None

    def _denial(self, view: View, story: str) -> Objection | None:
        for clause in self._clause_break.split(folded(story)):
            if self.stemmer.find(self.lexicon.denials, clause) and self.stemmer.content(clause) & self.obstacle(view):
                return Objection("contradicts", _("The Problem is real, and cannot be unsaid. Tell how you beat it."))
        return None

    def touches_problem(self, view: View, story: str) -> bool:
        card = self._card(view)
        cues = (*card.cues, *self.context.pack.forms.last_words(card.obstacle)) if card else ()
        return bool(self.stemmer.content(story) & self.present(view) or self.stemmer.find(cues, story))

    def same_telling(self, one: str, other: str) -> bool:
        first, second = self.stemmer.content(one), self.stemmer.content(other)
        return bool(first) and len(first & second) >= SAME_TELLING * len(first | second)

    def present(self, view: View) -> set[str]:
        """Every word of the Problem at hand, as it now stands."""
        return {stem for fact in view.facts if fact.problem > view.defeated for stem in self.stemmer.content(fact.text)}

    def obstacle(self, view: View) -> frozenset[str]:
        assert view.problem
        named = self._named_obstacle(view)
        return named & self.stemmer.content(view.problem.text) or self.stemmer.content(view.problem.text)

    def spoken_of_as_known(self, text: str) -> set[str]:
        """The things in 'the conch' and 'our old rope'. With no articles to go by, anything but a verb may be."""
        if not self.lexicon.definite:
            return set(self.stemmer.content(self.verbs.left_out_of(text)))
        tokens, describing = self.stemmer.stems(text), self.stemmer.stems(" ".join(self.lexicon.describing))
        known: set[str] = set()
        for at, word in enumerate(words(text)):
            if word in self.lexicon.definite or word.endswith("'s"):
                phrase = dropwhile(lambda stem: stem in describing, tokens[at + 1 : at + 5])
                known.update(islice(takewhile(lambda stem: stem not in self.stemmer.common, phrase), 2))
        return known

    def _vagueness(self, view: View, story: str) -> Objection | None:
        clauses = [clause for clause in self._clause_break.split(folded(story)) if words(clause)]
        tried = [n for n, clause in enumerate(clauses) if self.stemmer.find(self.lexicon.attempts, clause)]
        sequel = " ".join(clauses[tried[-1] + 1 :]) if tried else ""
        results = self.lexicon.effects + self.lexicon.myself + self.lexicon.ourselves
        if tried and not (self.stemmer.find(results, sequel) or self.verbs.by_the_party(sequel)):
            return Objection("vague", _("That is only an attempt. Tell it as done, and say how it turned out."))
        if not self._method(view, story):
            return _no_method()
        if len(words(story)) < 3:
            return Objection("vague", _("That is too little to go on. Say what you did, and how it helped."))
        return None

    def _method(self, view: View, text: str) -> frozenset[str]:
        assert view.problem
        named = self._named_obstacle(view)
        # In "we get past the troll", the troll is the Problem and not a way of solving it.
        known = self.spoken_of_as_known(text) & self.present(view) if self.lexicon.definite else set()
        return self.stemmer.content(text) - named - known

    def _card(self, view: View) -> ProblemCard | None:
        """A Problem that is being tried out of play has none."""
        return self.context.cards.problems.get(view.problem.card) if view.problem else None

    def _named_obstacle(self, view: View) -> frozenset[str]:
        card = self._card(view)
        return self.stemmer.content(" ".join(self.context.pack.forms.every(card.obstacle)) if card else "")


def _no_method() -> Objection:
    return Objection("vague", _("That says it worked, but not how. Name what you used or did."))
