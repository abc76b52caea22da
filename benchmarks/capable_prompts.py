"""What a capable model is sent in a whole game: how much repeats an earlier prompt's start, and what it would cost."""

import asyncio
import gzip
import os
from collections.abc import Sequence
from pathlib import Path

from gm.models.interface import EMBEDDED, Request, Usage
from gm.models.prices import Price
from gm.records.record import Record, parse_record
from gm.records.replay import verify
from prompts.tokens import estimate_tokens

RECORDS = Path(__file__).parents[1] / "tests" / "fixtures" / "stand-in"
# In dollars for a million tokens: a common price for a large hosted model, and for its cache.
PRICE = Price(3, 15, cached=0.3, stored=3.75)
# A prompt's longest match is among the latest few.
_COMPARED = 8


def recorded(path: Path) -> Record:
    return parse_record(gzip.decompress(path.read_bytes()).decode(), path.name)


def repeated(requests: Sequence[Request]) -> list[tuple[int, int]]:
    """For each prompt: its tokens, and those of its longest start that an earlier one had."""
    texts, counts = [f"{each.system}\n{each.user}" for each in requests], []
    for at, text in enumerate(texts):
        earlier = texts[max(at - _COMPARED, 0) : at]
        starts = (os.path.commonprefix([text, each]) for each in earlier)  # noqa: RUF071
        counts.append((estimate_tokens(text), estimate_tokens(max(starts, key=len, default=""))))
    return counts


def report(games: int) -> None:
    print("The recorded games, with each prompt built again by a replay. Tokens are our estimate, which errs high.")
    for path in sorted(RECORDS.glob("*.json.gz"))[:games]:
        record = recorded(path)
        counts = repeated(asyncio.run(verify(record, rerun_keeper=True)).requests)
        sent, again = (sum(each) for each in zip(*counts, strict=True))
        written = sum(estimate_tokens(call.answer) for call in record.calls if call.model != EMBEDDED)
        cached, plain = (PRICE.of(Usage(sent, written, None, *use)) for use in ((again, sent - again), (0, 0)))
        print(
            f"  {record.game:<15} {record.status:<8} {len(counts):>3} calls, "
            f"largest prompt {max(counts)[0]:>6,}, {sent + written:>9,} tokens, {again / sent:.0%} repeated, "
            f"${cached:.2f} with a cache and ${plain:.2f} without"
        )
