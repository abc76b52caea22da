"""Reads English story with the entailment encoder: a narrator's sentences, a player's deed, or what they said."""

import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from gm.base.text import shortened
from gm.models.encoders.features import STATES_SHRUNK
from gm.models.encoders.judge import Case
from gm.models.encoders.runtime import Array, Entailment

LAYERS = Path(__file__).with_name("prose.npz")
# What each head tells apart.
HEADS = {
    "outcome": ("untold", "worked", "failed"),
    "sentence": ("fine", "acts", "speaks", "leaves", "working"),
    "claim": ("no", "yes"),
    "approach": ("mixed", "force", "charm", "trickery", "escape", "craft"),
    "subject": (
        *("other", "greeting", "self", "wants", "place", "quest"),
        *("advice", "mood", "kindness", "threat", "request"),
    ),
}
CLAIMS = {
    "lost": "{name} is dead, destroyed or gone for good.",
    "returns": "{name} is here now.",
    "dies": "Someone is killed.",
    "you_die": "You die.",
    "recovers": "The fallen one survives.",
    "won": "The whole adventure is over and won.",
    "concedes": "The speaker gives in.",
    "treasure": "You get the treasure.",
}
# Together they fit what the encoder can read at once.
_LONGEST_DEED, _LONGEST_TELLING = 130, 400


class Bars(NamedTuple):
    """How sure the encoder must be. Each is set on cases that it was not tuned on."""

    doubtful: float
    reversed: float
    # Of acting or speaking for a player, and of leaving the story.
    oversteps: float
    strays: float
    lost: float
    returns: float
    claim: float
    approach: float
    subject: float
    # A capable model seldom errs, and its long and playful passages give the encoder more to misread.
    capable_reversed: float
    capable_oversteps: float
    capable_strays: float

    def for_a_capable_model(self) -> "Bars":
        higher = {name: getattr(self, f"capable_{name}") for name in ("reversed", "oversteps", "strays")}
        return self._replace(**higher, doubtful=self.reversed)


def beside_its_deed(deed: str | None, prose: str) -> tuple[str, str]:
    """Of a long telling, the end."""
    end = prose if len(prose) <= _LONGEST_TELLING else prose[-_LONGEST_TELLING:].partition(" ")[2]
    return shortened(deed or "", _LONGEST_DEED), end


def claiming(text: str, claim: str, name: str = "") -> tuple[str, str]:
    return text, CLAIMS[claim].format(name=name[:1].upper() + name[1:])


class ProseReader:
    def __init__(self, folder: Path, layers: Mapping[str, Array] | None = None) -> None:
        self._layers = layers or {name: array.astype(np.float32) for name, array in np.load(LAYERS).items()}
        self._read = Entailment(folder, self._layers)
        self._one_at_a_time = threading.Lock()

    def odds(self, head: str, premise: str, hypothesis: str) -> dict[str, float]:
        with self._one_at_a_time:
            read = self._read(premise, hypothesis or "...") / np.float32(STATES_SHRUNK)
        scores = read @ self._layers[f"{head}.weight"].T + self._layers[f"{head}.bias"]
        odds = np.exp(scores - scores.max())
        return dict(zip(HEADS[head], map(float, odds / odds.sum()), strict=True))

    def rule(self, case: Case) -> dict[str, Any]:
        bars = Bars(*map(float, self._layers["bars"]))
        match case["task"]:
            case "inspect":
                return {"fault": self._fault(case, bars.for_a_capable_model() if case["capable"] else bars)}
            case "losses":
                # Only the likeliest, since whoever stands near a loss looks a little lost too.
                sure, name = max((self._holds(case["text"], "lost", name), name) for name in case["names"])
                return {"gone": [name] if sure > bars.lost else []}
        odds = self.odds(head := case["task"], "", case["text"])
        best = max(odds, key=odds.__getitem__)
        return {head: best if odds[best] > getattr(bars, head) and best != HEADS[head][0] else None}

    def _fault(self, case: Case, bars: Bars) -> str | None:
        sentence, deed = case["sentence"], case["deed"]
        odds = self.odds("sentence", *beside_its_deed(deed, sentence))
        kinds = [(("leaves", "working"), bars.strays), (("acts", "speaks"), 1 if deed is None else bars.oversteps)]
        for faults, bar in kinds if case["in_the_fiction"] else ():
            if sum(odds[each] for each in faults) > bar:
                return max(faults, key=odds.__getitem__)
        for name in case["gone"]:
            if self._holds(sentence, "returns", name) > bars.returns:
                return f"returns:{name}"
        if claim := next((each for each in case["never"] if self._holds(sentence, each) > bars.claim), None):
            return str(claim)
        if not case["telling"]:
            return None
        wrong = self.odds("outcome", *beside_its_deed(deed, case["telling"]))["failed" if case["worked"] else "worked"]
        return "reversed" if wrong > bars.reversed else "doubtful" if wrong > bars.doubtful else None

    def _holds(self, text: str, claim: str, name: str = "") -> float:
        return self.odds("claim", *claiming(text, claim, name))["yes"]
