"""The house Keeper answers questions by quoting the rules or the story. It invents nothing."""

import re
from collections import Counter

from gm.base.language import _, phrases, quoted
from gm.base.patterns import as_written
from gm.base.stems import Stemmer
from gm.base.text import sentences, shortened, unaccented
from gm.games.dark_amulet.rulebook import topics
from gm.kit.house import mentions
from gm.kit.topics import Topic, topic_for
from rules.dark_amulet.context import Context
from rules.dark_amulet.state import Fact
from rules.dark_amulet.view import View


class HouseAnswers:
    def __init__(self, context: Context, stemmer: Stemmer) -> None:
        self.context = context
        self.stemmer = stemmer

    def topic(self, view: View, question: str) -> Topic | None:
        """'Can I roll the barrel?' is about the barrel, if there is one, and not about dice."""
        topic = topic_for(topics(self.context), question, self.stemmer)
        if topic is None:
            return None
        others = self.stemmer.content(question) - self.stemmer.content(" ".join(topic.cues))
        names = self.stemmer.content(
            " ".join([view.curse.title, self.context.pack.story.world, *phrases(_("curse|amulet"))])
        )
        return None if any((others - names) & self.stemmer.content(fact.text) for fact in view.facts) else topic

    def stranger_in(self, view: View, question: str) -> str | None:
        """A name in the question that neither the story nor the rules know."""
        known = [fact.text for fact in view.facts] + [part.text for p in view.proposals for part in p.parts]
        known += [f"{player.name} {player.character.title}" for player in view.players]
        known += [self.context.pack.story.world]
        known += [f"{topic.title} {topic.text}" for topic in topics(self.context)]
        stems = {stem for text in known for stem in self.stemmer.content(text)}
        names = [as_written(name, question) for name in re.finditer(r"(?<=[a-z] )[A-Z][a-z]+", unaccented(question))]
        return next((name for name in names if self.stemmer.content(name) - stems), None)

    def answer(self, view: View, question: str) -> str:
        if listing := self._listing(view, question):
            return listing
        if stranger := self.stranger_in(view, question):
            return _("No {name} has come into the story so far.", name=stranger)
        if topic := self.topic(view, question):
            return topic.text
        if mentions(_("can i|can we|could i|could we|may i|what if|am i allowed"), question, self.stemmer):
            return _("You may try anything that the story allows. Tell it as something done, and we shall see.")
        asked = self.stemmer.content(question)
        fact = self._closest(view, question)
        known = " ".join(sentence for sentence in sentences(fact.text) if asked & self.stemmer.content(sentence))
        # What is asked for is often in the next sentence.
        known = fact.text if known and fact.kind in ("solution", "outcome") else known
        if not known:
            return _("The story has not said, so whoever tells the next part may decide.")
        return _("This much is known: “{known}” The rest is yours to invent.", known=shortened(known, 400))

    def asks_about_a_solution(self, view: View, question: str) -> bool:
        fact = self._closest(view, question)
        return fact.kind == "solution" and bool(self.stemmer.content(question) & self.stemmer.content(fact.text))

    def _closest(self, view: View, question: str) -> Fact:
        asked = self.stemmer.content(question)
        spread = Counter(stem for fact in view.facts for stem in asked & self.stemmer.content(fact.text))

        def fit(fact: Fact) -> tuple[float, bool]:
            """A word that only one fact has says most about which is meant."""
            own = fact.kind == "ally" if mentions(_("who is|who's"), question, self.stemmer) else bool(fact.seats)
            return sum((1 + own) / spread[stem] for stem in asked & self.stemmer.content(fact.text)), own

        return max(reversed(view.facts), key=fit)

    def _listing(self, view: View, question: str) -> str | None:
        def asks(ways: str) -> bool:
            return mentions(ways, question, self.stemmer)

        def facts(kind: str) -> list[str]:
            return [fact.text for fact in view.facts if fact.kind == kind]

        if asks(_("who is with|who's with|who can help|who could help|my allies|our allies|who is here|who's here")):
            return " ".join(facts("ally"))
        if asks(_("what do i have|what do we have|what have i got|what have we got|carrying|my pockets")):
            return " ".join(facts("detail") + [sentences(text)[-1] for text in facts("outcome")])
        if asks(_("who am i|who are we|my job|my profession|what is my character|what's my character")):
            return " ".join(f"{p.name}, {p.character.title}: {quoted(p.character.text)}" for p in view.players)
        if asks(_("look around|what do i see|what do we see|what can i see|this place|around me|around us")):
            return facts("place")[-1]
        if facts("memory") and asks(_("last time|last game|previous game|before us|earlier adventure")):
            return " ".join(facts("memory"))
        return facts("curse")[0] if asks(_("the curse|why are we here|why am i here")) else None
