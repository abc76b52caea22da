"""A whole game in one file, which anyone can verify offline."""

from gm.records.differences import Differs
from gm.records.record import Record, parse_record, read_record
from gm.records.replay import verify
from gm.records.story import as_markdown, public_story
from gm.records.verdicts import differs_in_words, verified_in_words

__all__ = [
    "Differs",
    "Record",
    "as_markdown",
    "differs_in_words",
    "parse_record",
    "public_story",
    "read_record",
    "verified_in_words",
    "verify",
]
