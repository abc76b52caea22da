"""Tunes the similarity encoder to put a Solution near its own Problem, and to tell method, pleading and stat.

Each Solution is scored against every Problem in its batch, and those are all by one writer and in one language. So
nothing is gained by learning a style.
"""

import random
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

import torch
from torch.nn import functional

from gm.models.encoders.features import BESIDE_A_FACT, BY_ITSELF, SCALE
from gm.models.encoders.runtime import WIDTH, Array
from gm.models.encoders.sources import SIMILARITY
from rules.antiquarian.stats import STATS
from training.adapters import Meanings, Tuning, among
from training.cases import Labelled

EPOCHS = 3
PROBLEMS, CASES_EACH = 6, 4
RATE = 2e-3
# Of Solutions with no pleading, this many are shown with another's.
BORROWED_PLEAS = 0.05


def tuned(folder: Path, cases: Sequence[Labelled], lone: Sequence[Labelled]) -> dict[str, Array]:
    tuning, chance = Tuning(folder, SIMILARITY), random.Random(0)
    for name, outputs in (("pleading", 2), ("by_itself", len(BY_ITSELF)), ("stat", len(STATS)), ("own", 2)):
        tuning.head(name, WIDTH, outputs)
    tuning.head("related", 5, 1, start=0.5, bias=-4)
    tuning.head("fact", 2 * WIDTH + 5, len(BESIDE_A_FACT))
    pleas = {code: [plea for case in cases if case.language == code for plea in case.pleas] for code in ("en", "pl")}

    def pleading_in(case: Labelled) -> str | None:
        if case.pleas or chance.random() > BORROWED_PLEAS:
            return case.says if case.pleas else None
        return " ".join(chance.sample([case.says, f"<<{chance.choice(pleas[case.language])}>>"], 2))

    def losses(batch: Sequence[Labelled]) -> dict[str, Any]:
        problems = list(dict.fromkeys(case.problem for case in batch if case.problem))
        facts = list(dict.fromkeys(fact for case in batch for fact in case.facts))
        texts = [*(case.story for case in batch), *problems, *facts]
        meanings, heads = tuning.meanings(texts), tuning.heads
        stories = meanings.of(range(len(batch)))
        wholes, kinds = SCALE * stories.whole, [_by_itself(case) for case in batch]
        found = {
            "by itself": 2 * among(heads["by_itself"](wholes), kinds),
            "stat": 2 * among(heads["stat"](wholes), [STATS.index(c.stat) if c.stat else None for c in batch]),
            "own": 0.3 * among(heads["own"](wholes), [None if c.source in ("", "deeds") else c.own for c in batch]),
            "pleading": _pleading(tuning, stories, list(filter(None, map(pleading_in, batch)))),
        }
        beside = _beside(stories, meanings.of(range(len(batch), len(texts))))
        found["related"] = _related(heads["related"](beside[:, : len(problems)])[..., 0], batch, problems)
        pairs = [(row, number, fact) for row, c in enumerate(batch) for number, fact in enumerate(c.facts, 1)]
        if pairs:
            rows, columns = [row for row, _n, _f in pairs], [texts.index(fact, len(batch)) for _r, _n, fact in pairs]
            figures = beside[rows, [column - len(batch) for column in columns]]
            inputs = torch.cat([figures, SCALE * meanings.whole[columns], wholes[rows]], 1)
            labels = [BESIDE_A_FACT.index(batch[row].beside_fact(number)) for row, number, _fact in pairs]
            found["fact"] = among(heads["fact"](inputs), labels)
        return found

    batches = [batch for _epoch in range(EPOCHS) for batch in _batches(cases, lone, chance)]
    return tuning.fit(batches, losses, RATE)


def _by_itself(case: Labelled) -> int:
    """A deed that suits no scene that it was typed at may well suit another, so it is not idle."""
    idle = case.verdict == "unrelated" and case.source != "deeds"
    return BY_ITSELF.index("vague" if case.verdict == "vague" else "idle" if idle else "method")


def _beside(ones: Meanings, others: Meanings) -> Any:
    """`features.beside`, for each of these and each of the others."""
    alike = (ones.whole @ others.whole.T)[..., None]
    return SCALE * torch.cat([alike, ones.matched_in(others), others.matched_in(ones).transpose(0, 1)], 2)


def _related(scores: Any, batch: Sequence[Labelled], problems: list[str]) -> Any:
    rows = [row for row, case in enumerate(batch) if case.problem and case.verdict != "vague"]
    own = torch.tensor([[batch[row].problem == problem for problem in problems] for row in rows])
    answers = own & torch.tensor([batch[row].verdict != "unrelated" for row in rows])[:, None]
    weights = torch.where(own, 1.0, 1 / len(problems))
    each = functional.binary_cross_entropy_with_logits(scores[rows], answers.float(), weights, reduction="sum")
    return (each - torch.log_softmax(scores[rows], 1)[answers].sum() / 2) / len(rows)


def _pleading(tuning: Tuning, stories: Meanings, marked: Sequence[str]) -> Any:
    pieces, labels = [stories.pieces[stories.rarity > 0]], [0] * int((stories.rarity > 0).sum())
    parts = [text.replace(">>", "<<").split("<<") for text in marked]
    encoded = [tuning.tokenizer.encode("".join(each)) for each in parts]
    for its_parts, text, states in zip(parts, encoded, tuning.states([each.ids for each in encoded]), strict=True):
        pleads = [place % 2 for place, part in enumerate(its_parts) for _letter in part]
        pieces.append(functional.normalize(states[1:-1], dim=1))
        labels += [pleads[end - 1] for _start, end in text.offsets[1:-1]]
    return 2 * among(tuning.heads["pleading"](SCALE * torch.cat(pieces)), labels)


def _batches(cases: Sequence[Labelled], lone: Sequence[Labelled], chance: random.Random) -> list[list[Labelled]]:
    def written_alike(case: Labelled) -> tuple[str, bool]:
        return case.source, case.language == "pl" and case.source != "deeds"

    batches: list[list[Labelled]] = []
    for _key, alike in groupby(sorted(cases, key=written_alike), written_alike):
        batches += _of_one_writer(list(alike), chance)
    for number, case in enumerate(chance.sample(lone, len(lone))):
        batches[number % len(batches)].append(case)
    return chance.sample(batches, len(batches))


def _of_one_writer(cases: Sequence[Labelled], chance: random.Random) -> Iterator[list[Labelled]]:
    waiting: dict[str, list[Labelled]] = {}
    for case in chance.sample(cases, len(cases)):
        waiting.setdefault(case.group, []).append(case)
    while any(waiting.values()):
        fullest = sorted(waiting.values(), key=lambda some: -len(some) - chance.random())[:PROBLEMS]
        batch = [some.pop() for some in fullest for _each in range(min(len(some), CASES_EACH + (len(some) == 5)))]
        if any(case.verdict != "vague" for case in batch):
            yield batch
