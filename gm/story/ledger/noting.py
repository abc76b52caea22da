"""Finds names, gains and losses in accepted story. It goes by the shapes of sentences, and misses some."""

import re
from collections.abc import Iterator, Sequence

from gm.base.patterns import alternatives, as_written, dictionary_forms, pattern
from gm.base.text import sentences, shortened, unaccented
from gm.story.ledger.entries import key, named_in
from rules.kernel.ledger import Entry, EntryKind

_LONGEST_TEXT = 240
_LONGEST_NAME = 48


def noted(text: str, ledger: Sequence[Entry], *, by_a_player: bool) -> list[Entry]:
    """A narrator breaks a good deal of scenery, so it can lose only what the ledger already has."""
    found: dict[tuple[str, ...], Entry] = {}
    for sentence in sentences(text):
        told, plain = shortened(text if by_a_player else sentence, _LONGEST_TEXT), unaccented(sentence)
        for named in pattern("named").finditer(plain):
            kind: EntryKind = "place" if pattern("leads_to_a_place").search(plain[: named.start()]) else "person"
            if not named_in(ledger, name := as_written(named, sentence)):
                found.setdefault(key(name), Entry(_listed(name), kind, told))
        for gain in pattern("gain", re.IGNORECASE).finditer(plain):
            if not pattern("figures").search(gain["name"] or ""):
                name = as_written(gain, sentence, "name")
                found[key(name)] = Entry(_listed(name), "thing", told)
    for name, person in _lost(text):
        known = next(iter(named_in(ledger, name)), None)
        if known or by_a_player:
            entry = Entry(
                known.name if known else _listed(name),
                known.kind if known else "person" if person else "thing",
                shortened(text, _LONGEST_TEXT),
                True,
            )
            found[key(entry.name)] = entry
    return [entry for entry in found.values() if key(entry.name) and len(entry.name) <= _LONGEST_NAME]


def subject_of(text: str) -> tuple[str, bool] | None:
    """What a text is chiefly about, and whether that is a person: a name, or else what the teller owns or uses."""
    plain = unaccented(text)
    if name := pattern("named").search(plain) or pattern("titled").match(plain):
        return as_written(name, text), True
    if thing := pattern("owned", re.IGNORECASE).search(plain) or pattern("any_thing", re.IGNORECASE).search(plain):
        return as_written(thing, text, "name"), False
    first = pattern("name").match(plain)
    return (as_written(first, text), True) if first and not _is_no_name(first[0]) else None


def says_gone(text: str) -> bool:
    lost = pattern("says_gone", re.IGNORECASE).search(plain := unaccented(text))
    return lost is not None and not _is_doubted(plain[: lost.start()])


def _lost(text: str) -> Iterator[tuple[str, bool]]:
    final = pattern("for_good", re.IGNORECASE).search(plain := unaccented(text))
    shapes = [*alternatives("losses"), *(alternatives("parting") if final else [])]
    losses = [found for shape in shapes for found in shape.finditer(plain)]
    sure = [found for found in losses if not _is_doubted(pattern("clause_break").split(plain[: found.end()])[-1])]
    sure = [found for found in sure if final or not pattern("for_now", re.IGNORECASE).match(plain, found.end())]
    for found in sure:
        if found["person"] and not _is_no_name(found["person"]):
            yield as_written(found, text, "person"), True
        elif found["name"] and not pattern("figures").search(found["name"]):
            yield as_written(found, text, "name"), False
        elif not found["name"] and (meant := subject_of(text[: found.start()])):
            yield meant
    if final and not any(found["person"] or found["pronoun"] for found in sure) and (meant := subject_of(text)):
        yield meant


def _listed(name: str) -> str:
    """Out of the case that it was told in, where it is then still known as the same word."""
    forms = (ending.sub(replacement, name) for ending, replacement in dictionary_forms())
    return next((form for form in forms if form != name and key(form) == key(name)), name)


def _is_no_name(word: str) -> bool:
    return pattern("no_name").fullmatch(word.lower()) is not None


def _is_doubted(clause: str) -> bool:
    return pattern("doubts", re.IGNORECASE).search(clause) is not None
