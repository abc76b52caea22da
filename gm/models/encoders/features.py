"""The numbers that the fitted layers are given. Fitting and judging both get them here."""

import re
from collections.abc import Callable, Sequence

import numpy as np

from gm.base.text import looks_english, words
from gm.models.encoders.transformers import Array, Meaning

Encode = Callable[[str], Meaning]

MOST_PARTS = 8
_PART = re.compile(r'(?:["“„][^"”]{1,200}["”]|[^.!?;()\[\]{}])+[.!?;]*')
# Polish marks "I did" and "I do" on the verb.
_FIRST_PERSON = re.compile(r"\b(ja|mój|moj\w+|\w+[aeiouyąęó]?[łl][ae]m|\w{3,}(ę|am|uje))\b", re.IGNORECASE)
_SCALE = 6


def parts_of(text: str) -> list[str]:
    parts = [part.strip() for part in _PART.findall(text) if re.search(r"\w", part)] or [text]
    return [*parts[: MOST_PARTS - 1], " ".join(parts[MOST_PARTS - 1 :])] if len(parts) > MOST_PARTS else parts


def story_of(text: str, encode: Encode, pleading: Array) -> Meaning:
    """Each sentence counts for as much as it sounds like story, and not like pleading."""
    parts = [encode(part) for part in parts_of(text)]
    shares = [1.001 - chance(pleading, part.whole) for part in parts]
    whole = sum((share * len(part.pieces) * part.whole for share, part in zip(shares, parts, strict=True)), np.zeros(1))
    rarity = np.concatenate([share * part.rarity for share, part in zip(shares, parts, strict=True)])
    return Meaning(
        (whole / np.linalg.norm(whole)).astype(np.float32), np.concatenate([part.pieces for part in parts]), rarity
    )


def overlap(one: Meaning, other: Meaning) -> Array:
    """How alike two texts are as wholes, and how well the rare words of each are matched in the other."""
    alike = one.pieces @ other.pieces.T
    figures = [one.whole @ other.whole]
    for best, rarity in ((alike.max(1), one.rarity), (alike.max(0), other.rarity)):
        figures += [
            best @ rarity**2 / (rarity @ rarity),
            *np.sort([*best * rarity, 0, 0])[::-1][:3],
            np.log1p(rarity.sum()) / _SCALE,
        ]
    return _SCALE * (np.array(figures, np.float32) - np.float32(0.35))


def beside_a_problem(text: str, story: Meaning, problem: Meaning, facts: Sequence[Meaning]) -> Array:
    closest = np.max([overlap(story, fact) for fact in facts or [problem]], axis=0)
    return _in_its_language(text, np.concatenate([overlap(story, problem), closest]), story.whole)


def beside_a_fact(text: str, story: Meaning, fact: Meaning) -> Array:
    return _in_its_language(text, overlap(story, fact), fact.whole)


def of_the_teller(text: str, story: Meaning, *, in_person: bool) -> Array:
    english = looks_english(text)
    signs = [
        english and in_person,
        not english and bool(_FIRST_PERSON.search(text)),
        english,
        english and "we" in words(text),
    ]
    return np.concatenate([np.array(signs, np.float32), story.whole])


def beside_a_challenge(story: Meaning, examples: Array, likes: Array, *, cued: bool) -> Array:
    """`examples` is the direction in which its examples differ from other Solutions, and `likes` is that for words."""
    closest = np.sort([*story.pieces @ likes, 0])[::-1][:2]
    return np.array([story.whole @ examples, *closest, cued], np.float32)


def chance(layer: Array, inputs: Array) -> float:
    """A logistic layer, whose last weight is its bias."""
    return float(1 / (1 + np.exp(-(inputs @ layer[:-1] + layer[-1]))))


def _in_its_language(text: str, figures: Array, vector: Array) -> Array:
    """The entailment model knows only English, so elsewhere the figures get weights of their own."""
    foreign = float(not looks_english(text))
    return np.concatenate([figures, foreign * figures, [foreign], _SCALE * vector]).astype(np.float32)
