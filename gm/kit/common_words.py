"""Words that mean the same in every game."""

from gm.base.language import _, phrases
from gm.base.text import words

# In words. No command, pick or answer is longer.
LONGEST_EXACT = 12


def spelt(text: str) -> tuple[str, ...]:
    """People leave apostrophes out."""
    return tuple(word.replace("'", "") for word in words(text))


def is_just(line: str, ways: tuple[str, ...]) -> bool:
    """Whether it is one of these phrases, apart from a 'please'."""
    if not 0 < len(words(line)) <= LONGEST_EXACT:
        return False
    return _without_please(line) in map(_without_please, ways)


def yes_or_no(line: str) -> bool | None:
    return True if is_just(line, ayes()) else False if is_just(line, noes()) else None


def ayes() -> tuple[str, ...]:
    return phrases(_("yes|y|yeah|yep|yup|ok|okay|sure|fine|do it|go for it|go ahead|of course|absolutely|sounds good"))


def noes() -> tuple[str, ...]:
    return phrases(_("no|n|nope|nah|no thanks|no thank you|not now|no way"))


def small_words() -> tuple[str, ...]:
    """They change nothing about an order."""
    return phrases(
        _(
            "i|i'll|ill|i'd|id|i'm|im|we|we'll|let's|lets|let|me|us|my|our|will|shall|would|would like|"
            "i'd like|want|wanna|gonna|"
            "going|to|the|a|an|some|please|pls|just|now|ok|okay|so|well|then|think|guess"
        )
    )


def choosing() -> tuple[str, ...]:
    """Words that only point at something."""
    return phrases(_("use|do|try|take|pick|choose|select|go with|go for|option|number|card|with"))


def in_turn() -> tuple[str, ...]:
    return phrases(_("then|afterwards"))


def hedges() -> tuple[str, ...]:
    """With any of these, what is named may not be wanted."""
    return phrases(
        _(
            "no|not|don't|dont|never|won't|wont|can't|cant|without|except|avoid|ignore|forget|instead|unless|if|or|maybe|"
            "perhaps|before|after|while|when"
        )
    )


def compass() -> dict[str, tuple[str, ...]]:
    return {
        "north": phrases(_("north|n|northern|northward|northwards|up|top")),
        "east": phrases(_("east|e|eastern|eastward|eastwards|right")),
        "south": phrases(_("south|s|southern|southward|southwards|bottom")),
        "west": phrases(_("west|w|western|westward|westwards|left")),
    }


def ordinal(word: str) -> int | None:
    return next((place for place, ways in enumerate(_ordinals(), 1) if word in phrases(ways)), None)


def cardinal(word: str) -> int | None:
    if word.isascii() and word.isdecimal():
        return int(word[:9])
    return next((n for n, ways in enumerate(_cardinals()) if word in phrases(ways)), None)


def numbers() -> list[str]:
    return [word for ways in (*_ordinals(), *_cardinals()) for word in phrases(ways)]


def _ordinals() -> list[str]:
    return [_("first|1st"), _("second|2nd"), _("third|3rd"), _("fourth|4th"), _("fifth|5th"), _("sixth|6th")]


def _cardinals() -> list[str]:
    return [
        _("zero"),
        _("one"),
        _("two"),
        _("three"),
        _("four"),
        _("five"),
        _("six"),
        _("seven"),
        _("eight"),
        _("nine"),
    ]


def _without_please(text: str) -> tuple[str, ...]:
    please = phrases(_("please|pls"))
    return tuple(word for word in spelt(text) if word not in please)
