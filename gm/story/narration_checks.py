"""Sentences that go against the dice or the ledger, or that speak or act for a player."""

import re
from collections.abc import Sequence

from gm.base.patterns import alternatives, pattern
from gm.base.text import folded, unaccented
from gm.story.ledger.entries import gone_in
from gm.story.passages import Check
from prompts.render import quote
from rules.kernel.ledger import Entry

_SPEECH = re.compile(r"[\"“„].*?[\"”]|(?<!\w)['‘].*['’](?!\w)")


def no_dice(sentence: str) -> str | None:
    return "do not mention dice." if pattern("roll").search(folded(sentence)) else None


def _stays_failed(sentence: str) -> str | None:
    text = folded(sentence)
    successes = pattern("succeeds").finditer(text)
    succeeds = any(not pattern("negated").search(text[: found.start()]) for found in successes)
    return "the attempt failed, so tell a failure." if succeeds else None


def _stays_won(sentence: str) -> str | None:
    return "the attempt worked, so tell a success." if pattern("fails").search(folded(sentence)) else None


def _keepers_voice(sentence: str) -> str | None:
    told = unaccented(_SPEECH.sub("", sentence))
    return 'call the party "you", never "I".' if pattern("first_person").search(told) else None


def sounds_like_failure(passage: str) -> bool:
    return bool(pattern("sounds_like_failure").search(folded(passage)))


def stays_gone(ledger: Sequence[Entry], here: str) -> Check:
    def check(sentence: str) -> str | None:
        entry = gone_in(ledger, sentence, here)
        return f"{quote(entry.name)} is gone for good, so leave that out." if entry else None

    return check


def _leaves_choices_open(deed: str) -> Check:
    # A deed that quotes speech has spoken, and speaking is the first kind.
    kinds = [kind.pattern for kind in alternatives("choices")[bool(_SPEECH.search(deed)) :]]
    verbs = "|".join(kind for kind in kinds if not re.search(rf"\b(?:{kind})", folded(deed)))
    acts = re.compile(f"(?:{pattern('before_a_choice').pattern})(?:{verbs})(?:{pattern('after_a_choice').pattern})")

    def check(sentence: str) -> str | None:
        said = _SPEECH.sub("", folded(sentence))
        found = acts.search(said) if verbs else None
        asked = found and pattern("only_supposed").search(said[: found.start()])
        return "tell only what comes of their deed, and make no choice for them." if found and not asked else None

    return check


def checks_for(beat: str, deed: str | None = None) -> tuple[Check, ...]:
    """`deed` is all that the players said they did."""
    outcome = {"failure": (_stays_failed,), "success": (_stays_won,), "finale": (_stays_won,)}
    return (no_dice, _keepers_voice, *outcome.get(beat, ()), *([] if deed is None else [_leaves_choices_open(deed)]))
