"""Sentences that would end a battle or a life which the rules have not ended, or that describe a speech."""

import re

from gm.base.text import words
from gm.kit.prose_checks import never
from gm.story.passages import Check

_ENDS_IT = re.compile(r"\b(wins?|won|victor\w*|(battle|fight|war|game) (is over|ends|has ended))\b")
_KILLS = re.compile(r"\b(dies|died|dead|death|killed|kills|slain|lifeless|corpse)\b")
_ASIDE = re.compile(r"\b(says|said|replies|cackles|sneers|hisses)\b,? [\"“]|[\"”] (?:she|he) \w+")

battle_goes_on = never(_ENDS_IT, "the battle is not over, so name no winner.")
nobody_dies = never(_KILLS, "nobody dies of this.")


def only_speech(name: str) -> Check:
    def check(sentence: str) -> str | None:
        about_herself = words(sentence)[:1] == words(name)[:1] and not sentence.startswith(f"{name}:")
        return "write only what you say aloud." if about_herself or _ASIDE.search(sentence) else None

    return check
