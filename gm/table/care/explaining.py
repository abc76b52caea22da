"""Tells whoever set a line how it was understood."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from gm.base import background
from gm.base.language import _, speaking, spoken
from gm.base.stems import spoken_stemmer
from gm.base.text import words
from gm.story.care.encoder import shared_nearness
from gm.story.care.topics import Care
from gm.story.care.understanding import Understanding, understand
from gm.story.care.vocabulary import vocabularies_for
from gm.table.care.crossing import Crossing
from gm.table.table import Table


class Explained(NamedTuple):
    topic: str
    subjects: list[str]
    text: str


def explained(care: Care, table: Table | None) -> list[Explained]:
    """With no table, as for a campaign, there are no cards to read it beside."""
    if not care.topics:
        return []
    with speaking(table.founding.language if table else spoken()):
        meanings = background.beforehand(("meanings", care), partial(_meanings, care, table))
        return [Explained(each.topic, list(each.subjects), _in_words(each, table)) for each in meanings]


def _meanings(care: Care, table: Table | None) -> tuple[Understanding, ...]:
    if table is None:
        plainly = [understand(topic, spoken()) for topic in care.topics]
        return tuple(understand(each.topic, spoken(), shared_nearness()) if each.words else each for each in plainly)
    known = {each.topic: each for each in table.arrangement.withheld.understood}
    if known.keys() >= set(care.topics):
        return tuple(known[topic] for topic in care.topics)
    return Crossing(table.kit, table.pack, spoken(), care).understood


def _in_words(meaning: Understanding, table: Table | None) -> str:
    said = [meaning.in_words()]
    if table:
        rules = " ".join([table.kit.pitch(), *(text for _label, text in table.guide.rules().rows)])
        if _is_in_the_rules(meaning, rules):
            said.append(_("This game's own rules speak of that, and they stay. Another game may suit you better."))
    return " ".join(said)


def _is_in_the_rules(meaning: Understanding, rules: str) -> bool:
    """By its subjects' words, or by the word that named one: a Witch "burns" there, and no fire is mentioned."""
    vocabulary, said = vocabularies_for(meaning.topic, spoken())[0], words(meaning.topic)
    naming = (" ".join(said[at.start : at.end]) for at in vocabulary.asked.within(vocabulary.forms(meaning.topic)))
    return replace(meaning, words=()).found_in(rules, spoken()) or spoken_stemmer().find(naming, rules) is not None
