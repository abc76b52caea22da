"""The bonuses and Challenges that the words of a Solution show."""

import re
from collections import Counter
from difflib import get_close_matches
from functools import cached_property, lru_cache

from gm.games.dark_amulet.house_judge import HouseJudge
from gm.kit import Stemmer, folded, unaccented, words
from rules.dark_amulet.state import Fact, Part, Proposal
from rules.dark_amulet.view import View
from rules.kernel.shapes import Json

BRIEF = 12
# A word found on no more cards than this is distinctive enough to make a callback by itself.
RARE = 4

_SPEECH = re.compile(r"\"[^\"]*\w[^\"]*\"|(?:^|\s)'\w.*?[\w.!?]'(?!\w)")
_NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-z]+")
_AS_AS = re.compile(r"\bas \w+ as (a|an|the|any)\b")


class HouseAwards:
    def __init__(self, judge: HouseJudge) -> None:
        self.judge = judge
        self.context = judge.context
        self.stemmer = judge.stemmer
        self.lexicon = judge.lexicon

    def awards(self, view: View, proposal: Proposal) -> Json:
        """The arguments of a ruling. One mention earns one bonus: an ally who helps is not a callback too."""
        story = self._respelled(view, self.judge.story_of(proposal.text))
        ally = self.ally_in(view, story)
        fact = self.callback(view, proposal, story, besides=ally)
        earned = {
            "own_character": self.acts_in_person(view, proposal.parts[0]),
            "fact": fact.id if fact else None,
            "ally": ally is not None or self._helped_by_another(view, proposal, story),
            "challenge": self.challenger(view, proposal),
        }
        return {name: value for name, value in earned.items() if value}

    def acts_in_person(self, view: View, part: Part) -> bool:
        player, story = view.player(part.seat), self.judge.story_of(part.text)
        if self.stemmer.find(self.lexicon.myself, story) or self._opens_with_a_verb(view, story):
            return True
        if self.judge.verbs.in_person(story):
            return True
        # The solo player's default name is "You", which is not a way of naming oneself.
        names = [name for name in (player.name, player.character.title) if self.stemmer.content(name)]
        trade = {stem for cue in self.context.faces.behind(player.character).cues for stem in self.stemmer.stems(cue)}
        return bool(self.stemmer.find(names, story) or trade & self.judge.spoken_of_as_known(story))

    def ally_in(self, view: View, story: str) -> Fact | None:
        for fact in reversed(view.earlier_facts()):
            if fact.kind == "ally" and self._names(fact, story):
                return fact
        return None

    def callback(self, view: View, proposal: Proposal, story: str, besides: Fact | None) -> Fact | None:
        if any(self.judge.same_telling(fact.text, story) for fact in view.facts if fact.kind == "solution"):
            return None
        facts = [fact for fact in reversed(view.earlier_facts()) if fact is not besides]
        allies = {stem for fact in view.facts if fact.kind == "ally" for stem in self._own_stems(fact)}
        cards = self.stemmer.content(" ".join(part.face for part in proposal.parts))
        fresh = self.stemmer.content(story) - self.judge.present(view) - allies - cards
        known = self.judge.spoken_of_as_known(story)

        def strength(fact: Fact) -> int:
            if self._names(fact, story):
                return 10
            shared = fresh & self.stemmer.content(fact.text)
            # What a Problem leaves behind is there to be used, so a commoner word will do for it.
            rare = {stem for stem in shared if self._cards_with[stem] <= RARE * (3 if fact.kind == "outcome" else 1)}
            clear = rare & (known | self._names_coined_in(fact)) or len(shared & known) >= 2 or len(rare) >= 3
            if not self.lexicon.definite:
                # With no 'the' to show it, one word is enough only for what a player did or was given.
                enough = 1 if fact.kind in ("outcome", "solution", "memory") else 2
                clear = len(rare & known) >= enough or rare & self._names_coined_in(fact)
            return len(shared) + len(rare) if clear else 0

        best = max(facts, key=strength, default=None)
        return best if best and strength(best) else None

    def challenger(self, view: View, proposal: Proposal) -> str | None:
        return next((part.seat for part in proposal.parts if self.meets_challenge(view, part.text)), None)

    def meets_challenge(self, view: View, text: str) -> bool:
        if view.challenge is None:
            return False
        card, story = self.context.cards.challenges[view.challenge.id], self.judge.story_of(text)
        match card.form:
            case "brief":
                return 3 <= len(text.split()) <= BRIEF
            case "speech":
                return bool(_SPEECH.search(folded(story)))
            case "simile":
                return bool(self.stemmer.find(self.lexicon.similes, story) or _AS_AS.search(folded(story)))
        return self.stemmer.find(card.cues, story) is not None

    def _names_coined_in(self, fact: Fact) -> frozenset[str]:
        return self.stemmer.content(" ".join(_NAME.findall(unaccented(fact.text))) if fact.seats else "")

    def _opens_with_a_verb(self, view: View, story: str) -> bool:
        said = words(story)
        if len(said) < 2 or set(said) & set(self.lexicon.ourselves) or self.ally_in(view, said[0]):
            return False
        could_be_verb = said[0] in self.lexicon.plain_verbs or self.stemmer.content(said[0])
        return bool(could_be_verb) and said[1] in self.lexicon.after_verbs and not said[0].endswith("ing")

    def _respelled(self, view: View, story: str) -> str:
        """Puts right a near miss at an ally's name, since nobody can spell them."""
        places = self.context.cards.places
        allies = (places[fact.place].ally.name for fact in view.facts if fact.kind == "ally")
        names = {_by_ear(name): name for name in allies}

        def name_or_word(word: re.Match[str]) -> str:
            stems = self.stemmer.content(word[0])
            unheard_of = stems and not any(self._cards_with[stem] for stem in stems)
            close = get_close_matches(_by_ear(word[0]), names, 1, 0.82) if unheard_of else []
            return names[close[0]] if close else word[0]

        return re.sub(r"[^\W\d_]{4,}", name_or_word, story)

    def _names(self, fact: Fact, story: str) -> bool:
        """Whether the story names an ally or keepsake, other than to say that it was left out."""
        if not self.stemmer.find(self._cues(fact), story):
            return False
        for sentence in re.split(r"[.,;!]", story):
            said, stems = words(sentence), self.stemmer.stems(sentence)
            for cue in self._cues(fact):
                if self.stemmer.find([cue], sentence):
                    at = stems.index(self.stemmer.stems(cue)[0])
                    if not set(said[max(0, at - 3) : at]) & set(map(folded, self.lexicon.negations)):
                        return True
        return False

    def _cues(self, fact: Fact) -> tuple[str, ...]:
        place = self.context.cards.places[fact.place]
        if fact.kind == "ally":
            return (*self.context.pack.forms.every(place.ally.name), *place.ally.cues)
        return place.detail.cues if fact.kind == "detail" else ()

    def _own_stems(self, fact: Fact) -> frozenset[str]:
        return self.stemmer.content(" ".join(self._cues(fact)))

    def _helped_by_another(self, view: View, proposal: Proposal, story: str) -> bool:
        """Another player, or someone met at an earlier Problem, lends a hand."""
        if not self.stemmer.find(self.lexicon.helping, story):
            return False
        others = [p for p in view.players if p.seat != proposal.seat]
        names = [name for p in others for name in (p.name, p.character.title) if self.stemmer.content(name)]
        beings = [card for id in view.beaten if (card := self.context.cards.problems[id]).kind == "being"]
        met = [word for card in beings for word in self.context.pack.forms.last_words(card.obstacle)]
        told = " ".join(fact.text for fact in view.earlier_facts())
        names += [name for name in met if self.stemmer.find([name], told)]
        return self.stemmer.find(names, story) is not None

    @cached_property
    def _cards_with(self) -> Counter[str]:
        pack = self.context.pack
        texts = [f"{card.scene} {' '.join(card.setbacks)} {card.overcome}" for card in pack.problems]
        texts += [" ".join(vars(card.ideas).values()) for card in pack.solutions]
        return _texts_with(tuple(texts), self.stemmer)


@lru_cache(16)
def _texts_with(texts: tuple[str, ...], stemmer: Stemmer) -> Counter[str]:
    """Shared by every table that has the same cards."""
    return Counter(stem for text in texts for stem in stemmer.content(text))


def _by_ear(word: str) -> str:
    return re.sub(r"(.)\1", r"\1", folded(word).replace("ph", "f").replace("y", "i"))
