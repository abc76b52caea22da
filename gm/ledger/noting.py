"""Finds names, gains and losses in accepted story. It goes by the shape of English sentences, and misses some."""

import re
from collections.abc import Iterator, Sequence

from gm.ledger.entries import key, named_in
from gm.text import sentences, shortened
from rules.kernel.ledger import Entry, EntryKind

_LONGEST_TEXT = 240
_LONGEST_NAME = 48

_SMALL = (
    "went|goes|came|comes|made|makes|took|takes|ran|runs|fell|falls|said|says|lay|lies|held|holds|gave|gives|can|"
    "a|an|the|my|our|your|his|her|their|its|and|but|so|then|or|as|at|by|for|from|in|into|on|onto|of|off|out|over|"
    "to|up|down|"
    "with|under|through|across|past|away|behind|until|till|while|when|that|which|who|it|him|them|us|me|we|i|you|"
    "he|she|they|"
    "is|was|were|are|has|had|have|got|gets|will|would|now|all|too|just|n|before|after|against|around|round|along|"
    "back|open|"
    "forever|clean|straight|right|because|like|if|there|here|didn't|did|not|never|no|one|way|apart|whole|both|"
    "this|these"
)
_WORD = rf"(?!(?:{_SMALL}|\w{{4,}}ly)\b)[a-z][\w'’-]*"
_MERELY = "own|last|only|one|very|whole|entire|(?:pouch|bag|jar|box|bottle|flask|piece|stick|last) of(?: the| my| our)?"
_NOUN = rf"(?P<name>{_WORD}(?: {_WORD}){{0,2}}?)"
_THING = rf"(?:the|my|our|your|his|her|their|an?|[A-Z]\w+['’]s) (?:(?:{_MERELY}) )*{_NOUN}"
_NAME = r"[A-Z][a-z]+(?:(?:[ -]| the | of )[A-Z][a-z]+){0,2}"
_ENDS = rf"(?=$|[^\w\s'’-]| (?:{_SMALL})\b| \w+(?:ed|ly)\b)"
_OBJECT = rf"(?:{_THING}{_ENDS}|(?P<person>(?-i:{_NAME}))|(?P<pronoun>it|him|her|them)\b)"

_DESTROYS = (
    "burn(?:ed|t)?|destroy(?:ed)?|smash(?:ed)?|shatter(?:ed)?|melt(?:ed)?|kill(?:ed)?|slew|slay|ate|eat|"
    "swallow(?:ed|s)?|"
    "lost|lose|sank|sink|sold|sell|sacrificed?|used? up|g[ai]ve away|thr[eo]w away|spen[td]|drown(?:ed)?|buried|blew up"
)
_PARTS_WITH = (
    "g[ai]ve|hand(?:ed)?|thr[eo]w|drop(?:ped)?|toss(?:ed)?|hurl(?:ed)?|chuck(?:ed)?|fl[ui]ng|left|leave|"
    "trad(?:ed?)|fed|feed"
)
_IS_GONE = (
    "die[sd]|dead|killed|perish\\w*|drown\\w*|destroyed|melt(?:ed|s)|shatter(?:ed|s)|smashed|crumbl(?:ed|es)|"
    "dissolv(?:ed|es)|"
    "burn(?:ed|t|s) (?:up|down|out|away|to)|sank|sinks|sunk|eaten|swallowed|stolen|lost|gone|used up|ruined|"
    "snap(?:ped|s)|"
    "broke|no more|went up in|goes up in"
)
_FOR_GOOD = (
    r"nothing but|(?:no one|nobody)\S* (?:is |will )?ever|no more (?:like|of)|\bdead by|"
    r"only a \w+ (?:\w+ )?(?:left|remains)|"
    r"for good|for ?ever|for keeps|never (?:to )?(?:see|get|be|come|c[ao]me|wak|ris)\w*|last of|no getting|"
    r"beyond (?:all )?(?:repair|mending)|"
    r"nothing (?:is |was |\w+ )?left|none left|not a \w+ left|\brip\b|rest in peace|last breath|to (?:dust|ash|"
    r"ashes|bits|pieces|splinters)|"
    r"\b(?:is|was|are|were|it's|its|he's|hes|she's|shes|all|now) (?:dead|gone)|buried (?:him|her)|"
    r"won't be (?:seeing|coming)"
)
_GAINS = (
    "found|find|pick(?:ed)? up|pocket(?:ed)?|kept|keep|won|bought|g[ai]ves? (?:us|me|you)|hands? you|leaves? you|"
    "gain(?:ed)?"
)
_DOUBTS = re.compile(
    r"\b(?:not|never|nearly|almost|if|would|could|might|pretend\w*|threaten\w*|said|says)\b|n't\b", re.IGNORECASE
)

_LOSSES = [
    re.compile(rf"\b(?:{_DESTROYS}) {_OBJECT}", re.IGNORECASE),
    re.compile(
        rf"(?:\b{_THING}|(?P<person>(?-i:{_NAME}))|\b(?P<pronoun>it|he|she))(?:'s| is| was| were| are| has| had|"
        rf" got| gets)? (?:\w+ly )?(?:{_IS_GONE})\b",
        re.IGNORECASE,
    ),
]
_PARTING = re.compile(rf"\b(?:{_PARTS_WITH}) (?:(?:it|him|her|them) (?=my|our))?{_OBJECT}", re.IGNORECASE)
_GAIN = re.compile(rf"\b(?:{_GAINS}) {_THING}{_ENDS}", re.IGNORECASE)
_OWNED = re.compile(rf"\b(?=my |our ){_THING}{_ENDS}", re.IGNORECASE)
_ANY_THING = re.compile(rf"\b{_THING}{_ENDS}", re.IGNORECASE)
_NAMED = re.compile(rf"(?<=[a-z,] )(?!I\b){_NAME}|^{_NAME}(?=,? (?:the|a|an|our|my) \w+,| (?:died|is dead))")
_TITLED = re.compile(r"(?!The |My |Our |We )[A-Z][a-z]+ [A-Z][a-z]+")
_LEADS_TO_A_PLACE = re.compile(
    r"\b(?:in|at|near|(?:hails|comes) from|(?:town|village|valley|land|city|isle)(?:,| of| called)) $"
)
_FOR_NOW = re.compile(r"[^,.;]*\b(?:for (?:a|an|the|now)|in the (?:crowd|dark|fog))\b| on\b", re.IGNORECASE)
# Not things, though they can be lost.
_FIGURES = re.compile(
    r"(?:way|pitch|lift|hand|chance|idea|answer|time|temper|nerve|balance|footing|head|breath|count|patience|voice|mind|grip|interest|track|sight)$"
)


def noted(text: str, ledger: Sequence[Entry], *, by_a_player: bool) -> list[Entry]:
    """A narrator breaks a good deal of scenery, so it can lose only what the ledger already has."""
    found: dict[tuple[str, ...], Entry] = {}
    for sentence in sentences(text):
        told = shortened(text if by_a_player else sentence, _LONGEST_TEXT)
        for named in _NAMED.finditer(sentence):
            kind: EntryKind = "place" if _LEADS_TO_A_PLACE.search(sentence[: named.start()]) else "person"
            if not named_in(ledger, named[0]):
                found.setdefault(key(named[0]), Entry(named[0], kind, told))
        for gain in _GAIN.finditer(sentence):
            if not _FIGURES.search(gain["name"]):
                found[key(gain["name"])] = Entry(gain["name"], "thing", told)
    for name, person in _lost(text):
        known = next(iter(named_in(ledger, name if person else f"the {name}")), None)
        if known or by_a_player:
            entry = Entry(
                known.name if known else name,
                known.kind if known else "person" if person else "thing",
                shortened(text, _LONGEST_TEXT),
                True,
            )
            found[key(entry.name)] = entry
    return [entry for entry in found.values() if key(entry.name) and len(entry.name) <= _LONGEST_NAME]


def subject_of(text: str) -> tuple[str, bool] | None:
    """What a text is chiefly about, and whether that is a person: a name, or else what the teller owns or uses."""
    if name := _NAMED.search(text) or _TITLED.match(text):
        return name[0], True
    if thing := _OWNED.search(text) or _ANY_THING.search(text):
        return thing["name"], False
    first = re.match(_NAME, text)
    return (first[0], True) if first and first[0].lower() not in _SMALL.split("|") else None


def says_gone(text: str) -> bool:
    lost = re.search(rf"\b(?:{_IS_GONE})\b|{_FOR_GOOD}", text, re.IGNORECASE)
    return lost is not None and not _DOUBTS.search(text[: lost.start()])


def _lost(text: str) -> Iterator[tuple[str, bool]]:
    final = re.search(_FOR_GOOD, text, re.IGNORECASE)
    losses = [found for pattern in (*_LOSSES, *([_PARTING] if final else [])) for found in pattern.finditer(text)]
    sure = [found for found in losses if not _DOUBTS.search(re.split(r"[,.;:]| and | but ", text[: found.end()])[-1])]
    # "I lose him in the crowd" and "I sell him on the idea" lose nobody.
    sure = [found for found in sure if final or not _FOR_NOW.match(text, found.end())]
    for found in sure:
        if found["person"] and found["person"].lower() not in _SMALL.split("|"):
            yield found["person"], True
        elif found["name"] and not _FIGURES.search(found["name"]):
            yield found["name"], False
        elif not found["name"] and (meant := subject_of(text[: found.start()])):
            yield meant
    if final and not any(found["person"] or found["pronoun"] for found in sure) and (meant := subject_of(text)):
        yield meant
