"""Sentences that go against the dice or the ledger, or that speak or act for a player."""

import re
from collections.abc import Sequence

from gm.keeper.passages import Check
from gm.ledger.entries import gone_in
from gm.text import folded
from prompts.render import quote
from rules.kernel.ledger import Entry

_NUMBERS = r"(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty)"
_ROLL = re.compile(
    rf"\bd\d+\b|\b(roll(s|ed)?|natural|nat) (an? |of )?{_NUMBERS}\b(?! \w+s\b)|\broll (the|a|your) (dice|die)\b|"
    rf"[+-]\d+ (to|bonus)"
    rf"|\b(plus|minus) {_NUMBERS}\b|\b(saving throw|modifier|hit points|the dice|the die |snake eyes|double six|"
    rf"critical (hit|miss|success|fail\w*))"
    r"|\b(your|next|opposed|skill|attack|high|low|good|bad|poor|lucky) roll\b|\b(re-?roll|difficulty (of|class)|"
    r"dc \d+|\w+ bonus (to|on|of))"
    r"|\b(stealth|perception|strength|dexterity|wisdom|charisma|persuasion|athletics|skill|ability|luck|"
    r"insight) (check|test|save|score)"
)
# What only a player may have their character do, by kind. A deed that holds one verb of a kind allows them all.
_CHOICES = (
    "sign|agree|promise|swear|vow|pledge|accept|volunteer|consent|give your word|enlist|marry|propose",
    "decide|choose|resolve|opt|refuse|make up your mind",
    "buy|bought|pay|paid|sell|sold|trade|hand over|give away|bribe|offer|give(?! your word)|gave|swap",
    "attack|strike|stab|slap|punch|kick|kill|shoot|hit|draw your|steal|rob|fight|swing|throw|threw",
    "tell|told|say|said|announce|declare|confess|admit|reveal|reply|shout|order|call|ask|explain|insult|threaten|beg",
    "set off|set out|head (back|home|north|south|east|west)|turn back|go home|abandon|give up",
)
_SPEECH = re.compile(r"[\"“].*?[\"”]|(?<!\w)['‘].*['’](?!\w)")
_FIRST_PERSON = re.compile(r"(?<=[\w,] )I\b|^I(?:'| (?:am|was|have|try|can|\w+ed|\w+ (?:my|the|up|a|an))\b)")
# Only in the words just before a success: "without a sound, you slip past" is still one.
_NEGATED = re.compile(r"(\b(not|never|nearly|almost|without|no|if|until|before|unless|seems?)|n't)( \w+)? $")
_SUCCEEDS = re.compile(
    r"\bsucceed(s|ed)?\b|\bsuccessful(ly)?\b|\b(it|plan|trick|idea) work(s|ed)\b|\bin triumph\b"
    r"|\byou (finally |safely )?(make|made) it\b|\blets? you (pass|through|by)\b|\byou (are|'re) free\b"
    r"|\b(way|path|road) (ahead |forward )?(is|lies) (now |finally )?(clear|open)\b"
    r"|\byou (finally |safely |easily )?(get|got|slip|walk|pass|stroll|march|stride) (safely )?(past|through|across)\b"
    r"|\b(steps?|stands?|moves?) aside\b|\bwaves? you (on|through|past)\b|\byou are (safely )?(through|across|past)\b"
    r"|\b(far|other) (side|bank) is yours\b|\b(door|gate)s? swings? (wide|open)\b"
    r"|\b(problem|obstacle) is (solved|gone|overcome)\b|\bcontinue (on )?(your|their) (way|journey)"
)
_SOUNDS_LIKE_FAILURE = re.compile(
    r"\b(but|not|no|never|nothing|cannot|still|alas|instead|however|worse|too late|only to|impossible|unable"
    r"|(fail|refus|block|stuck|trap|remain|backfir)\w*)\b|n't\b"
)
_FAILS = re.compile(
    r"\b(you|it|plan|attempt|trick) fail(s|ed)?\b|\b(it|plan|trick) (does not|doesn't|did not|didn't) work\b"
    r"|\bstill (blocks?|blocked|stuck|trapped)\b|\bto no avail\b"
    r"|\bas (fast|tall|high|stuck|shut|locked|solid|firm|deep|bad) as ever\b|\b(where|place|spot) you (began|started)\b"
    r"|\b(stays|remains) (shut|locked|barred|closed|blocked|stuck)\b|\bno (nearer|closer|further on)\b|\bin vain\b"
)


def no_dice(sentence: str) -> str | None:
    return "do not mention dice." if _ROLL.search(folded(sentence)) else None


def _stays_failed(sentence: str) -> str | None:
    text = folded(sentence)
    succeeds = any(not _NEGATED.search(text[: found.start()]) for found in _SUCCEEDS.finditer(text))
    return "the attempt failed, so tell a failure." if succeeds else None


def _stays_won(sentence: str) -> str | None:
    return "the attempt worked, so tell a success." if _FAILS.search(folded(sentence)) else None


def _keepers_voice(sentence: str) -> str | None:
    return 'call the party "you", never "I".' if _FIRST_PERSON.search(_SPEECH.sub("", sentence)) else None


def sounds_like_failure(passage: str) -> bool:
    return bool(_SOUNDS_LIKE_FAILURE.search(folded(passage)))


def stays_gone(ledger: Sequence[Entry], here: str) -> Check:
    def check(sentence: str) -> str | None:
        entry = gone_in(ledger, sentence, here)
        return f"{quote(entry.name)} is gone for good, so leave that out." if entry else None

    return check


def _leaves_choices_open(deed: str) -> Check:
    # A deed that quotes speech has spoken.
    done = folded(deed) + (" say" if _SPEECH.search(deed) else "")
    verbs = "|".join(kind for kind in _CHOICES if not re.search(rf"\b(?:{kind})", done))
    acts = re.compile(rf"\byou (?:\w+ly |then |also |now )?(?:\w+ (?:\w+ ){{0,4}}and )?(?:{verbs})\b")

    def check(sentence: str) -> str | None:
        said = _SPEECH.sub("", folded(sentence))
        found = acts.search(said) if verbs else None
        asked = found and re.search(
            r"\b(if|unless|will|would|must|that|until|whether|help|let|make|watch)s? $", said[: found.start()]
        )
        return "tell only what comes of their deed, and make no choice for them." if found and not asked else None

    return check


def checks_for(beat: str, deed: str | None = None) -> tuple[Check, ...]:
    """`deed` is all that the players said they did."""
    outcome = {"failure": (_stays_failed,), "success": (_stays_won,), "finale": (_stays_won,)}
    return (no_dice, _keepers_voice, *outcome.get(beat, ()), *([] if deed is None else [_leaves_choices_open(deed)]))
