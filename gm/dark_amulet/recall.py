"""Picks the facts that matter now."""

from gm.stems import Stemmer
from gm.text import shortened
from prompts.question import Recalled
from rules.dark_amulet.state import Fact
from rules.dark_amulet.view import View

# How many facts, and how much of each. On a laptop, every hundred tokens of a small model's prompt take seconds.
_ROOM = {True: (4, 170), False: (24, 400)}


def ranked(view: View, stemmer: Stemmer, about: str) -> list[Fact]:
    """What shares words with `about`, then who and what is at hand, then the latest."""
    topic = stemmer.content(about)

    def rank(numbered: tuple[int, Fact]) -> tuple[int, bool, int]:
        order, fact = numbered
        lasting = fact.kind in ("ally", "detail")
        shared = len(topic & stemmer.content(fact.text))
        return min(shared + lasting, 3) if shared else 0, lasting and fact.place == view.route[-1].id, order

    return [fact for _order, fact in sorted(enumerate(view.earlier_facts()), key=rank, reverse=True)]


def recalled(facts: list[Fact], *, small: bool) -> tuple[Recalled, ...]:
    most, longest = _ROOM[small]
    return tuple(Recalled(fact_number(fact), shortened(fact.text, longest), fact.kind) for fact in facts[:most])


def fact_number(fact: Fact) -> int:
    return int(fact.id.removeprefix("f"))
