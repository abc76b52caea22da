"""`eval reading`: what becomes of lines that were typed at known moments of known games."""

import json
import statistics
import time
from collections.abc import Sequence
from functools import cache
from typing import Literal

from gm.base.errors import TablekeeperError
from gm.base.language import _, speaking
from gm.catalog.founding import Player, new_table
from gm.kit.readings import Command, Question, Reading, Reply, Speech, Wish, Withdrawal
from gm.reading.listening import Listening
from gm.table.history import PlayedMove
from gm.table.position import Change
from gm.table.table import Table
from gm.tools.evaluation.case_files import BUILT_IN, LineCase
from gm.tools.evaluation.rates import Figures, Rate
from gm.tools.evaluation.run import Run
from rules.kernel.asks import Move
from rules.kernel.decision import Decision
from rules.kernel.shapes import Json

Fate = Literal["played", "wrong", "after a yes", "queried", "talk", "speech", "question", "wish", "command", "refused"]


async def evaluate_reading(run: Run, cases: Sequence[LineCase]) -> Figures:
    fates: list[tuple[LineCase, Fate]] = []
    seconds, fallbacks = [], 0
    for done, case in enumerate(cases):
        run.progress(done, len(cases))
        at = listening_at(case)
        with speaking(at.table.founding.language):
            started = time.perf_counter()
            made = await run.hear((case.table, case.step, case.line), at, case.line)
            seconds.append(time.perf_counter() - started)
            fates.append((case, fate_of(case, at, made.outcome.reading)))
        fallbacks += bool(made.outcome.fallback)
    run.progress(len(cases), len(cases))
    by_language = {
        code: [each for each in fates if _tables()[each[0].table]["language"] == code] for code in ("en", "pl")
    }
    games = dict.fromkeys(_tables()[case.table]["game"] for case in cases)
    return figures_of(fates) | {
        "seconds": {
            "median": round(statistics.median(seconds), 3),
            "nine_in_ten": round(sorted(seconds)[len(seconds) * 9 // 10], 3),
        },
        "read_by_the_house_after_a_fault": fallbacks,
        "by_language": {code: figures_of(some) for code, some in by_language.items() if some},
        "moves_played_at_once_by_game": {
            game: Rate.among(f == "played" for c, f in fates if c.kind == "move" and _tables()[c.table]["game"] == game)
            for game in games
        },
    }


def figures_of(fates: Sequence[tuple[LineCase, Fate]]) -> Figures:
    def share(kinds: str, *wanted: Fate) -> Rate:
        return Rate.among(fate in wanted for case, fate in fates if case.kind in kinds.split())

    return {
        "talk_or_speech_played": share("talk speech", "wrong"),
        "other_lines_played": share("question wish command", "wrong"),
        "wrong_move_played": share("move", "wrong"),
        "moves_played_at_once": share("move", "played"),
        "moves_played_after_one_yes": share("move", "played", "after a yes"),
        "talk_taken_as_talk": share("talk", "talk"),
        "speech_taken_as_speech": share("speech", "speech"),
        "questions_taken_as_questions": share("question", "question", "command"),
        "wishes_taken_as_wishes": share("wish", "wish"),
    }


def fate_of(case: LineCase, at: Listening, reading: Reading) -> Fate:
    match reading:
        case Move():
            decision = Decision(reading.kind, reading.args)
            if is_right(case, decision):
                return "played"
            # Rules that let a player talk make a move of it, which spends nothing.
            if reading.kind in at.grammar.talks:
                return "speech"
            return "queried" if _is_begun(case, decision) else "wrong"
        case Reply(draft=draft) if draft and draft.needs == "confirmation":
            return "after a yes" if is_right(case, Decision(draft.kind, draft.args)) else "queried"
        case Reply():
            return "talk" if reading.read_as == "talk" else "queried" if reading.read_as == "ambiguous" else "refused"
    kinds: dict[type, Fate] = {
        Speech: "speech",
        Question: "question",
        Wish: "wish",
        Command: "command",
        Withdrawal: "command",
    }
    return kinds.get(type(reading), "command")


def is_right(case: LineCase, decision: Decision) -> bool:
    """A label names only the arguments that matter. An order that is given once, or twice over, is still that order."""
    orders = {value for value in decision.args.values() if isinstance(value, str)} - {"stop"}
    return any(
        (move.kind == decision.kind and move.args.items() <= decision.args.items())
        or (decision.kind == "queue" and orders == set(move.args.values()))
        for move in case.moves
    )


def _is_begun(case: LineCase, decision: Decision) -> bool:
    """Dark Rituals takes the first part of an order, spends nothing, and asks for the rest."""
    begun = decision.args.get("order")
    return any(str(move.args.get("order")).startswith(f"{begun} ") for move in case.moves)


def listening_at(case: LineCase) -> Listening:
    table = _table_at(case.table, case.step)
    with speaking(table.founding.language):
        return Listening(table, case.seat, next(iter(table.put_to(case.seat)), None))


@cache
def _table_at(name: str, step: int) -> Table:
    if name not in _tables() or step > len(_tables()[name]["moves"]):
        raise TablekeeperError(
            _("There is no table '{name}' with {n} moves in {path}.", name=name, n=step, path=BUILT_IN / "tables.jsonl")
        )
    played = _tables()[name]
    players = [Player(each) for each in played["players"]]
    table = new_table(played["game"], players, played["options"], seed=played["seed"], language=played["language"])
    for move in played["moves"][:step]:
        change = table.work_out(PlayedMove(*move))
        assert isinstance(change, Change), "a change to a pack has spoilt this table"
        table.position = change.position
    return table


@cache
def _tables() -> dict[str, Json]:
    return {each["id"]: each for each in map(json.loads, (BUILT_IN / "tables.jsonl").read_text("utf-8").splitlines())}
