"""Runs the two encoders in ONNX Runtime, one text at a time, so that a result never depends on its neighbours."""

import json
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, cast

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer

from gm.models.encoders.sources import ENTAILMENT, FILES, SIMILARITY, Source

Array = NDArray[np.float32]
# Each pair, `NAME.up` and `NAME.down`, is a low-rank change to one of a model's layers.
Adapters = Mapping[str, Array]

GRAPHS = Path(__file__).parent
WIDTH = 384
LONGEST = 192
# Up to here, DeBERTa's relative positions are plain distances.
LONGEST_PAIR = 128
# With all eight bits, sums overflow on processors that have AVX2 and no VNNI.
_STEPS = 63
_DENSE = re.compile(r"(encoder\.layer\..*(?<!LayerNorm))\.weight")


class Meaning(NamedTuple):
    """Unit vectors: one for the whole text, and one for each of its pieces."""

    whole: Array
    pieces: Array
    # How rare each piece is, from 0 to 1.
    rarity: Array


class _Encoder:
    def __init__(self, folder: Path, source: Source, graph: str, adapters: Adapters) -> None:
        self.tokenizer = tokenizer_of(folder, source)
        # It stays on disk, and only the rows that are used are read.
        self._file = cast("Any", safe_open(folder / source.folder / FILES[1], "numpy"))
        self._vocabulary = self._file.get_slice(source.embeddings)
        prefix = source.embeddings.partition("embeddings")[0]
        weights: dict[str, NDArray[np.generic]] = {}
        for stored in self._file.keys():  # noqa: SIM118
            if (name := stored.removeprefix(prefix)).startswith(("encoder.", "embeddings.LayerNorm")):
                weights |= _for_the_graph(name, self._file.get_tensor(stored), adapters)
        options = onnxruntime.SessionOptions()
        # Threads would only take the cores that other tables need.
        options.intra_op_num_threads, options.enable_cpu_mem_arena = 1, False
        values = [onnxruntime.OrtValue.ortvalue_from_numpy(array) for array in weights.values()]
        options.add_external_initializers(list(weights), values)
        self._session = onnxruntime.InferenceSession(GRAPHS / f"{graph}.onnx", options, ["CPUExecutionProvider"])

    def _rows(self, ids: list[int]) -> Array:
        return np.concatenate([self._vocabulary[id : id + 1] for id in ids])


class Similarity(_Encoder):
    def __init__(self, folder: Path, adapters: Adapters | None = None) -> None:
        super().__init__(folder, SIMILARITY, "bert", adapters or {})
        places, kinds = (
            self._file.get_tensor(f"embeddings.{part}_embeddings.weight") for part in ("position", "token_type")
        )
        self._places = places[:LONGEST] + kinds[0]

    def __call__(self, text: str) -> Meaning:
        ids = self.tokenizer.encode(text).ids
        (states,) = self._session.run(None, {"in": self._rows(ids) + self._places[: len(ids)]})
        inner = slice(1, -1) if len(ids) > 2 else slice(None)
        return Meaning(unit(states.mean(0)), unit(states[inner]), rarity_of(ids[inner]))


class Entailment(_Encoder):
    def __init__(self, folder: Path, adapters: Adapters | None = None) -> None:
        super().__init__(folder, ENTAILMENT, "deberta", adapters or {})

    def __call__(self, premise: str, hypothesis: str) -> Array:
        """Its first state, and the mean state of the hypothesis as read beside the premise."""
        encoded = self.tokenizer.encode(premise, hypothesis)
        places = np.arange(count := len(encoded.ids), dtype=np.int64)
        given = {
            "in": self._rows(encoded.ids),
            "near": np.arange(LONGEST_PAIR - count + 1, LONGEST_PAIR + count, dtype=np.int64),
            "apart": np.tile(places[:, None] - places + count - 1, (6, 1, 1)),
        }
        (states,) = self._session.run(None, given)
        return np.concatenate([states[0], states[encoded.type_ids.index(1) :].mean(0)])


class Inference(Entailment):
    """As its makers left it, with their own last layers."""

    def follows(self, premise: str, hypothesis: str) -> float:
        """From -1, if it is contradicted, to 1, if it is entailed."""
        pooled = self._through("pooler.dense", self(premise, hypothesis)[:WIDTH])
        gelu = pooled * (1 + np.tanh(0.7978846 * (pooled + 0.044715 * pooled**3))) / 2
        contradicted, entailed, neither = np.exp(self._through("classifier", gelu))
        return float((entailed - contradicted) / (contradicted + entailed + neither))

    def _through(self, layer: str, given: Array) -> Array:
        result: Array = self._file.get_tensor(f"{layer}.weight") @ given + self._file.get_tensor(f"{layer}.bias")
        return result


@cache
def tokenizer_of(folder: Path, source: Source) -> Tokenizer:
    described = json.loads((folder / source.folder / FILES[0]).read_bytes())
    described["model"]["vocab"] = described["model"]["vocab"][: source.vocabulary]
    # Added tokens are numbered past the end of what we keep.
    tokenizer = Tokenizer.from_str(json.dumps(described | {"added_tokens": [], "padding": None}))
    tokenizer.enable_truncation(LONGEST if source is SIMILARITY else LONGEST_PAIR)
    return tokenizer


def rarity_of(ids: list[int]) -> Array:
    rarity = np.log1p(np.array(ids) / 100) / np.log1p(SIMILARITY.vocabulary / 100) + 0.01
    return np.asarray(rarity, np.float32)


def unit(vectors: Array) -> Array:
    result: Array = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return result


def _for_the_graph(name: str, weight: Array, adapters: Adapters) -> dict[str, NDArray[np.generic]]:
    if name == "encoder.rel_embeddings.weight":
        return {name: weight[len(weight) // 2 - LONGEST_PAIR :][: 2 * LONGEST_PAIR]}
    if not (dense := _DENSE.fullmatch(name)):
        return {name: weight}
    if f"{dense[1]}.up" in adapters:
        weight = weight + np.matmul(adapters[f"{dense[1]}.up"], adapters[f"{dense[1]}.down"], dtype=np.float32)
    scale = np.abs(weight).max(1) / _STEPS
    return {name: np.ascontiguousarray(np.rint(weight.T / scale), np.int8), f"{dense[1]}.scale": scale}
