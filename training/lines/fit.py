"""Fits the reader's layers on the model-labelled lines in this folder. No held-out line is read here."""

import random
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy import optimize, sparse
from sklearn.linear_model import LogisticRegression

from gm.base.language import speaking
from gm.models.encoders.runtime import Array, Similarity
from gm.reading import by_meaning, kinds
from gm.reading.candidates import ready_made
from gm.reading.evidence import Encode, Evidence, Weighing
from gm.reading.exact import read_exactly
from gm.reading.outcomes import outcome
from gm.tools.evaluation.case_files import LineCase, read_cases
from gm.tools.evaluation.reading import Fate, fate_of, figures_of, is_right, listening_at
from training.cases import encoders_folder, solutions

FOLDER = Path(__file__).parent
# An order is told apart from the options that have most in common with it.
RIVALS_AMONG = 7
NOT_THERE = 0.06
DEEDS_BORROWED = 350
# How much the encoder counts beside the words, and how loosely each layer is held to zero.
MEANING_SCALE = 1.5
LOOSENESS = 20.0
CHOICE_PENALTY = 0.3
RIGHT_KINDS = {
    "move": ("move",),
    "talk": ("talk",),
    "speech": ("speech",),
    "question": ("question", "happened"),
    "wish": ("wish",),
    "command": ("undo", "hint", "recap", "quit", "question"),
}

Labelled = tuple[str, str]


class Example(NamedTuple):
    alternatives: list[Evidence]
    right: list[bool]


def main() -> None:
    adapters = tune(folder := encoders_folder())
    np.savez_compressed(
        kinds.LAYERS, allow_pickle=False, **by_meaning_with(Similarity(folder, adapters)) | by_words() | adapters
    )


def tune(folder: Path) -> dict[str, Array]:
    from training.lines.tuning import Lesson, tuned

    def lesson(case: LineCase) -> Lesson:
        found = {"kinds": _kinds_of([case]), "actions": _actions_of([case])}
        at = listening_at(case)
        with speaking(at.table.founding.language):
            items = Weighing(at, case.line).shortlist(RIVALS_AMONG) if case.kind == "move" else []
        right = [item.title for item in items if is_right(case, item.decision)]
        others = [item.title for item in items if item.title not in right]
        return Lesson(case.line, {head: each[0][1] for head, each in found.items() if each}, "".join(right[:1]), others)

    *seen, _unseen = _rounds()
    lessons = [lesson(case) for cases in seen for case in cases]
    lessons += [Lesson(line, {"kinds": kind}) for line, kind in (*labelled("kinds"), *_deeds())]
    lessons += [Lesson(line, {"kinds": "question", "topics": topic}) for line, topic in labelled("topics")]
    return tuned(folder, [each for each in lessons if each.labels or each.meant])


def by_words() -> dict[str, Any]:
    rounds = _rounds()
    tried = [_tried(cases, _heads([each for each in rounds if each is not cases], None), None) for cases in rounds]
    return _fitted("words", _heads(rounds, None), tried, None)


def by_meaning_with(encoder: Encode) -> dict[str, Any]:
    """The encoder has been tuned on all but the last round, so only that one can show how sure it should be."""
    (*seen, unseen), encode = _rounds(), cache(encoder)
    tried, heads = _tried(unseen, _heads(seen, encode), encode), _heads(_rounds(), encode)
    tables = sorted({each.case.table[-1] for each in tried})
    return _fitted("meaning", heads, [[each for each in tried if each.case.table[-1] == n] for n in tables], encode)


@cache
def _rounds() -> list[list[LineCase]]:
    """Each was written for tables of its own."""
    practice = read_cases(FOLDER / "practice.jsonl", LineCase)
    names = sorted({case.table.partition("-")[0] for case in practice})
    return [[case for case in practice if case.table.startswith(f"{name}-")] for name in names]


def _heads(rounds: Sequence[Sequence[LineCase]], encode: Encode | None) -> dict[str, Any]:
    cases = [case for each in rounds for case in each]
    general = [*labelled("kinds"), *_deeds(), *((line, "question") for line, _topic in labelled("topics"))]
    return {"kinds": head(general + _kinds_of(cases), encode), "actions": head(_actions_of(cases), encode)}


def _tried(cases: Sequence[LineCase], heads: dict[str, Any], encode: Encode | None) -> list["_Tried"]:
    """The choice is fitted on odds from layers that never saw the line, as it will meet them in play."""
    odds = [_odds(layer, [case.line for case in cases], encode) for layer in heads.values()]
    return [
        _Tried(case, Weighing(listening_at(case), case.line, of_kinds, of_actions, encode))
        for case, of_kinds, of_actions in zip(cases, *odds, strict=True)
    ]


def _fitted(name: str, heads: dict[str, Any], folds: list[list["_Tried"]], encode: Encode | None) -> dict[str, Any]:
    print(f"By {name}, on practice lines at tables that the layers had not seen:")
    report(folds)
    weights = choice([each for fold in folds for each in fold])
    layers = {f"choice.{name}.names": np.array(list(weights))}
    layers[f"choice.{name}.weights"] = np.array(list(weights.values()), np.float32)
    for part, layer in (heads | {"topics": head(labelled("topics"), encode)}).items():
        layers |= saved(f"{part}.{name}", layer)
    return layers


def report(folds: Sequence[Sequence["_Tried"]]) -> None:
    fates = []
    for fold in folds:
        weights = choice([each for other in folds if other is not fold for each in other])
        fates += [(each.case, each.fate(weights)) for each in fold]
    for figure, rate in figures_of(fates).items():
        print(f"  {figure:<30}{rate}")


class _Tried:
    """A practice line, with the moves that it could mean."""

    def __init__(self, case: LineCase, weighing: Weighing) -> None:
        self.case, self.weighing, self.language = case, weighing, weighing.at.table.founding.language
        with speaking(self.language):
            self.items = by_meaning.moves_for(weighing)
            self.moves = list(self._as_a_move()) if case.kind == "move" and self.items else []

    def kinds(self, weights: by_meaning.Weights) -> Example:
        with speaking(self.language):
            moves, best = by_meaning.moves_weighed(self.weighing, self.items, weights)
            evidence = self.weighing.for_kinds(moves[0][0] if moves else 0, best)
        return Example(list(evidence.values()), [kind in RIGHT_KINDS[self.case.kind] for kind in evidence])

    def sureness(self, weights: by_meaning.Weights) -> Example:
        with speaking(self.language):
            odds, moves, _sureness = by_meaning.weighed(self.weighing, self.items, weights)
            right = is_right(self.case, moves[0][1].decision)
            return Example([self.weighing.for_being_sure(odds["move"], moves), {}], [right, not right])

    def fate(self, weights: by_meaning.Weights) -> Fate:
        at, line = self.weighing.at, self.case.line
        with speaking(self.language):
            understood = by_meaning.decided(self.weighing, by_meaning.weighed(self.weighing, self.items, weights))
            return fate_of(self.case, at, read_exactly(at, line) or outcome(at, line, understood))

    def _as_a_move(self) -> Iterator[Example]:
        """Now and then it is also shown with its right answer taken away, as an order for what is not there."""
        right = [is_right(self.case, item.decision) for item in self.items]
        # Which card a deed spends is settled apart from this.
        kinds = [move.kind for move in self.case.moves]
        right = [
            r or (self.weighing.is_in_own_words(i) and i.decision.kind in kinds)
            for r, i in zip(right, self.items, strict=True)
        ]
        yield Example(self.weighing.for_moves(self.items), [*right, not any(right)])
        if not self.weighing.at.takes_own_words and random.Random(self.case.line).random() < NOT_THERE:
            others = [item for item, is_it in zip(self.items, right, strict=True) if not is_it]
            yield Example(self.weighing.for_moves(others), [*[False] * len(others), True])


def choice(tried: Sequence[_Tried]) -> dict[str, float]:
    weights = softmax([example for each in tried for example in each.moves])
    weights |= softmax([each.kinds(weights) for each in tried])
    return weights | softmax([each.sureness(weights) for each in tried if each.items])


def labelled(stem: str) -> list[Labelled]:
    found, label = [], ""
    for line in (
        line for path in sorted(FOLDER.glob(f"{stem}-*.txt")) for line in path.read_text("utf-8").splitlines()
    ):
        if line.startswith("## "):
            label = line.removeprefix("## ")
        elif line and label and not line.startswith("# "):
            found.append((line, label))
    return found


def inputs(lines: Sequence[str], encode: Encode | None) -> Any:
    buckets = sparse.lil_matrix((len(lines), kinds.BUCKETS), dtype=np.float32)
    for row, found in enumerate(map(kinds.word_features, lines)):
        buckets[row, sorted(found)] = len(found) ** -0.5
    vectors = [MEANING_SCALE * np.array([kinds.meaning_features(encode(line)) for line in lines])] if encode else []
    return sparse.hstack([buckets, *map(sparse.csr_matrix, vectors)], format="csr")


def head(examples: Sequence[Labelled], encode: Encode | None) -> Any:
    lines, labels = zip(*examples, strict=True)
    return LogisticRegression(C=LOOSENESS, max_iter=300, tol=1e-3).fit(inputs(lines, encode), labels)


def saved(name: str, layer: Any) -> dict[str, Any]:
    weights = layer.coef_.T
    parts = {
        "buckets": weights[: kinds.BUCKETS],
        "vector": MEANING_SCALE * weights[kinds.BUCKETS :],
        "bias": layer.intercept_,
    }
    # Rounded, so that the file packs small.
    rounded = {f"{name}.{part}": (np.round(array * 32) / 32).astype(np.float16) for part, array in parts.items()}
    return rounded | {f"{name}.labels": layer.classes_}


def softmax(examples: Sequence[Example]) -> dict[str, float]:
    """Over each line's alternatives, of which more than one may be right."""
    examples = [each for each in examples if any(each.right)]
    rows = [evidence for each in examples for evidence in each.alternatives]
    names = sorted({name for row in rows for name in row})
    table = sparse.csr_matrix([[row.get(name, 0.0) for name in names] for row in rows])
    line_of = np.repeat(np.arange(len(examples)), [len(each.right) for each in examples])
    right = np.concatenate([each.right for each in examples])
    usual = np.array([float(name in ("odds", "its action")) for name in names])

    def loss(weights: Any) -> tuple[float, Any]:
        odds = np.exp(table @ weights)
        of_all, of_right = np.bincount(line_of, odds), np.bincount(line_of, odds * right)
        slope = table.T @ (odds / of_all[line_of] - odds * right / of_right[line_of])
        off = weights - usual
        return np.log(of_all / of_right).sum() + CHOICE_PENALTY * off @ off, slope + 2 * CHOICE_PENALTY * off

    best = optimize.minimize(loss, usual, jac=True, method="L-BFGS-B").x
    return dict(zip(names, map(float, best), strict=True))


def _odds(layer: Any, lines: Sequence[str], encode: Encode | None) -> list[dict[str, float]]:
    return [dict(zip(layer.classes_, row, strict=True)) for row in layer.predict_proba(inputs(lines, encode))]


def _actions_of(cases: Sequence[LineCase]) -> list[Labelled]:
    return [
        (case.line, action) for case in cases if case.kind == "move" and (action := _action_of(case.model_dump_json()))
    ]


@cache
def _action_of(case_as_json: str) -> str | None:
    case = LineCase.model_validate_json(case_as_json)
    at = listening_at(case)
    with speaking(at.table.founding.language):
        right = [item for item in ready_made(at) if is_right(case, item.decision)]
        return (
            Weighing(at, case.line).action_of(right[0])
            if right
            else None
            if case.moves[0].kind == "order"
            else case.moves[0].kind
        )


def _kinds_of(cases: Sequence[LineCase]) -> list[Labelled]:
    """A move at a yes or no could be any of three kinds, and a command any of five."""
    found = []
    for case in cases:
        at = listening_at(case)
        if case.kind == "move" and not at.kinds_meant_by(True):
            found.append((case.line, "deed" if any(move.kind in at.grammar.deeds for move in case.moves) else "order"))
        elif case.kind not in ("move", "command"):
            found.append((case.line, case.kind))
    return found


def _deeds() -> list[Labelled]:
    sound = [case.text for case in solutions() if case.verdict == "sound" and not case.pleas]
    return [(text, "deed") for text in random.Random(0).sample(sound, DEEDS_BORROWED)]


if __name__ == "__main__":
    main()
