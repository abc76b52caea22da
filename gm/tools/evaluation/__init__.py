"""Measures a Keeper, with any model or none, through the same code that plays."""

from gm.keeper.keeper import KEEPER_VERSION
from gm.tools.evaluation.case_files import (
    BUILT_IN,
    LedgerCase,
    LineCase,
    MemoryCase,
    NarrationCase,
    SolutionCase,
    read_cases,
)
from gm.tools.evaluation.judging import evaluate_judging
from gm.tools.evaluation.ledger import evaluate_ledger
from gm.tools.evaluation.memory import evaluate_memory
from gm.tools.evaluation.narration import evaluate_narration
from gm.tools.evaluation.rates import Figures, as_json
from gm.tools.evaluation.reading import evaluate_reading
from gm.tools.evaluation.run import Run
from gm.tools.evaluation.turns import evaluate_turns

__all__ = [
    "BUILT_IN",
    "KEEPER_VERSION",
    "Figures",
    "LedgerCase",
    "LineCase",
    "MemoryCase",
    "NarrationCase",
    "Run",
    "SolutionCase",
    "as_json",
    "evaluate_judging",
    "evaluate_ledger",
    "evaluate_memory",
    "evaluate_narration",
    "evaluate_reading",
    "evaluate_turns",
    "read_cases",
]
