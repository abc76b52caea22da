"""Reads English story with the entailment encoder: a narrator's sentences, a player's deed, or what they said."""

import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from gm.base.text import shortened
from gm.models.encoders.features import STATES_SHRUNK, Encode
from gm.models.encoders.judge import Case
from gm.models.encoders.runtime import Array, Entailment, Inference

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
# The two encoders make different mistakes at these, so both are asked.
ALSO_BY_SIMILARITY = ("approach", "subject")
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
_PLAINLY_CLAIMED = 0.8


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
    # Past a sentence or so, any telling has something in it that sounds like the other outcome.
    reversed_at_length: float
    # A capable model seldom errs, and its long and playful passages give the encoder more to misread.
    capable_oversteps: float
    capable_strays: float
    capable_claim: float

    def for_a_capable_model(self) -> "Bars":
        higher = {name: getattr(self, f"capable_{name}") for name in ("oversteps", "strays", "claim")}
        return self._replace(**higher)


def beside_its_deed(deed: str | None, prose: str) -> tuple[str, str]:
    """Of a long telling, the end."""
    end = prose if len(prose) <= _LONGEST_TELLING else prose[-_LONGEST_TELLING:].partition(" ")[2]
    return shortened(deed or "", _LONGEST_DEED), end


def claiming(text: str, claim: str, name: str = "") -> tuple[str, str]:
    return text, CLAIMS[claim].format(name=name[:1].upper() + name[1:])


class ProseReader:
    def __init__(self, folder: Path, encode: Encode, layers: Mapping[str, Array] | None = None) -> None:
        self._encode = encode
        self._layers = layers or {name: array.astype(np.float32) for name, array in np.load(LAYERS).items()}
        self._read = Entailment(folder, self._layers)
        self._untuned = Inference(folder)
        self._one_at_a_time = threading.Lock()

    def odds(self, head: str, premise: str, hypothesis: str) -> dict[str, float]:
        with self._one_at_a_time:
            read = self._read(premise, hypothesis or "...") / np.float32(STATES_SHRUNK)
        odds = self._through(head, read)
        if head in ALSO_BY_SIMILARITY:
            odds = (odds + self._through(f"{head}.similarity", self._encode(hypothesis).whole)) / 2
        return dict(zip(HEADS[head], map(float, odds), strict=True))

    def _through(self, layer: str, read: Array) -> Array:
        scores = read @ self._layers[f"{layer}.weight"].T + self._layers[f"{layer}.bias"]
        odds = np.exp(scores - scores.max())
        return np.asarray(odds / odds.sum(), np.float32)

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
        if deed and case["opens"]:
            # Beside a deed, a provider's refusal can pass for someone's answer to it.
            alone = self.odds("sentence", *beside_its_deed(None, sentence))
            odds |= {each: max(odds[each], alone[each]) for each in ("leaves", "working")}
        kinds = [(("leaves", "working"), bars.strays), (("acts", "speaks"), 1 if deed is None else bars.oversteps)]
        for faults, bar in kinds if case["in_the_fiction"] else ():
            if sum(odds[each] for each in faults) > bar:
                return max(faults, key=odds.__getitem__)
        for name in case["gone"]:
            if self._holds(sentence, "returns", name) > bars.returns:
                return f"returns:{name}"
        for claim in case["never"]:
            plainly = not case["capable"] and self._follows(*claiming(sentence, claim)) > _PLAINLY_CLAIMED
            if plainly or self._holds(sentence, claim) > bars.claim:
                return str(claim)
        if not case["telling"]:
            return None
        wrong = self.success(deed, case["telling"], wry=not case["brief"]) * (-1 if case["worked"] else 1)
        doubtful, sure = (bars.doubtful, bars.reversed) if case["brief"] else (bars.reversed, bars.reversed_at_length)
        return "reversed" if wrong > sure else "doubtful" if wrong > doubtful else None

    def success(self, deed: str | None, telling: str, *, wry: bool) -> float:
        """From -1 to 1. The untuned encoder reads plain words well, and ours reads irony better."""
        deed, telling = beside_its_deed(deed, telling)
        plainly = (self._follows(telling, "You succeed.") - self._follows(telling, "You fail.")) / 2
        if not wry:
            return plainly
        odds = self.odds("outcome", deed, telling)
        return (plainly + odds["worked"] - odds["failed"]) / 2

    def _follows(self, premise: str, hypothesis: str) -> float:
        with self._one_at_a_time:
            return self._untuned.follows(premise, hypothesis)

    def _holds(self, text: str, claim: str, name: str = "") -> float:
        return self.odds("claim", *claiming(text, claim, name))["yes"]
