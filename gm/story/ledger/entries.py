"""A ledger is a list that is only added to, so that striking a passage brings back what stood before it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from gm.base.language import _, phrases, spoken
from gm.base.patterns import pattern
from gm.base.stems import spoken_stemmer
from gm.base.text import unaccented, words
from rules.kernel.ledger import Entry, EntryKind
from rules.kernel.memory import Memory

MOST_ENTRIES = 300
# Of the people whom the Keeper made up, a campaign keeps those who were last heard of.
_MOST_INVENTED = 6
_KINDS: dict[str, EntryKind] = {"person": "person", "place": "place", "thing": "thing"}


def key(name: str) -> tuple[str, ...]:
    return _key(name, spoken())


@lru_cache(4096)
def _key(name: str, _language: str) -> tuple[str, ...]:
    articles = phrases(_("a|an|the|my|our|your|his|her|their"))
    return _stems(" ".join(word for word in words(name) if word not in articles))


def current(ledger: Sequence[Entry], seat: str | None) -> tuple[Entry, ...]:
    """The last word on each, among those that the seat knows, oldest first."""
    latest: dict[tuple[str, ...], Entry] = {}
    for entry in ledger:
        if entry.seats is None or seat in entry.seats:
            latest.pop(key(entry.name), None)
            latest[key(entry.name)] = entry
    return tuple(latest.values())


def added(ledger: Sequence[Entry], more: Iterable[Entry]) -> tuple[Entry, ...]:
    """When it is full, what merely exists is dropped before what is gone or was corrected."""
    whole = [*ledger, *more]
    while len(whole) > MOST_ENTRIES:
        whole.remove(next((entry for entry in whole if not (entry.gone or entry.corrected)), whole[0]))
    return tuple(whole)


def named_in(ledger: Sequence[Entry], text: str) -> list[Entry]:
    """The closest match first, and then the latest."""
    scored = [(score, at) for at, entry in enumerate(ledger) if (score := _naming(entry, text))]
    return [ledger[at] for _score, at in sorted(scored, reverse=True)]


def gone_in(ledger: Sequence[Entry], text: str, here: str = "") -> Entry | None:
    """Something that the text treats as still about. `here` is the scene, which may hold another of the same kind."""
    recalls = phrases(
        _(
            "dead|died|death|gone|lost|lose|miss|missing|remember|memory|mourn|grave|ghost of|without|"
            "would have|used to|"
            "taught|told us|knew|once|late|remains|ashes|left of|instead of|replace|no longer|"
            "wish we|wish you|think of|old days"
        )
    )
    if spoken_stemmer().find(recalls, text):
        return None
    return next((entry for entry, _name in gone_among(ledger, text, here)), None)


def gone_among(ledger: Sequence[Entry], text: str, here: str = "") -> list[tuple[Entry, str]]:
    """Whatever the text names that is gone, each with the name that it goes by there."""
    named = named_in(ledger, text) if any(entry.gone for entry in ledger) else []
    # "The rope" is the one that the party still has, if it has one.
    still_here = {_head(entry) for entry in named if not entry.gone and _naming(entry, text) >= _naming(named[0], text)}
    gone = (entry for entry in named if entry.gone and _head(entry) not in still_here)
    meant = (entry for entry in gone if entry.kind == "person" or _head(entry) not in _stems(here))
    return [(entry, entry.name if _naming(replace(entry, also=""), text) else entry.also) for entry in meant]


def from_memories(memories: Sequence[Memory]) -> list[Entry]:
    return [Entry(m.name, _KINDS[m.kind], m.text, m.gone) for m in memories if m.kind in _KINDS and key(m.name)]


def for_a_campaign(
    memories: Sequence[Memory], ledger: Sequence[Entry], game: str, inherited: Sequence[Memory]
) -> list[Memory]:
    """A game's own memories, brought up to date, and whatever else was met, lost or corrected in it."""
    before = {key(memory.name) for memory in inherited if memory.gone}
    changed = {key(e.name): e for e in ledger if e.corrected or (e.gone and key(e.name) not in before)}
    named = {key(memory.name) for memory in memories} | changed.keys()
    invented = [e for e in ledger if e.noted and e.kind == "person" and not e.gone and key(e.name) not in named]
    kept = []
    for memory in memories:
        entry = changed.pop(key(memory.name), None) if memory.kind in _KINDS else None
        kept.append(replace(memory, gone=entry.gone) if entry else memory)
    kept += [Memory(e.kind, e.name, e.text, game) for e in invented[-_MOST_INVENTED:]]
    # A passage can still be struck, so its words are not kept.
    return kept + [
        Memory(e.kind, e.name, e.text if e.corrected else _("{name}: gone for good.", name=e.name), game, gone=e.gone)
        for e in changed.values()
        if e.corrected or e.kind == "person"
    ]


def proper_part(name: str) -> list[str]:
    """The stems that make it somebody's own name. "Mr" has none."""
    titles = _stems_of(_("old|young|mr|mrs|miss|dr|sir|lady|captain|king|queen|the|of|and|little|great|mother|father"))
    return [stem for stem in _capitalised(name) if stem not in titles]


def _naming(entry: Entry, text: str) -> int:
    """How many of its words the text has, if it means this one and not just something of the kind."""
    if entry.also:
        return max(_naming(replace(entry, name=name, also=""), text) for name in (entry.name, entry.also))
    said, own = _stems(text), key(entry.name)
    shared = len(set(own) & set(said))
    if not shared:
        return 0
    proper = proper_part(entry.name)
    if proper:
        # One word of a longer name counts only where it is written as a name.
        written = set(_capitalised(text))
        return shared + 1 if set(proper) <= set(said) or set(proper) & written else 0
    fresh = _stems_of(_("a|an|another|new|some|second|spare|other|fresh|no"))
    head = _head(entry)
    places = [at for at, stem in enumerate(said) if stem == head]
    return shared if any(not set(said[max(0, at - 2) : at]) & set(fresh) for at in places) else 0


def _head(entry: Entry) -> str:
    """'Needle', of 'a bone needle on a thread'."""
    return (key(pattern("after_the_head").split(unaccented(entry.name))[0]) or ("",))[-1]


def _capitalised(text: str) -> list[str]:
    return [stem for word in re.findall(r"[A-Z]\w+", unaccented(text)) for stem in _stems(word)]


def _stems_of(ways: str) -> tuple[str, ...]:
    return _stems(" ".join(phrases(ways)))


def _stems(text: str) -> tuple[str, ...]:
    return tuple(spoken_stemmer().stems(text))
