"""BERT and DeBERTa-v3, forwards only and one text at a time, so that a result never depends on its neighbours."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from gm.models.encoders.sources import ENTAILMENT, FILES, SIMILARITY, Source

Array = NDArray[np.float32]

LAYERS = 12
# Up to here, DeBERTa's relative positions are plain distances.
LONGEST = 128
CENTRE = 256


class _Encoder:
    def __init__(self, folder: Path, source: Source, prefix: str, heads: int, epsilon: float) -> None:
        self.weights = _read_weights(folder / source.folder / FILES[1], source, prefix)
        self.tokenizer = _read_tokenizer(folder / source.folder / FILES[0], source)
        self._heads = heads
        self._epsilon = epsilon

    def _dense(self, name: str, states: Array) -> Array:
        result: Array = states @ self.weights[f"{name}.weight"].T + self.weights[f"{name}.bias"]
        return result

    def _normal(self, name: str, states: Array) -> Array:
        centred = states - states.mean(-1, keepdims=True)
        scaled = centred / np.sqrt((centred * centred).mean(-1, keepdims=True) + self._epsilon)
        result: Array = scaled * self.weights[f"{name}.LayerNorm.weight"] + self.weights[f"{name}.LayerNorm.bias"]
        return result

    def _by_head(self, name: str, states: Array) -> Array:
        return self._dense(name, states).reshape(len(states), self._heads, -1).transpose(1, 0, 2)

    def _layer(self, name: str, states: Array, scores: Array, values: Array) -> Array:
        attention = np.exp(scores - scores.max(-1, keepdims=True))
        attended = (attention @ values / attention.sum(-1, keepdims=True)).transpose(1, 0, 2).reshape(states.shape)
        states = self._normal(
            f"{name}.attention.output", states + self._dense(f"{name}.attention.output.dense", attended)
        )
        widened = _gelu(self._dense(f"{name}.intermediate.dense", states))
        return self._normal(f"{name}.output", states + self._dense(f"{name}.output.dense", widened))


class Meaning(NamedTuple):
    """Unit vectors: one for the whole text, and one for each of its pieces."""

    whole: Array
    pieces: Array
    # How rare each piece is, from 0 to 1.
    rarity: Array


class Similarity(_Encoder):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder, SIMILARITY, "", heads=12, epsilon=1e-12)

    def __call__(self, text: str) -> Meaning:
        ids, weights = self.tokenizer.encode(text).ids, self.weights
        states = (
            weights["embeddings.word_embeddings.weight"][ids] + weights["embeddings.token_type_embeddings.weight"][0]
        )
        states = self._normal("embeddings", states + weights["embeddings.position_embeddings.weight"][: len(ids)])
        for number in range(LAYERS):
            name = f"encoder.layer.{number}"
            query, key, value = (
                self._by_head(f"{name}.attention.self.{part}", states) for part in ("query", "key", "value")
            )
            states = self._layer(name, states, query @ key.transpose(0, 2, 1) / query.shape[-1] ** 0.5, value)
        inner = slice(1, -1) if len(ids) > 2 else slice(None)
        rarity = np.log1p(np.array(ids[inner], np.float32) / 100) / np.float32(np.log1p(SIMILARITY.vocabulary / 100))
        return Meaning(_unit(states.mean(0)), _unit(states[inner]), (rarity + 0.01).astype(np.float32))


class Entailment(_Encoder):
    def __init__(self, folder: Path, adapters: Mapping[str, Array]) -> None:
        """Each pair of `adapters`, `NAME.up` and `NAME.down`, is a low-rank change to one of its layers."""
        super().__init__(folder, ENTAILMENT, "deberta.", heads=6, epsilon=1e-7)
        for name in (name.removesuffix(".up") for name in adapters if name.endswith(".up")):
            self.weights[f"{name}.weight"] += adapters[f"{name}.up"] @ adapters[f"{name}.down"]
        distances = self._normal("encoder", self.weights["encoder.rel_embeddings.weight"])
        self._distances = [
            [
                self._by_head(f"encoder.layer.{number}.attention.self.{part}_proj", distances)
                for part in ("query", "key")
            ]
            for number in range(LAYERS)
        ]

    def __call__(self, premise: str, hypothesis: str) -> Array:
        """Its first state, and the mean state of the hypothesis as read beside the premise."""
        encoded = self.tokenizer.encode(premise, hypothesis)
        count = len(encoded.ids)
        states = self._normal("embeddings", self.weights["embeddings.word_embeddings.weight"][encoded.ids])
        rows, near = np.arange(count)[:, None], slice(CENTRE - count + 1, CENTRE + count)
        apart = rows - rows.T + count - 1
        for number, (as_query, as_key) in enumerate(self._distances):
            name = f"encoder.layer.{number}"
            query, key, value = (
                self._by_head(f"{name}.attention.self.{part}_proj", states) for part in ("query", "key", "value")
            )
            scores = query @ key.transpose(0, 2, 1)
            scores += (query @ as_key[:, near].transpose(0, 2, 1))[:, rows, apart]
            scores += (key @ as_query[:, near].transpose(0, 2, 1))[:, rows.T, apart]
            states = self._layer(name, states, scores / (3 * query.shape[-1]) ** 0.5, value)
        return np.concatenate([states[0], states[encoded.type_ids.index(1) :].mean(0)])


def _read_weights(path: Path, source: Source, prefix: str) -> dict[str, Array]:
    """The vocabulary stays on disk, and only the rows that are used are read."""
    with path.open("rb") as file:
        length = int.from_bytes(file.read(8), "little")
        header = json.loads(file.read(min(length, path.stat().st_size)))
    weights = {}
    for name, entry in header.items():
        if entry.get("dtype") == "F32":
            stored = np.memmap(path, "<f4", "r", 8 + length + entry["data_offsets"][0], tuple(entry["shape"]))
            weights[name.removeprefix(prefix)] = np.asarray(stored) if name == source.embeddings else np.array(stored)
    return weights


def _read_tokenizer(path: Path, source: Source) -> Tokenizer:
    described = json.loads(path.read_bytes())
    described["model"]["vocab"] = described["model"]["vocab"][: source.vocabulary]
    # Added tokens are numbered past the end of what we keep.
    tokenizer = Tokenizer.from_str(json.dumps(described | {"added_tokens": [], "padding": None}))
    tokenizer.enable_truncation(LONGEST)
    return tokenizer


def _gelu(states: Array) -> Array:
    result: Array = 0.5 * states * (1 + np.tanh(states * (0.7978846 + 0.035677408 * states * states)))
    return result


def _unit(vectors: Array) -> Array:
    result: Array = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return result
