"""Turns labelled Solutions into pairs of texts to tune on. Each epoch moves and pleads differently."""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gm.models.encoders import features
from gm.models.encoders.judge import BESIDE_A_FACT, BESIDE_A_PROBLEM
from gm.models.encoders.transformers import Array
from training.cases import Labelled

MOVED = 0.55
PLEADING = 0.2
# Of pairs in which the fact has nothing to do with the Solution.
IDLE_FACTS = 0.35


class Example(NamedTuple):
    head: str
    premise: str
    hypothesis: str
    beside: Array
    label: int


def epoch(
    cases: Sequence[Labelled], encode: features.Encode, pleading: Array, chance: random.Random
) -> Iterator[Example]:
    languages = {case.language for case in cases}
    alike = {language: [case for case in cases if case.language == language] for language in languages}
    pleas = {
        language: [part for case in some for part in features.parts_of(case.text) if case.is_plea(part)]
        for language, some in alike.items()
    }
    for case in cases:
        text = case.text
        if not case.pleas and text[-1] in ".!" and chance.random() < PLEADING:
            plea = chance.choice(pleas[case.language])
            text = f"{plea} {text}" if plea[-1] in ".!?" and chance.random() < 0.3 else f"{text} {plea}"
        story = features.story_of(text, encode, pleading)
        # Beside its Problem alone, a Solution that only denies a fact is a good one.
        settings = [(case, "sound" if case.denies else case.verdict)]
        other = chance.choice(alike[case.language])
        if (
            settings[0][1] == "sound"
            and other.group != case.group
            and chance.random() < (MOVED if not case.denies else MOVED / 2)
        ):
            settings.append((other, "unrelated"))
        for where, verdict in settings:
            beside = features.beside_a_problem(text, story, encode(where.problem), [*map(encode, where.facts)])
            yield Example("problem", where.problem, text, beside, BESIDE_A_PROBLEM.index(verdict))
        for number, fact in enumerate(case.facts, 1):
            label = "denies" if number == case.denies else "uses" if number == case.uses else "neither"
            # A fact that a sound Solution comes close to and does not deny is the hardest kind to tell apart.
            close = case.verdict == "sound" and case.kind == "tricky"
            if (
                label != "neither"
                or close
                or chance.random() < (IDLE_FACTS if case.verdict == "sound" else IDLE_FACTS / 4)
            ):
                yield Example(
                    "fact", fact, text, features.beside_a_fact(text, story, encode(fact)), BESIDE_A_FACT.index(label)
                )
