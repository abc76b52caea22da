"""Tells which of a pack's passages, and which of a game's other words, cross a table's lines and veils."""

import re
from collections.abc import Collection, Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from content.care.passages import Passage, is_name, passages
from content.care.tags import Tags
from content.loader import PinnedPack
from gm.kit.parts import Kit
from gm.story.care.boundaries import distinctive_sentences
from gm.story.care.encoder import shared_nearness
from gm.story.care.topics import Care
from gm.story.care.understanding import Understanding, understand

if TYPE_CHECKING:
    from gm.story.care.nearness import Nearness


class Crossing:
    def __init__(self, kit: Kit, pack: PinnedPack, language: str, care: Care, struck: Collection[str] = ()) -> None:
        """`struck` are the paths of passages that count as crossing, whatever they say."""
        self.language = language
        self.pack_language: str = pack.data.get("lexicon", {}).get("language", "en")
        self.passages = list(passages(pack.data))
        # The encoder was wanted and was not to be had.
        self.by_words_alone = False
        self._tags = Tags(kit.rules.id, kit.pack_format, pack.data, self.pack_language)
        self.understood = tuple(map(self._understand, care.topics))
        self._subjects = {subject for each in self.understood for subject in each.subjects}
        # By path.
        self.crossed = {each.path: each for each in self.passages if each.path in struck or self._crosses(each)}

    def in_so_many_words(self, text: str) -> bool:
        return any(each.found_in(text, self.language) for each in self.understood)

    def is_implied(self, passage: Passage) -> bool:
        """It touches a subject as a whole, so taking out the sentences that name it may not be enough."""
        return not self._subjects.isdisjoint(self._tags.of(passage) or ())

    def in_the_story(self, text: str) -> bool:
        """For words that were told, and may have come from a card."""
        lowered = text.lower()
        return self.in_so_many_words(text) or text in self._whole or any(piece in lowered for piece in self._pieces)

    @cached_property
    def _whole(self) -> set[str]:
        return {each.text for each in self.crossed.values()}

    @cached_property
    def _pieces(self) -> set[str]:
        names = [each.text for each in self.crossed.values() if is_name(each.kind) and " " in each.text]
        return {piece.lower() for piece in (*names, *(piece for text in self._whole for piece in pieces(text)))}

    def _understand(self, topic: str) -> Understanding:
        plainly = understand(topic, self.language, None, self._share)
        return understand(topic, self.language, self._nearness, self._share) if plainly.words else plainly

    def _crosses(self, passage: Passage) -> bool:
        if self.in_so_many_words(passage.text) or self.is_implied(passage):
            return True
        if not self._subjects or self._tags.of(passage) is not None or self._nearness is None:
            return False
        return not self._subjects.isdisjoint(self._nearness.subjects_of(passage.text))

    def _share(self, word: str) -> float:
        alone = Understanding(word, words=(word,))
        return sum(alone.found_in(each.text, self.language) for each in self.passages) / len(self.passages)

    @cached_property
    def _nearness(self) -> "Nearness | None":
        nearness = shared_nearness()
        self.by_words_alone = nearness is None
        return nearness


def pieces(passage: str) -> Iterator[str]:
    """What can be recognised of a passage once its slots are filled."""
    for between_slots in re.split(r"\{[^}]*\}", passage):
        yield from map(str.strip, distinctive_sentences(between_slots))
