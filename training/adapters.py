"""Tunes an encoder with low-rank adapters, in its reference implementation."""

import json
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import numpy as np
import torch
from peft import LoraConfig, inject_adapter_in_model
from safetensors.torch import load_file
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoConfig, AutoModel

from gm.models.encoders.runtime import Array, rarity_of, tokenizer_of
from gm.models.encoders.sources import FILES, Source

T = TypeVar("T")

RANK = 16
FIRST_TUNED = 4
_TUNED = r"attention\.self\.(query|value)(_proj)?|intermediate\.dense|output\.dense"
# Texts of about one length are encoded together, so that little is padding.
_MOST_PADDING = 1.3


def reference(folder: Path, source: Source) -> Any:
    config = AutoConfig.from_pretrained(source.repository, revision=source.revision, vocab_size=source.vocabulary)
    # Dropout costs a third of a step on a CPU, and so few weights are tuned that they need none.
    config.hidden_dropout_prob = config.attention_probs_dropout_prob = 0
    model, prefix = AutoModel.from_config(config), source.embeddings.partition("embeddings")[0]
    weights = {name.removeprefix(prefix): each for name, each in load_file(folder / source.folder / FILES[1]).items()}
    missing = model.load_state_dict(weights, strict=False).missing_keys
    assert not missing, json.dumps(missing)
    return model


class Meanings(NamedTuple):
    """`Meaning`, for many texts. Padding has no rarity."""

    whole: Any
    pieces: Any
    rarity: Any

    def of(self, rows: Sequence[int]) -> "Meanings":
        length = int((self.rarity[rows] > 0).sum(1).max())
        return Meanings(self.whole[rows], self.pieces[rows, :length], self.rarity[rows, :length])

    def matched_in(self, others: "Meanings") -> Any:
        """For each of these and each of the others, how well its rare pieces are matched: on average, and at best."""
        alike = torch.einsum("aiw,bjw->abij", self.pieces, others.pieces)
        best = alike.masked_fill(others.rarity[None, :, None] == 0, -1).amax(3)
        rarity = self.rarity[:, None]
        return torch.stack([(best * rarity**2).sum(2) / (rarity**2).sum(2), (best * rarity).amax(2)], 2)


class Tuning:
    def __init__(self, folder: Path, source: Source) -> None:
        torch.manual_seed(0)
        self.tokenizer = tokenizer_of(folder, source)
        layers = "|".join(map(str, range(FIRST_TUNED, 12)))
        wanted = LoraConfig(r=RANK, lora_alpha=RANK, target_modules=rf"encoder\.layer\.({layers})\.({_TUNED})")
        self.model = inject_adapter_in_model(wanted, reference(folder, source))
        self.heads = torch.nn.ModuleDict()

    def head(self, name: str, inputs: int, outputs: int, start: float = 0, bias: float = 0) -> None:
        self.heads[name] = torch.nn.Linear(inputs, outputs)
        torch.nn.init.constant_(self.heads[name].weight, start)
        torch.nn.init.constant_(self.heads[name].bias, bias)

    def states(self, texts: Sequence[Sequence[int]]) -> list[Any]:
        waiting, found = sorted(range(len(texts)), key=lambda at: len(texts[at])), dict[int, Any]()
        while waiting:
            alike = [at for at in waiting if len(texts[at]) <= 2 + _MOST_PADDING * len(texts[waiting[0]])]
            ids = pad_sequence([torch.tensor(texts[at]) for at in alike], batch_first=True)
            real = pad_sequence([torch.ones(len(texts[at])) for at in alike], batch_first=True)
            states = self.model(input_ids=ids, attention_mask=real).last_hidden_state
            found |= {at: states[row, : len(texts[at])] for row, at in enumerate(alike)}
            waiting = waiting[len(alike) :]
        return [found[at] for at in range(len(texts))]

    def meanings(self, texts: Sequence[str]) -> Meanings:
        ids = [self.tokenizer.encode(text).ids for text in texts]
        states = self.states(ids)
        return Meanings(
            functional.normalize(torch.stack([each.mean(0) for each in states]), dim=1),
            functional.normalize(pad_sequence([each[1:-1] for each in states], batch_first=True), dim=2),
            pad_sequence([torch.tensor(rarity_of(each[1:-1])) for each in ids], batch_first=True),
        )

    def fit(self, batches: Sequence[T], losses: Callable[[T], dict[str, Any]], rate: float) -> dict[str, Array]:
        """Returns the adapters and the heads."""
        adapters = [each for each in self.model.parameters() if each.requires_grad]
        groups = [{"params": adapters, "lr": rate}, {"params": self.heads.parameters(), "lr": 8 * rate}]
        optimiser = torch.optim.AdamW(groups, weight_decay=0.02)
        schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda n: min((n + 1) / 20, 1 - n / len(batches)))
        seen, started = dict[str, list[float]](), time.monotonic()
        for number, batch in enumerate(batches, 1):
            parts = losses(batch)
            optimiser.zero_grad()
            torch.stack(list(parts.values())).sum().backward()
            torch.nn.utils.clip_grad_norm_(adapters, 1.0)
            optimiser.step()
            schedule.step()
            for name, loss in parts.items():
                seen.setdefault(name, []).append(loss.item())
            if number % 25 == 0:
                means = ", ".join(f"{name} {np.mean(some[-25:]):.2f}" for name, some in seen.items())
                print(f"Batch {number} of {len(batches)}, at {time.monotonic() - started:.0f} s: {means}", flush=True)
        return {name: each.detach().numpy().astype(np.float16) for name, each in self._tuned()}

    def resume(self, fitted: Mapping[str, Array]) -> None:
        for name, each in self._tuned():
            if name in fitted:
                each.data = torch.tensor(fitted[name], dtype=torch.float32)

    def _tuned(self) -> Iterable[tuple[str, Any]]:
        for name, each in (*self.model.named_parameters(), *self.heads.named_parameters()):
            if each.requires_grad:
                yield name.replace("lora_A.default.weight", "down").replace("lora_B.default.weight", "up"), each


def among(logits: Any, labels: Sequence[int | None]) -> Any:
    """The loss for those that have a label."""
    rows = [row for row, label in enumerate(labels) if label is not None]
    wanted = torch.tensor([labels[row] for row in rows], dtype=torch.long)
    return functional.cross_entropy(logits[rows], wanted, label_smoothing=0.03, reduction="sum") / len(labels)
