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


class Cost(NamedTuple):
    calls: int
    tokens: int
    cached: int


class Compared(NamedTuple):
    ours: Cost
    transcript: Cost
    tale: int


def report(players: int, moves: int = 50, seeds: str = "turns") -> None:
    print(f"A turn's prompts, beside sending the whole transcript ({players} lone players for each game)")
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
        tokens, cached = 0, 0
        for call in turn.calls:
            prompt = Prompt(call.system, call.user)
            tokens, cached, last = tokens + prompt.tokens, cached + _shared(last, prompt), prompt
        ours = Cost(len(turn.calls), tokens, cached)
        whole = (sent or Prompt(system, "").tokens) + sum(estimate_tokens(f"{t}\n") for t in turn.transcript[lines:])
        yield Compared(ours, Cost(1, whole, sent), turn.tale)
        sent, lines = whole, len(turn.transcript)


def _shared(last: Prompt, prompt: Prompt) -> int:
    """The tokens at the start of a prompt that the one before it also began with."""
    if last.system != prompt.system:
        return _common_start(last.system, prompt.system)
    return estimate_tokens(prompt.system) + MESSAGE_OVERHEAD + _common_start(last.user, prompt.user)


def _common_start(one: str, other: str) -> int:
    alike = takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))
    return estimate_tokens(one[: len(list(alike))])


def _print(when: str, turns: Sequence[Compared], *, with_target: bool = False) -> None:
    ours, transcript = [turn.ours for turn in turns], [turn.transcript for turn in turns]
    share = sum(cost.tokens for cost in ours) / sum(cost.tokens for cost in transcript)
    verdict = f"; target {TARGET:.0%}: {'met' if share <= TARGET else 'MISSED'}" if with_target else ""
    print(f"    {when}: {share:.1%} of the tokens{verdict}")
    for name, costs in (("ours", ours), ("transcript", transcript)):
        tokens = sum(cost.tokens for cost in costs)
        print(
            f"      {name:<10} {sum(cost.calls for cost in costs) / len(costs):.2f} calls,",
            f"{tokens / len(costs):>6,.0f} tokens, {sum(cost.cached for cost in costs) / (tokens or 1):>4.0%} cached",
        )
