import ast
import sys
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

import rules
from rules.kernel.chance import Chance
from rules.kernel.shapes import Choice, Flag, Number, One, Some, Text, first_fault, object_schema, sample_args

CHOICES = (Choice("a", "A"), Choice("b"), Choice("c"))
SHAPES = (
    One("one", CHOICES),
    Some("some", CHOICES, 1, 2, optional=True),
    Number("number", 0, 3, optional=True),
    Text("text", 3, optional=True),
    Flag("flag"),
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 4) | st.text("abcd", max_size=4), st.lists, max_leaves=3
)


@given(
    st.dictionaries(st.sampled_from(["some", "number", "text", "flag", "other"]), VALUES, max_size=2),
    st.sampled_from("abd"),
)
def test_checking_and_the_json_schema_agree(args, one):
    args = args | {"one": one}
    assert (first_fault(SHAPES, args) is None) == Draft202012Validator(object_schema(SHAPES)).is_valid(args)


@given(st.text("abc", max_size=5))
def test_samples_fit(seed):
    assert first_fault(SHAPES, sample_args(SHAPES, Chance.from_seed(seed))) is None


def test_a_fault_names_its_argument_and_limit():
    fault = first_fault(SHAPES, {"one": "a", "text": "long"})
    assert fault == {"argument": "text", "fault": "too_long", "length": 4, "longest": 3}
    assert first_fault(SHAPES, {"one": "a", "text": "\x1b[m"})["fault"] == "unprintable"


def test_the_rules_import_nothing_impure():
    pure = {
        "copy",
        "fractions",
        "functools",
        "zlib",
        "abc",
        "collections",
        "dataclasses",
        "enum",
        "hashlib",
        "math",
        "operator",
        "re",
        "typing",
    }
    assert pure <= sys.stdlib_module_names
    nodes = [
        node for path in Path(rules.__file__).parent.rglob("*.py") for node in ast.walk(ast.parse(path.read_bytes()))
    ]
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    imported |= {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    assert {name.split(".")[0] for name in imported} <= pure | {"rules"}
