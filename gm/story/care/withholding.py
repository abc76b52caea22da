"""What a table keeps out of its pack. It is recorded whole, so that a replay needs no tags, word lists or encoder."""

import json
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated, Any

from pydantic import Field

from content.care.passages import HEARD, children, is_card, is_prose, kind_at
from content.loader import PackFormat, PinnedPack, content_of
from gm.story.care.understanding import Understanding
from rules.kernel.shapes import Json

# A Dark Rituals piece's letters on the map, which go with its name.
TAG = "tag"
FORMS = "forms.names."


@dataclass(frozen=True)
class Withholding:
    understood: tuple[Understanding, ...] = ()
    # The ids of cards that the rules deal only if they have no other.
    cards: tuple[str, ...] = ()
    # Other words for passages, by path.
    texts: dict[str, str | list[str]] = field(default_factory=dict)
    # Cards that show another's face, both by path.
    borrowed: dict[str, str] = field(default_factory=dict)
    # The paths of passages that a player struck.
    struck: tuple[str, ...] = ()
    # Places in the founding's list.
    memories: tuple[int, ...] = ()
    # The encoder was wanted and was not to be had, so this is worked out again once it is.
    by_words_alone: bool = False
    # Places among the passages of the founding's episode.
    of_the_episode: Annotated[tuple[int, ...], Field(exclude_if=lambda places: not places)] = ()

    def __hash__(self) -> int:
        return hash((self.understood, self.cards, self.struck))


NOTHING_WITHHELD = Withholding()


def faced_content(pack: PinnedPack, pack_format: PackFormat, withheld: Withholding) -> Any:
    """Raises ValueError or LookupError if it would change anything but words."""
    if not (withheld.texts or withheld.borrowed):
        return pack.content
    return _faced_content(pack, pack_format, withheld)


def faced(data: Json, withheld: Withholding) -> Json:
    shown: Json = json.loads(json.dumps(data))
    for path, words in withheld.texts.items():
        if path.startswith(FORMS):
            shown["forms"]["names"][path.removeprefix(FORMS)] = words
            continue
        outer, _dot, last = path.rpartition(".")
        holder = at(shown, outer)
        key = int(last) if isinstance(holder, list) else last
        if last not in HEARD and last != TAG and not is_prose(holder[key], kind_at(data, path)):
            raise ValueError(f"{path} is not a passage")
        holder[key] = words
    for path, lender in withheld.borrowed.items():
        if (kind := kind_at(data, path)) != kind_at(data, lender):
            raise ValueError(f"{path} and {lender} are not alike")
        at(shown, path).update(_with_the_face(at(shown, path), at(shown, lender), kind))
    return shown


def at(data: Any, path: str) -> Any:
    for step in path.split("."):
        data = dict(children(data))[step]
    return data


@lru_cache(64)
def _faced_content(pack: PinnedPack, pack_format: PackFormat, withheld: Withholding) -> Any:
    return content_of(faced(pack.data, withheld), pack_format)


def _with_the_face(own: Any, lent: Any, kind: str) -> Any:
    """Its ids, its numbers and the lengths of its lists stay. A card within it has a face of its own."""
    if isinstance(own, dict) and isinstance(lent, dict):
        keys = [key for key in own | lent if not is_card(own.get(key))]
        changed = {key: _with_the_face(own.get(key), lent.get(key), f"{kind}.{key}") for key in keys}
        return own | {key: value for key, value in changed.items() if value is not None}
    if kind.rpartition(".")[2] in HEARD:
        return lent or []
    if isinstance(own, list) and own and (isinstance(own[0], dict) or is_prose(own[0], kind)):
        # A way through a scene brings its stat along, or its words would make no sense.
        return own if is_card(own[0]) else [lent[place % len(lent)] for place in range(len(own))] if lent else []
    return (lent or "") if is_prose(own, kind) else own
