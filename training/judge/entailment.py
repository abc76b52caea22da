"""Tunes the entailment encoder to read an English Solution beside a fact, and then beside a Problem too."""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import torch
from torch.nn import functional

from gm.base.text import closest_sentence
from gm.models.encoders.features import BESIDE_A_FACT, READ_BESIDE_A_PROBLEM, STATES_SHRUNK
from gm.models.encoders.runtime import WIDTH, Array
from gm.models.encoders.sources import ENTAILMENT
from training.adapters import Tuning, among
from training.cases import Labelled, story_so_far

EPOCHS = 2
BATCH = 24
RATE = 1.5e-3
# The shares that are shown, of pairs in which a Solution has nothing to do with the fact, or with denying its Problem.
IDLE_FACTS, IDLE_PROBLEMS = 0.2, 0.2
# Of Solutions, this many are also shown beside a passage of a real game that they happen to share a word with.
BESIDE_A_PASSAGE = 0.12


class Pair(NamedTuple):
    premise: str
    solution: str
    label: str


def tuned(folder: Path, solutions: Sequence[Labelled], deeds: Sequence[Labelled]) -> dict[str, Array]:
    return on_problems(folder, solutions, deeds, on_facts(folder, solutions))


def on_facts(folder: Path, cases: Sequence[Labelled]) -> dict[str, Array]:
    tuning, chance = Tuning(folder, ENTAILMENT), random.Random(0)
    tuning.head("fact", 2 * WIDTH, len(BESIDE_A_FACT))
    batches = [batch for _epoch in range(EPOCHS) for batch in _of_facts(tuning, cases, chance)]
    return tuning.fit(batches, partial(_losses, tuning), RATE)


def on_problems(
    folder: Path, solutions: Sequence[Labelled], deeds: Sequence[Labelled], so_far: dict[str, Array]
) -> dict[str, Array]:
    """A sound Solution is shown beside its own Problem and another by the same writer, so its style says nothing."""
    tuning, chance = Tuning(folder, ENTAILMENT), random.Random(1)
    tuning.head("fact", 2 * WIDTH, len(BESIDE_A_FACT))
    tuning.head("problem", 2 * WIDTH, len(READ_BESIDE_A_PROBLEM))
    tuning.resume(so_far)
    cases, groups = [c for c in (*solutions, *deeds) if c.language == "en" and c.verdict != "vague"], []
    for case in cases:
        label = "denies" if case.denies == 0 else "unrelated" if case.verdict == "unrelated" else "answers"
        others = [each.problem for each in cases if each.source == case.source and each.group != case.group]
        moved = [Pair(chance.choice(others), case.story, "moved")] if case.verdict == "sound" and not case.stat else []
        groups.append([Pair(case.problem, case.story, label), *moved])
    groups.sort(key=lambda pairs: _length(tuning, pairs[0], chance))
    batches = [
        [pair for pairs in groups[at : at + BATCH // 2] for pair in pairs] for at in range(0, len(groups), BATCH // 2)
    ]
    batches += _of_facts(tuning, solutions, chance)[::2]
    return tuning.fit(chance.sample(batches, len(batches)), partial(_losses, tuning), RATE)


def _losses(tuning: Tuning, batch: Sequence[Pair]) -> dict[str, Any]:
    encoded = [tuning.tokenizer.encode(pair.premise, pair.solution) for pair in batch]
    read = [
        torch.cat([states[0], states[text.type_ids.index(1) :].mean(0)]) / STATES_SHRUNK
        for text, states in zip(encoded, tuning.states([each.ids for each in encoded]), strict=True)
    ]
    if not {"answers", "unrelated"} & {pair.label for pair in batch}:
        return {"fact": among(tuning.heads["fact"](torch.stack(read)), [BESIDE_A_FACT.index(p.label) for p in batch])}
    logits = tuning.heads["problem"](torch.stack(read))
    labels = [READ_BESIDE_A_PROBLEM.index("unrelated" if pair.label == "moved" else pair.label) for pair in batch]
    found, answers = {"problem": among(logits, labels)}, logits[:, 0] - logits[:, 1]
    if moved := [row for row, pair in enumerate(batch) if pair.label == "moved"]:
        found["moved"] = functional.softplus(answers[moved] - answers[[row - 1 for row in moved]]).mean()
    return found


def _of_facts(tuning: Tuning, cases: Sequence[Labelled], chance: random.Random) -> list[list[Pair]]:
    pairs = [pair for case in cases if case.language == "en" for pair in _pairs(case, chance)]
    pairs.sort(key=lambda pair: _length(tuning, pair, chance))
    batches = [pairs[at : at + BATCH] for at in range(0, len(pairs), BATCH)]
    return chance.sample(batches, len(batches))


def _length(tuning: Tuning, pair: Pair, chance: random.Random) -> float:
    """Roughly, so that batches are of about one length and still differ from epoch to epoch."""
    return len(tuning.tokenizer.encode(pair.premise, pair.solution)) * (1 + chance.random() / 4)


def _pairs(case: Labelled, chance: random.Random) -> Iterator[Pair]:
    for number, fact in enumerate(case.facts, 1):
        # One that comes close to a fact, and neither uses nor denies it, is the hardest kind to tell apart.
        close = case.kind in ("tricky", "echo")
        if (label := case.beside_fact(number)) != "neither" or close or chance.random() < IDLE_FACTS:
            yield Pair(fact, case.story, label)
    if case.denies == 0 or chance.random() < IDLE_PROBLEMS:
        yield Pair(closest_sentence(case.problem, case.story), case.story, case.beside_fact(0))
    if chance.random() < BESIDE_A_PASSAGE:
        yield Pair(closest_sentence(" ".join(chance.sample(story_so_far(), 20)), case.story), case.story, "neither")
