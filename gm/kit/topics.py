"""A game's rules in our own words, a topic at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from gm.base.language import _
from gm.base.stems import Stemmer


class Topic(NamedTuple):
    title: str
    text: str
    # What a question about this topic would contain.
    cues: tuple[str, ...]
    in_play: bool = True


def topic_for(topics: Sequence[Topic], question: str, stemmer: Stemmer) -> Topic | None:
    """The topic with the longest cue in the question. Later topics are narrower, and win a tie."""
    matches = [
        (len(cue), order, topic)
        for order, topic in enumerate(topics)
        for cue in topic.cues
        if stemmer.find([cue], question)
    ]
    if not matches:
        return None
    topic = max(matches)[2]
    return topic if topic.in_play else topic._replace(text=_("That is not in play at this table."))
