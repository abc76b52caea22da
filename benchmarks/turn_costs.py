"""What a turn of each game asks of a small model, beside sending it the whole transcript at every move."""

import statistics
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from benchmarks import scripted_turns
from benchmarks.scripted_turns import Turn
from gm.catalog.games import all_kits
from prompts.render import Prompt
from prompts.tokens import MESSAGE_OVERHEAD, estimate_tokens

TARGET = 0.2
# The figures are means over this many of a player's moves, up to the one named.
STRETCH = 10
# No model runs. Waits are worked out from these rates, in tokens a second, which suit a small model on a laptop.
PREFILL, GENERATION = 200, 20
SENTENCE = 25


class Cost(NamedTuple):
    calls: int
    tokens: int
    cached: int
    # Seconds until the first word of story, with the cache and without it. None if the model tells none.
    wait: float | None
    cold_wait: float | None


class Compared(NamedTuple):
    ours: Cost
    transcript: Cost
    tale: int


def report(players: int, moves: int = 50, seeds: str = "turns") -> None:
    print(f"A turn's prompts, beside sending the whole transcript ({players} lone players for each game)")
    print(f"  Waits are worked out at {PREFILL} tokens a second read and {GENERATION} written, cached and then cold.")
    for kit in all_kits():
        played = [
            list(_compared(scripted_turns.play(kit.rules.id, f"{seeds}-{number}", moves))) for number in range(players)
        ]
        print(f"  {kit.title()}")
        _print(f"by move {moves}", [turn for turns in played for turn in turns[-STRETCH:]], with_target=True)
        short = [[turn for turn in turns if turn.tale == 1] for turns in played if turns[-1].tale > 1]
        if short:
            length = statistics.median(map(len, short))
            print(f"    {len(short)} of them played on in a campaign, their first game lasting {length:.0f} moves:")
            _print("by that game's end", [turn for turns in short for turn in turns[-STRETCH:]])


def _compared(turns: Sequence[Turn]) -> Iterator[Compared]:
    """The transcript is given every advantage: one call, our own short system message, no rules and no board."""
    system = next((call.system for turn in turns for call in turn.calls), "")
    last, sent, lines = Prompt("", ""), 0, 0
    for turn in turns:
        tokens, cached, reading, writing = 0, 0, list[tuple[int, int]](), 0
        for number, call in enumerate(turn.calls, 1):
            prompt = Prompt(call.system, call.user)
            shared, last = _shared(last, prompt), prompt
            tokens, cached = tokens + prompt.tokens, cached + shared
            if number <= (turn.calls_to_a_passage or 0):
                reading.append((prompt.tokens, shared))
                # Prose is shown a checked sentence at a time, and any other answer is waited for whole.
                writing += SENTENCE if call.format == "text" else call.answer_tokens
        ours = Cost(len(turn.calls), tokens, cached, *_waits(reading, writing))
        whole = (sent or Prompt(system, "").tokens) + sum(estimate_tokens(f"{t}\n") for t in turn.transcript[lines:])
        yield Compared(ours, Cost(1, whole, sent, *_waits([(whole, sent)], 1)), turn.tale)
        sent, lines = whole, len(turn.transcript)


def _shared(last: Prompt, prompt: Prompt) -> int:
    """The tokens at the start of a prompt that the one before it also began with."""
    if last.system != prompt.system:
        return _common_start(last.system, prompt.system)
    return estimate_tokens(prompt.system) + MESSAGE_OVERHEAD + _common_start(last.user, prompt.user)


def _common_start(one: str, other: str) -> int:
    alike = takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))
    return estimate_tokens(one[: len(list(alike))])


def _waits(reading: Sequence[tuple[int, int]], writing: int) -> tuple[float | None, float | None]:
    if not reading:
        return None, None
    cold = sum(tokens for tokens, _cached in reading) / PREFILL + writing / GENERATION
    return cold - sum(cached for _tokens, cached in reading) / PREFILL, cold


def _print(when: str, turns: Sequence[Compared], *, with_target: bool = False) -> None:
    ours, transcript = [turn.ours for turn in turns], [turn.transcript for turn in turns]
    share = sum(cost.tokens for cost in ours) / sum(cost.tokens for cost in transcript)
    verdict = f"; target {TARGET:.0%}: {'met' if share <= TARGET else 'MISSED'}" if with_target else ""
    print(f"    {when}: {share:.1%} of the tokens{verdict}")
    for name, costs in (("ours", ours), ("transcript", transcript)):
        tokens = sum(cost.tokens for cost in costs)
        waits = [(cost.wait, cost.cold_wait) for cost in costs if cost.wait and cost.cold_wait]
        wait = " and ".join(f"{statistics.median(each):.1f} s" for each in zip(*waits, strict=True)) or "none"
        print(
            f"      {name:<10} {sum(cost.calls for cost in costs) / len(costs):.2f} calls,",
            f"{tokens / len(costs):>6,.0f} tokens, {sum(cost.cached for cost in costs) / (tokens or 1):>4.0%} cached;",
            f"first word {wait}",
        )
