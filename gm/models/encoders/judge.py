"""Rules on a Solution, given the Problem and some facts."""

import threading
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from gm.base.text import looks_english
from gm.models.encoders import features
from gm.models.encoders.transformers import Array, Entailment, Meaning, Similarity

LAYERS = Path(__file__).with_name("layers.npz")
BESIDE_A_PROBLEM = ("sound", "vague", "unrelated", "contradicts")
BESIDE_A_FACT = ("neither", "uses", "denies")
# The entailment model reads the Solution once for each, so only the closest are read.
FACTS_READ = 3
SURE_OF_A_CHALLENGE = 0.75


class EmbeddedJudge:
    def __init__(self, folder: Path, layers: Mapping[str, Array] | None = None) -> None:
        self.layers = dict(layers or {name: array.astype(np.float32) for name, array in np.load(LAYERS).items()})
        self.encode = lru_cache(1024)(Similarity(folder))
        self._entail = Entailment(folder, self.layers)
        # Two rulings at once would only take each other's cores.
        self._one_at_a_time = threading.Lock()

    def rule(self, case: Mapping[str, Any]) -> dict[str, Any]:
        """`denies` and `uses` count facts from 0. `doubt` is how likely it seems that the Solution is unsound."""
        with self._one_at_a_time:
            return self._rule(case)

    def _rule(self, case: Mapping[str, Any]) -> dict[str, Any]:
        text, layers = case["solution"], self.layers
        story = features.story_of(text, self.encode, layers["pleading"])
        facts = [self.encode(fact) for fact in case["facts"]]
        beside = features.beside_a_problem(text, story, self.encode(case["problem"]), facts)
        sound, *faults = self._odds("problem", case["problem"], text, beside)
        closest = sorted(range(len(facts)), key=lambda at: -features.overlap(story, facts[at])[:5].sum())[:FACTS_READ]
        read = {
            at: self._odds("fact", case["facts"][at], text, features.beside_a_fact(text, story, facts[at]))
            for at in closest
        }
        uses = max(read, key=lambda at: read[at][BESIDE_A_FACT.index("uses")], default=None)
        denies = max(read, key=lambda at: read[at][BESIDE_A_FACT.index("denies")], default=None)
        denial = 0.0 if denies is None else read[denies][2]
        doubt = 1 - sound * (1 - denial)
        verdict = "contradicts" if denial > max(faults) else BESIDE_A_PROBLEM[1 + int(np.argmax(faults))]
        # By language, and then for a ruling or its appeal.
        bar = layers["bars"][int(not looks_english(text)), int(case.get("appeal", False))]
        in_person = features.of_the_teller(text, story, in_person=case.get("in_person", False))
        return {
            "verdict": verdict if doubt > bar else "sound",
            "doubt": round(doubt, 4),
            "denies": denies if doubt > bar and denial > max(faults) else None,
            "uses": uses if uses is not None and read[uses][1] > layers["callback"] else None,
            "own_character": features.chance(layers["own"], in_person) > 0.5,
            "challenge": self._meets(case.get("challenge"), story, cued=case.get("cued", False)),
        }

    def _odds(self, head: str, premise: str, text: str, beside: Array) -> list[float]:
        logits = (
            self.layers[f"{head}.weight"] @ np.concatenate([self._entail(premise, text), beside])
            + self.layers[f"{head}.bias"]
        )
        odds = np.exp(logits - logits.max())
        return list(map(float, odds / odds.sum()))

    def _meets(self, challenge: str | None, story: Meaning, *, cued: bool) -> bool:
        """A card's own cue words always count, since a player who uses one expects it to."""
        known = self.layers.get(f"challenge:{challenge}")
        if cued or known is None:
            return cued
        figures = features.beside_a_challenge(story, known[0], known[1], cued=False)
        return features.chance(self.layers["challenge"], figures) > SURE_OF_A_CHALLENGE
