"""What questions are answered from. A game fills the books, and the house Keeper quotes them and invents nothing."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Literal, NamedTuple

from gm.base.language import _, phrases
from gm.base.patterns import as_written
from gm.base.stems import Stemmer, shared_stemmer
from gm.base.text import sentences, shortened, unaccented, words
from rules.kernel.speakers import Speaker, Subject

Stock = Literal["scene", "holdings", "company", "self", "goal", "level", "where"]

_LONGEST_QUOTE = 400
_PLAIN_ENGLISH = shared_stemmer("english", ())


class Topic(NamedTuple):
    """A rule in our own words, or something that is true now."""

    title: str
    text: str
    # A question about it holds one of these, and also one of `needs` if there are any.
    cues: tuple[str, ...]
    in_play: bool = True
    needs: tuple[str, ...] = ()


class Told(NamedTuple):
    """A passage of the story, or a fact from it."""

    text: str
    # A player's own, which counts for more and is quoted whole.
    by_a_player: bool = False


class Person(NamedTuple):
    """Someone in the story who is near enough to be spoken to."""

    name: str
    about: str
    voice: Speaker | None = None
    # Other written lines of theirs, by what they answer. Those for None only turn a question aside.
    more: Mapping[Subject | None, Sequence[str]] = MappingProxyType({})

    def lines_on(self, subject: Subject | None) -> list[str]:
        own = self.voice.says.get(subject) if self.voice and subject else None
        return [*filter(None, [own]), *self.more.get(subject, ())]


def person(name: str, about: str, speakers: Iterable[Speaker]) -> Person:
    """With their voice, if the pack has one by that name."""
    return Person(name, about, next((each for each in speakers if each.name.casefold() == name.casefold()), None))


def people_in(card: str, scene: str, speakers: Iterable[Speaker]) -> list[Person]:
    """Those of a card, unless it has been given other words that leave them out."""
    named = (each for each in speakers if each.card == card and set(words(each.name)[-1:]) <= set(words(scene)))
    return [Person(each.name, "", each) for each in named]


@dataclass(frozen=True)
class Books:
    # Later ones are narrower, and win a tie.
    rules: Sequence[Topic] = ()
    # Cards, creatures and people, cued by their names.
    things: Sequence[Topic] = ()
    # The state of play.
    facts: Sequence[Topic] = ()
    # The nearest to hand first.
    story: Sequence[Told] = ()
    people: Sequence[Person] = ()
    # What to say to "can I ...?", in a game where a player may try anything.
    anything_goes: str = ""
    otherwise: str = ""
    stemmer: Stemmer = _PLAIN_ENGLISH

    def answer(self, question: str) -> str:
        if known := self.look_up(question):
            return known
        if stranger := self.stranger_in(question):
            return _("No {name} has come into the story so far.", name=stranger)
        may_i = phrases(_("can i|can we|could i|could we|may i|what if|am i allowed"))
        if self.anything_goes and self.stemmer.find(may_i, question):
            return self.anything_goes
        if not (told := self.passage_on(question)):
            return self.otherwise or _("The Keeper lets that question pass.")
        # What is asked for is often in the next sentence.
        about_it = [part for part in sentences(told.text) if told.by_a_player or self._shared(question, part)]
        return _("This much is known: “{known}”", known=shortened(" ".join(about_it), _LONGEST_QUOTE))

    def look_up(self, question: str) -> str | None:
        """From the rules, the cards and the state, which a model might garble."""
        rule, thing, fact = self.rule_on(question), self._best(self.things, question), self._best(self.facts, question)
        if fact and all(self._fit(fact, question) >= self._fit(other, question) for other in (rule, thing) if other):
            return fact.text
        return " ".join(topic.text for topic in (thing, rule) if topic) or None

    def stock(self, question: Stock) -> str | None:
        return next((fact.text for fact in self.facts if fact.title == question), None)

    def addressed_in(self, line: str) -> Person | None:
        said = self.stemmer.content(line)
        return next((each for each in self.people if said & self.stemmer.content(_proper(each.name))), None)

    def rule_on(self, question: str) -> Topic | None:
        """'Can I roll the barrel?' is about the barrel, if there is one, and not about dice."""
        if not (rule := self._best(self.rules, question)):
            return None
        others = self.stemmer.content(question) - self.stemmer.content(" ".join([*rule.cues, rule.text]))
        if any(others & self.stemmer.content(told.text) for told in self.story):
            return None
        return rule if rule.in_play else rule._replace(text=_("That is not in play at this table."))

    def passage_on(self, question: str) -> Told | None:
        """A word that only one passage has says most about which is meant."""
        spread = Counter(stem for told in self.story for stem in self._shared(question, told.text))

        def fit(told: Told) -> float:
            return sum((1 + told.by_a_player) / spread[stem] for stem in self._shared(question, told.text))

        return max(self.story, key=fit) if spread else None

    def stranger_in(self, question: str) -> str | None:
        """A name in the question that the books do not know."""
        known = [f"{topic.title} {topic.text}" for topic in (*self.rules, *self.things, *self.facts)]
        stems = {stem for text in (*known, *(told.text for told in self.story)) for stem in self.stemmer.content(text)}
        names = [as_written(name, question) for name in re.finditer(r"(?<=[a-z] )[A-Z][a-z]+", unaccented(question))]
        return next((name for name in names if self.story and self.stemmer.content(name) - stems), None)

    def _best(self, topics: Sequence[Topic], question: str) -> Topic | None:
        best = max(reversed(topics), key=lambda topic: self._fit(topic, question), default=None)
        return best if best and self._fit(best, question) else None

    def _fit(self, topic: Topic, question: str) -> int:
        """The length of its longest cue in the question."""

        def longest(cues: Iterable[str]) -> int:
            return len(self.stemmer.find(sorted(cues, key=len, reverse=True), question) or "")

        cue, need = longest(topic.cues), longest(topic.needs)
        return cue + need if cue and (need or not topic.needs) else 0

    def _shared(self, question: str, text: str) -> frozenset[str]:
        return self.stemmer.content(question) & self.stemmer.content(text)


def stock(question: Stock, text: str, *more: str) -> Topic:
    """The answer to something that people ask in every game. `more` are cues of this game's own."""
    return Topic(question, text, (*asks_for(question), *more))


def thing(text: str, *names: str) -> Topic:
    return Topic(names[0], text, names)


def asks_for(question: Stock) -> tuple[str, ...]:
    ways = {
        "scene": _("look around|what do i see|what do we see|what can i see|this place|around me|around us"),
        "holdings": _("what do i have|what do we have|what have i got|what have we got|carrying|my pockets"),
        "company": _("who is with|who's with|who can help|who could help|my allies|our allies|who is here|who's here"),
        "self": _("who am i|who are we|my job|my profession|what is my character|what's my character"),
        "goal": _("why are we here|why am i here|my goal|our goal|the goal|objective|supposed to|point of"),
        "level": _("what level|which level"),
        "where": _("where|where's|which way|have we found"),
    }
    return phrases(ways[question])


def _proper(name: str) -> str:
    return " ".join(word for word in name.split() if len(word) > 3) or name
