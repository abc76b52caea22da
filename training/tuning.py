"""Tunes the entailment model with low-rank adapters. It mirrors `gm.models.encoders.transformers`, with gradients."""

import random
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch
from torch.nn import functional

from gm.models.encoders.transformers import CENTRE, LAYERS, Array, Entailment
from training.examples import Example

RANK = 16
FIRST_TUNED = 4
TUNED = ("attention.self.query_proj", "attention.self.value_proj", "intermediate.dense", "output.dense")
BATCH = 16
RATE = 1.2e-3
_WIDTH, _HEADS = 384, 6


class Tuner:
    def __init__(self, model: Entailment, heads: dict[str, tuple[int, int]]) -> None:
        """Each head has a number of labels, and of figures that it is given besides the model's states."""
        torch.manual_seed(0)
        self.tokenizer = model.tokenizer
        self.frozen = {name: torch.tensor(array) for name, array in model.weights.items()}
        self.tuned: dict[str, Any] = {}
        for name in (f"encoder.layer.{number}.{part}" for number in range(FIRST_TUNED, LAYERS) for part in TUNED):
            rows, columns = self.frozen[f"{name}.weight"].shape
            self.tuned |= {
                f"{name}.up": torch.zeros(rows, RANK),
                f"{name}.down": torch.randn(RANK, columns) / columns**0.5,
            }
        for head, (labels, figures) in heads.items():
            self.tuned |= {
                f"{head}.weight": torch.zeros(labels, 2 * _WIDTH + figures),
                f"{head}.bias": torch.zeros(labels),
            }
        for tensor in self.tuned.values():
            tensor.requires_grad_()

    def fit(self, epochs: Sequence[Sequence[Example]], report: Callable[[str], None]) -> dict[str, Array]:
        batches = [
            batch for number, examples in enumerate(epochs) for batch in self._batches(examples, random.Random(number))
        ]
        optimiser = torch.optim.AdamW(self.tuned.values(), RATE, weight_decay=0.05)
        schedule = torch.optim.lr_scheduler.LambdaLR(
            optimiser, lambda step: min((step + 1) / 30, 1 - step / len(batches))
        )
        losses = []
        for number, batch in enumerate(batches, 1):
            loss = functional.cross_entropy(
                self._logits(batch), torch.tensor([each.label for each in batch]), label_smoothing=0.03
            )
            optimiser.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(self.tuned.values(), 1.0)
            optimiser.step()
            schedule.step()
            losses.append(loss.item())
            if number % 50 == 0:
                report(f"batch {number} of {len(batches)}: loss {np.mean(losses[-50:]):.3f}")
        return {name: tensor.detach().numpy() for name, tensor in self.tuned.items()}

    def _batches(self, examples: Sequence[Example], chance: random.Random) -> list[list[Example]]:
        """Of about one length, so that little is padding."""
        batches = []
        for head in sorted({each.head for each in examples}):
            own = [each for each in examples if each.head == head]
            own.sort(key=lambda each: len(self.tokenizer.encode(each.premise, each.hypothesis)) + 10 * chance.random())
            batches += [own[at : at + BATCH] for at in range(0, len(own), BATCH)]
        chance.shuffle(batches)
        return batches

    def _logits(self, batch: Sequence[Example]) -> Any:
        encoded = [self.tokenizer.encode(each.premise, each.hypothesis) for each in batch]
        count = max(map(len, encoded))
        ids, second, real = (
            torch.tensor([[*getattr(each, part), *[0] * (count - len(each))] for each in encoded])
            for part in ("ids", "type_ids", "attention_mask")
        )
        states = self._normal("embeddings", self.frozen["embeddings.word_embeddings.weight"][ids])
        distances = self._normal(
            "encoder", self.frozen["encoder.rel_embeddings.weight"][CENTRE - count + 1 : CENTRE + count]
        )
        apart = (torch.arange(count)[:, None] - torch.arange(count) + count - 1).expand(len(batch), _HEADS, -1, -1)
        padding = (real[:, None, None, :] - 1) * 1e4
        for name in (f"encoder.layer.{number}" for number in range(LAYERS)):
            query, key, value = (self._by_head(name, part, states) for part in ("query", "key", "value"))
            as_query, as_key = (self._by_head(name, part, distances[None]) for part in ("query", "key"))
            scores = (
                query @ key.mT + (query @ as_key.mT).gather(-1, apart) + (key @ as_query.mT).gather(-1, apart.mT).mT
            )
            attended = (
                ((scores / (3 * query.shape[-1]) ** 0.5 + padding).softmax(-1) @ value).transpose(1, 2).flatten(2)
            )
            states = self._normal(
                f"{name}.attention.output", states + self._dense(f"{name}.attention.output.dense", attended)
            )
            widened = functional.gelu(self._dense(f"{name}.intermediate.dense", states), approximate="tanh")
            states = self._normal(f"{name}.output", states + self._dense(f"{name}.output.dense", widened))
        hypothesis = (states * second[..., None]).sum(1) / second.sum(1, keepdim=True)
        inputs = torch.cat([states[:, 0], hypothesis, torch.tensor(np.stack([each.beside for each in batch]))], 1)
        head = batch[0].head
        return functional.linear(
            functional.dropout(inputs, 0.1), self.tuned[f"{head}.weight"], self.tuned[f"{head}.bias"]
        )

    def _dense(self, name: str, states: Any) -> Any:
        plain = functional.linear(states, self.frozen[f"{name}.weight"], self.frozen[f"{name}.bias"])
        return (
            plain + states @ self.tuned[f"{name}.down"].T @ self.tuned[f"{name}.up"].T
            if f"{name}.up" in self.tuned
            else plain
        )

    def _normal(self, name: str, states: Any) -> Any:
        weight, bias = (self.frozen[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(states, (_WIDTH,), weight, bias, 1e-7)

    def _by_head(self, layer: str, part: str, states: Any) -> Any:
        return self._dense(f"{layer}.attention.self.{part}_proj", states).unflatten(-1, (_HEADS, -1)).transpose(1, 2)
