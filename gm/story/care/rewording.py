"""Takes what crosses a new line out of the words that a game in play has already kept."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from content.care.passages import Passage, children, is_name, passages
from gm.base.text import sentences, words
from rules.kernel.shapes import Json

GAP = "[…]"
# Anything shorter may be a name that a player chose.
_SHORTEST_CUT = 3


def strings_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    for _key, inner in children(value):
        yield from strings_in(inner)


def is_wording(text: str) -> bool:
    """Ids and keys are single words in lower case, so a rewording can change nothing that the rules read."""
    return " " in text or text != text.lower()


def rewordings(
    kept: Iterable[str], before: Iterable[Passage], after: Json, crosses: Callable[[str], bool]
) -> dict[str, str]:
    """`before` are the passages that may have been told, and `after` is the pack with the faces that it will show."""
    now = {each.path: each.text for each in passages(after)}
    changed = [each for each in before if now.get(each.path, "") != each.text]
    # Many cards share a name, such as "the guard", so one is followed only where it stands alone or leads.
    names = {each.text: now.get(each.path, GAP) for each in changed if is_name(each.kind)}
    prose = sorted((each for each in changed if not is_name(each.kind)), key=lambda each: -len(each.text))
    # A mended passage may keep harmless sentences of one that crosses the line.
    sound = {sentence for each in prose for sentence in sentences(now.get(each.path, ""))}
    sound_names = {each.text for each in passages(after) if is_name(each.kind)}
    reworded: dict[str, str] = {}
    for old in filter(is_wording, set(kept)):
        name, colon, told = old.partition(": ")
        lead, new = (names.get(name, name) + colon, told) if name in names or name in sound_names else ("", old)
        for passage in prose:
            new = new.replace(passage.text, now.get(passage.path, GAP))
        if len(words(new)) >= _SHORTEST_CUT and crosses(new):
            left = " ".join(each if each in sound or not crosses(each) else GAP for each in sentences(new))
            new = re.sub(rf"(?:{re.escape(GAP)} )+(?={re.escape(GAP)})", "", left)
        reworded |= {old: lead + new} if lead + new != old else {}
    return dict(sorted(reworded.items()))


def reworded(value: Any, changes: Mapping[str, str]) -> Any:
    if isinstance(value, dict):
        return {key: reworded(inner, changes) for key, inner in value.items()}
    if isinstance(value, list):
        return [reworded(inner, changes) for inner in value]
    return changes.get(value, value) if isinstance(value, str) and is_wording(value) else value
