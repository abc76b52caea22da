"""Model calls between a typed Solution and its narrated result, and the size of prompts."""

import statistics
from collections import Counter, defaultdict
from pathlib import Path

from gm.base.codec import codec
from gm.models.calls import Call
from gm.records.record import Record, read_record
from gm.testing import Request, ScriptedModel, play_game
from gm.testing.fakes import invent
from prompts.render import Prompt

_RAMBLE = (
    "while the lanterns gutter along the old wall, and the rain comes sideways off the marsh, "
    "and somebody a long way behind is still calling for a dog that went home hours ago"
)


def report(games: int) -> None:
    """A fake small model that is as long-winded as the limits allow keeps, and plays every seat."""

    def long_winded(request: Request) -> str:
        return invent(request.user, request.schema).replace(".", f" {_RAMBLE}.")

    print(f"A long-winded fake small model ({games} games for each table)")
    for players in (1, 12):
        played = [
            play_game(
                "dark-amulet",
                ScriptedModel(long_winded, small=True),
                players=players,
                seed=str(seed),
                options={"challenges": True},
            )
            for seed in range(games)
        ]
        records = [codec(Record).validate_python(record) for record in played]
        largest = max(_estimate(call) for record in records for call in record.calls)
        print(f"  {players:>2} players: largest prompt {largest} tokens, by our estimate")
        if players == 1:
            print(f"  {_calls_for_a_solution(records)}")


def report_record(path: Path) -> None:
    record = read_record(path)
    counted = [call for call in record.calls if not call.tokens_estimated]
    fallbacks = Counter(move.fallback for move in record.moves if move.fallback)
    print(f"{path.name}: {len(record.calls)} calls; fallbacks: {dict(fallbacks)}")
    print(f"  {_calls_for_a_solution([record])}")
    if counted:
        ratios = [_estimate(call) / call.prompt_tokens for call in counted]
        largest = max(call.prompt_tokens for call in counted)
        print(f"  largest prompt {largest} tokens, of the {len(counted)} that the server counted")
        print(f"  our estimate is {min(ratios):.2f} to {max(ratios):.2f} times its count")
        print(f"  largest prompt of all, by our estimate: {max(map(_estimate, record.calls))}")
    seconds = defaultdict(list)
    for call in record.calls:
        seconds[call.question].append(call.seconds)
    for question, times in seconds.items():
        print(f"  {question:<26} {len(times):>3} calls, median {statistics.median(times):.1f} s")


def _calls_for_a_solution(records: list[Record]) -> str:
    """For each sound Solution, the questions put from there to its narration. A retry repeats a question."""
    counts: Counter[int] = Counter()
    for record in records:
        for ruling, telling in zip(record.moves, record.moves[1:], strict=False):
            if (ruling.kind, telling.kind) == ("accept", "tell"):
                counts[sum(len({record.calls[n - 1].question for n in move.calls}) for move in (ruling, telling))] += 1
    return "calls from a Solution to its result: " + ", ".join(
        f"{calls} ({times} times)" for calls, times in counts.items()
    )


def _estimate(call: Call) -> int:
    return Prompt(call.system, call.user).tokens
