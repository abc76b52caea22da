"""Writes the two encoders as ONNX graphs with no weights in them: `python -m training.graphs`.

The hub has these models only as 32-bit weights. `gm.models.encoders.runtime` quantises them as it loads, and hands
them to these graphs by name.
"""

from itertools import count
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from gm.models.encoders.runtime import GRAPHS, LONGEST_PAIR, WIDTH

LAYERS = 12


class Graph:
    def __init__(self, heads: int, epsilon: float) -> None:
        self.heads, self.epsilon = heads, epsilon
        self._nodes: list[onnx.NodeProto] = []
        self._tensors: dict[str, TensorProto] = {}
        self._names = map(str, count())

    def __call__(self, operator: str, *inputs: str, **attributes: Any) -> str:
        self._nodes.append(helper.make_node(operator, inputs, [output := next(self._names)], **attributes))
        return output

    def constant(self, value: Any, kind: type = np.int64) -> str:
        return self("Constant", value=numpy_helper.from_array(np.array(value, kind)))

    def weight(self, name: str, *shape: int, kind: int = TensorProto.FLOAT) -> str:
        self._tensors[name] = TensorProto(name=name, dims=shape, data_type=kind, data_location=TensorProto.EXTERNAL)
        self._tensors[name].external_data.add(key="location", value="given when it is loaded")
        return name

    def dense(self, name: str, states: str, inputs: int = WIDTH, outputs: int = WIDTH) -> str:
        weight = self.weight(f"{name}.weight", inputs, outputs, kind=TensorProto.INT8)
        scale, bias = (self.weight(f"{name}.{part}", outputs) for part in ("scale", "bias"))
        return self("DynamicQuantizeMatMul", states, weight, scale, "", bias, domain="com.microsoft")

    def normal(self, name: str, states: str) -> str:
        weight, bias = (self.weight(f"{name}.LayerNorm.{part}", WIDTH) for part in ("weight", "bias"))
        return self("LayerNormalization", states, weight, bias, epsilon=self.epsilon)

    def by_head(self, name: str, states: str, *, turned: bool = False) -> str:
        split = self("Reshape", self.dense(name, states), self.constant([0, self.heads, -1]))
        return self("Transpose", split, perm=[1, 2, 0] if turned else [1, 0, 2])

    def layer(self, name: str, states: str, scores: str, terms: int, values: str) -> str:
        scaled = self("Mul", scores, self.constant((terms * WIDTH / self.heads) ** -0.5, np.float32))
        attended = self("Transpose", self("MatMul", self("Softmax", scaled), values), perm=[1, 0, 2])
        mixed = self.dense(f"{name}.attention.output.dense", self("Reshape", attended, self.constant([0, -1])))
        states = self.normal(f"{name}.attention.output", self("Add", states, mixed))
        widened = self("Gelu", self.dense(f"{name}.intermediate.dense", states, outputs=4 * WIDTH))
        return self.normal(
            f"{name}.output", self("Add", states, self.dense(f"{name}.output.dense", widened, 4 * WIDTH))
        )

    def save(self, name: str, last: str, **more_inputs: int) -> None:
        """Each of `more_inputs` is whole numbers, in that many dimensions."""
        first, result = (helper.make_tensor_value_info(each, TensorProto.FLOAT, [None, WIDTH]) for each in ("in", last))
        more = [helper.make_tensor_value_info(each, TensorProto.INT64, [None] * n) for each, n in more_inputs.items()]
        graph = helper.make_graph(self._nodes, name, [first, *more], [result], list(self._tensors.values()))
        versions = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        model = helper.make_model(graph, opset_imports=versions, ir_version=9)
        (GRAPHS / f"{name}.onnx").write_bytes(model.SerializeToString())


def bert() -> None:
    graph = Graph(heads=12, epsilon=1e-12)
    states = graph.normal("embeddings", "in")
    for name in (f"encoder.layer.{number}" for number in range(LAYERS)):
        query, key, value = (
            graph.by_head(f"{name}.attention.self.{part}", states, turned=part == "key")
            for part in ("query", "key", "value")
        )
        states = graph.layer(name, states, graph("MatMul", query, key), 1, value)
    graph.save("bert", states)


def deberta() -> None:
    """`near` lists the distances that occur in a text, and `apart` says which of them lies between any two pieces."""
    graph = Graph(heads=6, epsilon=1e-7)
    states = graph.normal("embeddings", "in")
    distances = graph.normal("encoder", graph.weight("encoder.rel_embeddings.weight", 2 * LONGEST_PAIR, WIDTH))
    from_the_other_side = graph("Transpose", "apart", perm=[0, 2, 1])

    def by_distance(name: str, pieces: str, apart: str) -> str:
        near = graph("Gather", graph.by_head(name, distances), "near", axis=1)
        return graph("GatherElements", graph("MatMul", pieces, graph("Transpose", near, perm=[0, 2, 1])), apart, axis=2)

    for name in (f"encoder.layer.{number}" for number in range(LAYERS)):
        of_query, of_key, of_value = (f"{name}.attention.self.{part}_proj" for part in ("query", "key", "value"))
        query, key, value = (graph.by_head(part, states) for part in (of_query, of_key, of_value))
        scores = graph(
            "Sum",
            graph("MatMul", query, graph("Transpose", key, perm=[0, 2, 1])),
            by_distance(of_key, query, "apart"),
            graph("Transpose", by_distance(of_query, key, from_the_other_side), perm=[0, 2, 1]),
        )
        states = graph.layer(name, states, scores, 3, value)
    graph.save("deberta", states, near=1, apart=3)


if __name__ == "__main__":
    bert()
    deberta()
