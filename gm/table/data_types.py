"""The data of the events that any table has, whatever its game."""

from typing import Literal, NotRequired, get_origin

from typing_extensions import TypedDict

from gm.kit.data_types import By, Fields
from gm.kit.parts import Kit
from rules.kernel.episodes import Mark, MarkKind, Purpose, SeasonEnding, ThreadKind
from rules.kernel.ledger import Entry, EntryKind
from rules.kernel.memory import Memory

ClockChange = TypedDict("ClockChange", {"for": str, "value": int})


class NewThread(TypedDict):
    kind: ThreadKind
    who: str
    text: str


class NewMark(TypedDict):
    seat: str
    kind: MarkKind
    name: str
    text: str


_WRITTEN: Fields = {"text": str, "by": NotRequired[By]}
_SEAT: Fields = {"seat": str}
_TOLD: Fields = {
    "by": By,
    "fallback": NotRequired[str | None],
    "told_before": NotRequired[bool],
    "notes": NotRequired[list[Entry]],
}
_OWN: dict[str, Fields] = {
    "opened": {"seed_hash": str, "seed_chosen": bool, "pack": str},
    "own_world": {"title": str, "text": str, "undrafted": str},
    "own_character": {"seat": str, "title": str, "text": str, "picks": dict[str, list[str]], "by": By},
    "own_character_dropped": _SEAT,
    "recap": {"memories": list[Memory], "text": NotRequired[str]},
    "hero_returns": {"seat": str, "title": str, "text": str, "games": int, "marks": list[Mark]},
    "season": {"game": int, "length": int, "adversary": str, **_WRITTEN},
    "season_clock": {"adversary": str, "clock": int, "of": int, "changes": list[ClockChange]},
    "season_sign": _WRITTEN,
    "season_help": {"why": Literal["rest", "ahead"]},
    "season_burden": {"why": Literal["hunt", "behind", "settled"]},
    "season_ends": {"ending": SeasonEnding, "adversary": str, **_WRITTEN},
    "keepsake": {"seat": str, "name": str, "text": str},
    "thread_returns": {"kind": ThreadKind, "who": str, "owed": str, **_WRITTEN},
    "thread_answered": {"seat": str, "who": str, "settled": bool, "text": str, "by": By},
    "thread_outcome": {"who": str, "settled": bool, **_WRITTEN},
    "confrontation": {"adversary": str, **_WRITTEN},
    "faced": {"seat": str, "text": str, "by": By},
    "chronicled": {"text": str, "threads": list[NewThread], "marks": list[NewMark], "by": By},
    "heading_chosen": {"purpose": Purpose, "card": str, "place": str, "who": str, "votes": int, "of": int},
    "care": {"lines": list[str], "veils": list[str]},
    "recast": {"cards": list[str], "names": list[str]},
    **{name: {} for name in ("started", "paused", "resumed", "abandoned", "row_lost")},
    "deadline_set": {"seconds": int | None},
    "branched": {"parent": str},
    "resealed": {"seed_hash": str, "seat": str | None},
    "taken_back": {"seat": str, "past_dice": bool},
    "stand_in": {"seats": list[str], "ask": str | None, "late": bool},
    **dict.fromkeys(("returned", "seat_opened", "token_reissued"), _SEAT),
    "seat_taken": {"seat": str, "name": str, "was": str, "about": NotRequired[str]},
    "seat_handed_over": {"seat": str, "to": str},
    "talk": {"seat": str, "text": str},
    "wish": {"seat": str, "text": str},
    "question": {"seat": str, "text": str, "spoken": NotRequired[bool]},
    "answer": {"text": str, **_TOLD, "to": NotRequired[str | None], "speaker": NotRequired[str]},
    "struck": {"replaces": int, "why": NotRequired[str], "retold": NotRequired[bool]},
    "corrected": {"seat": str, "name": str, "kind": EntryKind, "text": str, "gone": bool},
    "voice": {"text": str},
    "fallback": {"reason": str, "by": By},
    "favoured": {"seat": str, "why": Literal["reward", "edge"], "text": str, "by": By},
    "terms_offered": {"seat": str, "text": str, "by": By},
    "terms_answered": {"seat": str, "taken": bool},
}


def shared_events() -> dict[str, Fields]:
    return _OWN | {"answer": _as_it_may_be_retold(_OWN["answer"], ())}


def events_of(kit: Kit, result: object) -> dict[str, Fields]:
    """A game's own, with all that a table may add to them or leave out."""
    assert kit.data_types
    events = {
        name: {"by": NotRequired[By], **fields} if "text" in fields else fields
        for name, fields in kit.data_types.events.items()
    }
    retold = {name: _as_it_may_be_retold(events[name], kept) for name, kept in kit.passages.items()}
    return events | retold | {"ended": {"seed": str | None, "result": result}}


def _as_it_may_be_retold(fields: Fields, kept: tuple[str, ...]) -> Fields:
    own = {key: kind if key in (*kept, "text", "by") else _optional(kind) for key, kind in fields.items()}
    return {**_TOLD, **own, "replaces": NotRequired[int]}


def _optional(kind: object) -> object:
    return kind if get_origin(kind) is NotRequired else NotRequired[kind]
