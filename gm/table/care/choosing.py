"""Chooses what to do about each card that crosses a line: leave it undealt, mend it, or give it another face."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from math import ceil
from typing import Any

from content.care.faces import faces_for
from content.care.passages import Card, Passage, cards, is_name, passages
from content.loader import PinnedPack
from gm.base.text import sentences
from gm.kit.parts import Kit
from gm.story.care.withholding import FORMS, TAG, Withholding, at
from gm.table.care.crossing import Crossing
from rules.kernel.episodes import Episode
from rules.kernel.memory import Memory

# However many of a deck's cards cross a line, this share of them stays, and is mended.
_KEPT_AT_LEAST = 1 / 3
# A card in play keeps its face while no more of it than this must be mended.
_MENDED_AT_MOST = 1 / 3
_GAP = "…"


def choose(
    kit: Kit,
    pack: PinnedPack,
    crossing: Crossing,
    memories: Sequence[Memory],
    episode: Episode | None,
    earlier: Withholding,
    in_play: Collection[str] = (),
) -> Withholding:
    """`in_play` holds the ids of the cards that have been dealt. `earlier` has the faces that they show."""
    decks = _Decks(kit, pack, crossing, earlier, in_play)
    texts = _Mending(kit, pack, crossing, earlier).texts(decks.passages_borrowed)
    return Withholding(
        understood=crossing.understood,
        cards=tuple(sorted(decks.undealt)),
        texts=texts,
        borrowed=decks.borrowed,
        struck=earlier.struck,
        memories=tuple(n for n, each in enumerate(memories) if any(map(crossing.in_the_story, (each.name, each.text)))),
        by_words_alone=crossing.by_words_alone,
        of_the_episode=tuple(
            n for n, text in enumerate(episode.passages() if episode else ()) if crossing.in_the_story(text)
        ),
    )


class _Decks:
    """The cards that a game has to spare. One that is left undealt borrows a face, in case the rules run out."""

    def __init__(
        self, kit: Kit, pack: PinnedPack, crossing: Crossing, earlier: Withholding, in_play: Collection[str]
    ) -> None:
        self.undealt: set[str] = set()
        self.borrowed: dict[str, str] = {}
        self.passages_borrowed: set[str] = set()
        self._crossed, self._earlier, self._in_play = crossing.crossed, earlier, in_play
        plain = kit.pack_format.plain
        # A story that is told in its written order has no card to spare, so those are mended where they stand.
        fixed = plain.in_order if plain and pack.data.get("order") == "written" else {}
        self._spare = tuple(kind for kind in kit.spare_cards if kind not in fixed)
        decks = defaultdict[tuple[str, Any], list[Card]](list)
        for card in cards(pack.data):
            if card.kind in self._spare:
                decks[card.kind, card.data.get("kind")].append(card)
        self._own = {card.path: list(self._passages_of(card)) for deck in decks.values() for card in deck}
        for deck in decks.values():
            self._sort_out(deck)

    def _sort_out(self, deck: list[Card]) -> None:
        ranked = sorted(deck, key=self._harm)
        kept = ranked[: max(sum(not self._harm(card) for card in deck), ceil(len(deck) * _KEPT_AT_LEAST))]
        lenders = [card for card in kept if not self._is_in_play(card)] or kept
        unlent = list(lenders)
        for card in ranked[len(kept) :]:
            self.undealt.add(card.data["id"])
            if not self._is_in_play(card):
                self._borrow(card, _most_like(card, lenders))
            elif self._harm(card) > _MENDED_AT_MOST or card.path in self._earlier.borrowed:
                same = [each for each in kept if each.path == self._earlier.borrowed.get(card.path)]
                lender = _most_like(card, same or unlent or lenders)
                # Or the table would meet the same face twice.
                unlent = [each for each in unlent if each is not lender]
                self.undealt.add(lender.data["id"])
                self._borrow(card, lender)

    def _harm(self, card: Card) -> float:
        """A line in a list does none, while another in that list can be told in its place."""
        own = self._own[card.path]
        sound_lists = {_holder(each) for each in own if each.path not in self._crossed and _is_in_a_list(each)}
        crossed = [each for each in own if each.path in self._crossed and _holder(each) not in sound_lists]
        its_very_face = any(
            each.path in self._earlier.struck or (_holder(each) == card.path and _is_a_face(each)) for each in crossed
        )
        return its_very_face + len(crossed) / max(len(own), 1)

    def _is_in_play(self, card: Card) -> bool:
        return card.data["id"] in self._in_play

    def _borrow(self, card: Card, lender: Card) -> None:
        self.borrowed[card.path] = lender.path
        self.passages_borrowed.update(each.path for each in self._own[card.path])
        taken: list[Card] = []
        for part in self._parts_of(card):
            alike = [each for each in self._parts_of(lender) if each.kind == part.kind]
            if alike:
                taken.append(_most_like(part, [each for each in alike if each not in taken] or alike))
                self._borrow_part(part, taken[-1])
            else:
                self.passages_borrowed -= {each.path for each in passages(part.data, part.path, part.kind)}

    def _borrow_part(self, part: Card, lender: Card) -> None:
        self.borrowed[part.path] = lender.path
        for inner, lent in zip(self._parts_of(part), self._parts_of(lender), strict=False):
            self._borrow_part(inner, lent)

    def _parts_of(self, card: Card) -> list[Card]:
        """The cards that come with it, as a faction's plans do."""
        return [each for each in card.inner(deep=False) if each.kind not in self._spare]

    def _passages_of(self, card: Card) -> Iterator[Passage]:
        dealt_apart = tuple(f"{each.path}." for each in card.inner() if each.kind in self._spare)
        return (each for each in passages(card.data, card.path, card.kind) if not each.path.startswith(dealt_apart))


class _Mending:
    """Finds other words for each passage that crosses a line and may yet be told."""

    def __init__(self, kit: Kit, pack: PinnedPack, crossing: Crossing, earlier: Withholding) -> None:
        self._data, self._crossing, self._struck = pack.data, crossing, earlier.struck
        self._faces = faces_for(kit.rules.id, crossing.pack_language)
        self._passages = {each.path: each for each in crossing.passages}
        self._texts: dict[str, str | list[str]] = {}
        self._mended = defaultdict[str, list[str]](list)

    def texts(self, passed_over: Collection[str]) -> dict[str, str | list[str]]:
        crossed = [each for each in self._crossing.crossed.values() if each.path not in passed_over]
        for path in self._faces.cards:
            if any(f"{each.path}.".startswith(f"{path}.") for each in crossed):
                self._turn_over(path)
        for passage in crossed:
            if passage.path not in self._texts:
                self._mend(passage)
        names = self._faces.forms if "forms" in self._data else {}
        return self._texts | {FORMS + name: forms for name, forms in names.items() if name in self._texts.values()}

    def _turn_over(self, card: str) -> None:
        """A pack that extends ours may have changed the card, so only what it still has is replaced."""
        for path, words in self._faces.second(card).items():
            if path in self._passages:
                self._texts |= {} if self._crossing.in_so_many_words(str(words)) else {path: words}
            elif path.rpartition(".")[2] in at(self._data, card):
                self._texts[path] = words

    def _mend(self, passage: Passage) -> None:
        holder, crossing = _holder(passage), self._crossing
        beside = [each for each in self._passages.values() if _is_in_a_list(passage) and _holder(each) == holder]
        others = [each.text for each in beside if each.path not in crossing.crossed]
        rest = " ".join(each for each in sentences(passage.text) if not crossing.in_so_many_words(each))
        cut_is_enough = not (crossing.is_implied(passage) or rest == passage.text or passage.path in self._struck)
        plain = [text for text in self._faces.plain_for(passage.kind) if not crossing.in_so_many_words(text)]
        if cut_is_enough and not others and 2 * len(rest) > len(passage.text):
            others = [rest]
        choices = others or plain or [_GAP]
        # Counted by card, since the plain words for a name and for its plural are in the same order.
        mended = self._mended[passage.kind.rpartition(".")[0]]
        mended += [] if holder in mended and not _is_in_a_list(passage) else [holder]
        self._texts[passage.path] = words = choices[(len(mended) - 1) % len(choices)]
        if is_name(passage.kind) and TAG in at(self._data, holder):
            self._texts[f"{holder}.{TAG}"] = words[:3]


def _most_like(card: Card, others: Sequence[Card]) -> Card:
    """By what the rules read, so that the words that it borrows fit what it does."""
    return max(others, key=lambda other: sum(other.data.get(key) == value for key, value in card.data.items()))


def _holder(passage: Passage) -> str:
    return passage.path.rpartition(".")[0]


def _is_in_a_list(passage: Passage) -> bool:
    return passage.path.rpartition(".")[2].isdecimal()


def _is_a_face(passage: Passage) -> bool:
    return is_name(passage.kind) or passage.kind.endswith(".text")
