"""The house Keeper answers questions by quoting the rules or the story. It invents nothing."""

from gm.base.language import _, listed
from gm.base.stems import shared_stemmer
from gm.base.text import sentences, shortened
from gm.games.antiquarian.rulebook import topics
from gm.kit.house import mentions
from gm.kit.topics import Topic, topic_for
from rules.antiquarian.context import PERIL, RIVALS, Context
from rules.antiquarian.view import View
from rules.kernel.slots import fill


class HouseAnswers:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.stemmer = shared_stemmer(context.pack.lexicon.stemmer, context.pack.lexicon.common)

    def topic(self, view: View, question: str) -> Topic | None:
        """'Is the clock ticking?' is about the clock in the scene, if there is one."""
        topic = topic_for(topics(self.context), question, self.stemmer)
        here = self.stemmer.content(view.facing.scene.text) if view.facing else frozenset()
        return None if topic and len(self.stemmer.content(question) & here) > 1 else topic

    def answer(self, view: View, question: str) -> str:
        if topic := self.topic(view, question):
            return topic.text
        if listing := self._listing(view, question):
            return listing
        if self._asks(_("can i|can we|could i|could we|may i|what if|am i allowed"), question):
            return _(
                "You may try anything. Say it as something that you do, and you will see the dice before you roll."
            )
        asked = self.stemmer.content(question)
        told = [sentence for text in self.known(view) for sentence in sentences(text)]
        best = max(told, key=lambda sentence: len(asked & self.stemmer.content(sentence)), default="")
        if not asked & self.stemmer.content(best):
            return _("The story has not said. If it is something small, take it that it is there, and use it.")
        return _("This much is known: “{known}”", known=shortened(best, 400))

    def known(self, view: View) -> list[str]:
        """The nearest to hand first."""
        here = [view.facing.scene.text] if view.facing else []
        here += [fill(self.context.cards.places[place].arrival, view.slots) for place in view.route[-1:]]
        return [*here, *reversed(view.recent), *(fact.text for fact in reversed(view.facts))]

    def _listing(self, view: View, question: str) -> str | None:
        cards, asked = self.context.cards, self.stemmer.content(question)
        if self._asks(_("weakness|weak spot|weak point"), question):
            told = [fact.text for fact in view.facts if fact.kind == "peril"]
            return told[0] if told else _("Only a Warden would know that.")
        for side, cue in ((RIVALS, _("rivals|competition|against")), (PERIL, _("peril"))):
            opponent = view.opponents.get(side)
            if opponent and (self._asks(cue, question) or asked & self.stemmer.content(opponent.leader.name)):
                leader = fill(cards.factions[opponent.card].leader.text, view.slots)
                return _(
                    "{leader} The aim of {name} is to {goal}.", leader=leader, name=opponent.name, goal=opponent.goal
                )
        if view.companion:
            companion = cards.companions[view.companion.card]
            if self._asks(_("companion|who is with|who's with"), question) or asked & self.stemmer.content(
                companion.name
            ):
                return fill(companion.text, view.slots)
        if self._asks(
            _("what do i have|what do we have|what have i got|carrying|my pockets|our keys|my keys"), question
        ):
            keys = listed(cards.keys[key].name for key in view.keys) if view.keys else _("no keys yet")
            return _("You have {keys}, and whatever an expedition would ordinarily carry.", keys=keys)
        if view.prize and self._asks(_("the prize|looking for|hunting|the treasure|") + view.prize.name, question):
            return " ".join([fact.text for fact in view.facts if fact.kind in ("prize", "lore")][-2:])
        if view.route and self._asks(
            _("look around|what do i see|what do we see|this place|around me|going on"), question
        ):
            return self.known(view)[0]
        return None

    def _asks(self, ways: str, question: str) -> bool:
        return mentions(ways, question, self.stemmer)
