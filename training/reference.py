"""Writes what the encoders' reference implementation makes of some texts: `python -m training.reference`."""

import json
from pathlib import Path

import torch

from gm.models.encoders.runtime import tokenizer_of
from gm.models.encoders.sources import ENTAILMENT, SIMILARITY
from training.adapters import reference
from training.cases import encoders_folder

FIXTURE = Path(__file__).parents[1] / "tests" / "fixtures" / "encoders.json"
PREMISE = "The party's only rope was burned to ash at the inn."
TEXTS = (
    "Bribe him.",
    "I tied the troll up with our rope, and we walked across.",
    "Zapłaciłem trollowi guzikami i zszedł z mostu.",
    "First we drain the millpond, then we sell the carp, and with the money we hire a ferry, which takes us over at "
    "dusk while the troll is at his supper and the miller is still looking for his water.",
)


def main() -> None:
    folder, rows = encoders_folder(), []
    similarity, entailment = (reference(folder, source).eval() for source in (SIMILARITY, ENTAILMENT))
    for text in TEXTS:
        alone, pair = (
            tokenizer_of(folder, SIMILARITY).encode(text),
            tokenizer_of(folder, ENTAILMENT).encode(PREMISE, text),
        )
        whole = similarity(torch.tensor([alone.ids])).last_hidden_state[0].mean(0)
        first = entailment(torch.tensor([pair.ids])).last_hidden_state[0, 0]
        vectors = {name: [round(x, 3) for x in each.tolist()] for name, each in (("whole", whole), ("first", first))}
        rows.append({"premise": PREMISE, "text": text} | vectors)
    FIXTURE.write_text(json.dumps(rows, ensure_ascii=False, separators=(",", ":")) + "\n", "utf-8")


if __name__ == "__main__":
    main()
