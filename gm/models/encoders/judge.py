"""Rules on a Solution, given the Problem and some facts; or on a deed, given the obstacle and its known ways."""

import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from gm.base.text import words
from gm.models.encoders.features import Features, Told, beside_a_challenge
from gm.models.encoders.runtime import Array

LAYERS = Path(__file__).with_name("layers.npz")
BESIDE_A_PROBLEM = ("sound", "vague", "unrelated", "contradicts")
# The entailment encoder reads the Solution once for each, so only the likeliest are read.
FACTS_READ = 2
WORTH_READING = 0.06
SURE_OF_A_CALLBACK = 0.35
# This is enough if the Solution also names the thing.
LIKELY_A_CALLBACK = 0.12
PLAINLY_THAT_STAT = 0.8
# To say that a deed could not work.
TOO_FEW_WORDS = 5
MAY_BE_EMPTY = 0.15
# Of the lengths of a Solution and its Problem.
DETAILED = (-0.3, 0.1)
SURE_OF_A_CHALLENGE = 0.75

Case = Mapping[str, Any]


class Bars(NamedTuple):
    """Of doubt. Between `passes` and `refused` the judge is unsure."""

    passes: float
    # There is no benefit of the doubt for pleading, for what may name no method, or where there is much to go on.
    passes_strictly: float
    refused: float
    appealed: float


class EmbeddedJudge:
    def __init__(self, folder: Path, layers: Mapping[str, Array] | None = None) -> None:
        self.layers = layers or {name: array.astype(np.float32) for name, array in np.load(LAYERS).items()}
        self.features = Features(folder, self.layers)
        # Two rulings at once would only take each other's cores.
        self._one_at_a_time = threading.Lock()

    def rule(self, case: Case) -> dict[str, Any]:
        """`doubt` is how likely it seems to be unsound. `denies`, `uses` and `stat` count from 0."""
        with self._one_at_a_time:
            told = self.features.told(case["solution"])
            return self._on_a_deed(case, told) if "ways" in case else self._on_a_solution(case, told)

    def _on_a_solution(self, case: Case, told: Told) -> dict[str, Any]:
        features, facts = self.features, self._beside_the_facts(case["facts"], told)
        figures = features.beside_a_problem(told, case["problem"])
        sound, vague, unrelated, unsaid = self._odds("problem", figures, told, case["problem"])
        # Only the entailment encoder can tell denying a Problem from using its words.
        sound, unsaid = (sound, unsaid) if told.english else (sound + unsaid, 0)
        denials: dict[int | None, float] = {at: odds[2] for at, odds in facts.items() if at not in case.get("safe", ())}
        doubt, denials[None] = 1 - sound * (1 - max(denials.values(), default=0)), unsaid
        denies, uses = max(denials, key=denials.__getitem__), max(facts, key=lambda at: facts[at][1], default=None)
        faults = {"vague": vague, "unrelated": unrelated, "contradicts": denials[denies]}
        found = self._verdict(case, told, "bars" if told.english else "foreign_bars", doubt, faults)
        teller = features.of_the_teller(told, in_person=case.get("in_person", False))
        return found | {
            "denies": denies if found["fault"] == "contradicts" else None,
            "uses": uses if uses is not None and facts[uses][1] > SURE_OF_A_CALLBACK else None,
            "may_use": [at for at, odds in facts.items() if odds[1] > LIKELY_A_CALLBACK],
            "own_character": bool(features.odds("own", teller)[1] > 0.5),
            "challenge": self._meets(case.get("challenge"), told, cued=case.get("cued", False)),
        }

    def _on_a_deed(self, case: Case, told: Told) -> dict[str, Any]:
        stats, usual = self.features.stats(told), self.layers["usual"][int(case["foe"])]
        figures = self.features.at_an_obstacle(told, case["problem"], case["ways"], usual)
        sound, vague, unrelated = self._odds("obstacle", figures, told, case["problem"])
        found = self._verdict(case, told, "deed_bars", 1 - sound, {"vague": vague, "unrelated": unrelated})
        # To do plainly what the scene calls for is as good as picking it from the list, however few the words.
        if stats[case["suits"]].sum() > PLAINLY_THAT_STAT and stats.argmax() in case["suits"]:
            found["verdict"] = "sound"
        elif found["verdict"] == "unrelated" and len(words(told.story)) <= TOO_FEW_WORDS:
            found["verdict"] = "unsure"
        return found | {"stat": int(stats.argmax())}

    def _verdict(self, case: Case, told: Told, bars_of: str, doubt: float, faults: dict[str, Any]) -> dict[str, Any]:
        """`fault` is what is likeliest to be wrong with it, even if it passes."""
        bars, fault = Bars(*self.layers[bars_of]), max(faults, key=faults.__getitem__)
        detailed = "ways" not in case and (self.features.lengths(told, case["problem"]) > DETAILED).all()
        passes = bars.passes_strictly if told.pleads or detailed or faults["vague"] > MAY_BE_EMPTY else bars.passes
        # Giving up, doing nothing and claiming to be right are refused however often they are put.
        if not words(told.story) or faults["vague"] > 0.5:
            verdict = fault = "vague"
        elif case.get("appeal"):
            verdict = "sound" if doubt <= bars.appealed else fault
        elif case.get("explained"):
            verdict = "sound" if doubt <= bars.passes else fault
        else:
            verdict = "sound" if doubt <= passes else "unsure" if doubt <= bars.refused else fault
        return {"verdict": verdict, "fault": fault, "doubt": round(float(doubt), 4), "pleads": told.pleads}

    def _beside_the_facts(self, facts: list[str], told: Told) -> dict[int, Array]:
        figures = [self.features.beside_a_fact(told, fact) for fact in facts]
        odds = [self.features.odds("fact", each) for each in figures]
        return {
            at: self._odds("fact", figures[at], told, facts[at]) if 1 - odds[at][0] > WORTH_READING else odds[at]
            for at in sorted(range(len(facts)), key=lambda at: odds[at][0])[:FACTS_READ]
        }

    def _odds(self, layer: str, figures: Array, told: Told, premise: str) -> Array:
        if not told.english:
            return self.features.odds(layer, figures)
        read = self.features.with_a_reading(figures, told, premise, "fact" if layer == "fact" else "problem")
        return self.features.odds(f"{layer}.english", read)

    def _meets(self, challenge: str | None, told: Told, *, cued: bool) -> bool:
        """A card's own cue words always count, since a player who uses one expects it to."""
        known = self.layers.get(f"challenge:{challenge}")
        if cued or known is None:
            return cued
        figures = beside_a_challenge(told.meaning, known[0], known[1], cued=False)
        return bool(self.features.odds("challenge", figures)[1] > SURE_OF_A_CHALLENGE)
