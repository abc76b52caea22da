"""Finds the characters, cards, places and verbs that a typed line names."""

import re
from typing import Literal, NamedTuple, cast, get_args

from gm.kit import Term, Vocabulary, _, cardinal, compass, folded, hedges, phrases, small_words, spelt, words
from rules.dark_rituals.context import Context
from rules.dark_rituals.field import ABSENT, NOBODY
from rules.dark_rituals.state import State

Sort = Literal["verb", "figure", "card", "treasure", "area", "way", "link", "small"]


class Mention(NamedTuple):
    sort: Sort
    # Everything that the words could mean.
    values: frozenset[str | int]
    # The link before it, such as `to` or `with`.
    link: str = ""


def verbs() -> dict[str, tuple[str, ...]]:
    return {
        "move": phrases(
            _(
                "move|moves|m|go|goes|walk|walks|run|runs|head|heads|step|steps|advance|advances|evade|evades|flee|"
                "flees|retreat|retreats|send|carry|carries|bring|deliver|return|reach"
            )
        ),
        "attack": phrases(
            _(
                "attack|attacks|atk|hit|hits|strike|strikes|shoot|shoots|fight|fights|kill|kills|stab|stabs|smash|"
                "smashes|bite|bites|punch|fire|fires|zap|zaps|blast|blasts|finish off"
            )
        ),
        "cast": phrases(_("cast|casts|play|plays|spell|spells|magic")),
        "teleport": phrases(_("teleport|teleports|port|ports")),
        "heal": phrases(_("heal|heals")),
        "plague": phrases(_("plague|curse")),
        "summon": phrases(_("summon|summons|call|calls|raise|raises|spawn|bring in|recruit|reinforce")),
        "save": phrases(_("save|saves|rescue|rescues|put out|extinguish")),
        "revive": phrases(_("revive|revives|get up|gets up|stand up|stands up|wake|wake up")),
        "take": phrases(_("take|takes|pick up|picks up|pickup|pick|picks|grab|grabs|get|gets|collect|collects|lift")),
        "gather": phrases(_("gather|gathers|forage|forages|harvest|harvests")),
        "brew": phrases(_("brew|brews|alchemy|mix|mixes")),
        "banish": phrases(_("banish|banishes|exorcise")),
        "break": phrases(_("break|breaks|break down|tear down|blockade|barricade")),
        "mount": phrases(_("mount|mounts|climb on|climbs on|get on|gets on|jump on|jumps on")),
        "dismount": phrases(_("dismount|dismounts|get off|gets off|jump off|climb down")),
        "ride": phrases(_("ride|rides")),
        "trample": phrases(_("trample|tramples|stomp|stomps")),
        "bampf": phrases(_("bampf|bamf")),
    }


def _links() -> dict[str, tuple[str, ...]]:
    return {
        "to": phrases(_("to|into|onto|over to|back to")),
        "toward": phrases(_("toward|towards|closer to")),
        "with": phrases(_("with|using|have|let|make|tell|activate|select|choose")),
        "against": phrases(_("against")),
        "in": phrases(_("in|from")),
        "then": phrases(_("then|and|and then")),
        "twice": phrases(_("twice|two times|x2|2x")),
    }


def _small_words() -> tuple[str, ...]:
    own = _(
        "her|his|its|their|that|this|it|him|them|she|he|on|at|use|uses|area|square|space|enemy|one|again|another|"
        "here|there|herself|himself|card|of|carrying|holding|carrier"
    )
    return (*phrases(own), *small_words())


class Lexicon:
    def __init__(self, context: Context, state: State) -> None:
        self.known = Vocabulary(split=_spaced)
        field = context.fields[state.encounter]
        for figure in (each for each in field.figures if each.card.kind == "demon" or state.at[each.index] != ABSENT):
            last = figure.card.name.split()[-1]
            for name in (figure.name, figure.card.name, figure.tag, figure.card.tag, figure.tag[:2], figure.id, last):
                self._learn(name, "figure", figure.index)
            self._learn(figure.card.kind, "figure", figure.index)
        for piece, lying, carrier in zip(field.pieces, state.lying, state.carriers, strict=True):
            for name in (*words(piece.treasure.name)[1:], piece.treasure.tag, *phrases(_("treasure"))):
                if lying != ABSENT or carrier != NOBODY:
                    self._learn(name, "treasure", piece.treasure.id)
        for name in phrases(_("botanicals|botanical|herbs|herb|plants|ingredients")):
            self._learn(name, "treasure", "")
        places = [(name, [area]) for area, name in enumerate(field.areas)]
        places += [(each.name, [field.areas.index(each.at)]) for each in field.map.landmarks]
        places += [(name, [field.homes[state.turn]]) for name in phrases(_("home|home base|base"))]
        for name, areas in [*places, *((name, list(field.circles)) for name in phrases(_("circle")))]:
            for area in (each for each in areas if each >= 0):
                self._learn(name, "area", area)
        vocabulary: dict[Sort, dict[str, tuple[str, ...]]] = {"verb": verbs(), "link": _links(), "way": compass()}
        for sort, meanings in vocabulary.items():
            for meaning, names in meanings.items():
                for name in names:
                    self._learn(name, sort, meaning)
        for word in _small_words():
            self._learn(word, "small", "")
        # Last, so that a word of a card's name means the card only if it means nothing else.
        for card in context.castable.values():
            for name in (card.name, card.id, card.name.removeprefix("The "), *words(card.name)):
                self._learn(name, "card", card.id)

        self.known.learn(Term("hedge"), hedges())

    def read(self, line: str) -> list[Mention]:
        """Nothing, if it has a word that is not the game's."""
        mentions, link = [], ""
        for found in self.known.read(line.replace(";", " then ")):
            sort = found.meanings[0].kind if found.meanings else ""
            if sort not in get_args(Sort):
                return []
            named = [term.value for term in found.meanings if term.kind == sort]
            values = frozenset[str | int](int(value) if sort in ("figure", "area") else value for value in named)
            if sort == "link" and not values & {"then", "twice"}:
                link = named[0]
            elif sort != "small":
                mentions.append(Mention(cast("Sort", sort), values, link))
                link = ""
        return mentions

    def _learn(self, name: str, sort: Sort, value: str | int) -> None:
        self.known.learn(Term(sort, str(value)), [name])


def _spaced(text: str) -> tuple[str, ...]:
    """'co1', 'CO 1' and 'co-1' are alike, and so are 'b2' and 'B 2'."""
    said = spelt(re.sub(r"(?<=[a-z])(?=\d)|'s\b", " ", folded(text).replace("’", "'")))
    return tuple(word if word == "one" or (number := cardinal(word)) is None else str(number) for word in said)
