"""Finds the names and the gains in a player's own words. It goes by the shapes of sentences, and marks nothing gone."""

import re
from collections.abc import Sequence

from gm.base.language import _
from gm.base.patterns import as_written, dictionary_forms, pattern
from gm.base.text import sentences, shortened, unaccented
from gm.story.ledger.entries import key, named_in, proper_part
from rules.kernel.ledger import Entry, EntryKind

LONGEST_TEXT = 240
LONGEST_NAME = 48
# The encoder reads a deed once for each.
_MOST_AT_STAKE = 8


def noted(text: str, ledger: Sequence[Entry]) -> list[Entry]:
    found: dict[tuple[str, ...], Entry] = {}
    told = shortened(text, LONGEST_TEXT)
    for sentence in sentences(text):
        plain = unaccented(sentence)
        for named in pattern("named").finditer(plain):
            kind: EntryKind = "place" if pattern("leads_to_a_place").search(plain[: named.start()]) else "person"
            name = as_written(named, sentence)
            if proper_part(name) and key(name) != key(_("The Keeper")) and not named_in(ledger, name):
                found.setdefault(key(name), Entry(_listed(name), kind, told))
        for gain in pattern("gain", re.IGNORECASE).finditer(plain):
            if not pattern("figures").search(gain["name"] or ""):
                name = as_written(gain, sentence, "name")
                found[key(name)] = Entry(_listed(name), "thing", told)
    return [entry for entry in found.values() if key(entry.name) and len(entry.name) <= LONGEST_NAME]


def at_stake(deed: str, ledger: Sequence[Entry]) -> list[Entry]:
    """Each person and thing that a deed names, as the ledger would have it if the deed had been the end of it."""
    found = {key(entry.name): entry for entry in (*named_in(ledger, deed), *noted(deed, ledger))}
    for thing in pattern("any_thing", re.IGNORECASE).finditer(unaccented(deed)):
        name = as_written(thing, deed, "name")
        if not (pattern("figures").search(thing["name"]) or named_in(list(found.values()), name)):
            found.setdefault(key(name), Entry(_listed(name), "thing", ""))
    here = [each for name, each in found.items() if name and not each.gone and len(each.name) <= LONGEST_NAME]
    told = shortened(deed, LONGEST_TEXT)
    return [Entry(each.name, each.kind, told, gone=True, noted=True, also=each.also) for each in here][:_MOST_AT_STAKE]


def subject_of(text: str) -> tuple[str, bool] | None:
    """What a text is chiefly about, and whether that is a person: a name, or else what the teller owns or uses."""
    plain = unaccented(text)
    if name := pattern("named").search(plain) or pattern("titled").match(plain):
        return as_written(name, text), True
    if thing := pattern("owned", re.IGNORECASE).search(plain) or pattern("any_thing", re.IGNORECASE).search(plain):
        return as_written(thing, text, "name"), False
    first = pattern("name").match(plain)
    return (as_written(first, text), True) if first and not pattern("no_name").fullmatch(first[0].lower()) else None


def _listed(name: str) -> str:
    """Out of the case that it was told in, where it is then still known as the same word."""
    forms = (ending.sub(replacement, name) for ending, replacement in dictionary_forms())
    return next((form for form in forms if form != name and key(form) == key(name)), name)
