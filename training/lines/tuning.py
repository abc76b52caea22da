"""Tunes the similarity encoder to tell kinds of line apart, and to put an order near the option that it means."""

import random
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import torch

from gm.models.encoders.runtime import WIDTH, Array
from gm.models.encoders.sources import SIMILARITY
from training.adapters import Tuning, among

EPOCHS = 3
BATCH = 40
RATE = 2.5e-3
RIVALS = 2
_SCALE = 8


class Lesson(NamedTuple):
    line: str
    # By head: `kinds`, `topics` or `actions`.
    labels: Mapping[str, str]
    # The title of the option that it means, and those of others that were open.
    meant: str = ""
    others: Sequence[str] = ()


def tuned(folder: Path, lessons: Sequence[Lesson]) -> dict[str, Array]:
    tuning, chance = Tuning(folder, SIMILARITY), random.Random(0)
    heads = sorted({head for each in lessons for head in each.labels})
    labels = {head: sorted({each.labels[head] for each in lessons if head in each.labels}) for head in heads}
    for head, names in labels.items():
        tuning.head(head, WIDTH, len(names))

    def losses(batch: Sequence[Lesson]) -> dict[str, Any]:
        listed = [
            [each.meant, *chance.sample(each.others, min(RIVALS, len(each.others)))] if each.meant else []
            for each in batch
        ]
        texts = [*(each.line for each in batch), *dict.fromkeys(title for titles in listed for title in titles)]
        meanings = tuning.meanings(texts)
        found = {
            head: among(
                tuning.heads[head](_SCALE * meanings.whole[: len(batch)]),
                [names.index(each.labels[head]) if head in each.labels else None for each in batch],
            )
            for head, names in labels.items()
        }
        for row, titles in ((row, titles) for row, titles in enumerate(listed) if titles):
            line, options = meanings.of([row]), meanings.of([texts.index(title) for title in titles])
            scores = 2 * _SCALE * (options.whole @ line.whole[0] + options.matched_in(line)[:, 0].mean(1))
            found["options"] = found.get("options", 0) - 2 * torch.log_softmax(scores, 0)[0] / len(batch)
        return found

    order = [each for _epoch in range(EPOCHS) for each in chance.sample(lessons, len(lessons))]
    fitted = tuning.fit([order[at : at + BATCH] for at in range(0, len(order), BATCH)], losses, RATE)
    return {name: array for name, array in fitted.items() if name.startswith("encoder.")}
