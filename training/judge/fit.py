"""`make fit`: tunes both encoders on four Problems in five, and fits the last layers and the bars on the fifth."""

import random
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal

import numpy as np

from gm.base.text import closest_sentence
from gm.games.antiquarian.embedded_ruling import as_a_case
from gm.models.encoders.features import BESIDE_A_FACT, Encode, Features, Told
from gm.models.encoders.judge import BESIDE_A_PROBLEM, LAYERS, Bars, EmbeddedJudge
from gm.models.encoders.runtime import Array, Similarity
from gm.tools.evaluation.rates import Rate
from rules.antiquarian.stats import STATS
from training import cases
from training.cases import Labelled
from training.judge import bonuses
from training.judge.logistic import logistic

# The shares of sound cases that may be refused, in a ruling and on appeal; and of all cases, that may be asked about.
REFUSED, REFUSED_ON_APPEAL, UNSURE = 0.085, 0.03, 0.095
# The share of sound cases that are asked about or refused, if they plead.
STOPPED_IF_PLEADING = 0.4


def tune(folder: Path) -> dict[str, Array]:
    from training.judge import entailment, similarity

    solutions, deeds = (
        [each for each in some if not each.sets_the_bars] for some in (cases.solutions(), cases.deeds())
    )
    tuned = {
        "similarity": similarity.tuned(folder, solutions + deeds, list(cases.lone_deeds())),
        "entailment": entailment.tuned(folder, solutions, deeds),
    }
    return {f"{encoder}.{name}": array for encoder, arrays in tuned.items() for name, array in arrays.items()}


def finish(folder: Path, tuned: dict[str, Array]) -> None:
    layers = {name: array.astype(np.float32) for name, array in tuned.items()}
    judge = EmbeddedJudge(folder, layers)
    solutions, deeds = ([each for each in some if each.sets_the_bars] for some in (cases.solutions(), cases.deeds()))
    layers |= _for_problems(judge.features, solutions) | _for_facts(judge.features, solutions)
    layers |= bonuses.fit(judge.features, solutions) | _for_obstacles(judge.features, deeds)
    # The long ones are so easy that they would set the bars too high for the rest.
    usual = [each for each in solutions if each.source != "practical"]
    english, foreign = ([each for each in usual if (each.language == "en") == it] for it in (True, False))
    sets = {
        "bars": (english, _as_a_solution),
        "foreign_bars": (foreign, _as_a_solution),
        "deed_bars": (deeds, _as_a_deed),
    }
    layers |= dict.fromkeys(sets, np.zeros(len(Bars._fields), np.float32))
    for name, (some, put) in sets.items():
        layers[name] = _bars(some, [judge.rule(put(each))["doubt"] for each in some])
        _report(some, [judge.rule(put(each))["verdict"] for each in some])
    layers["plain_bar"] = _plain_bar(Similarity(folder), solutions)
    small = {name: array.astype(np.float16) if array.size > 100 else array for name, array in layers.items()}
    np.savez_compressed(LAYERS, allow_pickle=False, **small)


def _for_problems(features: Features, solutions: Sequence[Labelled]) -> dict[str, Array]:
    """Beside its Problem alone, a Solution that only denies a fact is a good one."""
    chance, rows = random.Random(0), []
    for case in solutions:
        told, settings = features.told(case.text), [(case.problem, "sound" if case.denies else case.verdict)]
        settings += [(_another(case, solutions, chance).problem, "unrelated")] if case.verdict == "sound" else []
        rows += [(features.beside_a_problem(told, at), told, at, BESIDE_A_PROBLEM.index(it)) for at, it in settings]
    return _both_layers("problem", features, rows, "problem")


def _another(case: Labelled, among: Sequence[Labelled], chance: random.Random) -> Labelled:
    """To another Problem by the same writer."""
    alike = (each for each in among if (each.source, each.language) == (case.source, case.language))
    return chance.choice([each for each in alike if each.group != case.group] or among)


def _for_facts(features: Features, solutions: Sequence[Labelled]) -> dict[str, Array]:
    chance, rows = random.Random(0), []
    for case in solutions:
        told, pairs = features.told(case.text), [(fact, case.beside_fact(n)) for n, fact in enumerate(case.facts, 1)]
        if told.english:
            pairs += [(closest_sentence(" ".join(chance.sample(cases.story_so_far(), 12)), told.story), "neither")]
        rows += [(features.beside_a_fact(told, fact), told, fact, BESIDE_A_FACT.index(it)) for fact, it in pairs]
    return _both_layers("fact", features, rows, "fact")


def _both_layers(
    name: str, features: Features, rows: Sequence[tuple[Array, Told, str, int]], head: Literal["fact", "problem"]
) -> dict[str, Array]:
    """One for any language, and one that also has the entailment encoder's reading."""
    read = [(features.with_a_reading(*row[:3], head), row[3]) for row in rows if row[1].english]
    return logistic(name, [(row[0], row[3]) for row in rows]) | logistic(f"{name}.english", read)


def _for_obstacles(features: Features, deeds: Sequence[Labelled]) -> dict[str, Array]:
    def share(stat: str, *, foe: bool) -> float:
        alike = [each for each in cases.deeds() if each.stat == stat and _as_a_deed(each)["foe"] == foe]
        return (1 + sum(each.verdict == "sound" for each in alike)) / (2 + len(alike))

    usual, rows = np.array([[share(stat, foe=foe) for stat in STATS] for foe in (False, True)], np.float32), []
    for deed, case in ((deed, _as_a_deed(deed)) for deed in deeds):
        told = features.told(deed.text)
        figures = features.at_an_obstacle(told, deed.problem, case["ways"], usual[int(case["foe"])])
        rows.append((figures, told, deed.problem, BESIDE_A_PROBLEM.index(deed.verdict)))
    return _both_layers("obstacle", features, rows, "problem") | {"usual": usual}


def _as_a_solution(case: Labelled) -> dict[str, Any]:
    return {"problem": case.problem, "facts": case.facts, "solution": case.text}


def _as_a_deed(case: Labelled) -> dict[str, Any]:
    return as_a_case(cases.scenes()[case.group], case.problem, case.text)


def _bars(labelled: Sequence[Labelled], doubts: Sequence[float]) -> Array:
    sound = [doubt for case, doubt in zip(labelled, doubts, strict=True) if case.verdict == "sound"]
    pleading, refused, appealed = np.quantile(sound, [1 - STOPPED_IF_PLEADING, 1 - REFUSED, 1 - REFUSED_ON_APPEAL])
    passes = np.quantile(doubts, np.mean(np.array(doubts) <= refused) - UNSURE)
    bars = Bars(*map(float, (passes, min(pleading, passes), refused, appealed)))
    print(bars)
    return np.array(bars, np.float32)


def _plain_bar(encode: Encode, solutions: Sequence[Labelled]) -> Array:
    """The likeness at which plain similarity refuses as many sound Solutions as it passes on another Problem."""
    chance, encode, sound = random.Random(0), cache(encode), [case for case in solutions if case.verdict == "sound"]
    others = [_another(case, sound, chance) for case in sound]
    own, moved = (
        np.array([encode(case.text).whole @ encode(at.problem).whole for case, at in zip(sound, where, strict=True)])
        for where in (sound, others)
    )
    return np.array(min(own, key=lambda bar: abs(np.mean(own < bar) - np.mean(moved >= bar))), np.float32)


def _measure_deeds(judge: EmbeddedJudge) -> None:
    held_out = cases.deeds("deeds-held-out")
    found = [judge.rule(_as_a_deed(each)) for each in held_out]
    print("Held-out deeds:")
    _report(held_out, [each["verdict"] for each in found])
    print(
        "  right stat", Rate.among(STATS[f["stat"]] == d.stat for d, f in zip(held_out, found, strict=True) if d.stat)
    )


def _report(labelled: Sequence[Labelled], verdicts: Sequence[str]) -> None:
    for right in dict.fromkeys(case.verdict for case in labelled):
        given = [verdict for case, verdict in zip(labelled, verdicts, strict=True) if case.verdict == right]
        passed, unsure = (Rate.among(verdict == each for verdict in given) for each in ("sound", "unsure"))
        print(f"  {right:<12} passed {passed}, unsure {unsure}")


if __name__ == "__main__":
    finish(folder := cases.encoders_folder(), tune(folder))
    _measure_deeds(EmbeddedJudge(folder))
