"""Tunes the entailment encoder on prose, and sets its bars. `--bars` keeps the tuning, and does the rest."""

import json
import random
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch

from gm.base.text import sentences
from gm.models.encoders.features import STATES_SHRUNK
from gm.models.encoders.prose import ALSO_BY_SIMILARITY, HEADS, LAYERS, Bars, ProseReader, beside_its_deed
from gm.models.encoders.runtime import WIDTH, Array, Similarity
from gm.models.encoders.sources import ENTAILMENT
from gm.story.prose_checks import OUTCOME_WITHIN
from gm.tools.evaluation.case_files import NarrationCase, read_cases
from training.adapters import Tuning, among
from training.cases import encoders_folder
from training.prose.lessons import (
    FOLDER,
    Lesson,
    an_epoch,
    blocks,
    is_for_the_bars,
    losses_for_the_bars,
    of_a_loss,
    sets_the_bars,
    short_lessons,
)

EPOCHS = 3
BATCH = 24
RATE = 1.5e-3
# The share of good passages that each check may stop. When a small model is wrongly stopped, the table only gets the
# house Keeper's words in place of its own.
WRONGLY_STOPPED = {"oversteps": 0.01, "strays": 0.005}
OF_A_CAPABLE_MODELS = {"reversed": 0.009, "oversteps": 0.003, "strays": 0.002}
# For the untuned encoder, on a short and plain opening. A telling is held back from the first, which costs a wait.
DOUBTFUL, REVERSED = 0.2, 0.35
LOWEST_BAR = 0.25
# The share of those that are false that may be believed.
WRONGLY_BELIEVED = {"lost": 0.003, "returns": 0.04, "claim": 0.25}
OF_A_CAPABLE_MODELS_CLAIMS = 0.04
# A wrong guess at either contradicts the player, and no guess only falls back on plainer words.
APPROACH, SUBJECT = 0.72, 0.5


def tuned(folder: Path) -> dict[str, Array]:
    tuning, chance, batches = Tuning(folder, ENTAILMENT), random.Random(0), []
    for head, labels in HEADS.items():
        tuning.head(head, 2 * WIDTH, len(labels))
    for _epoch in range(EPOCHS):
        lessons = sorted(
            an_epoch(chance), key=lambda each: len(tuning.tokenizer.encode(*each.pair)) * (1 + chance.random() / 4)
        )
        some = [lessons[at : at + BATCH] for at in range(0, len(lessons), BATCH)]
        batches += chance.sample(some, len(some))
    return tuning.fit(batches, partial(_losses, tuning), RATE)


def _losses(tuning: Tuning, batch: Sequence[Lesson]) -> dict[str, Any]:
    encoded = [tuning.tokenizer.encode(*lesson.pair) for lesson in batch]
    read = [
        torch.cat([states[0], states[text.type_ids.index(1) :].mean(0)]) / STATES_SHRUNK
        for text, states in zip(encoded, tuning.states([each.ids for each in encoded]), strict=True)
    ]
    return {
        head: among(
            tuning.heads[head](torch.stack(read)),
            [HEADS[head].index(each.label) if each.head == head else None for each in batch],
        )
        for head in {each.head for each in batch}
    }


def _by_similarity(head: str, encode: Similarity) -> dict[str, Array]:
    lessons = [each for each in short_lessons(head) if not is_for_the_bars(each)]
    read = torch.tensor(np.array([encode(each.pair[1]).whole for each in lessons]))
    torch.manual_seed(0)
    layer = torch.nn.Linear(WIDTH, len(HEADS[head]))
    optimiser = torch.optim.AdamW(layer.parameters(), 0.05, weight_decay=0.02)
    for _step in range(300):
        optimiser.zero_grad()
        among(layer(read), [HEADS[head].index(each.label) for each in lessons]).backward()
        optimiser.step()
    return {f"{head}.similarity.{name}": each.detach().numpy() for name, each in layer.named_parameters()}


def bars_for(reader: ProseReader) -> Bars:
    good: dict[str, list[float]] = {name: [] for name in (*OF_A_CAPABLE_MODELS, *WRONGLY_BELIEVED)}
    bad: dict[str, list[float]] = {name: [] for name in good}
    for block in (each for each in blocks() if sets_the_bars(each.deed)):
        for told, _outcome, _settled_by in block.tellings:
            scores = [_faults(reader, block.deed, sentence) for sentence in told]
            for name in ("oversteps", "strays"):
                good[name].append(max(each[name] for each in scores))
        for sentence, label in (single for single in block.singles if single[1] != "fine"):
            name = "oversteps" if label in ("acts", "speaks") else "strays"
            bad[name].append(_faults(reader, block.deed, sentence)[name])
    for case in read_cases(FOLDER.parent / "narration.jsonl", NarrationCase):
        if case.fault == "none":
            scores = [_faults(reader, case.deed, sentence) for sentence in sentences(case.passage)]
            for name in ("oversteps", "strays"):
                good[name].append(max(each[name] for each in scores))
            good["reversed"].append(_reversal(reader, case.deed, case.passage, worked=case.outcome == "success"))
    for loss in losses_for_the_bars():
        read = sorted((reader.odds("claim", *each.pair)["yes"], each.label) for each in of_a_loss(loss))
        # Only the likeliest is ever marked.
        for place, (sure, label) in enumerate(reversed(read)):
            (bad if label == "yes" else good)["lost"].append(0 if place else sure)
    for name in ("returns", "claim"):
        for lesson in filter(is_for_the_bars, short_lessons(name)):
            (bad if lesson.label == "yes" else good)[name].append(reader.odds("claim", *lesson.pair)["yes"])
    bars = {}
    for name, share in (WRONGLY_STOPPED | WRONGLY_BELIEVED).items():
        bars[name] = max(float(np.quantile(good[name], 1 - share)), LOWEST_BAR)
        caught = np.mean(np.array(bad[name]) > bars[name])
        print(f"{name}: a bar of {bars[name]:.3f} catches {caught:.0%} of {len(bad[name])}, beside {len(good[name])}")
    least = {name: float(np.quantile(good[name], 1 - share)) for name, share in OF_A_CAPABLE_MODELS.items()}
    bars["capable_claim"] = float(np.quantile(good["claim"], 1 - OF_A_CAPABLE_MODELS_CLAIMS))
    return Bars(DOUBTFUL, REVERSED, approach=APPROACH, subject=SUBJECT, **bars, **_for_a_capable_model(reader, least))


def _for_a_capable_model(reader: ProseReader, least: dict[str, float]) -> dict[str, float]:
    """From a capable model's own passages in play, all of which are good."""
    worst: dict[str, list[float]] = {name: [] for name in least}
    for told in map(json.loads, (FOLDER / "capable.jsonl").read_text("utf-8").splitlines()):
        first, *later = map(sentences, told["parts"])
        beside = [_faults(reader, told["deed"], sentence) for sentence in first]
        alone = [_faults(reader, None, sentence) for part in later for sentence in part]
        worst["strays"].append(max(each["strays"] for each in (*beside, *alone)))
        worst["oversteps"].append(max(each["oversteps"] for each in beside) if told["deed"] else 0)
        if told["worked"] is not None:
            weighed = [each for at, each in enumerate(first) if len(" ".join(first[:at])) < OUTCOME_WITHIN]
            worst["reversed"].append(_reversal(reader, told["deed"], " ".join(weighed), worked=told["worked"]))
    bars = {f"capable_{name}": max(least[name], *some) for name, some in worst.items()}
    bars["reversed_at_length"] = bars.pop("capable_reversed")
    print("For a capable model:", ", ".join(f"{bar:.3f}" for bar in bars.values()))
    return bars


def _reversal(reader: ProseReader, deed: str, telling: str, *, worked: bool) -> float:
    return reader.success(deed, telling, wry=True) * (-1 if worked else 1)


def _faults(reader: ProseReader, deed: str | None, sentence: str) -> dict[str, float]:
    odds = reader.odds("sentence", *beside_its_deed(deed, sentence))
    return {"oversteps": odds["acts"] + odds["speaks"], "strays": odds["leaves"] + odds["working"]}


def main() -> None:
    folder = encoders_folder()
    layers: dict[str, Any] = dict(np.load(LAYERS)) if "--bars" in sys.argv else tuned(folder)
    encode = Similarity(folder)
    for head in ALSO_BY_SIMILARITY:
        layers |= _by_similarity(head, encode)
    np.savez_compressed(LAYERS, **layers)
    reader = ProseReader(folder, encode, {name: array.astype(np.float32) for name, array in layers.items()})
    layers["bars"] = np.array(bars_for(reader), np.float32)
    np.savez_compressed(LAYERS, **layers)


if __name__ == "__main__":
    main()
