"""`make fit`: fits every layer of the embedded judge from the labelled cases, and sets how much doubt is too much."""

import random
from functools import cache
from pathlib import Path
from zlib import crc32

import numpy as np

from gm.models.encoders import features
from gm.models.encoders.fetching import fetch
from gm.models.encoders.judge import BESIDE_A_FACT, BESIDE_A_PROBLEM, LAYERS, EmbeddedJudge
from gm.models.encoders.loader import EncoderLoader
from gm.models.encoders.transformers import Array, Entailment, Similarity
from gm.tools.evaluation.rates import Rate
from training import bonuses, cases, examples
from training.cases import Labelled

EPOCHS = 3
# The share of sound Solutions that may be refused: in a ruling, and on appeal.
REFUSALS = (0.09, 0.03)
# How sure the judge must be that a fact was used.
CALLBACK = 0.6


def sets_the_bars(case: Labelled) -> bool:
    """One Problem in six is kept out of the fitting."""
    return crc32(case.group.encode()) % 6 == 0


def tune(folder: Path, encode: features.Encode) -> dict[str, Array]:
    from training.tuning import Tuner

    fitting = [case for case in cases.for_fitting() if not sets_the_bars(case)]
    parts = [(part, case.is_plea(part)) for case in fitting for part in features.parts_of(case.text)]
    pleading = bonuses.logistic([encode(part).whole for part, _plea in parts], [plea for _part, plea in parts], 10)
    epochs = [list(examples.epoch(fitting, encode, pleading, random.Random(number))) for number in range(EPOCHS)]
    labels = {"problem": len(BESIDE_A_PROBLEM), "fact": len(BESIDE_A_FACT)}
    heads = {each.head: (labels[each.head], len(each.beside)) for each in epochs[0]}
    return Tuner(Entailment(folder, {}), heads).fit(epochs, print) | {"pleading": pleading}


def finish(folder: Path, encode: features.Encode, layers: dict[str, Array]) -> None:
    every = cases.for_fitting()
    layers = layers | bonuses.fit(every, encode, layers["pleading"])
    layers |= {"callback": np.array(CALLBACK, np.float32), "bars": np.zeros((2, 2), np.float32)}
    stored = {name: array.astype(np.float16 if array.size > 100 else np.float32) for name, array in layers.items()}
    judge = EmbeddedJudge(folder, {name: array.astype(np.float32) for name, array in stored.items()})
    doubts = [
        (case, judge.rule({"problem": case.problem, "facts": case.facts, "solution": case.text})["doubt"])
        for case in filter(sets_the_bars, every)
    ]
    for row, english in enumerate((True, False)):
        own = [(case, doubt) for case, doubt in doubts if (case.language == "en") == english]
        sound = [doubt for case, doubt in own if case.verdict == "sound"]
        stored["bars"][row] = bars = np.quantile(sound, [1 - share for share in REFUSALS])
        for verdict in BESIDE_A_PROBLEM:
            passed = Rate.among(doubt <= bars[0] for case, doubt in own if case.verdict == verdict)
            print(f"{'English' if english else 'Polish'}, bar {bars[0]:.3f}: {verdict} passed {passed}")
    np.savez_compressed(LAYERS, allow_pickle=False, **stored)


if __name__ == "__main__":
    encoders = EncoderLoader(None)
    fetch(encoders.folder)
    similarity = cache(Similarity(encoders.folder))
    finish(encoders.folder, similarity, tune(encoders.folder, similarity))
